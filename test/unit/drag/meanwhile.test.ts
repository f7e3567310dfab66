import Phaser from 'phaser';
import { destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(destroyGames);

describe('when the game moves an item in mid-drag', () => {
  async function moved(accepts) {
    const world = await inventory();
    const { t, area, item, hold } = world;
    const areas = [
      area('from', 100, 100),
      area('rack', 100, 300, 60, { accepts }),
      area('to', 300, 100),
    ];
    const [sword, potion] = [item('sword', areas[0]), item('potion', areas[2])];
    const changed = [];
    for (const it of areas) it.on('change', () => changed.push(it.name));
    const finger = hold(100, 100, 300, 100);
    areas[1].add(sword);
    finger.end();
    t.step();
    return [sword.area.name, potion.area.name, changed];
  }

  test('nothing is swapped into an area that refuses it', async () => {
    expect(await moved(({ payload }) => payload === 'sword')).toEqual(['rack', 'to', []]);
  });

  test('a swap changes the area that it is in now', async () => {
    expect(await moved(() => true)).toEqual(['to', 'rack', ['rack', 'to']]);
  });
});

test('what a listener puts in the slot is not swapped into an area that refuses it', async () => {
  const { area, item, drag } = await inventory();
  const sword = item(
    'sword',
    area('rack', 100, 100, 60, { accepts: (it) => it.payload === 'sword' }),
  );
  const to = area('to', 300, 100).on('dropped', () => item('potion', to));
  drag(100, 100, 300, 100);
  expect([sword.area.name, to.items.map(({ name }) => name)]).toEqual(['rack', ['potion']]);
});

test('an item stays unseen until its preview has come back', async () => {
  const { t, item, hold } = await inventory();
  const gem = item('gem', { x: 100, y: 100 }, { draggingAlpha: 0 }).setAlpha(0.8);
  const finger = hold(100, 100, 300, 100);
  const { preview } = gem.operation;
  finger.end();
  const shown = new Set();
  for (let i = 0; i < 20; i++) {
    t.step();
    shown.add(`item ${gem.alpha}, preview ${preview.visible}`);
  }
  expect([...shown]).toEqual(['item 0, preview true', 'item 0.8, preview false']);
});

test('picking an item up as it returns, or setting its alpha, does not leave it dim', async () => {
  const { t, item, drag, hold } = await inventory();
  const gem = item('gem', { x: 100, y: 100 });
  drag(100, 100, 300, 100);
  drag(100, 100, 300, 100);
  t.advance(200);
  expect(gem.alpha).toBe(1);
  const finger = hold(100, 100, 300, 100);
  gem.setAlpha(0.6);
  finger.end();
  t.advance(200);
  expect(gem.alpha).toBe(0.6);
});

/** A drag and a pan, each under way in the first of two scenes. */
async function underWay() {
  const world = await inventory({ scene: [{ key: 'game' }, { key: 'other' }] });
  const { t, log, area, item, hold } = world;
  const to = area('to', 300, 100);
  const gem = item('gem', area('from', 100, 100));
  const ends = [];
  gem.on('dropped', () => ends.push('dropped')).on('dragcancelled', () => ends.push('cancelled'));
  t.inputSystem.gestures
    .on('panend', ({ cancelled }) => ends.push(cancelled ? 'pan cancelled' : 'pan ended'))
    .on('flick', () => ends.push('flick'));
  const fingers = [hold(100, 100, 300, 100), hold(100, 500, 120, 500)];
  log.length = 0;
  const lift = () => {
    for (const finger of fingers) finger.end();
    t.advance(200);
    return ends.sort();
  };
  return { ...world, scene: t.scene, to, gem, fingers, lift };
}

/** Turns a switch off for one frame. */
const blink = (t, object, key = 'enabled') => {
  object[key] = false;
  t.step();
  object[key] = true;
};

test.each([
  ['scene.start', ({ scene }) => scene.scene.start('other')],
  ['scene.restart', ({ scene }) => scene.scene.restart()],
  ['scene.switch', ({ scene }) => scene.scene.switch('other')],
  ['scene.sleep', ({ scene }) => scene.scene.sleep()],
  ['scene.stop', ({ scene }) => scene.scene.stop()],
  ['scene.remove', ({ scene }) => scene.scene.remove()],
  ['scene.transition', ({ scene }) => scene.scene.transition({ target: 'other', duration: 900 })],
  ['a pause and a resume', ({ scene }) => scene.scene.pause().resume()],
  ['game.pause', ({ t }) => (t.game.pause(), t.game.resume())],
  ['game.input.enabled', ({ t }) => blink(t, t.game.input)],
  ['scene.input.enabled', ({ t, scene }) => blink(t, scene.input)],
])('%s cancels a drag and a pan, once each', async (_, interrupt) => {
  const world = await underWay();
  interrupt(world);
  world.t.step(2);
  expect(world.lift()).toEqual(['cancelled', 'pan cancelled']);
});

test.each([
  ['scene.launch', ({ scene }) => scene.scene.launch('other')],
  ['scene.bringToTop', ({ scene }) => scene.scene.run('other').bringToTop()],
  [
    'a transition with allowInput',
    ({ scene }) => scene.scene.transition({ target: 'other', duration: 900, allowInput: true }),
  ],
  ['keyboard.enabled', ({ scene }) => (scene.input.keyboard.enabled = false)],
  ['a camera shake', ({ scene }) => scene.cameras.main.shake(500)],
  ['a second camera', ({ scene }) => scene.cameras.add(600, 0, 200, 150).setZoom(0.25)],
  ['a new game size', ({ t }) => t.resize({ width: 1000, height: 700 })],
  ['a stopped clock', ({ scene }) => (scene.time.paused = true)],
  ['a loop that sleeps for a second', ({ t }) => t.step(1, 1000)],
])('%s leaves them going', async (_, change) => {
  const world = await underWay();
  change(world);
  world.t.step(2);
  expect(world.lift()).toEqual(['dropped', 'pan ended']);
  expect(world.gem.area.name).toBe('to');
});

test.each([
  ['the camera scrolls it away', ({ scene }) => scene.cameras.main.setScroll(0, 200)],
  ['the camera ignores it', ({ scene, to }) => scene.cameras.main.ignore(to)],
  ['the camera takes no input', ({ scene }) => (scene.cameras.main.inputEnabled = false)],
  ['it is made inactive', ({ to }) => to.setActive(false)],
  ['it leaves the display list', ({ to }) => to.removeFromDisplayList()],
  ['its Layer is hidden', ({ scene, to }) => scene.add.layer([to]).setVisible(false)],
])('an area takes no drop from a still finger once %s', async (_, change) => {
  const world = await underWay();
  change(world);
  world.t.step();
  expect(world.log).toEqual(['to itemleave']);
  expect(world.lift()).toEqual(['cancelled', 'pan ended']);
});

test('nothing is picked up or panned by a finger that landed while input was locked', async () => {
  const { t, log, item } = await inventory();
  item('gem', { x: 100, y: 100 });
  t.inputSystem.gestures.on('pan', () => log.push('pan'));
  t.scene.input.enabled = false;
  const fingers = [t.touch.start(100, 100), t.touch.start(400, 400)];
  t.scene.input.enabled = true;
  t.step();
  for (const finger of fingers) finger.move(250, 250);
  t.step();
  expect(log).toEqual([]);
});

test('an item from a Layer swaps with one in a slot, which takes its place in the Layer', async () => {
  const { t, area, item, drag } = await inventory();
  const gem = item('gem', { x: 100, y: 100 });
  const layer = t.scene.add.layer([gem]);
  const hat = item('hat', area('slot', 300, 100));
  drag(100, 100, 300, 100);
  expect([gem.area.name, hat.x, layer.list.map(({ name }) => name)]).toEqual([
    'slot',
    100,
    ['hat'],
  ]);
});

test('a Layer is refused as content, since Phaser cannot draw one in a Container', async () => {
  const { t } = await inventory();
  const layer = new Phaser.GameObjects.Layer(t.scene);
  expect(() => t.scene.add.dragItem(0, 0, layer)).toThrow('"content" must be GameObjects');
});
