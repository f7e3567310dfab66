import { assert, assertNear, test } from '../support/index.mjs';

const portable = { portable: true };
const FIT = 3;
const CENTER_BOTH = 1;

async function bootKeyGame(open) {
  const page = await open({ touch: true });
  await page.boot(() => ({
    scene: {
      create() {
        const { keyboard } = this.input;
        window.space = keyboard.addKey('SPACE');
        for (const type of ['keydown', 'keyup'])
          keyboard.on(type, (event) => log.push(`${type} ${event.keyCode}`));
        keyboard.on('keydown-UP', () => log.push('up'));
        keyboard.createCombo('XZ');
        keyboard.on('keycombomatch', () => log.push('combo'));
        const feeds = { Space: 'Pad.South', X: 'Pad.West', Z: 'Pad.North', Arrows: 'Pad.Dpad' };
        this.inputSystem.feedKeys(feeds);
      },
    },
  }));
  const pad = await page.connectPad();
  await page.step(2);
  return { page, pad, events: () => page.step().then(page.takeLog) };
}

test('fed keys among real ones in one frame are each emitted once', portable, async ({ open }) => {
  const { page, pad, events } = await bootKeyGame(open);
  await page.keys.down('KeyQ');
  for (const name of ['West', 'North', 'Up']) await pad.press(name);
  assert.deepEqual(await events(), [
    'keydown 81',
    'keydown 88',
    'keydown 90',
    'combo',
    'up',
    'keydown 38',
  ]);
  await page.keys.up('KeyQ');
  await pad.release('West');
  assert.deepEqual(await events(), ['keyup 81', 'keyup 88']);
});

test('a fed key and the real one make one press', portable, async ({ open }) => {
  const { page, pad, events } = await bootKeyGame(open);
  const polled = () =>
    page.run(() => {
      const { JustDown, JustUp } = Phaser.Input.Keyboard;
      return [space.isDown, JustDown(space), JustUp(space)];
    });
  await pad.press('South');
  assert.deepEqual([await events(), await polled()], [['keydown 32'], [true, true, false]]);
  await page.keys.press('Space');
  assert.deepEqual([await events(), await polled()], [[], [true, false, false]]);
  await page.keys.down('Space');
  await pad.release('South');
  assert.deepEqual([await events(), await polled()], [[], [true, false, false]]);
  await page.keys.up('Space');
  assert.deepEqual([await events(), await polled()], [['keyup 32'], [false, false, true]]);
});

for (const parent of ['box', undefined]) {
  test(
    `a thumb in the letterbox of ${parent ?? 'the page'} works the d-pad, and a button there keeps its tap`,
    portable,
    async ({ open }) => {
      const html = `<div id="box" style="${parent ? 'position: fixed; inset: 0' : ''}"></div>
      <button style="position: fixed; left: 0; top: 0; width: 80px; height: 80px; z-index: 1"
        ontouchstart="log.push('button')"></button>`;
      const page = await open({ touch: true, width: 1200, height: 600, html });
      await page.boot(
        (scale) => ({
          scale,
          scene: {
            create() {
              this.inputSystem.configure({ touchArea: 'parent' });
              this.input.on('pointerdown', () => log.push('Phaser'));
              window.dpad = this.add.dpad();
            },
          },
        }),
        { mode: FIT, autoCenter: CENTER_BOTH, parent },
      );
      const value = () => page.step().then(() => page.run(() => [dpad.value.x, dpad.value.y]));
      const thumb = await page.touch.start(-120, 300);
      assert.deepEqual(await value(), [0, 0]);
      await thumb.move(-80, 300);
      await page.touch.tap(400, 100);
      assert.deepEqual([await value(), await page.takeLog()], [[1, 0], ['Phaser']]);
      await thumb.end();
      assert.deepEqual(await value(), [0, 0]);

      const onButton = await page.touch.start(-160, 40);
      await onButton.move(-160, 70);
      assert.deepEqual([await value(), await page.takeLog()], [[0, 0], ['button']]);
    },
  );
}

test(
  'a d-pad lights the arms that are held, and a button its face',
  { rendering: true },
  async ({ open }) => {
    const page = await open({ touch: true });
    await page.boot(() => ({
      scene: {
        create() {
          this.add.dpad({ x: 200, y: 300, radius: 100 });
          this.add.touchButton({ x: 600, y: 300, radius: 100, label: '' });
        },
      },
    }));
    const spots = {
      up: [200, 212],
      right: [288, 300],
      down: [200, 388],
      left: [112, 300],
      button: [600, 300],
    };
    async function lit() {
      await page.step();
      const names = [];
      for (const [name, at] of Object.entries(spots))
        if ((await page.pixel(...at))[0] > 180) names.push(name);
      return names;
    }
    assert.deepEqual(await lit(), []);
    const thumb = await page.touch.start(250, 250);
    assert.deepEqual(await lit(), ['up', 'right']);
    await thumb.move(120, 300);
    await page.touch.start(600, 300);
    assert.deepEqual(await lit(), ['left', 'button']);
  },
);

test("controls fade with their scene's camera", { rendering: true }, async ({ open }) => {
  const page = await open({ touch: true });
  await page.boot(() => ({
    scene: {
      create() {
        this.add.joystick({ x: 200, y: 300, inactiveOpacity: 1 });
      },
    },
  }));
  await page.step();
  assert.ok((await page.pixel(200, 300))[0] > 180);
  await page.run(() => void scene.cameras.main.fadeOut(100));
  await page.advance(400);
  assertNear((await page.pixel(200, 300))[0], 0, 2);
});
