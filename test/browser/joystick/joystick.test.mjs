import { bootHero } from '../support/hero.mjs';
import { assert, assertNear, test } from '../support/index.mjs';

const portable = { portable: true };
const [FIT, RESIZE, ENVELOP] = [3, 5, 4];

async function bootStick(open, pageOptions, config, stickOptions = { x: 150, y: 450, radius: 50 }) {
  const page = await bootHero(await open({ touch: true, ...pageOptions }), config);
  await page.run((options) => {
    window.stick = scene.add.joystick({ deadzone: 0, ...options });
    scene.input.on('pointerdown', () => log.push('scene down'));
  }, stickOptions);
  page.push = async (dx, dy) => {
    const { x, y } = await page.run(() => stick.home);
    const finger = await page.touch.start(x, y);
    await finger.move(x + dx, y + dy);
    return finger;
  };
  return page;
}

test(
  'a swipe within one frame deflects a stick, and reaches nothing else',
  portable,
  async ({ open }) => {
    const page = await bootStick(open);
    const finger = await page.touch.start(200, 400);
    await finger.move(200, 375);
    assertNear(await page.move(), [0, -0.5]);
    assert.equal(await page.run(() => scene.input.activePointer.isDown), false);
    await finger.end();
    assert.deepEqual(await page.events(), []);
  },
);

test(
  'two more fingers are tracked, by Phaser too, and leave the stick alone',
  portable,
  async ({ open }) => {
    const page = await bootStick(open, {}, { input: { activePointers: 3 } });
    await page.push(25, 0);
    await page.touch.start(600, 100);
    await (await page.touch.start(700, 200)).move(700, 300);
    assertNear(await page.move(), [0.5, 0]);
    const owners = await page.run(() => scene.inputSystem.touches.map((touch) => touch.owner));
    assert.deepEqual(owners, ['stick', 'game', 'game']);
    assert.deepEqual(await page.takeLog(), ['scene down', 'scene down', 'fire press']);
  },
);

test("the game's buttons beat a stick, and its background does not", portable, async ({ open }) => {
  const page = await bootStick(open);
  await page.run(() => {
    const add = (name, ...box) =>
      scene.add
        .rectangle(...box)
        .setInteractive()
        .on('pointerup', () => log.push(name));
    add('background', 400, 300, 800, 600);
    add('far', 600, 100, 60, 60);
    add('near', 250, 350, 60, 60);
  });
  await page.step(2);
  await page.touch.tap(250, 350);
  assert.deepEqual(await page.events(), ['scene down', 'near']);
  assert.equal(await page.run(() => stick.phase), 'inactive');

  await page.push(25, 0);
  await page.touch.tap(600, 100);
  await page.touch.tap(250, 350);
  assertNear(await page.move(), [0.5, 0]);
  assert.deepEqual(await page.events(), ['scene down', 'far', 'scene down', 'near']);
});

test(
  'however a touch ends, the stick is zero and the next touch works',
  portable,
  async ({ open, browser }) => {
    const page = await bootStick(open, { width: 1000 });
    const endings = [
      async (finger) => (await finger.move(900, 450), finger.end()),
      async (finger) => {
        await page.run(() => void game.scene.pause('play'));
        await finger.end();
        await page.step();
        await page.run(() => void game.scene.resume('play'));
      },
    ];
    if (browser === 'chromium') endings.unshift(() => page.touch.cancel());
    for (const end of endings) {
      const finger = await page.push(60, 0);
      assertNear(await page.move(), [1, 0]);
      await end(finger);
      assert.deepEqual(await page.move(), [0, 0]);
    }
    await page.push(0, 60);
    assertNear(await page.move(), [0, 1]);
  },
);

test('a finger that slides in from elsewhere is not grabbed', portable, async ({ open }) => {
  const page = await bootStick(open);
  const finger = await page.touch.start(600, 100);
  await finger.move(150, 450);
  await page.step();
  await finger.move(190, 450);
  assert.deepEqual(await page.move(), [0, 0]);
});

for (const [name, mode] of Object.entries({ FIT, RESIZE })) {
  test(`turning the phone under ${name} does not move a held stick's value`, async ({ open }) => {
    const phone = { width: 390, height: 844, pixelRatio: 3 };
    const page = await bootStick(open, phone, { scale: { mode } }, { x: 0.25, y: 0.5 });
    const finger = await page.push(await page.run(() => stick.radius / 2), 0);
    assertNear(await page.move(), [0.5, 0]);
    await page.resize(844, 390);
    await page.advance(600);
    assertNear(await page.move(), [0.5, 0]);
    await finger.end();
    await page.advance(2600);
    const onGlass = await page.run(() => ({
      ...harness.toViewport(stick.x, stick.y),
      radius: stick.radius / game.scale.displayScale.x,
    }));
    assertNear(onGlass, { x: mode === FIT ? 130 : 211, y: 195, radius: 60 }, 0.5);
  });
}

test(
  'a stick is hit where it is drawn on a scrolled and stretched page',
  portable,
  async ({ open }) => {
    const html = `<div style="height: 900px"></div>
    <style>canvas { width: 400px !important; height: 600px !important }</style>`;
    const page = await bootStick(
      open,
      { html },
      {},
      { x: 150, y: 450, radius: 50, floating: false },
    );
    await page.run(() => scrollTo(0, 850));
    await page.push(20, -30);
    assertNear(await page.move(), [0.4, -0.6]);
  },
);

test("with Phaser's capture off, a free swipe scrolls the page and a stick's does not", async ({
  open,
}) => {
  const html = '<body style="height: 5000px">';
  const page = await bootStick(open, { html }, { input: { touch: { capture: false } } });
  await page.run(() => void (hero.fire.enabled = false));
  async function swipeUp(x) {
    const finger = await page.touch.start(x, 450);
    for (const y of [400, 300, 200]) await finger.move(x, y);
    await finger.end();
  }
  await swipeUp(150);
  assert.equal(await page.run(() => scrollY), 0);
  await swipeUp(600);
  await page.waitFor(() => scrollY > 0);
});

test('default places clear a notch, and the edges that ENVELOP crops', async ({ open }) => {
  const scale = { mode: ENVELOP, autoCenter: 1 };
  const page = await open({ touch: true, width: 844, height: 390 });
  await page.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, bottom: 21 } });
  await bootHero(page, { scale });
  const corner = await page.run(() => {
    const { x, y, radius } = scene.add.joystick();
    return harness.toViewport(x - radius, y + radius);
  });
  assertNear(corner, { x: 47 + 27, y: 390 - 21 - 27 }, 1);
});

test('the default look shows on black and on white', { rendering: true }, async ({ open }) => {
  const page = await bootStick(open);
  await page.run(() => void scene.add.touchButton({ x: 600, y: 450, radius: 50, label: '' }));
  for (const shade of [0, 255]) {
    await page.run(
      (shade) => void scene.cameras.main.setBackgroundColor({ r: shade, g: shade, b: shade }),
      shade,
    );
    await page.step();
    for (const x of [150, 600]) {
      // On black it is the rim that shows, and on white the disc.
      const [red] = await page.pixel(x + (shade ? 30 : 47), 450);
      assert.ok(Math.abs(red - shade) > 60, `${red} on ${shade}`);
    }
  }
});
