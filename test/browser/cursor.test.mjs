import { assert, assertNear, test } from './support/index.mjs';

test(
  "a pad's cursor is drawn, and clicks where it is on a scaled canvas in a scrolled page",
  { portable: true, rendering: true },
  async ({ open }) => {
    const page = await open({ html: '<div style="height: 700px"></div>' });
    await page.boot(() => ({
      scale: { zoom: 0.5 },
      scene: [{ key: 'world' }, { key: 'hud', active: true }],
    }));
    await page.run(() => {
      scrollTo(0, 350);
      window.cursor = scene.add.cursor({ x: 100, y: 100, color: '#f00' });
      scene.cameras.main.setScroll(1000, 0);
      scene.add
        .zone(1300, 100, 200, 80)
        .setInteractive()
        .on('pointerup', ({ x, y }) => log.push([x, y]));
      game.scene.scenes[1].add.rectangle(400, 300, 800, 600, 0x0000ff);
    });
    const pad = await page.connectPad();
    await page.step(2);
    assert.deepEqual(await page.pixel(108, 122), [0, 0, 255, 255]);

    await pad.leftStick(1, 0);
    await page.stepUntil(() => cursor.x > 290);
    await pad.leftStick(0, 0);
    await pad.press('South').then(() => page.step());
    await pad.release('South').then(() => page.step());
    const [x, device] = await page.run(() => [cursor.x, scene.inputSystem.device]);
    assertNear((await page.takeLog()).flat(), [x, 100]);
    assert.deepEqual([device, await page.pixel(x + 8, 122)], ['gamepad', [255, 0, 0, 255]]);

    await page.keys.press('KeyA');
    await page.step();
    assert.deepEqual(await page.pixel(x + 8, 122), [0, 0, 255, 255]);
  },
);
