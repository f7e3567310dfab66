// The harness itself, on plain Phaser.
import { assert, assertNear, test } from './index.mjs';

const portable = { portable: true };

/** Boots a game, and logs the named fields of each DOM event of these types. */
async function listen(open, types, fields, options) {
  const page = await open({ plugin: false, ...options });
  await page.boot(() => ({ input: { activePointers: 5, gamepad: true }, scene: {} }));
  await page.run(
    (types, fields) => {
      const note = (event) => log.push(fields.map((field) => event[field]).join(' '));
      for (const type of types) addEventListener(type, note);
    },
    types,
    fields,
  );
  return page;
}

test('frames and event timestamps follow the stepped clock', portable, async ({ open, phaser }) => {
  const page = await listen(open, ['keydown'], ['timeStamp']);
  assert.ok((await page.run(() => Phaser.VERSION)).startsWith(phaser));
  const start = await page.run(() => {
    scene.events.on('update', (time) => log.push(time));
    return performance.now();
  });
  await page.step(2, 10);
  await page.skip(5);
  await page.keys.press('KeyA');
  await page.step(1, 10);
  const times = (await page.takeLog()).map((time) => time - start);
  assertNear(times, [10, 20, 25, 35]);
});

test('keys are trusted, repeat and carry their modifiers', portable, async ({ open }) => {
  const page = await listen(open, ['keydown'], ['code', 'isTrusted', 'repeat', 'ctrlKey']);
  await page.keys.down('KeyW');
  await page.keys.repeat('KeyW');
  await page.keys.up('KeyW');
  await page.keys.press('ControlLeft+KeyM');
  assert.deepEqual(await page.takeLog(), [
    'KeyW true false false',
    'KeyW true true false',
    'ControlLeft true false true',
    'KeyM true false true',
  ]);
  const codes = ['Enter', 'Space', 'Escape', 'ArrowUp', 'ShiftRight', 'Digit1', 'Tab'];
  for (const code of codes) await page.keys.press(code);
  const heard = (await page.takeLog()).map((line) => line.split(' ')[0]);
  assert.deepEqual(heard, codes);
});

test('a key can differ from its code, and types into a field', async ({ open }) => {
  const page = await listen(open, ['keydown'], ['code', 'key', 'keyCode'], { html: '<input>' });
  await page.run(() => document.querySelector('input').focus());
  await page.keys.press('KeyW', { key: 'z' });
  assert.deepEqual(await page.takeLog(), ['KeyW z 90']);
  assert.equal(await page.run(() => document.querySelector('input').value), 'z');
});

test('the mouse lands on game coordinates in a scaled game', portable, async ({ open }) => {
  const page = await open({ plugin: false, width: 600, height: 300, pixelRatio: 2 });
  await page.boot(() => ({
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    scene: {
      create() {
        this.input.on('pointerdown', ({ x, y, button }) => log.push([x, y, button]));
        this.input.on('wheel', ({ deltaY }) => log.push(Math.sign(deltaY)));
      },
    },
  }));
  await page.mouse.click(200, 400, 'middle');
  await page.mouse.wheel(120);
  assertNear(await page.takeLog(), [[200, 400, 1], 1], 0.5);
  await page.resize(400, 600);
  await page.advance(600);
  await page.mouse.click(600, 100);
  // Events carry whole CSS pixels, and one of those is now two game pixels.
  assertNear(await page.takeLog(), [[600, 100, 0]], 2);
});

test('fingers move and lift one by one', portable, async ({ open }) => {
  const page = await listen(open, [], [], { touch: true });
  const fingers = () =>
    page.run(() => game.input.pointers.filter((p) => p.isDown).map(({ x, y }) => `${x},${y}`));
  const first = await page.touch.start(100, 100);
  const second = await page.touch.start(300, 300);
  await first.move(103, 100);
  assert.deepEqual(await fingers(), ['103,100', '300,300']);
  await first.end();
  await second.move(350, 320);
  assert.deepEqual(await fingers(), ['350,320']);
  await second.end();
  assert.deepEqual(await fingers(), []);
});

test('touches can be cancelled, also in an iframe', async ({ open }) => {
  const types = ['touchstart', 'touchcancel', 'keydown'];
  const page = await listen(open, types, ['type'], { touch: true, iframe: true });
  await page.touch.start(100, 100);
  await page.touch.cancel();
  await page.keys.press('KeyA');
  assert.deepEqual(await page.takeLog(), types);
  assert.equal(await page.run(() => window === top), false);
});

test('a fake pad reaches Phaser in fresh snapshots', portable, async ({ open }) => {
  const page = await listen(open, ['gamepadconnected', 'gamepaddisconnected'], ['type']);
  const pad = await page.connectPad();
  await page.step();
  await pad.press('South');
  await pad.leftStick(0.5, -1);
  await page.step();
  const read = () => [scene.input.gamepad.pad1.A, scene.input.gamepad.pad1.leftStick];
  assert.deepEqual(await page.run(read), [true, { x: 0.5, y: -1 }]);
  assert.ok(await page.run(() => navigator.getGamepads()[0] !== navigator.getGamepads()[0]));
  await pad.disconnect();
  assert.deepEqual(await page.takeLog(), ['gamepadconnected', 'gamepaddisconnected']);
});

test('the page blurs, hides and comes back', portable, async ({ open }) => {
  const page = await listen(open, ['blur', 'focus', 'keydown'], ['type']);
  await page.blur();
  await page.focus();
  await page.keys.press('KeyA');
  assert.deepEqual(await page.takeLog(), ['blur', 'focus', 'keydown']);
  await page.run(() => game.events.on('hidden', () => log.push('hidden')));
  await page.hide();
  await page.show();
  await page.keys.press('KeyA');
  const heard = (await page.takeLog()).filter((type) => type !== 'blur' && type !== 'focus');
  assert.deepEqual(heard, ['hidden', 'keydown']);
});

test('Back pops history and then leaves, and scripts are not user gestures', async ({ open }) => {
  const page = await listen(open, ['popstate'], ['type']);
  await page.run(() => history.pushState(1, ''));
  assert.equal(await page.run(() => navigator.userActivation.hasBeenActive), false);
  await page.back();
  assert.deepEqual(await page.takeLog(), ['popstate']);
  await page.back();
  assert.equal(page.tab.url(), 'about:blank');
});

test('storage starts empty and survives a reload', portable, async ({ open }) => {
  const page = await open({ plugin: false });
  assert.equal(await page.run(() => localStorage.length), 0);
  await page.run(() => localStorage.setItem('kept', 'yes'));
  await page.reload();
  assert.equal(await page.run(() => localStorage.getItem('kept')), 'yes');
});

test('pixels are read from each renderer', { rendering: true, portable: true }, async (target) => {
  const page = await target.open({ plugin: false });
  await page.boot(() => ({ scene: {} }));
  await page.run(() => scene.add.rectangle(100, 100, 50, 50, 0xff0000));
  await page.step();
  assert.equal(await page.run(() => 'gl' in game.renderer), target.renderer === 'webgl');
  assert.deepEqual(await page.pixel(100, 100), [255, 0, 0, 255]);
  assert.deepEqual(await page.pixel(100, 500), [0, 0, 0, 255]);
});

test('an error thrown during a frame is collected', portable, async ({ open }) => {
  const page = await listen(open, [], []);
  await page.run(() => scene.events.once('update', () => JSON.parse('{')));
  await page.step();
  assert.match(String(await page.takeErrors()), /JSON/);
});
