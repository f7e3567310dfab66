import { assert, assertNear, test } from './support/index.mjs';

async function openGame(open, options) {
  const page = await open({ touch: true, ...options });
  await page.boot(() => ({
    scale: { mode: Phaser.Scale.FIT },
    scene: {
      create() {
        window.stick = this.add.joystick({ show: 'always' });
        for (const name of ['pinch', 'rotate', 'flick'])
          this.inputSystem.gestures.on(name, (gesture) => log.push({ ...gesture }));
      },
    },
  }));
  return page;
}

const named = (log, wanted) => log.filter(({ name }) => name === wanted);

test(
  'one thumb steers while two other fingers pinch and turn',
  { portable: true },
  async ({ open }) => {
    const page = await openGame(open);
    const [x, y] = await page.run(() => [stick.x, stick.y]);
    await (await page.touch.start(x, y)).move(x + 150, y);
    const pivot = await page.touch.start(500, 200);
    await pivot.move(550, 250);
    await page.step();
    assert.deepEqual(await page.takeLog(), [], 'the thumb is no part of a pinch');

    const finger = await page.touch.start(650, 250);
    await finger.move(750, 250);
    await page.step();
    assertNear(await page.takeLog(), [{ name: 'pinch', scale: 2 }]);

    for (let i = 1; i <= 6; i++) {
      const angle = (i * Math.PI) / 4;
      await finger.move(
        550 + Math.round(200 * Math.cos(angle)),
        250 + Math.round(200 * Math.sin(angle)),
      );
      await page.step();
    }
    const angles = named(await page.takeLog(), 'rotate').map(({ angle }) => angle);
    assertNear(
      angles,
      [1, 2, 3, 4, 5, 6].map((i) => (i * Math.PI) / 4),
    );
    assertNear(await page.run(() => [stick.value.x, stick.value.y]), [1, 0]);
  },
);

test(
  'a finger lifted during a pause is no part of a pinch afterwards',
  { portable: true },
  async ({ open }) => {
    const page = await openGame(open);
    const [first, second] = [await page.touch.start(500, 100), await page.touch.start(600, 100)];
    await second.move(700, 100);
    await page.step();
    assert.equal((await page.takeLog()).length, 1);

    await page.run(() => void scene.sys.pause());
    await first.end();
    await page.step();
    await page.run(() => void scene.sys.resume());
    await second.move(750, 200);
    await page.step();
    await second.end();
    await (await page.touch.start(600, 100)).move(650, 150);
    await page.step();
    assert.deepEqual(await page.takeLog(), []);
  },
);

test('on a game shown at half size, a flick needs twice the game pixels', async ({ open }) => {
  const page = await openGame(open, { width: 400, height: 300 });
  await page.run(() => stick.destroy());
  for (const distance of [180, 220]) {
    const finger = await page.touch.start(500, 100);
    await page.step(3);
    await finger.move(500 + distance, 100);
    await finger.end();
    await page.step();
  }
  assertNear(await page.takeLog(), [{ name: 'flick', dx: 220, angle: 0 }]);
});

test('Ctrl and the wheel, as a trackpad sends a pinch, zooms the game', async ({ open }) => {
  const page = await openGame(open, { touch: false });
  await page.mouse.move(500, 200);
  await page.keys.down('ControlLeft');
  await page.mouse.wheel(-10);
  await page.step();
  assertNear(await page.takeLog(), [{ name: 'pinch', x: 500, y: 200, scale: Math.exp(0.1) }]);
});
