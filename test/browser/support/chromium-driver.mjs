import { _keyDefinitions as usLayout } from 'puppeteer-core';

const modifierBits = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const buttonBits = { left: 1, right: 2, middle: 4, back: 8, forward: 16 };
const touchTypes = { start: 'touchStart', move: 'touchMove', end: 'touchEnd' };

/**
 * Trusted input over the DevTools protocol. Puppeteer's own helpers cannot change the layout, drop
 * Shift when one of two is released, and count every evaluation as a user gesture.
 */
export async function chromiumDriver(tab) {
  const session = await tab.createCDPSession();
  const heldKeys = new Set();
  const heldButtons = new Set();
  const modifiers = () =>
    [...heldKeys].reduce((bits, code) => bits | (modifierBits[usLayout[code]?.key] ?? 0), 0);

  const sendMouse = (type, point, fields) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      modifiers: modifiers(),
      buttons: [...heldButtons].reduce((bits, button) => bits | buttonBits[button], 0),
      ...fields,
    });

  return {
    session,

    async evaluate(expression) {
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
        expression,
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(result.description ?? result.value);
      return result.value;
    },

    key(isDown, code, overrides) {
      const layout = usLayout[code];
      if (!layout && !overrides?.key) throw new Error(`Unknown key code "${code}".`);
      const autoRepeat = isDown && heldKeys.has(code);
      heldKeys[isDown ? 'add' : 'delete'](code);
      const shifted = modifiers() & modifierBits.Shift && layout?.shiftKey;
      const key = overrides?.key ?? (shifted || layout.key);
      const letterCode = /^[a-z]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : undefined;
      const types = isDown && !(modifiers() & ~modifierBits.Shift);
      const text = types ? (key.length === 1 ? key : layout?.text) : undefined;
      return session.send('Input.dispatchKeyEvent', {
        type: isDown ? (text ? 'keyDown' : 'rawKeyDown') : 'keyUp',
        code,
        key,
        text,
        autoRepeat,
        modifiers: modifiers(),
        location: layout?.location === 3 ? 0 : layout?.location,
        isKeypad: layout?.location === 3,
        windowsVirtualKeyCode: overrides?.keyCode ?? letterCode ?? layout?.keyCode,
      });
    },

    mouseMove: (point) => sendMouse('mouseMoved', point, { button: [...heldButtons][0] }),

    mouseButton(isDown, point, button, clickCount) {
      heldButtons[isDown ? 'add' : 'delete'](button);
      return sendMouse(isDown ? 'mousePressed' : 'mouseReleased', point, { button, clickCount });
    },

    wheel: (point, deltaX, deltaY) => sendMouse('mouseWheel', point, { deltaX, deltaY }),

    touch: (phase, id, point) =>
      session.send('Input.dispatchTouchEvent', {
        type: touchTypes[phase],
        touchPoints: [{ id, ...point }],
      }),

    cancelTouches: () =>
      session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] }),
  };
}
