import { assert, test } from '../support/index.mjs';
import { openRun } from './game-page.mjs';

const slot = (game, group, index) =>
  game.run((group, index) => centre(hud.inventory[group][index]), group, index);
const loadout = (game) => game.run(() => arena.world.loadout);
const scroll = (game) => game.run(() => hud.inventory.list.scrollY);

async function drag(game, touch, [x, y], to) {
  const pointer = touch ? await game.touch.start(x, y) : game.mouse;
  if (!touch) await game.mouse.move(x, y).then(() => game.mouse.down());
  for (const share of [0.5, 1]) {
    await game.step();
    await pointer.move(x + (to[0] - x) * share, y + (to[1] - y) * share);
  }
  await game.step();
  await (touch ? pointer.end() : pointer.up());
  await game.step(2);
}

for (const touch of [false, true]) {
  test(`${touch ? 'touch' : 'the mouse'} equips gear, is refused the wrong slot, and scrolls the stash`, async ({
    open,
  }) => {
    const game = await openRun(open, { touch, width: 844, height: 390 });
    await (touch ? game.tap : game.click)(await game.hudButton(1));
    const engine = await slot(game, 'bag', 0);

    await drag(game, touch, engine, await slot(game, 'equipment', 2));
    assert.deepEqual(await loadout(game), { weapon: 1, engine: 0, shield: 0 });
    await drag(game, touch, engine, await slot(game, 'equipment', 1));
    await drag(game, touch, await slot(game, 'stash', 2), await slot(game, 'equipment', 0));
    assert.deepEqual(await loadout(game), { weapon: 3, engine: 1, shield: 0 });

    const [x, y] = await slot(game, 'stash', 2);
    if (touch) await drag(game, touch, [x, y], [x, y - 100]);
    else await game.mouse.move(x, y).then(() => game.mouse.wheel(100));
    await game.advance(200);
    assert.ok((await scroll(game)) > 40);

    await game.type('Escape', 'ArrowUp');
    assert.equal(await game.shots(), 4, 'the new weapon is the one that fires');
  });
}

test('the keyboard and a pad equip gear and scroll the stash', async ({ open }) => {
  const game = await openRun(open);
  await game.type('KeyI', 'ArrowDown');
  assert.match(await game.focused(), /^Ion drive/);
  // Up passes over the weapon slot, which does not take an engine.
  await game.type('Enter', 'ArrowUp', 'Enter');
  assert.deepEqual(await loadout(game), { weapon: 1, engine: 1, shield: 0 });

  const pad = await game.connectPad();
  await game.step();
  await game.push(pad, 'Right', ...Array(7).fill('Down'));
  assert.match(await game.focused(), /^Aegis core/);
  assert.ok((await scroll(game)) > 200);
  await game.push(pad, 'South', 'Left', 'Up', 'Up', 'Up', 'South');
  assert.deepEqual(await loadout(game), { weapon: 1, engine: 1, shield: 4 });
  await game.push(pad, 'North');
  assert.equal(await game.depth(), 0);
});
