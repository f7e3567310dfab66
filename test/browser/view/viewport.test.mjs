import { assert, assertNear, test } from '../support/index.mjs';

const insetsOf = (page) => page.run(() => scene.inputSystem.view.viewport.insets);

/** Waits for the browser to notice the new insets, which come with no resize. */
async function setSafeArea(page, insets) {
  await page.run(() => void (window.before = scene.inputSystem.view.viewport));
  await page.cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await page.stepUntil(() => scene.inputSystem.view.viewport !== before);
  await page.step();
}

test('a stick stays clear of a notch that changes sides', async ({ open }) => {
  const page = await open({ touch: true });
  await page.boot(() => ({ scene: {} }));
  await page.run(() => void (window.stick = scene.add.joystick()));
  await page.step();
  const home = await page.run(() => stick.x);
  await setSafeArea(page, { left: 50, right: 0 });
  assertNear(await page.run(() => stick.x), home + 50);
  await setSafeArea(page, { left: 0, right: 50 });
  assert.deepEqual(await insetsOf(page), { left: 0, right: 50, top: 0, bottom: 0 });
  assertNear(await page.run(() => stick.x), home);
});

test('what a parent crops off an ENVELOP canvas counts as insets', async ({ open }) => {
  const style = 'margin: 100px; width: 400px; height: 150px; overflow: hidden';
  const page = await open({
    touch: true,
    entries: ['kit'],
    html: `<div id="box" style="${style}"></div>`,
  });
  await page.boot(() => ({
    scale: { parent: 'box', mode: Phaser.Scale.ENVELOP, autoCenter: Phaser.Scale.CENTER_BOTH },
    scene: {},
  }));
  await page.run(() => void (window.stick = scene.add.joystick()));
  await page.step();
  const { top, bottom, left, right } = await insetsOf(page);
  // Half of the canvas's height is cut off.
  assertNear([top + bottom, left, right], [300, 0, 0], 1);
  assert.ok(await page.run((bottom) => stick.y < 600 - bottom, bottom));
  const seen = await page.run(() => {
    const { x, y } = harness.toViewport(stick.x, stick.y);
    return document.elementFromPoint(x, y) === game.canvas;
  });
  assert.ok(seen);

  await page.run(() => {
    const menu = PhaserInputSystemKit.createKit(scene).menu('Paused', { align: 'top' });
    window.row = menu.button('Resume', () => {});
    menu.open();
  });
  await page.advance(300);
  const { y, height } = await page.run(() => ({ ...scene.inputSystem.view.bounds(row) }));
  assert.ok(y >= top && y + height <= 600 - bottom, `The row is at ${y}.`);
});

test('movement, sizes and insets follow a canvas that CSS has turned', async ({ open, phaser }) => {
  const page = await open({ touch: true, width: 600, height: 800 });
  await page.boot(() => ({ scene: {} }));
  await page.run((isTurned) => {
    // Phaser 3 does not allow for a turned canvas, so there it stays upright.
    if (isTurned) {
      game.canvas.style.cssText = 'position: fixed; left: -100px; top: 100px; rotate: 90deg';
      game.scale.refresh();
    }
    window.stick = scene.add.joystick({
      x: 300,
      y: 300,
      radius: 100,
      deadzone: 0,
      floating: false,
    });
    harness.toViewport = (x, y) => (isTurned ? { x: 600 - y, y: x } : { x, y });
  }, phaser === '4');
  await page.step();
  const finger = await page.touch.start(300, 300);
  await finger.move(350, 300);
  await page.step();
  const read = await page.run(() => {
    const [{ dx, dy }] = scene.inputSystem.touches;
    return [stick.value.x, stick.value.y, dx, dy, scene.inputSystem.view.viewport.pixelSize];
  });
  assertNear(read, [0.5, 0, 50, 0, 1]);
  await finger.end();
  await page.run(
    () => void scene.inputSystem.gestures.on('pan', ({ dx, dy }) => log.push([dx, dy])),
  );
  const panning = await page.touch.start(450, 100);
  for (const x of [490, 530]) {
    await panning.move(x, 100);
    await page.step();
  }
  assertNear((await page.takeLog()).at(-1), [40, 0]);
  await setSafeArea(page, { top: 40 });
  assert.equal((await insetsOf(page))[phaser === '4' ? 'left' : 'top'], 40);
});
