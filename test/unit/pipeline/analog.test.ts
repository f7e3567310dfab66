import { axis, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { useActions } from './trace';

afterEach(destroyGames);

async function read(options, x, y) {
  const { t, actions } = await useActions({ move: vector('Pad.LeftStick', options) });
  t.connectPad().leftStick(x, y);
  t.step();
  return [actions.move.x, actions.move.y].map((it) => +it.toFixed(3));
}

const none = { deadzone: { inner: 0, outer: 1 } };

test.each([
  ['the default dead zone hides drift', {}, [0.08, 0.08], [0, 0]],
  ['the default outer edge gives full length', {}, [0, -0.93], [0, -1]],
  ['a dead zone is rescaled', { deadzone: 0.2 }, [0.21, 0], [0.014, 0]],
  ['a dead zone is radial', { deadzone: { inner: 0.25, outer: 0.75 } }, [0.3, 0.4], [0.3, 0.4]],
  ['a corner is no longer than 1', {}, [1, 1], [0.707, 0.707]],
  ['a curve bends the length', { ...none, curve: 2 }, [0.3, 0.4], [0.15, 0.2]],
  ['a curve can be a function', { ...none, curve: () => 1 }, [0.3, 0.4], [0.6, 0.8]],
  ['four ways', { ...none, snap: 4 }, [0.3, -0.4], [0, -0.5]],
  ['eight ways', { snap: 8 }, [-0.6, 0.8], [-0.707, 0.707]],
  ['inverting one axis', { ...none, invert: 'y' }, [0.3, 0.4], [0.3, -0.4]],
  ['inverting gives no negative zero', { invert: true }, [1, 0], [-1, 0]],
  ['scaling each axis', { ...none, scale: { x: 10 } }, [0.3, 0.4], [3, 0.4]],
  [
    'a custom modifier comes last',
    { ...none, scale: 2, modifier: (v) => (v.x += 1) },
    [0.3, 0.4],
    [1.6, 0.8],
  ],
])('%s', async (_, options, [x, y], expected) => {
  expect(await read(options, x, y)).toEqual(expected);
});

test('an analog button presses at half, and does not flutter there', async () => {
  const { t, actions, next } = await useActions({ fire: button('Pad.RT') });
  const pad = t.connectPad();
  const edges = [0.45, 0.5, 0.45, 0.55, 0.35].map((value) => (pad.press('RT', value), next()));
  expect(edges).toEqual([[], ['fire press'], [], [], ['fire release']]);
  pad.press('RT', 0.9);
  next();
  expect(actions.fire.value).toBe(0.9);
});

test('single axes, half axes and triggers can be bound', async () => {
  const { t, actions } = await useActions({
    pitch: axis('Pad.RightStick.Y'),
    duck: button('Pad.RightStick.Down'),
    climb: button('Pad.RightStick.Up'),
    throttle: axis({ negative: 'Pad.LT', positive: 'Pad.RT' }),
    dpad: vector('Pad.Dpad'),
  });
  const pad = t.connectPad();
  pad.rightStick(0, 1);
  pad.press('LT', 0.525);
  pad.press('Left');
  t.step();
  const { pitch, duck, climb, throttle, dpad } = actions;
  expect([pitch.value, duck.down, climb.down, dpad.x]).toEqual([1, true, false, -1]);
  expect(throttle.value).toBeCloseTo(-0.5);
});

test('a trigger held through a blur does not press again as it wavers', async () => {
  const { t, next } = await useActions({ fire: button('Pad.RT') });
  const pad = t.connectPad();
  pad.press('RT', 0.9);
  next();
  t.blur();
  expect(next()).toEqual(['fire cancel']);
  pad.press('RT', 0.95);
  expect(next(2)).toEqual([]);
});

test('unplugging one pad leaves an action that a key also holds', async () => {
  const { t, next } = await useActions({ jump: button(['Space', 'Pad.South']) });
  const pad = t.connectPad();
  pad.press('South');
  t.keys.down('Space');
  next();
  pad.disconnect();
  expect(next()).toEqual([]);
  t.keys.up('Space');
  expect(next()).toEqual(['jump release']);
});
