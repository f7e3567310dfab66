import { assert, assertNear, test } from '../support/index.mjs';
import { sampleGame } from './sample-game.mjs';

const KEYS = { South: 'Enter', East: 'Escape', RB: 'KeyE', Start: 'Escape' };

async function start(open, options, scale) {
  const page = await open({ entries: ['kit'], ...options });
  await page.boot(sampleGame, scale);
  return page;
}

/** Presses a pad's button, or the key that does the same in a menu. */
async function presser(page, device) {
  const pad = device === 'pad' && (await page.connectPad());
  await page.step();
  return async (...names) => {
    for (const name of names) {
      await (pad ? pad.press(name) : page.keys.press(KEYS[name] ?? `Arrow${name}`));
      await page.step();
      if (pad) await pad.release(name);
      await page.step();
    }
  };
}

const jumpBindings = (page) => page.run(() => scene.inputSystem.bindings.get(map.actions.jump));
const isPlaying = (page) => page.run(() => scene.sys.isActive() && !scene.inputSystem.ui.depth);

for (const device of ['keyboard', 'pad']) {
  test(
    `widgets, rebinding and dialogs work by ${device} alone`,
    { portable: true },
    async ({ open }) => {
      const page = await start(open);
      const press = await presser(page, device);
      await press('Start', 'Down', 'South');
      await press('South', 'Down', 'Right', 'Down', 'Left');
      assert.deepEqual(await page.takeLog(), ['music false', 'volume 0.55', 'Easy']);

      // Takes a control that is in use, and swaps.
      await press('RB');
      if (device === 'pad') await press('South', 'RT');
      else await press('South').then(() => page.keys.press('KeyW').then(() => page.step(2)));
      await press('South');
      const expected = device === 'pad' ? ['Space', 'Pad.RT'] : ['KeyW', 'Pad.South'];
      assert.deepEqual(await jumpBindings(page), expected);

      await press('East', 'Down', 'Down', 'South', 'Left', 'South', 'East');
      assert.deepEqual([await page.takeLog(), await isPlaying(page)], [[true], true]);
      await page.reload();
      await page.boot(sampleGame);
      assert.deepEqual(await jumpBindings(page), expected);
    },
  );
}

for (const device of ['mouse', 'touch']) {
  test(
    `widgets, rebinding and dialogs work by ${device} alone`,
    { portable: true },
    async ({ open }) => {
      const touch = device === 'touch';
      const page = await start(open, { touch });
      const pointOn = (...args) => page.run((name, share) => pointOn(name, share ?? 0.5), ...args);
      async function use(name, share = 0.5) {
        const point = await pointOn(name, share);
        await (touch ? page.touch.tap(...point) : page.mouse.click(...point));
        await page.step(2);
      }
      async function drag(from, to) {
        if (!touch) await page.mouse.move(...from);
        const finger = await (touch ? page.touch.start(...from) : page.mouse.down());
        await page.step();
        await (touch ? finger : page.mouse).move(...to);
        await page.advance(150);
        await (touch ? finger.end() : page.mouse.up());
        await page.step(2);
      }

      await page.run(() => void pause.open());
      await page.step();
      await use('Settings');
      await use('Music');
      await drag(await pointOn('Volume', 0.655), await pointOn('Volume', 0.99));
      await use('Difficulty', 0.96);
      const log = (await page.takeLog()).filter((it) => it !== 'volume 0.5');
      assert.deepEqual(log, ['music false', 'volume 1', 'Hard']);

      await use('Controls');
      await use('Jump, Keyboard');
      await (touch ? page.keys.press('KeyW') : page.mouse.click(400, 300));
      await page.step(2);
      await use('Keep both');
      assert.equal((await jumpBindings(page))[0], touch ? 'KeyW' : 'Mouse.Left');

      await drag([200, 470], [200, 20]);
      await use('Touch layout');
      await drag(await pointOn('Left stick'), [300, 350]);
      assertNear(
        await page.run(() => scene.inputSystem.touchControls[0].home),
        { x: 300, y: 350 },
        1.5,
      );
      await use('Back');
      await use('Reset all');
      await use('Yes');
      assert.deepEqual(await jumpBindings(page), ['Space', 'Pad.South']);
      await use('Back');
      await use('Resume');
      assert.equal(await isPlaying(page), true);
    },
  );
}

test(
  'a menu is drawn, turns with the phone, and leaves no texture',
  { rendering: true },
  async ({ open }) => {
    const html = '<style>html, body { height: 100% }</style>';
    const page = await start(open, { width: 390, height: 844, touch: true, html }, 'RESIZE');
    const textures = () => page.run(() => game.textures.getTextureKeys().length);
    const before = await textures();
    await page.run(() => void settings.open());
    await page.step(2);
    await page.resize(844, 390);
    await page.stepUntil(() => game.scale.width === 844);
    await page.step(2);
    const [x, y] = await page.run(() => pointOn('Music'));
    assertNear([x, await page.pixel(x, y)], [422, [0x23, 0x2a, 0x3e, 255]], 1);
    // The backdrop reaches the far corner.
    assertNear(await page.pixel(842, 388), [19, 35, 50, 255], 3);

    await page.run(() => void scene.scene.restart());
    await page.step(2);
    assert.equal(await textures(), before);
  },
);
