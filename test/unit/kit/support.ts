import { createKit, ScrollView } from 'phaser-input-system/kit';
import { bootGame } from 'phaser-input-system/testing';

export const DEVICES = ['keyboard', 'pad', 'mouse', 'touch'];

const KEYS = { South: 'Enter', East: 'Escape', LB: 'KeyQ', RB: 'KeyE', North: 'KeyR' };

export const visibleIn = (object) =>
  object.visible ? [object, ...(object.list ?? []).flatMap(visibleIn)] : [];

/** A game with a kit, and a player who has only one device. */
export async function play(device = 'keyboard', config = {}, kitOptions = {}) {
  const t = await bootGame({ touchDevice: device === 'touch', ...config });
  const { scene, inputSystem } = t;
  const { ui, view } = inputSystem;
  const pad = t.connectPad();
  const usesFocus = device === 'keyboard' || device === 'pad';

  /** Runs frames, and lets promises settle between them as a browser does. */
  async function settle() {
    for (let frame = 0; frame < 2; frame++) {
      t.step();
      await new Promise((resolve) => setTimeout(resolve));
    }
    t.step();
  }

  function find(name) {
    const found = visibleIn(ui.top).find((it) => (it.label ?? it.entry?.label) === name);
    if (!found) throw new Error(`"${name}" is not on screen.`);
    return found;
  }

  function pointOn(object, share = 0.5): [number, number] {
    const { x, y, width, height } = view.bounds(object);
    return [x + width * share, y + height / 2];
  }

  /** Takes the name of a pad button, and presses that or its key. */
  function press(name, on = device) {
    if (on === 'pad') pad.press(name);
    else t.keys.press(KEYS[name] ?? `Arrow${name}`);
    t.step();
    if (on === 'pad') pad.release(name);
    t.step();
  }

  function scrollTowards(object, scroller) {
    const [x, y] = pointOn(scroller, 0.1);
    const way = Math.sign(pointOn(object)[1] - y);
    if (device === 'mouse') {
      t.mouse.move(x, y);
      t.mouse.wheel(way / 2);
      return t.step();
    }
    const finger = t.touch.start(x, y).move(x, y - 50 * way);
    t.advance(150);
    finger.end();
    t.step();
  }

  /** Moves the focus to something, or scrolls it under the pointer. */
  function reach(name) {
    const object = find(name);
    for (let tries = 0; tries < 60; tries++) {
      const [x, y] = pointOn(object);
      if (usesFocus ? ui.focused === object : view.hits(object, { x, y })) return object;
      if (usesFocus) {
        const [fromX, fromY] = pointOn(ui.focused);
        if (Math.abs(y - fromY) > 20) press(y > fromY ? 'Down' : 'Up');
        else press(x > fromX ? 'Right' : 'Left');
      } else
        scrollTowards(
          object,
          visibleIn(ui.top).find((it) => it instanceof ScrollView),
        );
    }
    throw new Error(`"${name}" cannot be reached by ${device}.`);
  }

  /** Confirms, clicks or taps something. */
  async function use(name, share = 0.5) {
    const point = pointOn(reach(name), share);
    if (usesFocus) press('South');
    else if (device === 'mouse') t.mouse.click(...point);
    else t.touch.tap(...point);
    await settle();
  }

  /** Presses a pad button or its key, or else uses what is on screen for the same thing. */
  async function shortcut(button, name) {
    if (!usesFocus) return use(name);
    press(button);
    await settle();
  }

  /** Drags with the mouse or a finger, and returns the function that lets go. */
  function drag([x, y], ...path) {
    const finger = device === 'touch' ? t.touch.start(x, y) : undefined;
    if (!finger) {
      t.mouse.move(x, y);
      t.mouse.down();
    }
    for (const [toX, toY] of path) {
      t.step();
      (finger ?? t.mouse).move(toX, toY);
    }
    t.step();
    return (how = 'end') => {
      if (finger) finger[how]();
      else t.mouse.up();
      t.step();
    };
  }

  const kit = createKit(scene, kitOptions);
  return {
    ...{ t, scene, inputSystem, ui, view, kit, pad, usesFocus },
    ...{ settle, find, pointOn, press, reach, use, shortcut, drag },
    back: () => shortcut('East', 'Back'),
    /** The titles and paragraphs of the top menu. */
    words: () => visibleIn(ui.top).flatMap((it) => it.text || []),
    spoken: () => document.querySelector('[role=status]').textContent,
  };
}

/** The strings that are painted on the textures that an object shows. */
export const paintedOn = (object) =>
  visibleIn(object)
    .flatMap((it) => it.frame?.source.image.getContext?.('2d').__getEvents() ?? [])
    .filter(({ type }) => type === 'fillText')
    .map(({ props }) => props.text);

/** The bytes in all of a game's textures. */
export const textureBytes = ({ textures }) =>
  textures
    .getTextureKeys()
    .map((key) => textures.get(key).source[0])
    .reduce((sum, { width, height }) => sum + 4 * width * height, 0);

/** The element of an open `askText`. */
export const field = () => document.querySelector('input');

/** Does to the element what a browser does for each piece of text, or for Enter or Escape. */
export function type(...pieces) {
  for (const key of pieces) {
    const element = field();
    const isCommand = key === 'Enter' || key === 'Escape';
    const code = isCommand ? key : `Key${key[0].toUpperCase()}`;
    const keyCode = key.toUpperCase().charCodeAt(0);
    const init = { key, code, keyCode, bubbles: true, cancelable: true };
    if (element.dispatchEvent(new KeyboardEvent('keydown', init)) && !isCommand) {
      element.setRangeText(key, element.selectionStart, element.selectionEnd, 'end');
      element.dispatchEvent(new InputEvent('input'));
    }
    document.activeElement.dispatchEvent(new KeyboardEvent('keyup', init));
  }
}
