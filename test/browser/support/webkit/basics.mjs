// The basics in WebKitGTK, on Phaser 3.90. `npm run test:webkit` runs this under Xvfb.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { createControls } from '../controls.mjs';
import { bootHero } from '../hero.mjs';
import { pageScript } from '../page/index.mjs';
import { testPageUrl } from '../site.mjs';
import { webkitDriver } from './driver.mjs';

const driver = await webkitDriver();
const page = createControls(driver);
after(() => driver.close());

const html = `<script>${pageScript};
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
</script>`;

function testWithHero(name, body) {
  test(name, async () => {
    await driver.goto(await testPageUrl('3.90', { html, entries: ['kit'] }));
    await bootHero(page);
    await body();
    assert.deepEqual(await page.run(() => errors), []);
  });
}

testWithHero('a held key moves, and a tap between frames presses once', async () => {
  await page.keys.down('KeyD');
  assert.deepEqual(await page.move(), [1, 0]);
  await page.keys.up('KeyD');
  await page.keys.press('Space');
  await page.step();
  assert.deepEqual(await page.move(), [0, 0]);
  assert.deepEqual(await page.takeLog(), ['jump press', 'jump release']);
});

testWithHero('a click presses and releases', async () => {
  await page.mouse.click(400, 300);
  await page.step(2);
  assert.deepEqual(await page.takeLog(), ['fire press', 'fire release']);
});

testWithHero('the mouse works a joystick without firing', async () => {
  await page.run(() => void scene.add.joystick({ x: 150, y: 450, radius: 60, show: 'always' }));
  await page.step();
  await page.mouse.move(150, 450);
  await page.mouse.down();
  await page.mouse.move(350, 450);
  assert.deepEqual(await page.move(), [1, 0]);
  await page.mouse.up();
  assert.deepEqual(await page.move(), [0, 0]);
  assert.deepEqual(await page.takeLog(), []);
});

testWithHero('a menu takes keys and clicks, and Escape closes it', async () => {
  await page.run(() => {
    const menu = scene.add.screen();
    ['first', 'second'].forEach((name, row) => {
      menu.item(scene.add.text(300, 200 + row * 60, name), () => log.push(name));
    });
    scene.inputSystem.ui.push(menu);
  });
  await page.step();
  for (const code of ['ArrowDown', 'Space']) {
    await page.keys.press(code);
    await page.step(2);
  }
  await page.mouse.click(310, 208);
  await page.step(2);
  assert.deepEqual(await page.takeLog(), ['second', 'first']);
  await page.keys.press('Escape');
  await page.step(2);
  assert.equal(await page.run(() => scene.inputSystem.ui.depth), 0);
});

/** What WebKit allows only inside a user's own event. Each logs whether it was allowed. */
const guardedCalls = {
  'window.open': () => {
    const opened = window.open('about:blank');
    log.push(!!opened);
    opened?.close();
  },
  'clipboard.writeText': () =>
    navigator.clipboard.writeText('code').then(
      () => log.push(true),
      () => log.push(false),
    ),
  requestPointerLock: () => {
    document.onpointerlockchange = () => document.pointerLockElement && log.push(true);
    document.onpointerlockerror = () => log.push(false);
    game.canvas.requestPointerLock();
  },
};

/** Each opens a menu that calls `guarded` for Enter, and for a click in the middle of the view. */
const callers = {
  'an item': () =>
    scene.add.screen({ isActivated: true }).item(scene.add.rectangle(400, 300, 200, 60), guarded),
  'a kit button': () =>
    PhaserInputSystemKit.createKit(scene)
      .menu('', { actionBar: false, isActivated: true })
      .button('Copy', guarded),
  'a binding': () => scene.add.screen({ isActivated: true }).bind(['Enter', 'Mouse.Left'], guarded),
};

const acts = {
  'a key': () => page.keys.press('Enter'),
  'a click': () => page.mouse.click(400, 300),
};

for (const [call, guarded] of Object.entries(guardedCalls)) {
  for (const [caller, open] of Object.entries(callers)) {
    for (const [act, perform] of Object.entries(acts)) {
      testWithHero(`${caller} may call ${call} for ${act}`, async () => {
        await driver.evaluate(`void (window.guarded = ${guarded}, (${open})())`);
        await page.step(2);
        await perform();
        // No step follows, so the call can only have come from the browser's event.
        await page.waitFor(() => log.length);
        assert.deepEqual(await page.takeLog(), [true]);
      });
    }
  }
}
