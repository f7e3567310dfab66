// Browsers cannot be given a pad, so these are faked at `navigator.getGamepads`.
import { bootHero } from '../support/hero.mjs';
import { assert, assertNear, test } from '../support/index.mjs';

test("a pad's change is seen by the very next update, through the dead zone", async ({ open }) => {
  const page = await bootHero(await open());
  const pad = await page.connectPad();
  await page.run(() => {
    scene.events.on('update', () => (window.read = [hero.move.x, hero.move.y, hero.fire.down]));
  });
  await pad.leftStick(0.126, -0.168);
  await pad.press('RT', 0.9);
  await page.step();
  const [x, y, fire] = await page.run(() => read);
  assert.ok(x > 0 && x < 0.02 && fire);
  assertNear(y / x, -4 / 3);
});

test('unplugging a pad zeroes its stick and cancels its button', async ({ open }) => {
  const page = await bootHero(await open());
  const pad = await page.connectPad();
  await pad.leftStick(1, 0);
  await pad.press('South');
  assert.deepEqual(await page.move(), [1, 0]);
  await pad.disconnect();
  assert.deepEqual(await page.move(), [0, 0]);
  assert.deepEqual(await page.events(), ['jump press', 'jump cancel']);
});

test('a pad in slot 1 restarts the scene, and its held button is no new press', async ({
  open,
}) => {
  const page = await bootHero(await open());
  const pad = await page.connectPad({ index: 1 });
  await page.run(() => void hero.jump.on('press', () => scene.scene.restart()));
  await pad.press('South');
  assert.deepEqual(await page.events(), ['jump press', 'jump cancel']);
  await pad.release('South');
  await page.step();
  await pad.press('South');
  assert.deepEqual(await page.events(), ['jump press']);
});

for (const [name, options, config] of [
  ['no getGamepads', { before: () => delete Navigator.prototype.getGamepads }],
  ['a frame that is denied pads', { iframe: `allow="gamepad 'none'"` }],
  ["Phaser's devices off", {}, { input: { keyboard: false, mouse: false, touch: false } }],
]) {
  test(`the game plays with ${name}`, async ({ open }) => {
    const page = await bootHero(await open(options), config);
    await page.keys.down('KeyD');
    await page.mouse.click(100, 100);
    assert.deepEqual(await page.move(), [1, 0]);
    assert.deepEqual(await page.events(), ['fire press', 'fire release']);
  });
}

test('a pad is not heard while the window is without the focus', async ({ open }) => {
  const page = await bootHero(await open());
  const pad = await page.connectPad();
  await pad.leftStick(1, 0);
  assert.deepEqual(await page.move(), [1, 0]);
  await page.blur();
  await pad.press('South');
  await pad.leftStick(0, 1);
  assert.deepEqual([await page.move(), await page.events()], [[0, 0], []]);
  await page.focus();
  assert.deepEqual([await page.move(), await page.events()], [[0, 1], []]);
});
