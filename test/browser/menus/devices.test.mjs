import { assert, test } from '../support/index.mjs';
import { openPauseMenu, tapPad } from './pause-menu.mjs';

const portable = { portable: true };
const JOURNEY = ['2 Music', '2 Gamma', '3 No', '2 Reset', '1 Settings', '0 -'];

/** Goes to settings, turns the page, answers the dialog and comes back, in six legs. */
async function travel({ page, state }, legs, go) {
  const seen = [];
  for (const leg of legs) {
    await go(leg.split(' '));
    seen.push(await state());
  }
  assert.deepEqual(await page.takeLog(), ['reset true']);
  return seen;
}

test('the menus can be worked by keyboard alone', portable, async ({ open }) => {
  const game = await openPauseMenu(open);
  const legs = [
    'Escape ArrowDown Tab Enter',
    'KeyE',
    'ArrowDown Space',
    'ArrowDown Enter',
    'Escape',
    'Escape',
  ];
  assert.deepEqual(await travel(game, legs, (keys) => game.press(...keys)), JOURNEY);
});

test('the menus can be worked by pad alone', portable, async ({ open }) => {
  const game = await openPauseMenu(open, { pauses: 'game' });
  const pad = await game.page.connectPad();
  await game.page.step();
  const legs = ['Start Down Down South', 'RB', 'Down South', 'Down South', 'East', 'East'];
  assert.deepEqual(await travel(game, legs, (names) => tapPad(game.page, pad, ...names)), JOURNEY);
});

for (const device of ['mouse', 'touch']) {
  test(`the menus can be worked by ${device} alone`, portable, async ({ open }) => {
    const game = await openPauseMenu(open, { depth: 1, touch: device === 'touch' });
    const { page } = game;
    const tap = device === 'touch' ? page.touch.tap : page.mouse.click;
    const legs = ['Settings', 'Video', 'Reset', 'Yes', 'Done', 'Resume'];
    const seen = await travel(game, legs, async ([name]) => {
      // The chest and the bare ground of the game beneath.
      await tap(700, 500);
      await tap(400, 500);
      await tap(...(await page.run((it) => [items[it].object.x, items[it].object.y], name)));
    });
    assert.deepEqual(seen, JOURNEY.with(1, '2 Video'));
  });
}

test("a screen's interactive children work, but not under a dialog", portable, async ({ open }) => {
  const { page, state } = await openPauseMenu(open, { depth: 1, touch: true });
  await page.run(() => {
    const { pause } = screens;
    const close = pause.scene.add.rectangle(400, 400, 60, 60, 0xffffff).setInteractive();
    for (const event of ['pointerdown', 'pointerup']) close.on(event, () => log.push(event));
    pause.add(close);
  });
  await page.step(2);
  await page.mouse.click(400, 400);
  await page.touch.tap(400, 400);
  await page.step();
  assert.deepEqual(await page.takeLog(), ['pointerdown', 'pointerup', 'pointerdown', 'pointerup']);

  await page.run(() => void ui.push(screens.confirm));
  await page.step();
  await page.mouse.click(400, 400);
  await page.touch.tap(100, 100);
  assert.deepEqual([await state(), await page.takeLog()], ['2 No', []]);
});

test(
  'opening a menu cancels moving and firing, and lets nothing by',
  portable,
  async ({ open }) => {
    const { page, press } = await openPauseMenu(open, { touch: true });
    await page.run(() => {
      window.stick = scene.add.joystick({ show: 'always' });
      for (const name of ['move', 'fire'])
        hero[name].on('cancel', () => log.push(`cancel ${name}`));
    });
    await page.keys.down('KeyD');
    await page.keys.down('KeyF');
    await page.step();
    await press('Escape');
    assert.deepEqual((await page.takeLog()).sort(), ['cancel fire', 'cancel move', 'fire']);

    const [x, y] = await page.run(() => [stick.x, stick.y]);
    await (await page.touch.start(x, y)).move(x + 60, y);
    await page.mouse.click(700, 500);
    await page.keys.repeat('KeyF', 2);
    await page.step();
    assert.deepEqual(await page.run(() => [hero.move.x, stick.value.x, log]), [0, 0, []]);
  },
);

test('holding Escape through repeats closes one screen', portable, async ({ open }) => {
  const { page, state } = await openPauseMenu(open, { depth: 3 });
  await page.keys.down('Escape');
  for (let i = 0; i < 3; i++) {
    await page.advance(300);
    await page.keys.repeat('Escape', 2);
  }
  assert.equal(await state(), '2 Music');
});

test('Escape opens the menu and closes it, never both', portable, async ({ open }) => {
  const { press } = await openPauseMenu(open, { pauses: 'game' });
  assert.equal(await press('Escape'), '1 Resume');
  assert.equal(await press('Escape'), '0 -');
  assert.equal(await press('Escape', 'Escape', 'Escape'), '1 Resume');
});

test('a held button does not carry into a menu, or out of it', portable, async ({ open }) => {
  const { page, state } = await openPauseMenu(open);
  await page.run(() => void hero.jump.once('press', () => ui.push(screens.pause)));
  const pad = await page.connectPad();
  await page.step();
  await pad.press('South');
  await page.advance(700);
  await pad.release('South');
  assert.deepEqual([await state(), await page.takeLog()], ['1 Resume', ['jump']]);

  await page.keys.down('Space');
  await page.advance(700);
  await page.keys.repeat('Space', 2);
  assert.deepEqual([await state(), await page.takeLog()], ['0 -', []]);
});

test('two taps in a frame move two rows, and focus returns there', portable, async ({ open }) => {
  const { press } = await openPauseMenu(open, { depth: 1 });
  assert.equal(await press('ArrowDown', 'ArrowDown'), '1 Settings');
  assert.equal(await press('Enter'), '2 Music');
  assert.equal(await press('Escape'), '1 Settings');
});

test('a stick pushed slowly steps and repeats as the d-pad does', portable, async ({ open }) => {
  const { page } = await openPauseMenu(open, { depth: 1 });
  const pad = await page.connectPad();
  await page.step();
  await page.run(() => void ui.on('focus', () => log.push(game.loop.frame - window.from)));
  async function framesOfSteps(push) {
    await page.run(() => items.Resume.focus());
    await page.takeLog();
    await page.run(() => void (window.from = game.loop.frame));
    for (const amount of [0.6, 0.7, 0.9]) {
      await push(amount);
      await page.step(1, 20);
    }
    await page.step(40, 20);
    await push(0);
    await page.step();
    return page.takeLog();
  }
  const byStick = await framesOfSteps((y) => pad.leftStick(0, y));
  assert.deepEqual(await framesOfSteps((y) => pad.press('Down', Math.ceil(y))), byStick);
  assert.equal(byStick[0], 0);
  assert.ok(byStick.length === 3 && byStick[1] >= 25 && byStick[1] <= 26, `${byStick}`);
});
