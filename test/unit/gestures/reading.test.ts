import { actionMap, axis, button, inputSystemOf, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

describe('polling', () => {
  test('an instant gesture is there for one frame', async () => {
    const t = await bootGame();
    const { gestures } = t.inputSystem;
    t.touch.tap(10, 20);
    t.step();
    expect(gestures.poll('tap')).toMatchObject({ x: 10, y: 20 });
    t.step();
    expect(gestures.poll('tap')).toBeUndefined();
  });

  test('a continuous gesture is there while it lasts, with no change on a still frame', async () => {
    const t = await bootGame();
    const { gestures } = t.inputSystem;
    t.touch.start(300, 300);
    const finger = t.touch.start(400, 300).move(500, 300);
    t.step();
    expect(gestures.poll('pinch')).toMatchObject({ scale: 2, ratio: 2 });
    t.step();
    expect(gestures.poll('pinch')).toMatchObject({ scale: 2, ratio: 1, deltaScale: 0 });
    finger.move(600, 300).end();
    t.step();
    expect(gestures.poll('pinch')).toMatchObject({ scale: 3, ratio: 1.5 });
    t.step();
    expect(gestures.poll('pinch')).toBeUndefined();
  });
});

describe('bindings', () => {
  const map = actionMap('camera', {
    zoom: axis('Gesture.Pinch'),
    turn: axis('Gesture.Rotate'),
    look: vector('Gesture.Pan'),
    dash: vector('Gesture.Flick'),
    jump: button('Gesture.Flick.Up'),
    tap: button('Gesture.Tap'),
    double: button('Gesture.DoubleTap'),
    long: button('Gesture.LongPress'),
  });
  const bind = async () => {
    const t = await bootGame();
    return { t, ...t.inputSystem.use(map).actions };
  };

  test("pinch, rotate and pan give this frame's change", async () => {
    const { t, zoom, turn, look } = await bind();
    t.touch.start(300, 300);
    t.touch.start(400, 300).move(300, 500);
    t.step();
    expect([zoom.value, turn.value, look.x, look.y]).toEqual([1, Math.PI / 2, -50, 100]);
    t.step();
    expect([zoom.value, turn.value, look.x, zoom.down]).toEqual([0, 0, 0, false]);
  });

  test('a trackpad works a pinch binding', async () => {
    const { t, zoom } = await bind();
    t.mouse.pinch(1.2);
    t.step();
    expect(zoom.value).toBeCloseTo(0.2);
  });

  test('a flick is a direction for one frame, and a button for each way', async () => {
    const { t, dash, jump } = await bind();
    t.touch.start(300, 300).move(500, 300).end();
    t.step();
    expect([dash.x, dash.y, jump.justPressed]).toEqual([1, 0, false]);
    t.step();
    expect(dash.x).toBe(0);
    t.touch.start(300, 300).move(310, 100).end();
    t.step();
    expect(jump.justPressed).toBe(true);
  });

  test('taps and a long press are presses, each with its release', async () => {
    const { t, ...actions } = await bind();
    const log = [];
    for (const name of ['tap', 'double', 'long'])
      actions[name].on('press', () => log.push(name)).on('release', () => log.push(`/${name}`));
    t.touch.tap(9, 9);
    t.step(2);
    t.touch.tap(9, 9);
    t.step(2);
    t.touch.start(400, 400);
    t.advance(600);
    expect(log.join(' ')).toBe('tap /tap tap double /tap /double long /long');
  });
});

describe('tags', () => {
  test('a tagged pinch needs both fingers to have begun in its areas', async () => {
    const t = await bootGame();
    const scales = [];
    t.inputSystem.gestures
      .area({ x: 0, y: 0, width: 400, height: 600 }, 'map')
      .on('pinch', ({ scale }) => scales.push(scale));
    t.touch.start(100, 300);
    t.touch.start(500, 300).move(200, 300);
    t.step();
    t.touch.start(300, 300).move(700, 300);
    t.step();
    expect(scales).toEqual([3]);
  });

  test('two tags hear their own taps at once, and an area can have both', async () => {
    const t = await bootGame();
    const { gestures } = t.inputSystem;
    const [left, right] = [100, 500].map((x) => t.scene.add.zone(x, 100, 100, 100));
    const log = [];
    for (const [area, tag] of [
      [left, 'left'],
      [right, 'right'],
      [left, 'either'],
      [right, 'either'],
    ])
      gestures.area(area, tag);
    for (const tag of ['left', 'right', 'either'])
      gestures.tagged(tag).on('tap', () => log.push(tag));
    const held = t.touch.start(100, 100);
    t.touch.tap(500, 100);
    held.end();
    t.step();
    t.touch.tap(100, 100);
    t.step();
    expect(log).toEqual(['right', 'left', 'left', 'either']);
  });

  test('an area follows its camera, and ends when removed or destroyed', async () => {
    const t = await bootGame();
    const { gestures } = t.inputSystem;
    const zones = [1100, 1300].map((x) => t.scene.add.zone(x, 100, 100, 100));
    const taps = [];
    for (const zone of zones) gestures.area(zone, 'door');
    gestures.tagged('door').on('tap', ({ x }) => taps.push(x));
    t.scene.cameras.main.scrollX = 1000;
    const tapAll = () => ([100, 200, 300].forEach((x) => t.touch.tap(x, 100)), t.step());
    tapAll();
    zones[0].destroy();
    gestures.removeArea(zones[1]);
    tapAll();
    expect(taps).toEqual([100, 300]);
  });
});

test("gestures work over the game's own clickable objects", async () => {
  const t = await bootGame();
  const log = [];
  t.scene.add
    .rectangle(100, 100, 80, 80)
    .setInteractive()
    .on('pointerdown', () => log.push('object'));
  t.inputSystem.gestures.on('tap', () => log.push('tap'));
  t.step();
  t.touch.tap(100, 100);
  t.step();
  expect(log).toEqual(['object', 'tap']);
});

test('each running scene hears a gesture, and a restart leaves no listener behind', async () => {
  const log = [];
  function create() {
    inputSystemOf(this).gestures.on('tap', () => log.push(this.scene.key));
  }
  const t = await bootGame({
    scene: ['a', 'b', 'c'].map((key) => ({ key, active: true, create })),
  });
  t.scene.scene.restart().pause('c');
  t.step();
  t.touch.tap(1, 1);
  t.step();
  expect(log.sort()).toEqual(['a', 'b']);
});

test('a misspelt gesture or a bad area throws, and says what to write', async () => {
  const { gestures } = (await bootGame()).inputSystem;
  expect(() => gestures.on('pnich', () => {})).toThrow('Did you mean "pinch"?');
  expect(() => gestures.once('longPress', () => {})).toThrow('"longpress"');
  expect(() => gestures.poll('pinchend')).toThrow('Unknown gesture "pinchend". Use tap, ');
  expect(() => gestures.area('map', 'map')).toThrow('must be a GameObject or');
  expect(() => gestures.tagged()).toThrow('"tag" must be text');
});
