import { assert, test } from './support/index.mjs';

/** A red item in a slot at 100, 100, and an empty slot at 300, 100 in a second scene. */
async function openSlots(open, options = { touch: true }) {
  const page = await open(options);
  await page.boot(() => ({ scene: [{ key: 'world' }, { key: 'hud', active: true }] }));
  await page.run(() => {
    window.from = scene.add.dragArea(100, 100, 60, 60);
    window.to = game.scene.scenes[1].add.dragArea(300, 100, 60, 60);
    window.addItem = (area) => {
      const { add } = area.scene;
      const item = add.dragItem(0, 0, add.rectangle(0, 0, 40, 40, 0xff0000));
      for (const event of ['dropped', 'dragcancelled']) item.on(event, () => log.push(event));
      area.add(item);
      return item;
    };
    window.item = addItem(from);
  });
  await page.step();
  return page;
}

async function hold(page, x = 100, toX = 300) {
  const finger = await page.touch.start(x, 100);
  await finger.move(toX, 100);
  await page.step();
  return finger;
}

const redAt = async (page, x) => (await page.pixel(x, 100))[0];

test(
  'a cancelled touch, Back, a menu and a pause each cancel a drag once',
  { portable: true },
  async ({ open, browser }) => {
    const page = await openSlots(open);
    const interruptions = [
      () => page.keys.press('Escape'),
      () => page.run(() => void scene.inputSystem.ui.push(scene.add.screen())),
      () => page.run(() => void scene.sys.pause()),
      // Firefox cannot be made to cancel a touch.
      ...(browser === 'chromium' ? [page.touch.cancel] : []),
    ];
    for (const interrupt of interruptions) {
      const finger = await hold(page);
      assert.equal(await redAt(page, 300), 255);
      await interrupt();
      await page.step();
      if (interrupt !== page.touch.cancel) await finger.end();
      await page.advance(200, 20);
      assert.deepEqual(await page.takeLog(), ['dragcancelled']);
      assert.deepEqual([await redAt(page, 100), await redAt(page, 300)], [255, 0]);
      await page.run(() => void (scene.inputSystem.ui.pop(), scene.sys.resume()));
      await page.step();
    }
  },
);

test(
  'destroying an item cancels its drag once, and the next drag works',
  { portable: true },
  async ({ open }) => {
    const page = await openSlots(open);
    const finger = await hold(page);
    await page.run(() => void (item.destroy(), addItem(from)));
    await page.step();
    assert.equal(await redAt(page, 300), 0);
    await finger.end();
    await (await hold(page)).end();
    await page.step();
    assert.deepEqual(await page.takeLog(), ['dragcancelled', 'dropped']);
    assert.deepEqual([await redAt(page, 100), await redAt(page, 300)], [0, 255]);
  },
);

test(
  'dragging with the mouse does not fire what its button is bound to',
  { portable: true },
  async ({ open }) => {
    const page = await openSlots(open, {});
    await page.run(() => {
      const { actionMap, button } = PhaserInputSystem;
      const { fire } = scene.inputSystem.use(
        actionMap('hero', { fire: button('Mouse.Left') }),
      ).actions;
      fire.on('press', () => log.push('fire'));
    });
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.move(300, 100);
    await page.mouse.up();
    await page.step();
    await page.mouse.click(500, 400);
    await page.step();
    assert.deepEqual(await page.takeLog(), ['dropped', 'fire']);
  },
);

test('two fingers drag two items at once', { portable: true }, async ({ open }) => {
  const page = await openSlots(open);
  await page.run(
    () =>
      void (addItem(scene.add.dragArea(700, 100, 60, 60)), scene.add.dragArea(500, 100, 60, 60)),
  );
  const fingers = [await hold(page), await hold(page, 700, 500)];
  assert.deepEqual([await redAt(page, 300), await redAt(page, 500)], [255, 255]);
  for (const finger of fingers) await finger.end();
  await page.step();
  assert.deepEqual(await page.takeLog(), ['dropped', 'dropped']);
});

