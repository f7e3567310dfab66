import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(destroyGames);

const only = (name) => ({ accepts: ({ payload }) => payload === name });

test('areas hear an item enter, leave and drop, or that it is refused', async () => {
  const { t, log, area, item, hold } = await inventory();
  item('sword', { x: 100, y: 100 });
  area('head', 200, 100, 60, only('hat'));
  area('hand', 300, 100, 60, only('sword'));
  const finger = hold(100, 100, 200, 100);
  for (const x of [205, 300, 305]) {
    finger.move(x, 100);
    t.step();
  }
  finger.end();
  t.step();
  expect(log).toEqual([
    'sword dragdetected',
    'head refuseenter',
    'head refuseleave',
    'hand itementer',
    'sword dropped',
    'hand itemleave',
    'hand dropped',
  ]);
});

test('the item, its preview and the areas all get the one operation', async () => {
  const { area, item, drag } = await inventory();
  const [from, to] = [area('from', 100, 100), area('to', 300, 100)];
  const gem = item('gem', from);
  const heard = [];
  const hear = (who) => (op) =>
    heard.push([who, op.payload, op.item.name, op.source.name, op.target?.name]);
  from.on('dragdetected', hear('from')).on('dragmove', hear('move'));
  gem.on('dragdetected', ({ preview }) =>
    preview.on('dragdetected', hear('preview')).on('dropped', hear('preview')),
  );
  to.on('dropped', hear('to'));
  drag(100, 100, 300, 100);
  expect(heard.map((entry) => entry.join(' ').trim())).toEqual([
    'preview gem gem from',
    'from gem gem from',
    'move gem gem from',
    'preview gem gem from to',
    'to gem gem from to',
  ]);
});

test('a whole drag within one frame still drops', async () => {
  const { t, area, item } = await inventory();
  area('slot', 300, 100);
  const gem = item('gem', { x: 100, y: 100 });
  t.touch.start(100, 100).move(300, 100).end();
  t.step();
  expect(gem.area.name).toBe('slot');
});

test('an area is asked again at the drop', async () => {
  const { t, log, area, item, hold } = await inventory();
  let open = true;
  area('slot', 300, 100, 60, { accepts: () => open });
  item('gem', { x: 100, y: 100 });
  const finger = hold(100, 100, 300, 100);
  open = false;
  finger.end();
  t.step();
  expect(log.slice(2)).toEqual(['gem dragcancelled', 'slot itemleave']);
});

test('a large area keeps the item where it was let go, moved wholly inside', async () => {
  const { area, item, drag } = await inventory();
  area('bag', 400, 300, 200);
  const gem = item('gem', { x: 100, y: 100 });
  drag(110, 100, 440, 395);
  expect([gem.area.name, gem.x, gem.y]).toEqual(['bag', 30, 80]);
});

test('a slot centres an item whatever its origin, also when swapping', async () => {
  const { area, item, drag, centreOf } = await inventory();
  const gem = item('gem', area('left', 100, 100));
  const hat = item('hat', area('right', 300, 100)).setPosition(-20, -20);
  hat.first.setOrigin(0);
  drag(100, 100, 310, 110);
  expect([gem.area.name, centreOf(gem), hat.area.name, centreOf(hat)]).toEqual([
    'right',
    [300, 100],
    'left',
    [100, 100],
  ]);
});

test('a swap is refused if the other item could not go back the other way', async () => {
  const { log, area, item, drag } = await inventory();
  const sword = item('sword', area('hand', 100, 100, 60, only('sword')));
  const hat = item('hat', area('pocket', 300, 100));
  drag(100, 100, 300, 100);
  expect([sword.area.name, hat.area.name, log.includes('pocket refuseenter')]).toEqual([
    'hand',
    'pocket',
    true,
  ]);
});

test('an item is never dropped into itself, nor swapped with a bag that holds it', async () => {
  const { t, area, item, drag } = await inventory();
  const slot = area('slot', 300, 300, 200, { slot: true });
  const bag = item('bag', slot);
  const inside = area('inside', 50, 0);
  bag.add(inside);
  const gem = item('gem', inside);
  drag(350, 300, 230, 230);
  t.advance(200);
  drag(300, 300, 350, 300);
  expect([gem.area.name, bag.area.name]).toEqual(['inside', 'slot']);
});

