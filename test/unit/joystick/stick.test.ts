import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const at = ({ x, y }) => ({ x, y });

async function play(options = {}, config = {}) {
  const t = await bootGame({ touchDevice: true, ...config });
  const stick = t.scene.add.joystick({ x: 200, y: 400, radius: 50, deadzone: 0, ...options });
  t.step();
  const push = (dx, dy) => {
    const finger = t.touch.start(200, 400).move(200 + dx, 400 + dy);
    t.step();
    return finger;
  };
  return { t, stick, push };
}

describe('the value', () => {
  test.each([
    ['grows with the distance', {}, [25, 0], [0.5, 0]],
    ['points down for a finger below', {}, [0, 25], [0, 0.5]],
    ['stays on the circle', {}, [-300, 400], [-0.6, 0.8]],
    ['is zero inside the dead zone', { deadzone: 0.2 }, [9, 0], [0, 0]],
    ['is rescaled outside the dead zone', { deadzone: 0.2 }, [30, 0], [0.5, 0]],
    ['has a dead zone of a tenth by default', { deadzone: undefined }, [27.5, 0], [0.5, 0]],
    ['reaches the corner when square', { square: true }, [90, -90], [1, -1]],
    ['is unchanged along an axis when square', { square: true }, [25, 0], [0.5, 0]],
    ['is scaled on each axis', { inputScale: { x: 2, y: -1 } }, [15, 20], [0.6, -0.4]],
    ['goes by each radius of an ellipse', { radius: { x: 100, y: 20 } }, [50, 10], [0.5, 0.5]],
  ])('%s', async (_, options, [dx, dy], [x, y]) => {
    const { stick, push } = await play(options);
    push(dx, dy);
    expect(at(stick.value)).toEqual(near(x, y));
  });

  test.each(['end', 'cancel'])('is zero after a touch%s, and the next works', async (how) => {
    const { t, stick, push } = await play();
    push(50, 0)[how]();
    t.step();
    expect([at(stick.value), stick.down]).toEqual([{ x: 0, y: 0 }, false]);
    push(0, 50);
    expect([at(stick.value), stick.down]).toEqual([near(0, 1), true]);
  });

  test('follows a new finger that lands in the frame in which the old one lifted', async () => {
    const { stick, push } = await play();
    push(50, 0).end();
    push(0, -50);
    expect(at(stick.value)).toEqual(near(0, -1));
  });

  test('ignores a second finger in its area', async () => {
    const { t, stick, push } = await play();
    push(50, 0);
    push(0, 50).end();
    t.step();
    expect(at(stick.value)).toEqual(near(1, 0));
  });
});

describe('the base', () => {
  test('floats to the finger, and the thumb stays on its rim', async () => {
    const { t, stick } = await play({ radius: { x: 50, y: 20 } });
    t.touch.start(260, 380).move(260, 100);
    t.step();
    expect([at(stick), at(stick.thumb)]).toEqual([near(260, 380), near(0, -20)]);
  });

  test('stays inside the view', async () => {
    const { t, stick } = await play({ x: 100, y: 500 });
    t.touch.start(25, 600);
    t.step();
    expect(at(stick)).toEqual(near(50, 550));
  });

  test('stays put when fixed, so a touch alone deflects it', async () => {
    const { t, stick } = await play({ floating: false });
    t.touch.start(225, 400);
    t.step();
    expect([at(stick), at(stick.value)]).toEqual([near(200, 400), near(0.5, 0)]);
  });

  test('trails a finger that it follows, so turning back answers at once', async () => {
    const { t, stick, push } = await play({ floating: 'follow' });
    const finger = push(200, 0);
    expect(at(stick)).toEqual(near(350, 400));
    finger.move(325, 400);
    t.step();
    expect(at(stick.value)).toEqual(near(-0.5, 0));
  });

  test.each([
    [{}, 149, true],
    [{}, 151, false],
    [{ floating: false }, 76, false],
    [{ area: { width: 0.5, height: 20 } }, 199, true],
    [{ area: { width: 2, height: 2 } }, 49, true],
    [{ area: { width: 2, height: 2 } }, 51, false],
  ])('with %j, a touch %d away takes it: %s', async (options, distance, taken) => {
    const { t, stick } = await play(options);
    t.touch.start(200 + distance, 400);
    t.step();
    expect(stick.down).toBe(taken);
  });

  test('the nearer of two sticks gets a touch where their areas overlap', async () => {
    const { t, stick } = await play();
    const other = t.scene.add.joystick({ x: 400, y: 400, radius: 50 });
    t.touch.start(310, 400);
    t.step();
    expect([stick.down, other.down]).toEqual([false, true]);
  });
});