test('a Sprite goes on playing, and being clickable, after the scene it came from stops', async ({
  open,
}) => {
  const page = await openSlots(open);
  await page.run(() => {
    game.anims.create({
      key: 'blink',
      frames: [{ key: '__WHITE' }, { key: '__MISSING' }],
      repeat: -1,
    });
    window.sprite = scene.add.sprite(0, 0, '__MISSING').setInteractive().play('blink');
    item.add(sprite).on('dropped', () => scene.scene.stop());
  });
  await page.step(2);
  await (await hold(page)).end();
  await page.step(2);
  await page.run(() => {
    sprite
      .once('animationupdate', () => log.push('plays'))
      .on('pointerdown', () => log.push('clicked'));
  });
  await page.advance(200);
  await page.touch.tap(300, 100);
  assert.deepEqual(await page.takeLog(), ['dropped', 'plays', 'clicked']);
});

test(
  'the preview is a true likeness of an Image, Sprite, Text, Shape and Container',
  { rendering: true },
  async ({ open }) => {
    const page = await open({ touch: true });
    await page.boot(() => ({ scene: [{ key: 'world' }, { key: 'hud', active: true }] }));
    await page.run(() => {
      const { add, textures, cameras } = scene;
      const sheet = textures.createCanvas('sheet', 64, 32);
      ['red', 'lime', 'blue', 'yellow'].forEach((colour, i) => {
        sheet.context.fillStyle = colour;
        sheet.context.fillRect(16 * i, 0, 16, 32 - 4 * i);
      });
      sheet.refresh().add('right', 0, 32, 0, 32, 32);
      const contents = [
        add.image(0, 0, 'sheet', '__BASE').setFlipX(true).setScale(0.5).setAlpha(0.7),
        add.sprite(0, 0, 'sheet', 'right').setTint(0x88ff88),
        add
          .text(0, 0, 'Axe', { fontSize: 18, color: '#fc0', backgroundColor: '#335' })
          .setOrigin(0.5),
        add.star(0, 0, 5, 9, 20, 0xff00ff).setStrokeStyle(2, 0xffffff),
        add
          .container(0, 0, [add.rectangle(0, 0, 30, 20, 0x00aaff), add.circle(10, 8, 8, 0xff8800)])
          .setAngle(20),
      ];
      const items = contents.map((content, i) => add.dragItem(50 + 75 * i, 0, content));
      add.container(1000, 50, items);
      cameras.main.setOrigin(0).setZoom(2).setScroll(1000, 0);
      // Whatever a higher scene draws, the previews are above it.
      game.scene.scenes[1].add.rectangle(400, 400, 800, 200, 0x000000);
      window.grab = (y) => {
        const context = new OffscreenCanvas(750, 120).getContext('2d');
        context.drawImage(game.canvas, -25, 60 - y);
        return [0, 1, 2, 3, 4].map((i) => context.getImageData(150 * i, 0, 150, 120).data);
      };
    });
    await page.step();
    await page.run(() => void (window.originals = grab(100)));
    for (let x = 100; x < 800; x += 150)
      await (await page.touch.start(x + 4, 104)).move(x + 4, 404);
    await page.step();
    const results = await page.run(() =>
      grab(400).map((pixels, i) => ({
        lit: originals[i].filter((value, at) => at % 4 < 3 && value > 50).length,
        different: pixels.filter((value, at) => Math.abs(value - originals[i][at]) > 24).length,
      })),
    );
    for (const { lit, different } of results)
      assert.ok(lit > 1000 && different < lit / 100, JSON.stringify(results));
  },
);

