import { bootHero } from '../support/hero.mjs';
import { assert, assertNear, test } from '../support/index.mjs';

const SMALL = { width: 400, height: 300 };

test(
  'a mouse button let go outside the canvas is released',
  { portable: true },
  async ({ open }) => {
    const page = await bootHero(await open(), SMALL);
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.move(600, 500);
    await page.mouse.up();
    await page.mouse.click(600, 400);
    assert.deepEqual(await page.events(), ['fire press', 'fire release']);
  },
);

test('the wheel scrolls the page until something is bound to it', async ({ open }) => {
  const page = await bootHero(await open(), { input: { mouse: { preventDefaultWheel: false } } });
  await page.run(() => {
    scene.inputSystem.on('wheel', ({ dy }) => log.push(dy));
    addEventListener('wheel', (event) => log.push(event.defaultPrevented));
  });
  await page.mouse.move(100, 100);
  await page.mouse.wheel(100);
  assert.deepEqual(await page.events(), [false, 1]);
  await page.run(() => scene.inputSystem.scope().onKey('Mouse.Wheel.Up', () => log.push('up')));
  await page.mouse.wheel(-200);
  assert.deepEqual(await page.events(), [true, -2, 'up']);
});

test('under pointer lock, all movement within a frame adds up', async ({ open }) => {
  const page = await bootHero(await open());
  await page.run(
    () => void scene.input.on('pointerdown', () => scene.input.mouse.requestPointerLock()),
  );
  await page.mouse.click(400, 300);
  await page.waitFor(() => scene.input.mouse.locked);
  await page.mouse.move(401, 300);
  await page.step();
  await page.run(() => {
    window.total = [0, 0];
    addEventListener('mousemove', (event) => {
      total = [total[0] + event.movementX, total[1] + event.movementY];
    });
  });
  await page.mouse.move(420, 290);
  await page.mouse.move(450, 270);
  const stepAndRead = () => page.step().then(() => page.run(() => [hero.look.x, hero.look.y]));
  const look = await stepAndRead();
  assert.ok(look[0] > 0);
  assert.deepEqual(look, await page.run(() => total));
  assert.deepEqual(await stepAndRead(), [0, 0]);
});

test(
  'a touch is recorded in game pixels, and stays for its last frame',
  { portable: true },
  async ({ open }) => {
    const config = { width: 400, height: 300, scale: { mode: 3 } };
    const page = await bootHero(await open({ touch: true }), config);
    const stepAndRead = () =>
      page
        .step()
        .then(() =>
          page.run(() => scene.inputSystem.touches.map((it) => ({ ...it, contenders: [] }))),
        );
    const finger = await page.touch.start(100, 100);
    assertNear(await stepAndRead(), [{ id: 0, x: 100, y: 100, phase: 'begin' }]);
    await finger.move(130, 80);
    await finger.move(150, 60);
    assertNear(await stepAndRead(), [
      { x: 150, y: 60, startX: 100, dx: 50, dy: -40, phase: 'held' },
    ]);
    await finger.end();
    assertNear(await stepAndRead(), [{ x: 150, dx: 0, phase: 'end' }]);
    assert.deepEqual(await stepAndRead(), []);
  },
);

test('a tap that the browser replays as a click is one press', async ({ open }) => {
  const page = await open({ touch: true });
  await page.boot(() => ({ scene: {}, input: { touch: { capture: false } } }));
  await page.run(() => {
    scene.inputSystem.scope().onKey('Mouse.Left', () => log.push('mouse'));
    scene.inputSystem.on('touchbegin', () => log.push('touch'));
    addEventListener('click', () => (window.clicked = true));
  });
  await page.touch.tap(100, 100);
  await page.waitFor(() => window.clicked);
  await page.step(2);
  assert.deepEqual(await page.takeLog(), ['touch']);
});

test('a finger whose end the page never heard is cancelled by the next', async ({ open }) => {
  const page = await bootHero(await open({ touch: true }));
  const [lost, other] = [await page.touch.start(100, 100), await page.touch.start(200, 100)];
  await page.step();
  await lost.end();
  await page.run(() => {
    addEventListener('touchend', (event) => event.stopPropagation(), { capture: true, once: true });
  });
  await other.end();
  await page.step();
  await page.touch.tap(300, 100);
  assert.deepEqual(await page.events(), [
    'fire press',
    'fire cancel',
    'fire press',
    'fire release',
  ]);
});

test('a drag whose release a context menu swallowed is cancelled', async ({ open }) => {
  const page = await bootHero(await open());
  await page.run(() => {
    window.item = scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 50, 50));
    window.home = scene.add.dragArea(100, 100, 80, 80).add(item);
    scene.add.dragArea(400, 100, 80, 80);
    scene.inputSystem.on('mouseup', ({ cancelled }) => log.push(`cancelled: ${cancelled}`));
  });
  const reappear = async () => {
    const move = { type: 'mouseMoved', x: 400, y: 100, buttons: 0, button: 'none' };
    await page.cdp.send('Input.dispatchMouseEvent', move);
    await page.advance(500);
    await page.mouse.up();
  };
  await page.step();
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(200, 100);
  await page.step();
  assert.equal(await page.run(() => scene.inputSystem.drags.length), 1);
  await reappear();
  assert.ok(await page.run(() => item.parentContainer === home && !scene.inputSystem.drags.length));

  await page.mouse.move(400, 400);
  await page.mouse.down();
  assert.deepEqual(await page.events(), ['fire press']);
  await reappear();
  assert.deepEqual(await page.events(), ['fire cancel', 'cancelled: true']);
});

test('sleeping the loop cancels, and what is pressed meanwhile never arrives', async ({ open }) => {
  const page = await bootHero(await open());
  await page.keys.down('Space');
  await page.step();
  await page.run(() => game.loop.sleep());
  await page.keys.up('Space');
  await page.keys.press('Space');
  await page.mouse.click(100, 100);
  await page.run(() => game.loop.wake());
  assert.deepEqual(await page.events(), ['jump press', 'jump cancel']);
});
