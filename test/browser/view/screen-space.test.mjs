import { assert, assertNear, test } from '../support/index.mjs';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];
const BLUE = [0, 0, 255, 255];
const BLACK = [0, 0, 0, 255];

/** A scene whose cameras do everything they can to move what they draw. */
async function bootAskew(open) {
  const page = await open({ touch: true });
  await page.boot(() => ({ backgroundColor: '#000' }), {});
  await page.run(() => {
    window.scene = game.scene.add('play', {}, true);
    scene.cameras.main.setZoom(2.5).setRotation(0.7).setScroll(300, -200);
    scene.cameras.add(500, 0, 300, 200).setZoom(0.3);
    window.countPixels = ([red, green, blue]) => {
      const context = new OffscreenCanvas(800, 600).getContext('2d');
      context.drawImage(game.canvas, 0, 0);
      const { data } = context.getImageData(0, 0, 800, 600);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (data[i] === red && data[i + 1] === green && data[i + 2] === blue) count++;
      }
      return count;
    };
  });
  return page;
}

const count = (page, colour) => page.run((colour) => countPixels(colour), colour);

test(
  'a stick is drawn once and in place, and reads the same, whatever the cameras do',
  { rendering: true, portable: true },
  async ({ open }) => {
    const page = await bootAskew(open);
    await page.run(() => {
      const base = scene.add.rectangle(0, 0, 10, 10, 0xff0000);
      const thumb = scene.add.rectangle(0, 0, 10, 10, 0x00ff00);
      const look = { base, thumb, radius: 50, thumbRadius: 10, show: 'always' };
      window.stick = scene.add.joystick({ x: 200, y: 400, deadzone: 0, ...look });
      scene.add.rectangle(0, 0, 9000, 9000, 0x0000ff).setDepth(1e9);
    });
    const finger = await page.touch.start(200, 400);
    await finger.move(225, 400);
    await page.step();

    assertNear(await page.run(() => stick.value), { x: 0.5, y: 0 });
    assert.deepEqual(await page.pixel(225, 400), GREEN);
    assert.deepEqual(await page.pixel(152, 352), RED);
    assert.deepEqual(await page.pixel(148, 348), BLUE);
    assert.equal((await count(page, RED)) + (await count(page, GREEN)), 100 * 100);
  },
);

test(
  'a screen, its focus ring and its clicks are in place, whatever the cameras do',
  { rendering: true },
  async ({ open }) => {
    const page = await bootAskew(open);
    await page.run(() => {
      scene.inputSystem.configure({ focusRing: { color: 0x00ff00, width: 4, padding: 6 } });
      const menu = scene.add.screen();
      menu.item(scene.add.rectangle(600, 100, 100, 40, 0xff0000), () => log.push('item'));
      const own = scene.add.rectangle(100, 500, 40, 40, 0x0000ff).setInteractive();
      menu.add(own.on('pointerdown', () => log.push('interactive')));
      scene.inputSystem.ui.push(menu);
    });
    await page.keys.press('ArrowDown');
    await page.advance(300);
    assert.equal(await count(page, RED), 100 * 40);
    assert.deepEqual(await page.pixel(600, 100), RED);
    assert.deepEqual(await page.pixel(600, 74), GREEN);

    await page.mouse.click(600, 100);
    await page.step();
    await page.mouse.click(100, 500);
    assert.deepEqual(await page.takeLog(), ['item', 'interactive']);
  },
);

test('a drag preview is drawn above every scene', { rendering: true }, async ({ open }) => {
  const page = await bootAskew(open);
  await page.run(() => {
    const content = scene.add.rectangle(0, 0, 40, 40, 0xff0000);
    scene.inputSystem.view.pin(scene.add.dragItem(100, 100, content));
    game.scene.add('hud', {}, true).add.rectangle(400, 400, 200, 200, 0x0000ff);
  });
  await page.step();
  const finger = await page.touch.start(100, 100);
  await finger.move(400, 400);
  await page.step(2);
  assert.ok((await page.pixel(400, 400))[0] > 150);
  assert.deepEqual(await page.pixel(440, 400), BLUE);

  await finger.end();
  await page.advance(500);
  assert.deepEqual(await page.pixel(400, 400), BLUE);
});

