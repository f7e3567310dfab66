import { assert, test } from '../support/index.mjs';
import { openRun } from './game-page.mjs';

const world = (game) =>
  game.run(() => ({
    paused: arena.scene.isPaused(),
    place: [pilot().x, pilot().y],
    shots: arena.world.shots.size,
    canDash: pilot().canDash,
  }));
const untouched = { paused: false, place: [0, 0], shots: 0, canDash: true };

/** From the confirm dialog, each Back closes one screen and gives the focus back. */
async function backOut(game, back) {
  assert.equal(await game.depth(), 3);
  assert.deepEqual(await world(game), { ...untouched, paused: true });
  for (const [depth, focus] of [
    [2, 'Restore defaults'],
    [1, 'Settings'],
    [0, undefined],
  ]) {
    await back(depth);
    await game.step(2);
    assert.deepEqual([await game.depth(), await game.focused()], [depth, focus]);
  }
  await game.step(3);
  assert.deepEqual(await world(game), untouched);
}

const page = (game) => game.run(() => topScreen().options.title);

test('the keyboard works pause, settings and confirm, and so does the browser’s Back', async ({
  open,
}) => {
  const game = await openRun(open);
  const goIn = async () => {
    await game.type('Escape', 'ArrowDown', 'ArrowDown', 'Space', 'KeyE');
    assert.equal(await game.run(() => !!named('Hints')), false, 'the tab has turned');
    await game.type('KeyQ', ...Array(5).fill('ArrowDown'), 'Enter');
  };
  await goIn();
  const spoken = await game.run(() => document.querySelector('[aria-live]').textContent);
  assert.match(spoken, /Restore the default settings/);
  await backOut(game, () => game.type('Escape'));

  await goIn();
  await backOut(game, async () => {
    await game.waitFor(() => navigation.currentEntry.index > 0);
    await game.back();
  });
});

test('a pad works pause, settings and confirm', async ({ open }) => {
  const game = await openRun(open);
  const pad = await game.connectPad();
  await game.step();
  await game.push(pad, 'Start', 'Down', 'Down', 'South', 'RB', 'LB');
  await game.push(pad, ...Array(5).fill('Down'), 'South');
  await backOut(game, () => game.push(pad, 'East'));
});

for (const [device, press] of [
  ['the mouse', 'click'],
  ['touch', 'tap'],
]) {
  test(`${device} works pause, settings and confirm`, async ({ open }) => {
    const game = await openRun(open, { touch: press === 'tap', width: 390, height: 844 });
    const choose = async (label) => {
      await game[press](await game.find(label));
      // Until the screen that it closed has faded out.
      await game.advance(200);
    };
    await game[press](await game.hudButton(0));
    for (const label of ['Settings', 'Tools', 'Game', 'Restore defaults']) await choose(label);
    await backOut(game, (depth) => choose(['Resume', 'Back', 'No'][depth]));
  });
}

test('a run that is lost can be played again, or left for the title', async ({ open }) => {
  const game = await openRun(open);
  await game.run(() => (arena.world.hull = 0));
  await game.step(2);
  assert.equal(await page(game), 'Signal lost');
  await game.type('Enter');
  assert.deepEqual(await world(game), untouched);

  await game.type('Escape', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter');
  await game.step(2);
  assert.equal(await page(game), 'Afterglow');
  await Promise.all([game.tab.waitForNavigation(), game.type('ArrowUp', 'Enter').catch(() => {})]);
  assert.match(game.tab.url(), /\/examples\/index\.html$/);
});
