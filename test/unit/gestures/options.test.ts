import { actionMap, button } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { listen } from './listen';

afterEach(destroyGames);

/** Moves a finger steadily, one frame at a time. */
function slide(t, finger, [x, y], [dx, dy], ms, hz = 60) {
  const frames = Math.round((ms * hz) / 1000);
  for (let i = 1; i <= frames; i++) {
    t.step(1, ms / frames);
    finger.move(x + (dx * i) / frames, y + (dy * i) / frames);
  }
}

describe.each([30, 60, 144])('at %d Hz, a flick is judged by its last moments', (hz) => {
  test.each([
    ['rests and then flicks', 250, 100, 0, ['flick']],
    ['moves fast, stops and lifts', 0, 66, 170, []],
    ['moves as far, but slowly', 0, 500, 0, []],
  ])('a finger that %s', async (_, before, moving, after, expected) => {
    const { t, names } = await listen(['flick']);
    const finger = t.touch.start(100, 100);
    t.advance(before, hz);
    slide(t, finger, [100, 100], [150, 0], moving, hz);
    t.advance(after, hz);
    finger.end();
    t.step();
    expect(names()).toEqual(expected);
  });

  test('one that ends a pan goes its own way', async () => {
    const { t, seen } = await listen(['flick']);
    const finger = t.touch.start(100, 400);
    slide(t, finger, [100, 400], [400, 0], 1000, hz);
    slide(t, finger, [500, 400], [0, -200], 133, hz);
    finger.end();
    t.step();
    expect(seen).toMatchObject([{ angle: -Math.PI / 2 }]);
  });
});

const pair = (t, x, y) => (t.touch.start(100, 100), t.touch.start(300, 100).move(x, y));
const twoTaps = (t, ms, x) => (t.touch.tap(100, 100), t.advance(ms), t.touch.tap(x, 100));
const stroke = (t, x) => t.touch.start(100, 100).move(x, 100).end();

test.each([
  ['tap', { tapDistance: 30 }, (t) => stroke(t, 120)],
  ['doubletap', { doubleTapTime: 600 }, (t) => twoTaps(t, 500, 100)],
  ['doubletap', { doubleTapDistance: 90 }, (t) => twoTaps(t, 100, 180)],
  ['longpress', { longPressTime: 200 }, (t) => (t.touch.start(100, 100), t.advance(200))],
  ['flick', { flickDistance: 30 }, (t) => stroke(t, 140)],
  [
    'flick',
    { flickTime: 500 },
    (t) => {
      const finger = t.touch.start(100, 100);
      slide(t, finger, [100, 100], [150, 0], 450);
      finger.end();
    },
  ],
  ['panstart', { panDistance: 2 }, (t) => stroke(t, 104)],
  ['pinchstart', { pinchDistance: 2 }, (t) => pair(t, 304, 100)],
  ['rotatestart', { rotateAngle: 0.02 }, (t) => pair(t, 300, 112)],
])('%s comes with %j, and not by default', async (name, options, play) => {
  const heard = [];
  for (const gestures of [{}, options]) {
    const { t, names } = await listen([name], {}, gestures);
    play(t);
    t.step();
    heard.push(names());
    t.destroy();
  }
  expect(heard).toEqual([[], [name]]);
});

test('options that are left out stay, and a bad one changes nothing', async () => {
  const { t, names } = await listen(['tap'], {}, { tapDistance: 30 });
  const configure = (gestures) => () => t.inputSystem.configure({ gestures });
  configure({ tapDistance: undefined, flickTime: 100 })();
  expect(configure({ tapDistance: 1, longPresTime: 1 })).toThrow('Did you mean "longPressTime"?');
  expect(configure({ tapDistance: -1 })).toThrow('"tapDistance" must be a number from 0');
  stroke(t, 120);
  t.step();
  expect(names()).toEqual(['tap']);
});

