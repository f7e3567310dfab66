import { actionMap, button, createInputSystem, tiltFeature, vector } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

const map = actionMap('marble', {
  roll: vector('Motion.Tilt'),
  raw: vector('Motion.Tilt', { deadzone: { inner: 0, outer: 1 } }),
  dodge: button('Motion.Tilt.Left'),
});

const only = (...features) => ({
  plugins: {
    scene: [{ key: 'InputSystem', plugin: createInputSystem(...features), mapping: 'inputSystem' }],
  },
});

const sense = (beta, gamma) =>
  window.dispatchEvent(Object.assign(new Event('deviceorientation'), { beta, gamma }));

async function play(config: object = only(tiltFeature)) {
  const t = await bootGame(config);
  const handle = t.inputSystem.use(map);
  const { actions } = handle;
  const value = () => [actions.raw.x, actions.raw.y].map((it) => Math.round(it * 100) / 100 + 0);
  t.step();
  /** Holds the phone at these angles for a frame, and returns the tilt. */
  const hold = (beta, gamma) => (sense(beta, gamma), t.step(), value());
  return { t, handle, ...actions, hold, value };
}

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
  for (const name of ['orientation', 'DeviceOrientationEvent']) delete window[name];
  delete (screen as any).orientation;
});

test('the vector points downhill, and is full at 25 degrees', async () => {
  const { hold } = await play();
  expect([hold(0, 0), hold(0, 10), hold(-20, 0), hold(0, -60)]).toEqual([
    [0, 0],
    [0.4, 0],
    [0, -0.8],
    [-1, 0],
  ]);
});

test.each([0, 40, 85, 150, -175])('a phone first held at %d degrees is level there', async (at) => {
  const { hold } = await play();
  expect([hold(at, 0), hold(at + 10, 0), hold(at - 10, 0)]).toEqual([
    [0, 0],
    [0, 0.4],
    [0, -0.4],
  ]);
});

test('an upright phone steers like a wheel, though its angles jump', async () => {
  const { hold } = await play();
  hold(90, 0);
  expect([hold(80, 90), hold(100, -90), hold(80, -90)]).toEqual([
    [0.4, 0],
    [0.4, 0],
    [-0.4, 0],
  ]);
});

test.each([
  [90, [0, -0.4]],
  [180, [-0.4, 0]],
  [270, [0, 0.4]],
])('it turns with a screen at %d degrees, and finds its center again', async (angle, expected) => {
  const { hold } = await play();
  hold(50, 20);
  Object.assign(screen, { orientation: { angle } });
  expect([hold(0, 0), hold(0, 10)]).toEqual([[0, 0], expected]);
});

test('it follows the screen of an older iPhone', async () => {
  const { hold } = await play();
  Object.assign(window, { orientation: -90 });
  expect([hold(0, 0), hold(10, 0)][1]).toEqual([-0.4, 0]);
});

test('a shaking hand stays inside the dead zone, and a half is a button', async () => {
  const { hold, roll, dodge } = await play();
  hold(0, 0);
  hold(2, -2);
  expect([roll.down, dodge.down]).toEqual([false, false]);
  hold(0, -15);
  expect([roll.x < -0.5, dodge.justPressed]).toEqual([true, true]);
});

test('recenter makes the way that it is held level', async () => {
  const { t, hold } = await play();
  hold(0, 0);
  hold(30, 0);
  t.inputSystem.tilt.recenter();
  expect([hold(30, 0), hold(35, 0)][1]).toEqual([0, 0.2]);
});

test('losing the focus cancels it until the focus is back', async () => {
  const { t, hold, roll } = await play();
  const cancel = jest.fn();
  roll.on('cancel', cancel);
  hold(0, 0);
  hold(20, 0);
  t.blur();
  expect([hold(20, 0), hold(40, 0), cancel.mock.calls.length]).toEqual([[0, 0], [0, 0], 1]);
  window.dispatchEvent(new Event('focus'));
  expect([hold(40, 0), hold(45, 0)][1]).toEqual([0, 0.2]);
});

