import { assert, assertNear, test } from '../support/index.mjs';

/** Two scenes, and `panel(scene, colour, x, options)`, which makes a screen of one square. */
async function boot(open) {
  const page = await open();
  await page.boot(() => ({ scene: [{ key: 'lower' }, { key: 'upper', active: true }] }));
  await page.run(() => {
    [window.lower, window.upper] = game.scene.scenes;
    window.ui = lower.inputSystem.ui;
    window.panel = (within, colour, x, options) =>
      within.add.screen(options).add(within.add.rectangle(x, 300, 200, 200, colour));
  });
  const rgb = async (x) => (await page.pixel(x, 300)).slice(0, 3);
  return { page, rgb };
}

test(
  'the menu that has the input is on top, in any scene',
  { rendering: true },
  async ({ open }) => {
    const { page, rgb } = await boot(open);
    await page.run(() => {
      ui.push(panel(upper, 0xff0000, 400));
      ui.push(panel(lower, 0x00ff00, 450, { modal: true }).setAlpha(0.5));
    });
    await page.step();
    assertNear([...(await rgb(400)), ...(await rgb(530))], [127, 128, 0, 0, 128, 0], 3);

    await page.run(() => void ui.push(panel(upper, 0x0000ff, 550, { modal: true })));
    await page.step();
    assertNear([...(await rgb(400)), ...(await rgb(480))], [127, 128, 0, 0, 0, 255], 3);

    await page.run(() => void (ui.pop(), ui.pop()));
    await page.step();
    assert.deepEqual(await rgb(400), [255, 0, 0]);
  },
);

test(
  'a menu fades with its scene, unless it opened later',
  { rendering: true },
  async ({ open }) => {
    const { page, rgb } = await boot(open);
    await page.run(() => {
      panel(upper, 0xff0000, 150, { isActivated: true });
      const over = panel(upper, 0x00ff00, 600, { modal: true });
      upper.cameras.main.fadeOut(400);
      ui.push(over);
    });
    await page.advance(200);
    assertNear((await rgb(150))[0], 128, 30);
    await page.advance(300);
    assert.deepEqual(
      [await rgb(150), await rgb(600)],
      [
        [0, 0, 0],
        [0, 255, 0],
      ],
    );

    await page.run(() => void upper.cameras.main.fadeIn(400));
    await page.advance(200);
    assertNear([(await rgb(150))[0], (await rgb(600))[1]], [128, 128], 30);
    await page.advance(300);
    assert.deepEqual(await rgb(150), [255, 0, 0]);
  },
);

test('touch controls fade with their scene', { rendering: true }, async ({ open }) => {
  const { page, rgb } = await boot(open);
  await page.run(() => {
    upper.add.joystick({ x: 200, y: 300, show: 'always' });
    upper.add.touchButton({ x: 600, y: 300, show: 'always' });
  });
  const lit = async () => [(await rgb(200)).some(Boolean), (await rgb(600)).some(Boolean)];
  await page.step(2);
  assert.deepEqual(await lit(), [true, true]);
  await page.run(() => void upper.cameras.main.fadeOut(100));
  await page.advance(200);
  assert.deepEqual(await lit(), [false, false]);
});

test('what is taken off the display list is not drawn', async ({ open }) => {
  const { page, rgb } = await boot(open);
  await page.run(() => {
    window.menu = panel(upper, 0xff0000, 200, { isActivated: true });
    upper.inputSystem.view.pin(upper.add.rectangle(600, 300, 50, 50, 0xff0000));
  });
  const redAfter = async (change) => {
    await page.run(change);
    await page.step();
    return [(await rgb(200))[0], (await rgb(600))[0]];
  };
  assert.deepEqual(await redAfter(() => {}), [255, 255]);
  assert.deepEqual(await redAfter(() => void menu.removeFromDisplayList()), [0, 255]);
  assert.deepEqual(await redAfter(() => void menu.addToDisplayList()), [255, 255]);
  assert.deepEqual(await redAfter(() => void upper.children.removeAll(true)), [0, 0]);
});

