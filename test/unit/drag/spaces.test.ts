import { destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(destroyGames);

const twoScenes = { scene: [{ key: 'world' }, { key: 'hud', active: true }] };

test('the preview has the size and angle that the item has in the view', async () => {
  const { t, item, hold } = await inventory();
  const inner = t.scene.add.container(50, 0).setScale(1.5);
  t.scene.add.container(400, 300, [inner]).setAngle(90);
  const gem = item('gem', inner);
  t.scene.cameras.main.setZoom(2);
  hold(410, 400, 210, 200);
  const { x, y, rotation, scaleX, scaleY } = gem.operation.preview;
  expect([x, y, rotation, scaleX, scaleY]).toEqual(
    [200, 200, Math.PI / 2, 3, 3].map((it) => expect.closeTo(it)),
  );
});

test('an item lands where it was let go in a nested, scaled and rotated area', async () => {
  const { t, area, item, drag, centreOf } = await inventory();
  const bag = area('bag', 20, 0, 200).setAngle(30);
  t.scene.add
    .container(450, 300, [t.scene.add.container(0, 0, [bag]).setScale(1.5, 2)])
    .setAngle(-70);
  const gem = item('gem', { x: 50, y: 50 });
  drag(50, 50, 480, 310);
  expect([gem.area.name, centreOf(gem)]).toEqual(['bag', [480, 310]]);
});

test('a camera that scrolls under a still finger brings areas to it', async () => {
  const { t, area, item, hold } = await inventory();
  area('far', 1300, 100);
  const gem = item('gem', { x: 100, y: 100 });
  const finger = hold(100, 100, 300, 100);
  t.scene.cameras.main.scrollX = 1000;
  t.step();
  expect([gem.operation.preview.x, gem.operation.target.name]).toEqual([300, 'far']);
  finger.end();
  t.step();
  expect(gem.area.name).toBe('far');
});

test("a drag goes from one camera's viewport to another's", async () => {
  const { t, area, item, drag } = await inventory();
  t.scene.cameras.main.setSize(400, 600);
  t.scene.cameras.add(400, 0, 400, 600).setScroll(2000, 0);
  area('far', 2100, 100);
  const gem = item('gem', { x: 100, y: 100 });
  drag(100, 100, 500, 100);
  expect(gem.area.name).toBe('far');
});

test.each([
  ['has no scroll factor', (_, gem) => gem.setScrollFactor(0)],
  ['is pinned', (t, gem) => t.inputSystem.view.pin(gem)],
])('an item that %s swaps places with one in the world', async (_, fix) => {
  const { t, area, item, drag, centreOf } = await inventory();
  t.scene.cameras.main.scrollX = 1000;
  const hat = item('hat', area('slot', 1300, 100));
  const gem = item('gem', { x: 100, y: 100 });
  fix(t, gem);
  drag(100, 100, 300, 100);
  expect([centreOf(gem), centreOf(hat)]).toEqual([
    [300, 100],
    [100, 100],
  ]);
});

test('items swap between scenes, and each outlives the scene that it left', async () => {
  const { t, area, item, drag } = await inventory(twoScenes);
  const [world, hud] = t.game.scene.scenes;
  const gem = item('gem', area('ground', 100, 100));
  const hat = item('hat', area('slot', 300, 100, 60, {}, hud));
  drag(100, 100, 300, 100);
  expect([gem.first.scene === hud, hat.first.scene === world]).toEqual([true, true]);
  t.game.scene.stop('world');
  area('other', 500, 100, 60, {}, hud);
  drag(300, 100, 500, 100);
  expect([gem.area.name, hat.active]).toEqual(['other', false]);
});

test('a Sprite and a clickable part go on working in the new scene, though the old one stops at the drop', async () => {
  const { t, area, drag } = await inventory(twoScenes);
  const [world, hud] = t.game.scene.scenes;
  area('slot', 300, 100, 60, {}, hud);
  world.textures.createCanvas('gem', 40, 40);
  const sprite = world.add.sprite(0, 0, 'gem').setInteractive();
  world.add.dragItem(100, 100, sprite).on('dropped', () => world.scene.stop());
  const updated = jest.spyOn(sprite, 'preUpdate');
  const clicked = jest.fn();
  sprite.on('pointerdown', clicked);
  t.step();
  drag(100, 100, 300, 100);
  jest.clearAllMocks();
  t.step(3);
  t.touch.tap(300, 100);
  expect([sprite.scene === hud, updated.mock.calls.length, clicked.mock.calls.length]).toEqual([
    true,
    3,
    1,
  ]);
});

test('an area in a paused scene, or under a menu, takes nothing', async () => {
  const { t, area, item, drag } = await inventory(twoScenes);
  const hud = t.game.scene.scenes[1];
  area('paused', 300, 100, 60, {}, hud);
  area('covered', 500, 100);
  hud.sys.pause();
  const gem = item('gem', { x: 100, y: 100 });
  drag(100, 100, 300, 100);
  t.inputSystem.ui.push(t.scene.add.screen().add(gem));
  drag(100, 100, 500, 100);
  expect(gem.area).toBeUndefined();
});

test('a screen that pauses its own scene keeps its drags working', async () => {
  const { t, area, item, drag } = await inventory();
  const from = area('from', 100, 100);
  const gem = item('gem', from);
  t.inputSystem.ui.push(t.scene.add.screen({ pauses: true }).add([from, area('to', 300, 100)]));
  drag(100, 100, 300, 100);
  expect([t.scene.sys.isPaused(), gem.area.name]).toEqual([true, 'to']);
});