test(
  'every kind of GameObject can be dragged to another scene',
  { rendering: true },
  async ({ open }) => {
    const page = await open({ touch: true });
    await page.boot(() => ({
      parent: document.body,
      dom: { createContainer: true },
      scene: [{ key: 'world' }, { key: 'hud', active: true }],
    }));
    const kinds = await page.run(() => {
      const { add, textures, cache } = scene;
      const { context } = textures.createCanvas('red', 32, 32);
      Object.assign(context, { fillStyle: 'red' }).fillRect(0, 0, 32, 32);
      textures.get('red').refresh();
      cache.bitmapFont.add(
        'font',
        Phaser.GameObjects.RetroFont.Parse(scene, {
          image: 'red',
          width: 32,
          height: 32,
          chars: 'A',
          charsPerRow: 1,
        }),
      );
      const blitter = () => add.blitter(-16, -16, 'red').create(0, 0).parent;
      const renderTexture = () => {
        const texture = add.renderTexture(0, 0, 32, 32).fill(0xff0000);
        texture.render?.();
        return texture;
      };
      window.makers = {
        blitter,
        renderTexture,
        tileSprite: () => add.tileSprite(0, 0, 32, 32, 'red'),
        bitmapText: () => add.bitmapText(0, 0, 'font', 'A').setOrigin(0.5),
        dynamicBitmapText: () => add.dynamicBitmapText(0, 0, 'font', 'A').setOrigin(0.5),
        graphics: () => add.graphics().fillStyle(0xff0000).fillRect(-16, -16, 32, 32),
        particles: () => add.particles(0, 0, 'red', { lifespan: 1e6, maxParticles: 1 }),
        polygon: () => add.polygon(0, 0, [0, 0, 32, 0, 32, 32, 0, 32], 0xff0000),
        follower: () => add.follower(new Phaser.Curves.Path(), 0, 0, 'red'),
        'unseen zone': () => add.zone(0, 0, 32, 32),
        'unseen video': () => add.video(0, 0),
        'unseen dom': () => add.dom(0, 0, 'div', 'width: 32px; height: 32px; pointer-events: none'),
        ...(game.renderer.gl && {
          nineSlice: () => add.nineslice(0, 0, 'red', undefined, 40, 40, 8, 8, 8, 8),
          rope: () => add.rope(0, 0, 'red', undefined, 4),
        }),
      };
      window.to = game.scene.scenes[1].add.dragArea(500, 100, 60, 60);
      return Object.keys(makers);
    });
    for (const kind of kinds) {
      await page.run((kind) => {
        window.item?.destroy();
        window.item = scene.add.dragItem(100, 100, makers[kind]()).setSize(32, 32);
        if (item.first.node) item.first.pointerEvents = 'none';
      }, kind);
      await page.step(2);
      const finger = await hold(page);
      const carried = await redAt(page, 300);
      await finger.move(500, 100);
      await finger.end();
      await page.step(2);
      const red = kind.startsWith('unseen') ? 0 : 255;
      assert.deepEqual(
        [
          kind,
          await page.run(() => item.area === to),
          carried,
          await redAt(page, 500),
          await redAt(page, 100),
        ],
        [kind, true, red, red, 0],
      );
    }
  },
);

test(
  'a run shows whole in the preview, after a ring has filled around the finger',
  { rendering: true },
  async ({ open }) => {
    const page = await open({ touch: true });
    await page.boot(() => ({ scene: {} }));
    await page.run(() => {
      const card = (y, colour, options) =>
        scene.add.dragItem(100, y, scene.add.rectangle(0, 0, 30, 30, colour), options);
      const top = card(200, 0x00ff00);
      card(100, 0xff0000, { longPress: 'touch', followers: () => [top] });
    });
    const finger = await page.touch.start(100, 100);
    await page.advance(250);
    const [filled, empty] = [await redAt(page, 136), await redAt(page, 64)];
    assert.ok(filled > 240 && empty > 30 && empty < 100, `${filled}, ${empty}`);
    await page.advance(300);
    await finger.move(300, 100);
    await page.step();
    assert.deepEqual(
      [await redAt(page, 336), await redAt(page, 300), (await page.pixel(300, 200))[1]],
      [0, 255, 255],
    );
  },
);

test('a release that a context menu swallowed cancels the drag', async ({ open }) => {
  const page = await openSlots(open, {});
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(300, 100);
  await page.step();
  await page.cdp.send('Input.dispatchMouseEvent', {
    type: 'mouseMoved',
    x: 305,
    y: 100,
    buttons: 0,
  });
  await page.step();
  assert.deepEqual(
    [await page.takeLog(), await page.run(() => item.area === from)],
    [['dragcancelled'], true],
  );
});
