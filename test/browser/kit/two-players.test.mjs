import { assert, test } from '../support/index.mjs';

/** Two heroes, and a controls screen that Start or Escape opens. */
function twoPlayerGame() {
  return {
    width: innerWidth,
    height: innerHeight,
    scene: {
      create() {
        const { actionMap, axis, button, vector } = PhaserInputSystem;
        const map = actionMap('hero', {
          jump: button(['Space', 'KeyZ', 'Pad.South']),
          aim: button(['Mouse.Right', 'Pad.LT'], { adjustable: ['toggle'] }),
          use: button(['KeyE', 'Pad.West'], { hold: 400, adjustable: ['hold'] }),
          look: vector('Pad.RightStick', { adjustable: ['invert', 'scale', 'deadzone'] }),
          drive: axis([{ negative: 'KeyS', positive: 'KeyW' }, 'Pad.LeftStick.Y'], {
            labels: { negative: 'Brake', positive: 'Accelerate' },
          }),
          pause: button(['Escape', 'Pad.Start']),
        });
        window.heroes = [0, 1].map((player) => this.inputSystem.use(map, { player }).actions);
        const openOn = this.inputSystem.use(map).actions.pause;
        const kit = PhaserInputSystemKit.createKit(this);
        window.menu = kit.controls(map, { storageKey: 'two-players' }, { openOn });
      },
    },
  };
}

const SIZES = {
  desktop: { width: 1280, height: 720 },
  phone: { width: 360, height: 700, pixelRatio: 2, touch: true },
};

for (const [name, size] of Object.entries(SIZES)) {
  test(`the second player sets their own controls by pad, and keeps them over a reload (${name})`, async ({
    open,
  }) => {
    const page = await open({ ...size, entries: ['kit'] });
    async function start() {
      await page.boot(twoPlayerGame);
      await page.connectPad({ index: 0 });
      const pad = await page.connectPad({ index: 1 });
      await page.step();
      return pad;
    }
    let pad = await start();
    async function tap(button) {
      await pad.press(button);
      await page.step();
      await pad.release(button);
      await page.advance(100);
    }
    const focused = () => page.run(() => scene.inputSystem.ui.focused.label);
    async function goDownTo(label) {
      for (let i = 0; i < 20 && (await focused()) !== label; i++) await tap('Down');
      assert.equal(await focused(), label);
    }

    await tap('Start');
    assert.equal(await focused(), 'Jump, Gamepad');
    await tap('South');
    await tap('RB');
    await goDownTo('Aim: Mode');
    await tap('Right');
    await goDownTo('Look: Invert up and down');
    await tap('South');

    await page.reload();
    pad = await start();
    await tap('LT');
    await pad.press('RB');
    await pad.rightStick(0, 1);
    await page.step();
    const state = await page.run(() =>
      heroes.map(({ jump, aim, look }) => [jump.down, aim.down, look.y]),
    );
    assert.deepEqual(state, [
      [false, false, 0],
      [true, true, -1],
    ]);
    const first = await page.run(() =>
      scene.inputSystem.bindings.forPlayer(0).isDefault('hero.jump'),
    );
    assert.equal(first, true);
  });
}
