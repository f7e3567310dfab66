import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { destroyGames } from 'phaser-input-system/testing';
import { play, textureBytes } from './support';

afterEach(destroyGames);

const MEGABYTE = 1e6;

function fill(menu, count) {
  const label = (i) => `Level ${String(i).padStart(4, '0')}`;
  return Array.from({ length: count }, (_, i) => menu.button(label(i), () => {}));
}

/** The most that textures take while a list is scrolled to its end on a phone, and what stays. */
async function scrollThrough(count) {
  const { t, kit, settle } = await play('touch', { width: 1170, height: 2532 });
  t.resize({ pixelSize: 3 });
  const menu = kit.menu('Levels');
  fill(menu, count);
  menu.open();
  await settle();
  let most = 0;
  for (let y = 0; y < menu.scroller.maxScrollY; y += 4000) {
    menu.scroller.scrollY = y;
    t.step();
    most = Math.max(most, textureBytes(t.game));
  }
  menu.close();
  await settle();
  return { most, left: textureBytes(t.game) };
}

test('a list of 500 rows takes the texture memory of 50, and gives it back on closing', async () => {
  const [short, long] = [await scrollThrough(50), await scrollThrough(500)];
  expect(short.most).toBeGreaterThan(MEGABYTE / 10);
  expect(long.most).toBeLessThan(Math.min(1.1 * short.most, 12 * MEGABYTE));
  expect([short.left, long.left]).toEqual([0, 0]);
});

test('a game in a box of 16 × 9 pixels takes no more texture memory than at full size', async () => {
  const bytes = [];
  for (const pixelSize of [1, 120]) {
    const { t, kit, settle, press } = await play('keyboard', { width: 1920, height: 1080 });
    t.resize({ pixelSize });
    fill(kit.menu('Levels', { isActivated: true }), 5);
    await settle();
    press('Down');
    t.game.scene.render(t.game.renderer);
    bytes.push(textureBytes(t.game));
  }
  expect(bytes[1]).toBeLessThanOrEqual(bytes[0]);
});

test('only the tab that is showing and the slots in view hold Images', async () => {
  const { kit, settle, press } = await play();
  const menu = kit.menu('Bag');
  const [row] = fill(menu.tab('Levels'), 1);
  const page = menu.tab('Items');
  page.slots(1000);
  menu.open();
  await settle();
  const before = row.length;
  press('RB');
  await settle();
  const drawn = page.scroller.content.first.list.filter((it) => it.first?.type === 'Image');
  expect([before > 0, row.length]).toEqual([true, 0]);
  expect(drawn.length).toBeGreaterThan(10);
  expect(drawn.length).toBeLessThan(50);
});

test('rows that are destroyed leave memory while their menu stays open', async () => {
  const { kit, settle } = await play();
  const menu = kit.menu('Chat', { isActivated: true });
  menu.button('Send', () => {});
  const rows = fill(menu, 1000).map((row) => new WeakRef(row));
  await settle();
  rows.forEach((row) => row.deref().destroy());
  await settle();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(menu.isOpen).toBe(true);
  // V8 can hold an object or two for a function that it is compiling. A leak would keep them all.
  expect(rows.filter((row) => row.deref()).length).toBeLessThan(5);
});
