import { assert, test } from '../support/index.mjs';
import { openPauseMenu } from './pause-menu.mjs';

const portable = { portable: true };

test('focus goes to a neighbour as items go, and then to nothing', portable, async ({ open }) => {
  const { page, state, press } = await openPauseMenu(open, { depth: 1 });
  await page.run(() => items.Resume.object.destroy());
  assert.equal(await state(), '1 Help');
  await page.run(() => void items.Help.object.setVisible(false));
  assert.equal(await state(), '1 Settings');
  await page.run(() => void (items.Settings.enabled = false));
  assert.equal(await state(), '1 Quit');
  await page.run(() => screens.pause.removeAll(true) && 0);
  assert.equal(await press('ArrowDown', 'Enter', 'Space'), '1 -');
  assert.deepEqual([await press('Escape'), await page.takeLog()], ['0 -', []]);
});

test('stopping a scene closes its screens and resumes the game', portable, async ({ open }) => {
  const { page, press } = await openPauseMenu(open, { pauses: 'game' });
  await page.run(() => {
    for (const [name, screen] of Object.entries(screens)) {
      screen.once('close', () => screen.destroy());
      ui.push(screen).then((result) => log.push(`${name} ${result}`));
    }
    game.scene.getScene('menus').scene.stop();
  });
  await page.step();
  assert.equal(await press('Space'), '0 -');
  assert.deepEqual((await page.takeLog()).sort(), [
    'confirm undefined',
    'jump',
    'pause undefined',
    'settings undefined',
  ]);
});

test('a scene that is quit under its pause menu stays stopped', portable, async ({ open }) => {
  const { page, press } = await openPauseMenu(open, { depth: 1, pauses: 'game' });
  await page.run(() => {
    items.Resume.onConfirm = () => {
      scene.scene.stop();
      ui.pop();
    };
    items.Help.onConfirm = () => game.scene.stop('game');
  });
  const isStopped = () => page.run(() => scene.sys.settings.status === Phaser.Scenes.SHUTDOWN);
  await press('Enter');
  await page.step(2);
  assert.ok(await isStopped());

  await page.run(() => game.scene.start('game') && 0);
  await page.step();
  assert.equal(await press('Escape', 'ArrowDown', 'Enter', 'Escape'), '0 -');
  assert.ok(await isStopped());
});

test(
  'a HUD in an upper scene takes nothing from a menu in a lower one',
  portable,
  async ({ open }) => {
    const { page, press } = await openPauseMenu(open);
    await page.run(() => {
      window.lower = menu(300, { One: 0, Two: 0 }, { pauses: true }, scene);
      menu(600, { Map: 0, Bag: 0 }, { mode: 'game', isActivated: true });
    });
    assert.equal(await press('ArrowDown', 'Space'), '0 -');
    await page.run(() => void ui.push(lower));
    assert.equal(await press('ArrowDown', 'Space'), '1 Two');
    await page.mouse.click(600, 100);
    await page.mouse.click(300, 100);
    await page.step();
    assert.deepEqual(await page.takeLog(), ['jump', 'Two', 'One']);
  },
);

test(
  'under a zoomed, following camera a menu is in place, on top and clickable',
  { portable: true, rendering: true },
  async ({ open }) => {
    const { page } = await openPauseMenu(open);
    await page.run(() => {
      const screen = scene.add.screen({ pauses: true });
      screen.item(scene.add.rectangle(200, 150, 100, 40, 0x00ff00), () => log.push('green'));
      const player = scene.add.rectangle(2000, 1500, 4000, 4000, 0xff0000).setDepth(1e6);
      scene.cameras.main.setZoom(3).startFollow(player);
      hero.jump.on('press', () => ui.push(screen));
    });
    await page.keys.press('Space');
    await page.step(2);
    assert.deepEqual(await page.pixel(235, 150), [0, 255, 0, 255]);
    assert.deepEqual(await page.pixel(280, 150), [255, 0, 0, 255]);
    await page.mouse.click(280, 150);
    await page.mouse.click(245, 165);
    await page.step();
    assert.deepEqual(await page.takeLog(), ['jump', 'green']);
  },
);

test(
  'the ring follows the focus, and shows only for keys and pads',
  { rendering: true },
  async ({ open }) => {
    const { page, press } = await openPauseMenu(open, { touch: true });
    await page.run(() => {
      const screen = scene.add.screen();
      screen.item(scene.add.rectangle(200, 100, 100, 40, 0x223344));
      screen.item(scene.add.rectangle(200, 200, 200, 40, 0x223344));
      ui.push(screen);
    });
    const isGold = async (x, y) => {
      const [red, green, blue] = await page.pixel(x, y);
      return red > 230 && green > 190 && blue < 110;
    };
    const rings = async () => (await page.step(), [await isGold(144, 100), await isGold(94, 200)]);
    await press('ArrowUp');
    assert.deepEqual(await rings(), [true, false]);
    await press('ArrowDown');
    assert.deepEqual(await rings(), [false, true]);
    await page.touch.tap(200, 200);
    assert.deepEqual(await rings(), [false, false]);
    await press('ArrowUp');
    assert.deepEqual(await rings(), [true, false]);
    await page.mouse.click(200, 100);
    assert.deepEqual(await rings(), [false, false]);
    await page.run(() => scene.inputSystem.configure({ focusRing: false }) && 0);
    await press('ArrowDown');
    assert.deepEqual(await rings(), [false, false]);
  },
);

test('two presses in one frame on a menu that starts a scene start it once', async ({ open }) => {
  const page = await open();
  await page.boot(() => ({
    scene: [{ key: 'title' }, { key: 'play', create: () => log.push('play') }],
  }));
  await page.run(() => {
    const menu = scene.add.screen({ isActivated: true });
    menu.item(scene.add.text(100, 100, 'Play'), () => scene.scene.start('play'));
  });
  for (const key of ['Enter', 'Space']) await page.keys.press(key);
  await page.step(2);
  assert.deepEqual(await page.takeLog(), ['play']);
});
