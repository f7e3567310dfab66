import { actionMap, button } from 'phaser-input-system';
import { ScrollView } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(destroyGames);

const at = { x: 100, y: 100 };

test.each([
  [{}, 1, 8],
  [{}, 2, 16],
  [{ threshold: 15 }, 1, 15],
])(
  'with %j at a pixel size of %d, a drag starts past %d pixels',
  async (options, pixelSize, limit) => {
    const { t, log, item, hold } = await inventory({ pixelSize });
    item('gem', at, options);
    const finger = hold(100, 100, 100 + limit, 100);
    expect(log).toEqual([]);
    finger.move(101 + limit, 100);
    t.step();
    expect(log).toEqual(['gem dragdetected']);
  },
);

test('with longPress, holding still picks up and moving does not', async () => {
  const { t, log, item, hold } = await inventory();
  item('gem', at, { longPress: 300 });
  const swipe = hold(100, 100, 115, 100);
  t.advance(400);
  swipe.end();
  t.touch.start(100, 100);
  t.advance(290);
  expect(log).toEqual([]);
  t.advance(20);
  expect(log).toEqual(['gem dragdetected']);
});

test('a disabled item, the right button and a tap start nothing', async () => {
  const { t, log, item, drag } = await inventory();
  const gem = item('gem', at);
  t.touch.tap(100, 100);
  t.mouse.move(100, 100);
  t.mouse.down('right');
  t.mouse.move(200, 100);
  t.step();
  gem.enabled = false;
  drag(100, 100, 200, 100);
  expect(log).toEqual([]);
});

test('of two items that overlap, the one on top is picked up', async () => {
  const { log, item, hold } = await inventory();
  item('top', at).setDepth(1);
  item('under', at);
  hold(100, 100, 200, 100);
  expect(log).toEqual(['top dragdetected']);
});

test.each([
  [{}, [290, 205]],
  [{ offset: { x: 0, y: -50 } }, [290, 155]],
  [{ pivot: { x: 0, y: 1 } }, [320, 180]],
  [{ pivot: { x: 0.5, y: 0.5 }, offset: { x: 5, y: 5 } }, [305, 205]],
])('with %j the preview is centred on %j, and the item stays put', async (options, centre) => {
  const { item, hold } = await inventory();
  const gem = item('gem', at, options);
  hold(110, 95, 300, 200);
  const { preview, x, y } = gem.operation;
  expect([
    [preview.x, preview.y],
    [x, y],
    [gem.x, gem.y],
  ]).toEqual([centre, [300, 200], [100, 100]]);
});

test('what stays behind is dimmed, while the preview has the opacity that it had', async () => {
  const { t, item, hold } = await inventory();
  const gem = item('gem', at, { draggingAlpha: 0.5 }).setAlpha(0.8);
  const finger = hold(100, 100, 300, 200);
  expect([gem.alpha, gem.operation.preview.alpha]).toEqual([0.4, 0.8]);
  finger.end();
  t.step();
  expect(gem.alpha).toBe(0.8);
});

test('a custom preview is made once, is on no display list, and goes with its item', async () => {
  const { t, item, hold, drag } = await inventory();
  const made = [];
  const gem = item('gem', at, { preview: () => (made[made.length] = t.scene.add.circle(0, 0, 9)) });
  drag(100, 100, 300, 200);
  hold(100, 100, 300, 200);
  const shown = gem.operation.preview.list[0] === made[0];
  expect([made.length, shown, t.scene.children.exists(made[0])]).toEqual([1, true, false]);
  gem.destroy();
  expect(made[0].scene).toBeUndefined();
});

test('what a game adds to a preview lasts for that drag, and never joins the item', async () => {
  const { t, item, hold } = await inventory();
  const gem = item('gem', at, { animateReturn: false });
  const badge = t.scene.add.circle(0, 0, 5);
  gem.on('dragdetected', ({ preview }) => preview.add(badge));
  hold(100, 100, 300, 200);
  expect([gem.length, gem.operation.preview.length]).toEqual([1, 2]);
  gem.operation.cancel();
  expect([gem.first.active, badge.active]).toEqual([true, false]);
});

test('a game that destroys a preview harms neither the item nor the next drag', async () => {
  const { item, area, drag, hold } = await inventory();
  const gem = item('gem', at);
  area('slot', 300, 100);
  gem.once('dropped', ({ preview }) => preview.destroy());
  drag(100, 100, 300, 100);
  hold(300, 100, 400, 100);
  expect([gem.first.active, gem.operation.preview.visible, !!gem.operation.preview.scene]).toEqual([
    true,
    true,
    true,
  ]);
});

test('1,000 drags, dropped or cancelled, use one preview and leave nothing behind', async () => {
  const { t, item, area, drag } = await inventory();
  area('right', 300, 100);
  const gem = item('gem', area('left', 100, 100));
  const previews = new Set();
  gem.on('dragdetected', ({ preview }) => previews.add(preview));
  const made = jest.spyOn(t.game.scene.systemScene.sys, 'queueDepthSort');
  const objects = t.scene.children.length;
  let drops = 0;
  gem.on('dropped', () => drops++);
  for (let i = 0; i < 1000; i++) drag(gem.area.x, 100, 400 - gem.area.x, i % 2 ? 100 : 400);
  // Each GameObject calls this on its scene as it is made.
  expect([previews.size, made.mock.calls.length, drops]).toEqual([1, 1, 500]);
  expect(t.scene.children.length).toBe(objects);
});

test('the game hears nothing of a drag', async () => {
  const { t, log, item } = await inventory();
  item('gem', at);
  const map = actionMap('hero', {
    fire: button(['Mouse.Left', 'Touch.Press', 'Gesture.Flick.Right']),
  });
  t.inputSystem.use(map).actions.fire.on('press', () => log.push('fire'));
  t.inputSystem.gestures.on('pan', () => log.push('pan'));
  t.scene.input.on('pointerdown', () => log.push('pointerdown'));
  t.mouse.move(100, 100);
  t.mouse.down();
  t.mouse.move(300, 100);
  t.mouse.up();
  t.step();
  t.touch.start(100, 100).move(300, 100).end();
  t.step();
  expect(log).toEqual([
    'gem dragdetected',
    'gem dragcancelled',
    'gem dragdetected',
    'gem dragcancelled',
  ]);
});

test('mistakes throw at once', async () => {
  const { add } = (await inventory()).t.scene;
  const square = add.rectangle();
  expect(() => add.dragItem(0, 0, 'sword')).toThrow('must be GameObjects');
  expect(() => add.dragItem(0, 0, square, { paylod: 1 })).toThrow('"payload"');
  expect(() => add.dragItem(0, 0, square, { preview: 'ghost' })).toThrow('a GameObject');
  expect(() => add.dragArea(0, 0, 0, 10)).toThrow('"width"');
  expect(() => add.dragArea(0, 0, 10, 10, { accepts: 'gem' })).toThrow('a function');
});

test.each([
  [30, 'picks it up'],
  [300, 'scrolls'],
])(
  'in a list that scrolls by %d, a finger that moves an item straight up %s',
  async (range, outcome) => {
    const { t, item, hold } = await inventory();
    const list = t.scene.add.existing(new ScrollView(t.scene, 400, 300, 200, 200));
    const gem = item('gem', { x: 100, y: 100 });
    list.content.add([t.scene.add.zone(0, 0, 200, 200 + range).setOrigin(0), gem]);
    t.step();
    hold(400, 300, 400, 270);
    expect([!!gem.operation, list.scrollY]).toEqual(
      outcome === 'scrolls' ? [false, 30] : [true, 0],
    );
  },
);