test(
  "a pinned object is drawn under the next scene, and not with its scene's background",
  { rendering: true },
  async ({ open }) => {
    const page = await bootAskew(open);
    await page.run(() => {
      scene.inputSystem.view.pin(scene.add.rectangle(100, 100, 100, 100, 0xff0000));
      game.scene.add('hud', {}, true).add.rectangle(150, 100, 40, 40, 0x0000ff);
    });
    await page.step();
    assert.deepEqual(await page.pixel(100, 100), RED);
    assert.deepEqual(await page.pixel(140, 100), BLUE);

    await page.run(() => game.scene.sleep('play'));
    await page.step();
    assert.deepEqual(await page.pixel(100, 100), BLACK);
  },
);

test('pinned objects are drawn in the order of the display list', async ({ open }) => {
  const page = await bootAskew(open);
  await page.run(() => {
    const pin = (colour) =>
      scene.inputSystem.view.pin(scene.add.rectangle(100, 100, 50, 50, colour));
    [window.red, window.green] = [0xff0000, 0x00ff00].map(pin);
  });
  for (const [reorder, top] of [
    [() => {}, GREEN],
    [() => void scene.children.bringToTop(red), RED],
    [() => void green.setDepth(1), GREEN],
  ]) {
    await page.run(reorder);
    await page.step();
    assert.deepEqual(await page.pixel(100, 100), top);
  }
});

test('an object is located where it is drawn', { rendering: true }, async ({ open }) => {
  const page = await bootAskew(open);
  await page.run(() => {
    scene.cameras.remove(scene.cameras.cameras[1]);
    scene.cameras.main.setViewport(40, 30, 700, 500).setOrigin(0.4, 0.6).setScroll(60, -40);
    window.marks = [0, 0.5, 1].map((factor, i) =>
      scene.add.rectangle(290 + 30 * i, 270, 6, 6, 0xff0000).setScrollFactor(factor),
    );
    marks.push(scene.add.rectangle(20, 0, 6, 6, 0xff0000));
    scene.add.container(330, 300, marks[3]).setAngle(40).setScale(1.5).setScrollFactor(0.5);
  });
  await page.step();
  const boxes = await page.run(() => marks.map((mark) => scene.inputSystem.view.bounds(mark)));
  for (const { x, y, width, height } of boxes) {
    assert.deepEqual(await page.pixel(x + width / 2, y + height / 2), RED);
  }
});

test('a painting starts afresh each time, at any size', { rendering: true }, async ({ open }) => {
  const page = await open();
  await page.boot(() => ({ backgroundColor: '#000', scene: {} }));
  const paint = async (size, color, x) => {
    await page.run(
      (size, color, x) => {
        window.painting ??= scene.add.existing(new PhaserInputSystem.Painting(scene, 100, 100));
        painting.paint(size, size, (context) => {
          context.fillStyle = color;
          context.fillRect(x, -10, 20, 20);
          context.globalAlpha = 0;
        });
      },
      size,
      color,
      x,
    );
    await page.step();
    return [await page.pixel(90, 100), await page.pixel(110, 100)].map((it) =>
      it.slice(0, 3).join(),
    );
  };
  assert.deepEqual(await paint(40, '#f00', -20), ['255,0,0', '0,0,0']);
  assert.deepEqual(await paint(40, '#0f0', 0), ['0,0,0', '0,255,0']);
  assert.deepEqual(await paint(80, '#00f', -20), ['0,0,255', '0,0,0']);
});

test(
  'what is shown on top is above every scene, until it is destroyed',
  { rendering: true },
  async ({ open }) => {
    const page = await open();
    await page.boot(() => ({ scene: {} }));
    await page.run(() => {
      window.cursor = scene.inputSystem.view.showOnTop(
        scene.add.rectangle(100, 100, 40, 40, 0xff0000),
      );
      scene.cameras.main.setZoom(3);
      game.scene.add('upper', {}, true).add.rectangle(100, 100, 80, 80, 0x0000ff);
    });
    await page.step();
    assert.deepEqual(await page.pixel(100, 100), [255, 0, 0, 255]);
    await page.run(() => cursor.destroy());
    await page.step();
    assert.deepEqual(await page.pixel(100, 100), [0, 0, 255, 255]);
  },
);