test('it listens only while a live action is bound to it, and starts level each time', async () => {
  const listeners = new Set();
  for (const method of ['addEventListener', 'removeEventListener'] as const) {
    const real = window[method].bind(window);
    jest.spyOn(window, method).mockImplementation((type, listener, options) => {
      if (type === 'deviceorientation') listeners[method[0] === 'a' ? 'add' : 'delete'](listener);
      real(type, listener, options);
    });
  }
  const idle = await bootGame(only(tiltFeature));
  expect([listeners.size, idle.inputSystem.tilt.status]).toEqual([0, 'off']);
  const { t, handle, hold, value } = await play();
  hold(null, null);
  expect([listeners.size, t.inputSystem.tilt.status]).toEqual([1, 'waiting']);
  hold(0, 0);
  hold(20, 0);
  expect(t.inputSystem.tilt.status).toBe('on');
  handle.enabled = false;
  t.step(2);
  expect(listeners.size).toBe(0);
  handle.enabled = true;
  t.step();
  expect([...value(), ...hold(60, 0)]).toEqual([0, 0, 0, 0]);
  t.destroy();
  expect(listeners.size).toBe(0);
});

describe('on iOS', () => {
  function askWith(requestPermission) {
    Object.assign(window, { DeviceOrientationEvent: { requestPermission } });
    return requestPermission;
  }

  test('it asks inside a tap, once, and only when tilt is in use', async () => {
    const ask = askWith(jest.fn().mockResolvedValue('denied'));
    const t = await bootGame(only(tiltFeature));
    t.touch.tap(9, 9);
    t.inputSystem.use(map);
    t.step();
    const finger = t.touch.start(9, 9);
    expect(ask).toHaveBeenCalledTimes(0);
    finger.end();
    expect(ask).toHaveBeenCalledTimes(1);
    t.touch.tap(9, 9);
    await Promise.resolve();
    t.touch.tap(9, 9);
    expect([ask.mock.calls.length, t.inputSystem.tilt.status]).toEqual([1, 'denied']);
  });

  test('it asks again after a touch that did not count as a tap', async () => {
    const ask = askWith(jest.fn().mockRejectedValueOnce(new Error()).mockResolvedValue('granted'));
    const { t } = await play();
    for (let i = 0; i < 3; i++) {
      t.touch.tap(9, 9);
      await Promise.resolve();
    }
    expect(ask).toHaveBeenCalledTimes(2);
  });

  test('a rebinding capture does not ask', async () => {
    const ask = askWith(jest.fn());
    const t = await bootGame();
    void t.inputSystem.bindings.capture(actionMap('hero', { jump: button('Space') }).actions.jump);
    t.step();
    t.touch.tap(9, 9);
    expect(ask).not.toHaveBeenCalled();
  });
});

test('a replay tilts as the recording did, whatever the phone does', async () => {
  const { t, hold, value } = await play({});
  hold(0, 0);
  hold(10, 0);
  const recorder = record(t.scene);
  t.step();
  const recorded = [(t.step(), value()), hold(10, 5), hold(-5, 0)];
  replay(t.scene, recorder.stop());
  t.step();
  expect([hold(20, 0), hold(20, 0), hold(20, 0)]).toEqual(recorded);
  expect(recorded[0]).toEqual([0, 0.4]);
  t.step(3);
  expect(value()).toEqual([0, 0.8]);
});

test('prompts call it tilt', async () => {
  const { t, roll, dodge } = await play({ touchDevice: true });
  expect([roll, dodge].map((it) => t.inputSystem.label(it))).toEqual(['Tilt', 'Tilt left']);
});

test('a game without the feature is told to add it', async () => {
  await expect(play(only())).rejects.toThrow(/"Motion.Tilt" needs tiltFeature/);
});
