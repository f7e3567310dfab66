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
    await driver.goto(await testPageUrl('3.90', { html }));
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