test('preventDefault, or moving the item in a listener, leaves the drop to the game', async () => {
  const { t, area, item, drag } = await inventory();
  const slot = area('slot', 300, 100);
  const gem = item('gem', { x: 100, y: 100 });
  slot.once('dropped', (operation) => operation.preventDefault());
  drag(100, 100, 300, 100);
  expect([gem.area, gem.x, gem.alpha]).toEqual([undefined, 100, 1]);
  const chest = t.scene.add.container().setName('chest');
  slot.once('dropped', () => chest.add(gem));
  drag(100, 100, 300, 100);
  expect(gem.parentContainer.name).toBe('chest');
});

test('the top area gets the drop, and hidden or inactive ones are passed over', async () => {
  const { area, item, drag } = await inventory();
  const bag = area('bag', 400, 300, 300);
  bag.add(area('pocket', 0, 0));
  area('hidden', 400, 300).setVisible(false);
  area('inactive', 400, 300).setActive(false);
  const gem = item('gem', { x: 100, y: 100 });
  drag(100, 100, 400, 300);
  expect(gem.area.name).toBe('pocket');
});

test('a confining area keeps the whole preview inside, and takes the drop', async () => {
  const { t, area, item, hold } = await inventory();
  area('outside', 700, 300);
  const gem = item('gem', area('board', 400, 300, 200, { confine: true }));
  const finger = hold(400, 300, 700, 310);
  expect(gem.operation.preview).toMatchObject({ x: 480, y: 310 });
  finger.end();
  t.step();
  expect([gem.area.name, gem.x, gem.y]).toEqual(['board', 80, 10]);
});

test('confinement follows rotation, and the scale of containers in between', async () => {
  const { t, area, item, drag, hold } = await inventory();
  const board = area('board', 400, 300, 200, { confine: true }).setAngle(45);
  const group = t.scene.add.container().setScale(2);
  board.add(group);
  const gem = item('gem', group);
  const finger = hold(400, 300, 790, 300);
  expect(gem.operation.preview.x).toBeCloseTo(400 + 60 * Math.SQRT2);
  finger.cancel();
  board.add(area('cell', -70, -70));
  drag(400, 300, 400, 300 - 60 * Math.SQRT2);
  expect(gem.area.name).toBe('cell');
});

test('a cancelled preview glides home and goes, or goes at once if told to', async () => {
  const { t, item, hold } = await inventory();
  const gem = item('gem', { x: 100, y: 100 });
  const finger = hold(100, 100, 500, 100);
  const { preview } = gem.operation;
  finger.end();
  t.step(4);
  expect([preview.visible, preview.x > 100 && preview.x < 500]).toEqual([true, true]);
  t.advance(150);
  expect(preview.visible).toBe(false);
  gem.options.animateReturn = false;
  hold(100, 100, 500, 100).end();
  t.step();
  expect(preview.visible).toBe(false);
});

test('several fingers drag at once, and two drops on one slot lose neither item', async () => {
  const { t, area, item, hold } = await inventory();
  area('slot', 400, 100);
  const items = [item('a', area('left', 100, 100)), item('b', area('right', 700, 100))];
  const fingers = [hold(100, 100, 390, 100), hold(700, 100, 410, 100)];
  expect(t.inputSystem.drags.map(({ preview }) => preview.x)).toEqual([390, 410]);
  for (const finger of fingers) finger.end();
  t.step();
  expect(items.map((it) => it.area.name)).toEqual(['right', 'slot']);
});

test('an item that one finger holds cannot be taken by another, nor swapped out', async () => {
  const { log, area, item, hold, drag } = await inventory();
  const [a, b] = [item('a', area('left', 100, 100)), item('b', area('right', 300, 100))];
  hold(300, 100, 500, 400);
  drag(300, 100, 100, 400);
  drag(100, 100, 300, 100);
  expect([a.area.name, b.operation.x]).toEqual(['left', 500]);
  expect(log.filter((entry) => entry.startsWith('b '))).toEqual(['b dragdetected']);
});

test('both areas report a change once the items have swapped', async () => {
  const t = await bootGame();
  const { add } = t.scene;
  const seen: unknown[] = [];
  for (const x of [100, 300]) {
    const slot = add.dragArea(x, 100, 64, 64);
    slot.add(add.dragItem(0, 0, add.rectangle(0, 0, 48, 48), { payload: x }));
    slot.on('change', () => seen.push([x, slot.items[0].payload]));
  }
  t.touch.start(100, 100).move(300, 100).end();
  t.step();
  expect(seen).toEqual([
    [100, 300],
    [300, 100],
  ]);
});
