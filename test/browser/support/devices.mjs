const padButtons = 'South East West North LB RB LT RT Select Start L3 R3 Up Down Left Right Home';

/** A page's keyboard, mouse, touch screen and pads. Each call resolves once the page has heard it. */
export function createDevices(driver, run) {
  async function deliver(types, send) {
    await run(() => harness.forgetEvents());
    await send();
    await run((types) => harness.awaitEvent(types), types);
  }
  const toViewport = (x, y) => run((x, y) => harness.toViewport(x, y), x, y);

  return {
    keys: createKeys(driver),
    mouse: createMouse(driver, deliver, toViewport),
    touch: createTouch(driver, deliver, toViewport),
    connectPad: (options) => connectPad(run, options),
  };
}

function createKeys(driver) {
  const down = (code, overrides) => driver.key(true, code, overrides);
  const up = (code, overrides) => driver.key(false, code, overrides);
  return {
    down,
    up,
    async repeat(code, times = 1) {
      for (let count = 0; count < times; count++) await down(code);
    },
    async press(chord, overrides) {
      const codes = chord.split('+');
      for (const code of codes) await down(code, overrides);
      for (const code of codes.reverse()) await up(code, overrides);
    },
  };
}

function createMouse(driver, deliver, toViewport) {
  let point = { x: 0, y: 0 };
  const mouse = {
    async move(x, y) {
      point = await toViewport(x, y);
      await deliver(['pointermove'], () => driver.mouseMove(point));
    },
    down: (button = 'left', clicks = 1) => driver.mouseButton(true, point, button, clicks),
    up: (button = 'left', clicks = 1) => driver.mouseButton(false, point, button, clicks),
    async click(x, y, button, clicks) {
      await mouse.move(x, y);
      await mouse.down(button, clicks);
      await mouse.up(button, clicks);
    },
    wheel: (deltaY, deltaX = 0) => deliver(['wheel'], () => driver.wheel(point, deltaX, deltaY)),
  };
  return mouse;
}

function createTouch(driver, deliver, toViewport) {
  const fingersDown = new Set();
  const touch = {
    async start(x, y) {
      let id = 0;
      while (fingersDown.has(id)) id++;
      fingersDown.add(id);
      let point = await toViewport(x, y);
      const send = (phase) => deliver([`touch${phase}`], () => driver.touch(phase, id, point));
      await send('start');
      return {
        async move(x, y) {
          point = await toViewport(x, y);
          await send('move');
        },
        async end() {
          fingersDown.delete(id);
          await send('end');
        },
      };
    },
    tap: async (x, y) => (await touch.start(x, y)).end(),
    cancel() {
      fingersDown.clear();
      return deliver(['touchcancel'], () => driver.cancelTouches());
    },
  };
  return touch;
}

async function connectPad(run, options) {
  const names = padButtons.split(' ');
  const pad = {
    index: 0,
    id: 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: names.map(() => 0),
    ...options,
  };
  const call = (method, ...args) =>
    run((method, args) => harness.pads[method](...args), method, args);
  function press(button, value = 1) {
    const number = typeof button === 'number' ? button : names.indexOf(button);
    if (number < 0) throw new Error(`Unknown pad button "${button}": use ${padButtons}.`);
    return call('set', pad.index, 'buttons', { [number]: value });
  }

  await call('connect', pad);
  return {
    press,
    release: (button) => press(button, 0),
    axis: (number, value) => call('set', pad.index, 'axes', { [number]: value }),
    leftStick: (x, y) => call('set', pad.index, 'axes', { 0: x, 1: y }),
    rightStick: (x, y) => call('set', pad.index, 'axes', { 2: x, 3: y }),
    effects: () => call('effects', pad.index),
    disconnect: () => call('disconnect', pad.index),
  };
}
