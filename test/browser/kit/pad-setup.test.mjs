// The pad is faked at `navigator.getGamepads`.
import { assert, test } from '../support/index.mjs';

test('a pad with no mapping finds the setup, finishes it, and is remembered', async ({ open }) => {
  const page = await open({ width: 390, height: 700, pixelRatio: 2, entries: ['kit'] });
  const boot = async () => {
    await page.boot(() => ({
      scale: { mode: Phaser.Scale.RESIZE },
      scene: {
        create() {
          const { actionMap, button } = PhaserInputSystem;
          const map = actionMap('hero', { jump: button(['Space', 'Pad.South']) });
          this.inputSystem.use(map).actions.jump.on('press', () => log.push('jump'));
          window.controls = PhaserInputSystemKit.createKit(this).controls(map, { storageKey: 'k' });
          window.ui = this.inputSystem.ui;
          this.add.touchButton();
        },
      },
    }));
    const pad = await page.connectPad({ id: 'USB Joystick', mapping: '' });
    await page.step();
    return async (...buttons) => {
      for (const button of buttons) {
        await pad.press(button);
        await page.step(2);
        await pad.release(button);
        await page.step(2);
      }
    };
  };
  let tap = await boot();
  await page.run(() => void controls.open());
  await page.step(2);
  const isOnSetup = () => page.run(() => ui.focused.label === 'Set up gamepad');
  for (let i = 0; i < 4 && !(await isOnSetup()); i++) await tap(13, 14);
  await tap(0, 2, 1);
  const question = () => page.run(() => ui.top.title.text);
  assert.equal(await question(), 'Press the left button.');
  for (let i = 0; i < 20 && (await question()) !== 'That is all.'; i++) await tap(2);
  await tap(2, 1);
  assert.deepEqual(await page.run(() => [ui.depth, log]), [0, []]);

  await page.reload();
  tap = await boot();
  await tap(0);
  assert.deepEqual(await page.takeLog(), []);
  await tap(2);
  assert.deepEqual(await page.takeLog(), ['jump']);
});
