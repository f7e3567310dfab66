import { destroyGames } from 'phaser-input-system/testing';
import { listen } from './listen';

afterEach(destroyGames);

const INSTANT = ['tap', 'doubletap', 'longpress', 'flick'];

test('a finger or the left button taps, and the right button does not', async () => {
  const { t, seen } = await listen(INSTANT);
  t.touch.start(100, 100).move(103, 100).end();
  t.mouse.click(400, 300);
  t.mouse.click(600, 300, 'right');
  t.step();
  expect(seen).toMatchObject([
    { event: 'tap', x: 103 },
    { event: 'tap', x: 400 },
  ]);
});

test('a finger that wanders off and comes back is no tap', async () => {
  const { t, names } = await listen(INSTANT);
  t.touch.start(100, 100).move(130, 100).move(100, 100).end();
  t.step();
  expect(names()).toEqual([]);
});

test('every second quick tap in one place is also a double tap', async () => {
  const { t, names } = await listen(INSTANT);
  for (let i = 0; i < 3; i++) {
    t.touch.tap(100 + i, 100);
    t.advance(100);
  }
  expect(names()).toEqual(['tap', 'tap', 'doubletap', 'tap']);
});

test.each([
  ['late', (t) => t.advance(320), 100],
  ['far away', () => {}, 150],
  ['after the window lost focus', (t) => t.blur(), 100],
])('a second tap that comes %s is no double tap', async (_, between, x) => {
  const { t, names } = await listen(INSTANT);
  t.touch.tap(100, 100);
  t.step();
  between(t);
  t.touch.tap(x, 100);
  t.step();
  expect(names()).toEqual(['tap', 'tap']);
});

test.each([10, 60, 144])(
  'a long press comes once at 500 ms, and is no tap, at %d Hz',
  async (hz) => {
    const { t, names } = await listen(INSTANT);
    const finger = t.touch.start(100, 100);
    t.advance(495, hz);
    expect(names()).toEqual([]);
    t.advance(10, hz);
    expect(names()).toEqual(['longpress']);
    t.advance(1000, hz);
    finger.end();
    t.step();
    expect(names()).toEqual([]);
  },
);

test('a long press that ends during a stalled frame is still a long press', async () => {
  const { t, names } = await listen(INSTANT);
  const finger = t.touch.start(100, 100);
  t.time += 600;
  finger.end();
  t.step();
  expect(names()).toEqual(['longpress']);
});

test('a flick gives its direction and velocity', async () => {
  const { t, seen } = await listen(INSTANT);
  const finger = t.touch.start(100, 100);
  t.step(1, 100);
  finger.move(100, 250).end();
  t.step();
  expect(seen).toMatchObject([
    { event: 'flick', angle: Math.PI / 2, dy: 150, velocityX: 0, velocityY: expect.closeTo(1500) },
  ]);
});

test.each([
  [101, 240, 1, ['flick']],
  [99, 240, 1, []],
  [190, 100, 2, []],
  [210, 100, 2, ['flick']],
  [15, 100, 2, ['tap']],
  [55, 100, 0.5, ['flick']],
  [5, 100, 0.5, []],
])(
  '%d game pixels in %d ms, at %d to a CSS pixel, gives %j',
  async (distance, ms, pixelSize, expected) => {
    const { t, names } = await listen(INSTANT, { pixelSize });
    const finger = t.touch.start(100, 100);
    t.advance(ms);
    finger.move(100 + distance, 100).end();
    t.step();
    expect(names()).toEqual(expected);
  },
);

test('a cancelled touch, or one of two, completes nothing', async () => {
  const { t, names } = await listen(INSTANT);
  t.touch.start(100, 100).cancel();
  t.touch.start(100, 100).move(400, 100).cancel();
  const pair = [t.touch.start(100, 100), t.touch.start(200, 100)];
  pair[0].end();
  pair[1].move(500, 100).end();
  t.step();
  expect(names()).toEqual([]);
});

test('a pan starts past the threshold, and its changes add up to the whole movement', async () => {
  const { t, seen } = await listen(['panstart', 'pan', 'panend']);
  const finger = t.touch.start(100, 100);
  for (const x of [105, 110, 112]) {
    finger.move(x, 100);
    t.step();
  }
  finger.move(150, 100).end();
  t.step();
  expect(seen.map(({ event, dx }) => `${event} ${dx}`)).toEqual([
    'panstart 10',
    'pan 10',
    'pan 2',
    'pan 38',
    'panend 38',
  ]);
});

test('a finger that joins or leaves a pan does not make it jump', async () => {
  const { t, seen } = await listen(['pan']);
  const first = t.touch.start(100, 100).move(120, 100);
  t.step();
  const second = t.touch.start(500, 400);
  first.move(130, 100);
  second.move(510, 400);
  t.step();
  first.move(140, 100).end();
  second.move(520, 400);
  t.step();
  expect(seen.map(({ dx, fingers }) => [dx, fingers])).toEqual([
    [20, 1],
    [10, 2],
    [15, 1],
  ]);
});

test.each([
  [0, 1000],
  [200, 0],
])('a pan that rests for %d ms ends with a velocity of %d', async (rest, velocity) => {
  const { t, seen } = await listen(['panend']);
  const finger = t.touch.start(100, 100);
  // The screen reports on every other frame.
  for (const x of [120, 140, 160]) {
    t.step(1, 10);
    finger.move(x, 100);
    t.step(1, 10);
  }
  t.advance(rest);
  finger.end();
  t.step();
  expect(seen[0].velocityX).toBeCloseTo(velocity);
});
