import { ScrollView, createKit } from 'phaser-input-system/kit';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const flatten = (object) => [object, ...(object.list ?? []).flatMap(flatten)];

/** A phone's inventory, with a gem in the second of three rows of slots. */
async function bag(height) {
  const t = await bootGame({ width: 667, height, touchDevice: true });
  const menu = createKit(t.scene).menu('Inventory');
  const slots = [0, 1, 2].map(() => menu.slots(3)[0]);
  const gem = t.scene.add.dragItem(0, 0, t.scene.add.rectangle(0, 0, 48, 48));
  slots[1].add(gem);
  menu.open();
  t.advance(500);
  const list = t.scene.children.list.flatMap(flatten).find((it) => it instanceof ScrollView);
  list.scrollY = 0;
  const [to, from] = slots.map((slot) => {
    const { x, y, width, height } = t.inputSystem.view.bounds(slot);
    return [x + width / 2, y + height / 2];
  });
  const carry = (finger) => {
    finger.move(...to);
    t.step();
    finger.end();
    t.step();
    return slots.indexOf(gem.area);
  };
  return { t, gem, list, from, carry };
}

test('in a panel that scrolls a little, a finger drags an item straight up', async () => {
  const { t, list, from, carry } = await bag(320);
  expect(list.maxScrollY).toBeGreaterThan(0);
  expect([carry(t.touch.start(...from)), list.scrollY]).toEqual([0, 0]);
});

test('in a panel that scrolls further, a hold shows its progress and then picks the item up', async () => {
  const { t, gem, list, from, carry } = await bag(290);
  expect(list.maxScrollY).toBeGreaterThan(48);
  let progress = 0;
  gem.on('holdprogress', (it) => (progress = it));
  const finger = t.touch.start(...from);
  t.advance(250);
  expect(progress).toBeCloseTo(0.5);
  t.advance(300);
  expect(carry(finger)).toBe(0);
});