test('a menu that pauses a scene as it fades in is seen', { rendering: true }, async ({ open }) => {
  const { page, rgb } = await boot(open);
  await page.run(() => {
    upper.cameras.main.fadeIn(200);
    ui.push(panel(upper, 0xff0000, 400, { pauses: true }));
  });
  await page.advance(300);
  assert.deepEqual(await rgb(400), [255, 0, 0]);
});

test(
  'every kind of GameObject is drawn in a screen, and works as an item',
  { rendering: true },
  async ({ open }) => {
    const { page, rgb } = await boot(open);
    const kinds = await page.run(() => {
      const { add } = lower;
      const texture = lower.textures.createCanvas('white', 40, 40);
      texture.context.fillStyle = '#fff';
      texture.context.fillRect(0, 0, 40, 40);
      texture.refresh();
      const font = { image: 'white', width: 40, height: 40, chars: 'A', charsPerRow: 1 };
      lower.cache.bitmapFont.add('font', Phaser.GameObjects.RetroFont.Parse(lower, font));
      const square = new Phaser.Geom.Rectangle(-20, -20, 40, 40);
      const W = 0xffffff;
      const makers = {
        image: () => add.image(0, 0, 'white'),
        sprite: () => add.sprite(0, 0, 'white'),
        tileSprite: () => add.tileSprite(0, 0, 40, 40, 'white'),
        text: () => add.text(0, 0, '   ', { backgroundColor: '#fff' }).setOrigin(0.5),
        bitmapText: () => add.bitmapText(0, 0, 'font', 'A').setOrigin(0.5),
        dynamicBitmapText: () => add.dynamicBitmapText(0, 0, 'font', 'A').setOrigin(0.5),
        rectangle: () => add.rectangle(0, 0, 40, 40, W),
        circle: () => add.circle(0, 0, 20, W),
        ellipse: () => add.ellipse(0, 0, 40, 30, W),
        star: () => add.star(0, 0, 5, 10, 20, W),
        polygon: () => add.polygon(0, 0, [0, 0, 40, 0, 40, 40, 0, 40], W),
        triangle: () => add.triangle(0, 0, 0, 40, 20, 0, 40, 40, W),
        graphics: () =>
          add
            .graphics()
            .fillStyle(W)
            .fillRectShape(square)
            .setInteractive(square, Phaser.Geom.Rectangle.Contains),
        container: () => add.container(0, 0, add.image(0, 0, 'white')),
        renderTexture() {
          const made = add.renderTexture(0, 0, 40, 40).setOrigin(0.5).fill(W);
          made.render?.();
          return made;
        },
        zone: () => add.zone(0, 0, 40, 40),
      };
      const menu = add.screen();
      Object.entries(makers).forEach(([name, make], index) =>
        menu.item(make().setPosition(25 + 48 * index, 300), () => log.push(name)),
      );
      // These have no box of their own, and are only drawn.
      const blitter = add.blitter(80, 80, 'white');
      blitter.create(0, 0);
      menu.add([blitter, add.particles(200, 100, 'white', { speed: 0, lifespan: 5000 })]);
      lower.cameras.main.setScroll(500, 500).setZoom(2);
      ui.push(menu);
      return Object.keys(makers);
    });
    await page.step(3);
    for (const x of [100, 200]) assert.equal((await page.pixel(x, 100))[0], 255);

    for (const [index, kind] of kinds.entries()) {
      assert.equal((await rgb(25 + 48 * index))[0], kind === 'zone' ? 0 : 255, kind);
      await page.keys.press('Enter');
      await page.keys.press('ArrowRight');
    }
    assert.deepEqual(await page.takeLog(), kinds);
    for (const index of kinds.keys()) await page.mouse.click(25 + 48 * index, 300);
    assert.deepEqual(await page.takeLog(), kinds);
  },
);