describe('phases', () => {
  test('run from waiting, through a touch, to going home', async () => {
    const t = await bootGame({ touchDevice: true });
    const stick = t.scene.add.joystick({ x: 200, y: 400, startupDelay: 100 });
    const after = (ms) => (t.step(1, ms), stick.phase);
    expect([stick.phase, after(1), after(99), after(2)]).toEqual([
      'waiting',
      'starting',
      'starting',
      'inactive',
    ]);
    const finger = t.touch.start(250, 350);
    expect(after(10)).toBe('active');
    finger.end();
    expect([after(499), after(2), after(1998)]).toEqual(['deactivating', 'resetting', 'resetting']);
    expect(at(stick)).toEqual(near(250, 350));
    expect([after(2), at(stick)]).toEqual(['inactive', near(200, 400)]);
  });

  test('a starting stick is neither drawn nor touched', async () => {
    const { t, stick, push } = await play({ startupDelay: 1000 });
    push(50, 0);
    expect([stick.willRender(t.scene.cameras.add()), t.inputSystem.touches[0].owner]).toEqual([
      false,
      'game',
    ]);
  });

  test('a reset delay of 0 leaves it where it was let go', async () => {
    const { t, stick } = await play({ resetDelay: 0 });
    t.touch.tap(250, 350);
    t.step(10, 1000);
    expect([stick.phase, at(stick)]).toEqual(['inactive', near(250, 350)]);
  });

  test.each([
    [100, ['press'], 0],
    [300, [], 1],
  ])('with a delay of 200 ms, a touch of %d ms gives the game %j', async (ms, presses, x) => {
    const { t, stick, push } = await play({ activationDelay: 200 });
    const log = [];
    t.inputSystem.scope().onKey('Touch.Press', () => log.push('press'));
    const finger = push(50, 0);
    t.advance(ms);
    expect(stick.value.x).toBe(x);
    finger.end();
    t.step();
    expect(log).toEqual(presses);
  });

  test.each([30, 144])('opacity snaps up, waits, and eases back alike at %d Hz', async (hz) => {
    const { t, stick, push } = await play({ inactiveOpacity: 0.2, activeOpacity: 0.9 });
    expect(stick.alpha).toBe(0.2);
    const finger = push(10, 0);
    expect(stick.alpha).toBe(0.9);
    finger.end();
    t.advance(499, hz);
    expect(stick.alpha).toBe(0.9);
    t.advance(500, hz);
    expect(stick.alpha).toBeCloseTo(0.2 + 0.7 * Math.exp(-1.5), 3);
    t.advance(3000, hz);
    expect(stick.alpha).toBe(0.2);
  });
});

describe('showing', () => {
  test('auto hides it for keys or a pad, and the touch that brings it back works it', async () => {
    const { t, stick, push } = await play();
    expect(stick.visible).toBe(true);
    for (const use of [() => t.keys.press('KeyA'), () => t.connectPad().press('South')]) {
      use();
      t.step();
      expect(stick.visible).toBe(false);
      const finger = push(50, 0);
      expect([stick.visible, stick.value.x]).toEqual([true, 1]);
      finger.end();
    }
  });

  test('a key does not take it from under a finger', async () => {
    const { t, stick, push } = await play();
    push(50, 0);
    t.keys.press('KeyA');
    t.step();
    expect([stick.visible, stick.value.x]).toEqual([true, 1]);
  });

  test.each([
    ['auto', false, 0],
    ['always', true, 1],
  ])('%s, on a desktop: visible is %s, and the mouse gives %d', async (show, visible, x) => {
    const { t, stick } = await play({ show }, { touchDevice: false });
    t.mouse.move(200, 400);
    t.mouse.down();
    t.mouse.move(300, 400);
    t.step();
    expect([stick.visible, stick.value.x]).toEqual([visible, x]);
  });

  test('one that the game hid before any touch stays hidden', async () => {
    const { stick, push } = await play({}, { touchDevice: false });
    stick.visible = false;
    push(50, 0);
    expect([stick.visible, stick.value.x]).toEqual([false, 0]);
  });

  test.each([
    ['hiding it', ({ stick }) => stick.setVisible(false)],
    ['deactivating it', ({ stick }) => stick.setActive(false)],
    ['destroying it', ({ stick }) => stick.destroy()],
    [
      'hiding its container',
      ({ t, stick }) => t.scene.add.container(0, 0, stick).setVisible(false),
    ],
    ['hiding its layer', ({ t, stick }) => t.scene.add.layer([stick]).setVisible(false)],
    ['hiding its scene', ({ t }) => t.scene.scene.setVisible(false)],
    ['pausing its scene', ({ t }) => t.scene.scene.pause()],
    ['a menu', ({ t }) => t.inputSystem.ui.push(t.scene.add.screen())],
  ])('%s lets go of it, and keeps the next touch off', async (_, change) => {
    const game = await play();
    const finger = game.push(50, 0);
    change(game);
    game.t.step(2);
    expect(game.stick.value.x).toBe(0);
    finger.end();
    game.push(50, 0);
    expect(game.stick.value.x).toBe(0);
  });
});

test.each([
  [{ radios: 50 }, 'Did you mean "radius"'],
  [{ radius: -5 }, '"radius" must be a number above 0'],
  [{ x: NaN }, '"x" must be a number'],
  [{ deadzone: 1 }, '"deadzone" must be from 0 to below 1'],
  [{ show: 'never' }, '"auto" or "always"'],
  [{ reference: { width: 800 } }, '{ width, height }'],
  [{ inactiveOpacity: 60 }, '"inactiveOpacity" must be'],
  [{ base: 5 }, 'a texture key or a GameObject'],
  [{ base: '__WHITE', thumb: 'knob' }, 'There is no texture "knob"'],
  [{ feeds: 'Pad.LeftStik' }, 'Did you mean "Pad.LeftStick"'],
  [{ feeds: 'WASD' }, 'takes a pad control'],
  [{ feeds: true }, 'takes a pad control'],
  [{ feeds: { z: 'Pad.LeftStick.X' } }, 'Unknown option "z"'],
])('%j is refused, and leaves nothing behind', async (options, message) => {
  const { scene, inputSystem } = await bootGame();
  expect(() => scene.add.joystick(options)).toThrow(message);
  expect([scene.children.length, inputSystem.touchControls.length]).toEqual([0, 0]);
});
