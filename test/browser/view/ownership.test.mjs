import { bootHero } from '../support/hero.mjs';
import { assert, test } from '../support/index.mjs';

/** A game that logs what Phaser tells it. `clickable(name, x, y)` adds an interactive object. */
async function bootLogging(open) {
  const page = await bootHero(await open({ touch: true }));
  await page.run(() => {
    const logPresses = (emitter, name) => {
      for (const end of ['down', 'up'])
        emitter.on(`pointer${end}`, () => log.push(`${name} ${end}`));
      return emitter;
    };
    logPresses(scene.input, 'scene');
    window.clickable = (name, x, y, owner = scene) =>
      logPresses(owner.add.rectangle(x, y, 80, 80, 0xffffff).setInteractive(), name);
    window.ui = scene.inputSystem.ui;
  });
  page.isDown = () => page.run(() => game.input.pointers.some((it) => it.isDown || it.buttons));
  return page;
}

test(
  'a menu keeps presses from the game, and gives its children theirs',
  { portable: true },
  async ({ open }) => {
    const page = await bootLogging(open);
    await page.run(() => {
      clickable('game', 100, 100);
      ui.push(scene.add.screen().add(clickable('child', 300, 100)));
    });
    await page.step(2);
    for (const [x, expected] of [
      [100, []],
      [500, []],
      [300, ['child down', 'child up']],
    ]) {
      await page.mouse.move(x, 100);
      await page.mouse.down();
      assert.equal(await page.isDown(), false);
      await page.mouse.up();
      assert.deepEqual(await page.events(), expected);

      const finger = await page.touch.start(x, 100);
      assert.equal(await page.isDown(), false);
      await finger.end();
      assert.deepEqual(await page.events(), expected);
    }
  },
);

test('a press that opens a menu gets its release, and does nothing in the menu', async ({
  open,
}) => {
  const page = await bootLogging(open);
  await page.run(() => {
    const upper = game.scene.add('menus', {}, true);
    const menu = upper.add.screen();
    menu.item(clickable('item', 100, 100, upper), () => log.push('confirm'));
    clickable('opener', 100, 100).on('pointerdown', () => ui.push(menu));
  });
  await page.step(2);
  const finger = await page.touch.start(100, 100);
  assert.deepEqual(await page.events(), ['opener down', 'scene down']);
  assert.equal(await page.isDown(), false);
  await finger.end();
  assert.deepEqual(await page.events(), ['opener up', 'scene up']);
  assert.equal(await page.run(() => ui.depth), 1);
});

test('a scene that a menu pauses still hears the release of its press', async ({ open }) => {
  const page = await bootLogging(open);
  await page.run(() => {
    const object = clickable('game', 100, 100).on('dragend', () => log.push('dragend'));
    scene.input.setDraggable(object);
  });
  await page.step(2);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.run(() => void ui.push(scene.add.screen({ pauses: 'play' })));
  assert.deepEqual(await page.events(), ['game down', 'scene down']);
  await page.mouse.up();
  await page.mouse.click(100, 100);
  assert.deepEqual(await page.events(), ['dragend', 'game up', 'scene up']);
  assert.equal(await page.run(() => scene.sys.isPaused()), true);
});

test('a press that closes a menu does nothing beneath it', async ({ open }) => {
  const page = await bootLogging(open);
  await page.run(() => {
    clickable('game', 100, 100);
    const closer = clickable('closer', 100, 100).on('pointerdown', () => ui.pop());
    ui.push(scene.add.screen().add(closer));
  });
  await page.step(2);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.step();
  await page.mouse.move(110, 100);
  assert.equal(await page.isDown(), false);
  await page.mouse.up();
  assert.deepEqual(await page.events(), ['closer down']);
});

test("Phaser's drags beat a stick, stop under a menu, and work inside one", async ({ open }) => {
  const page = await bootLogging(open);
  await page.run(() => {
    const draggable = (x, y) => {
      const box = scene.add.rectangle(x, y, 60, 60, 0xffffff).setInteractive({ draggable: true });
      box.on('drop', () => log.push('drop')).on('dragend', () => log.push(`end at ${box.x}`));
      return box.on('drag', (_, x) => (box.x = x));
    };
    scene.input.off('pointerdown').off('pointerup');
    scene.add.joystick({ x: 150, y: 450 });
    draggable(150, 450);
    const zone = scene.add.zone(500, 100, 80, 80).setRectangleDropZone(80, 80);
    window.menu = scene.add.screen().add([zone, draggable(300, 100)]);
  });
  await page.step(2);
  const finger = await page.touch.start(150, 450);
  await finger.move(200, 450);
  assert.deepEqual(await page.move(), [0, 0]);
  await page.run(() => void ui.push(menu));
  await page.step();
  await finger.move(300, 450);
  await finger.end();
  assert.deepEqual(await page.events(), ['end at 200']);

  const inside = await page.touch.start(300, 100);
  await inside.move(490, 100);
  await inside.move(500, 100);
  await inside.end();
  assert.deepEqual(await page.events(), ['drop', 'end at 500']);
});

test('a clickable object is found in a layer, through a second camera', async ({ open }) => {
  const page = await bootLogging(open);
  await page.run(() => {
    window.layer = scene.add.layer([clickable('button', 2000, 2000)]);
    scene.cameras.add(50, 350, 200, 200).setZoom(2).centerOn(2000, 2000);
    scene.add.joystick({ x: 150, y: 450, radius: 100, floating: false });
  });
  await page.step(2);
  await page.touch.tap(220, 450);
  assert.deepEqual(await page.events(), ['button down', 'scene down', 'button up', 'scene up']);
  await page.run(() => void layer.setVisible(false));
  await page.touch.start(220, 450);
  assert.ok((await page.move())[0] > 0.5);
  assert.deepEqual(await page.events(), []);
});

test("a mouse button that a stick owns never shows on Phaser's pointer", async ({ open }) => {
  const page = await bootLogging(open);
  await page.run(() => void scene.add.joystick({ x: 150, y: 450, show: 'always' }));
  await page.mouse.move(150, 450);
  await page.mouse.down();
  await page.mouse.down('middle');
  assert.equal(await page.run(() => scene.input.activePointer.buttons), 4);
  await page.mouse.up('middle');
  await page.mouse.up();
  assert.equal(await page.isDown(), false);
  assert.deepEqual(await page.events(), ['scene down', 'scene up']);
});
