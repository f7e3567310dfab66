// WebDriver's characters for the keys that Puppeteer lacks or maps to another physical key.
const webDriverKeys = { Space: ' ', Enter: '\uE006', NumpadEnter: '\uE007' };

function chromiumOnly(what) {
  throw new Error(`Firefox cannot be sent ${what}: do not flag this test as portable.`);
}

/** Trusted input over WebDriver BiDi, with the same methods as the Chromium driver. */
export function firefoxDriver(tab) {
  const fingers = new Map();
  return {
    evaluate: (expression) => tab.evaluate(expression),

    key(isDown, code, overrides) {
      if (overrides) chromiumOnly('another keyboard layout');
      return tab.keyboard[isDown ? 'down' : 'up'](webDriverKeys[code] ?? code);
    },

    mouseMove: ({ x, y }) => tab.mouse.move(x, y),
    mouseButton: (isDown, point, button) => tab.mouse[isDown ? 'down' : 'up']({ button }),
    wheel: (point, deltaX, deltaY) => tab.mouse.wheel({ deltaX, deltaY }),

    async touch(phase, id, { x, y }) {
      if (phase === 'start') fingers.set(id, await tab.touchscreen.touchStart(x, y));
      else await fingers.get(id)[phase](x, y);
    },

    cancelTouches: () => chromiumOnly('a touchcancel'),
  };
}
