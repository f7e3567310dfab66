import { destroyGames } from 'phaser-input-system/testing';
import { listen } from './listen';

afterEach(destroyGames);

const PINCH = ['pinchstart', 'pinch', 'pinchend'];

test('a pinch is the distance over the starting distance, with its change and its centre', async () => {
  const { t, seen } = await listen(PINCH);
  t.touch.start(300, 300);
  const finger = t.touch.start(400, 300).move(500, 300);
  t.step(3);
  finger.move(600, 300).end();
  t.step();
  expect(seen).toMatchObject([
    { event: 'pinchstart' },
    { event: 'pinch', scale: 2, deltaScale: 1, ratio: 2, x: 400, y: 300 },
    { event: 'pinch', scale: 3, deltaScale: 1, ratio: 1.5 },
    { event: 'pinchend', scale: 3, cancelled: false },
  ]);
});

test.each([1, -1])('a turn goes on past a full circle with no jump (direction %d)', async (way) => {
  const { t, seen } = await listen(['rotate', 'pinch']);
  t.touch.start(400, 300);
  const finger = t.touch.start(500, 300);
  for (let i = 1; i <= 15; i++) {
    const angle = (way * i * Math.PI) / 6;
    finger.move(400 + 100 * Math.cos(angle), 300 + 100 * Math.sin(angle));
    t.step();
  }
  expect(seen).toHaveLength(15);
  for (const { deltaAngle } of seen) expect(deltaAngle).toBeCloseTo((way * Math.PI) / 6);
  expect(seen.at(-1).angle).toBeCloseTo(way * 2.5 * Math.PI);
});

test('two fingers that move together only pan', async () => {
  const { t, names } = await listen(['pinch', 'rotate', 'pan']);
  const fingers = [t.touch.start(300, 300), t.touch.start(400, 300)];
  fingers.forEach((finger, i) => finger.move(450 + 100 * i, 400));
  t.step();
  expect(names()).toEqual(['pan']);
});

test('the threshold of a pinch is in CSS pixels', async () => {
  const { t, names } = await listen(['pinch'], { pixelSize: 3 });
  t.touch.start(300, 300);
  const finger = t.touch.start(420, 300).move(441, 300);
  t.step();
  expect(names()).toEqual([]);
  finger.move(447, 300);
  t.step();
  expect(names()).toEqual(['pinch']);
});

test('fingers that land on one spot, or cross, give finite values', async () => {
  const { t, seen } = await listen(['pinch', 'rotate']);
  t.touch.start(300, 300);
  const finger = t.touch.start(300, 300);
  for (const x of [350, 300, 250]) {
    finger.move(x, 300);
    t.step();
  }
  expect(seen.length).toBeGreaterThan(2);
  expect(seen.every((g) => Number.isFinite(g.scale + g.ratio + g.angle) && g.ratio > 0)).toBe(true);
});

test('a third finger is ignored until one of the pair lifts, and then a new pinch starts', async () => {
  const { t, seen } = await listen(PINCH);
  t.touch.start(100, 300);
  const second = t.touch.start(200, 300).move(300, 300);
  const third = t.touch.start(400, 300).move(500, 300);
  t.step();
  second.end();
  third.move(700, 300);
  t.step();
  expect(seen.map(({ event, scale }) => `${event} ${scale}`)).toEqual([
    'pinchstart 2',
    'pinch 2',
    'pinchend 2',
    'pinchstart 1.5',
    'pinch 1.5',
  ]);
});

test('a thumb on the stick is no part of a pinch, and steers during one', async () => {
  const { t, seen, names } = await listen(['pinch'], { touchDevice: true });
  const stick = t.scene.add.joystick();
  t.step();
  t.touch.start(stick.x, stick.y).move(stick.x + 200, stick.y);
  const finger = t.touch.start(500, 100).move(600, 100);
  t.step();
  expect(names()).toEqual([]);
  t.touch.start(700, 100);
  finger.move(500, 100);
  t.step();
  expect([seen[0].scale, stick.value.x]).toEqual([2, 1]);
});

test.each([
  ['a pause', (t) => t.scene.sys.pause(), (t) => t.scene.sys.resume()],
  ['a menu', (t) => t.inputSystem.ui.push(t.scene.add.screen()), (t) => t.inputSystem.ui.pop()],
  ['losing focus', (t) => t.blur(), () => {}],
])('%s cancels a pinch, and the same fingers cannot take it up again', async (_, stop, resume) => {
  const { t, seen } = await listen(PINCH);
  t.touch.start(300, 300);
  const finger = t.touch.start(400, 300).move(500, 300);
  t.step();
  stop(t);
  t.step();
  resume(t);
  finger.move(600, 300);
  t.step();
  expect(seen.slice(2)).toMatchObject([{ event: 'pinchend', cancelled: true }]);
  expect(t.inputSystem.gestures.poll('pinch')).toBeUndefined();
});

test('a trackpad pinch is a pinch at the mouse, which ends after a silence', async () => {
  const { t, seen, names } = await listen(PINCH);
  t.mouse.move(200, 100);
  t.mouse.pinch(1.1);
  t.step();
  t.mouse.pinch(1.2);
  t.step();
  expect(seen.at(-1)).toMatchObject({
    x: 200,
    y: 100,
    scale: expect.closeTo(1.32),
    ratio: expect.closeTo(1.2),
  });
  t.advance(200);
  expect(names()).toEqual(['pinchstart', 'pinch', 'pinch', 'pinchend']);
});

test('fingers on the screen take over from a trackpad pinch, so each start has one end', async () => {
  const { t, names } = await listen(['pinchstart', 'pinchend']);
  t.mouse.pinch(1.1);
  t.step();
  t.touch.start(300, 300);
  const finger = t.touch.start(400, 300);
  for (const x of [500, 600]) {
    finger.move(x, 300);
    t.mouse.pinch(1.1);
    t.step();
  }
  finger.end();
  t.advance(200);
  expect(names()).toEqual(['pinchstart', 'pinchend', 'pinchstart', 'pinchend']);
});

test('the page may zoom unless something listens for a pinch', async () => {
  const { t } = await listen(['tap'], { input: { mouse: { preventDefaultWheel: false } } });
  const pageZooms = () =>
    t.game.canvas.dispatchEvent(
      new WheelEvent('wheel', { ctrlKey: true, deltaY: 5, cancelable: true }),
    );
  expect(pageZooms()).toBe(true);
  t.inputSystem.gestures.on('pinch', () => {});
  expect(pageZooms()).toBe(false);
});

test('a pinch takes a finger that is resting on an item, which is then not dragged', async () => {
  const { t, seen } = await listen(['pinch']);
  const item = t.scene.add.dragItem(300, 300, t.scene.add.rectangle(0, 0, 50, 50));
  const resting = t.touch.start(300, 300);
  t.touch.start(400, 300).move(500, 300);
  t.step();
  resting.move(200, 300);
  t.step();
  expect([seen.map(({ scale }) => scale), !!item.operation]).toEqual([[2, 3], false]);
});

test('two free fingers pinch while a third rests on an item, and then drags it', async () => {
  const { t, seen } = await listen(['pinch']);
  const item = t.scene.add.dragItem(100, 100, t.scene.add.rectangle(0, 0, 50, 50));
  const resting = t.touch.start(100, 100);
  t.touch.start(400, 300);
  t.touch.start(500, 300).move(600, 300);
  t.step();
  resting.move(150, 100);
  t.step();
  expect([seen.map(({ scale }) => scale), !!item.operation]).toEqual([[2], true]);
});