test('a gesture says which mouse button made it', async () => {
  const { t, seen } = await listen(['panend']);
  for (const name of ['left', 'middle', 'right']) {
    t.mouse.move(100, 100);
    t.mouse.down(name);
    t.mouse.move(150, 100);
    t.mouse.up(name);
    t.step();
  }
  stroke(t, 400);
  t.step();
  expect(seen.map(({ button, isMouse }) => `${button} ${isMouse}`)).toEqual([
    '0 true',
    '1 true',
    '2 true',
    '0 false',
  ]);
});

describe('a tap that waits', () => {
  const waiting = () =>
    listen(['tap', 'doubletap', 'longpress', 'panstart'], {}, { tapWaits: true });

  test('comes once no double tap can follow, where it was made', async () => {
    const { t, seen } = await waiting();
    t.touch.tap(100, 120);
    t.advance(290);
    expect(seen).toEqual([]);
    t.advance(1000);
    expect(seen).toMatchObject([{ event: 'tap', x: 100, y: 120 }]);
  });

  test.each([
    ['a tap', (t) => t.touch.tap(100, 100), ['doubletap']],
    [
      'a slow tap',
      (t) => {
        const finger = t.touch.start(100, 100);
        t.advance(400);
        finger.end();
      },
      ['doubletap'],
    ],
    ['a tap elsewhere', (t) => t.touch.tap(400, 100), ['tap', 'tap']],
    ['a pan', (t) => stroke(t, 150), ['tap', 'panstart']],
    ['a long press', (t) => t.touch.start(100, 100), ['tap', 'longpress']],
    ['a cancelled touch', (t) => t.touch.start(100, 100).cancel(), ['tap']],
    ['a pause', (t) => (t.scene.sys.pause(), t.scene.sys.resume()), []],
    ['lost focus', (t) => t.blur(), []],
  ])('and is followed by %s', async (_, follow, expected) => {
    const { t, names } = await waiting();
    t.touch.tap(100, 100);
    t.advance(100);
    follow(t);
    t.advance(1000);
    expect(names()).toEqual(expected);
  });

  test('presses the actions that were listening when it was made', async () => {
    const { t } = await waiting();
    const log = [];
    const use = (name) =>
      t.inputSystem
        .use(actionMap(name, { go: button('Gesture.Tap') }))
        .actions.go.on('press', () => log.push(`${name} press`))
        .on('release', () => log.push(`${name} release`));
    use('early');
    t.touch.tap(100, 100);
    t.advance(100);
    use('late');
    expect(log).toEqual([]);
    t.advance(300);
    expect(log).toEqual(['early press', 'early release']);
  });
});

describe('wheelSwipes', () => {
  const coasting = Array.from({ length: 70 }, (_, i) => Math.ceil(90 * 0.93 ** i));
  const swipe = [1, 4, 15, 40, 80, 110, 110, ...coasting];
  const withDroppedFrame = swipe.map((it, i) => (i === 30 ? 2 * it : it));

  test.each([
    ['a swipe', swipe, ['Down']],
    ['a swipe with two events merged', withDroppedFrame, ['Down']],
    ['only the coasting', coasting, ['Down']],
    ['a swipe during the coasting of another', [...swipe.slice(0, 45), ...swipe], ['Down', 'Down']],
    ['a swipe back', [...swipe.slice(0, 20), ...swipe.map((it) => -it)], ['Down', 'Up']],
    [
      'quick notches of a wheel',
      [100, 100, 200, 100, -100],
      ['Down', 'Down', 'Down', 'Down', 'Up'],
    ],
  ])('%s', async (_, turns, expected) => {
    const t = await bootGame();
    t.inputSystem.configure({ gestures: { wheelSwipes: true } });
    const map = actionMap('wheel', {
      Up: button('Mouse.Wheel.Up'),
      Down: button('Mouse.Wheel.Down'),
    });
    const log = [];
    for (const [name, action] of Object.entries(t.inputSystem.use(map).actions))
      action.on('press', () => log.push(name));
    t.mouse.move(100, 100);
    for (const turn of turns) {
      t.mouse.wheel(turn / 100);
      t.step();
    }
    expect(log).toEqual(expected);
  });
});
