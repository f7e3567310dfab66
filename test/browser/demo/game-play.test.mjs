import { assert, assertNear, test } from '../support/index.mjs';
import { openRun, openTitle } from './game-page.mjs';

const DUALSENSE = 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)';

test(
  'the game is drawn, fills the window sharply, and follows it as it turns',
  { rendering: true },
  async ({ open, renderer }) => {
    const game = await openRun(open, {
      renderer,
      draw: true,
      width: 320,
      height: 480,
      pixelRatio: 2,
    });
    const look = () =>
      game.run(async () => {
        const { width, height } = game.canvas.getBoundingClientRect();
        await harness.step();
        // The hull bar, read before a WebGL canvas is cleared.
        const bar = harness.pixel(100, 105).slice(0, 3);
        return { shown: [width, height], pixels: [game.canvas.width, game.canvas.height], bar };
      });
    const bar = [0x4d, 0xf3, 0xff];
    assert.equal(await game.run(() => !!game.renderer.gl), renderer === 'webgl');
    assertNear(await look(), { shown: [320, 480], pixels: [640, 960], bar }, 1);

    await game.resize(480, 320);
    await game.step(2);
    assertNear(await look(), { shown: [480, 320], pixels: [960, 640], bar }, 1);
  },
);

test('keyboard and mouse play, and the tank changes input mode cleanly', async ({ open }) => {
  const game = await openRun(open);
  await game.mouse.move(450, 600);
  await game.mouse.down();
  await game.step(2);
  assertNear((await game.pilot()).aim, Math.PI / 2);
  assert.equal(await game.shots(), 2);
  await game.mouse.up();

  await game.keys.down('KeyD');
  await game.stepUntil(() => pilot().canBoard && pilot().x > 85);
  await game.keys.up('KeyD');
  await game.type('KeyE');
  assert.equal((await game.pilot()).inTank, false, 'a short press does not board');

  await game.keys.down('KeyE');
  await game.advance(300);
  await game.keys.down('KeyW');
  await game.advance(200);
  assertNear(await game.pilot(), { inTank: true, thrust: [0, -1] });
  await game.keys.up('KeyE');
  await game.keys.down('Space');
  await game.step(2);
  assert.equal((await game.pilot()).inTank, true, 'the key that boarded does not also leave');
  assert.equal((await game.hints())['Get out'], 'E');

  await game.type('KeyE');
  await game.keys.up('KeyW');
  await game.step(2);
  // Space boosted the tank and is still down, which is no dash.
  assertNear(await game.pilot(), { inTank: false, thrust: [0, 0], canDash: true });
});

test('a lone pad is player one, hints follow it, and a second pad joins', async ({ open }) => {
  const game = await openRun(open);
  assert.equal((await game.hints())['Dash attack'], 'Space');

  const xbox = await game.connectPad();
  await xbox.leftStick(-1, 0);
  await xbox.rightStick(0, 1);
  await game.step(3);
  await game.push(xbox, 'South');
  assertNear(await game.pilot(), { thrust: [-1, 0], aim: Math.PI / 2, canDash: false });
  assert.ok((await game.shots()) > 0);
  assert.equal(await game.run(() => arena.crew.length), 1);
  assert.equal((await game.hints())['Dash attack'], 'A');

  const second = await game.connectPad({ index: 1, id: DUALSENSE });
  await game.step();
  await game.push(second, 'South');
  await second.leftStick(0, 1);
  await game.step();
  assertNear(await game.pilot(1), { thrust: [0, 1], canDash: true });
  assertNear(await game.pilot(0), { thrust: [-1, 0] });

  await game.run(() => {
    arena.world.addWave();
    for (const enemy of arena.world.enemies) enemy.setPosition(700, 700);
    [...arena.world.enemies][0].copyPosition(pilot(1));
    pilot(0).setPosition(-500, 0);
  });
  await game.step();
  assert.equal((await second.effects()).length, 1, 'the pad of the pilot who is hit rumbles');
  assert.equal((await xbox.effects()).length, 0);

  await game.push(second, 'Start', 'Down', 'Down', 'Down', 'South');
  assert.deepEqual(await game.run(() => [arena.crew.length, arena.world.pilots.size]), [1, 1]);
});

test('a PlayStation pad starts the game, gets its own hints, and pauses it when unplugged', async ({
  open,
}) => {
  const game = await openTitle(open);
  const pad = await game.connectPad({ id: DUALSENSE });
  await game.connectPad({ index: 1 });
  await game.step();
  await game.push(pad, 'South');
  await game.step(2);
  assert.equal(await game.run(() => arena.crew.length), 1, 'a pad that lies idle has not joined');
  assert.equal((await game.hints())['Dash attack'], 'Cross');
  assert.equal((await game.pilot()).canDash, true, 'the press on Play is no dash');

  await pad.disconnect();
  await game.step(3);
  assert.equal(await game.run(() => arena.scene.isPaused()), true);
});

test('two sticks and a button play, and one thumb steers while two fingers turn the camera', async ({
  open,
}) => {
  const game = await openRun(open, { touch: true, width: 844, height: 390 });
  assert.equal((await game.hints()).Move, 'Left stick');
  const tilt = async (label, dx, dy) => {
    const [x, y] = await game.control(label);
    const finger = await game.touch.start(x, y);
    await game.step();
    await finger.move(x + dx, y + dy);
    await game.step();
    return finger;
  };
  await tilt('Left stick', -70, 0);
  const aiming = await tilt('Right stick', 0, -70);
  await game.tap(await game.control('Dash'));
  assertNear(await game.pilot(), { thrust: [-1, 0], aim: -Math.PI / 2, canDash: false });
  assert.ok((await game.shots()) > 0);
  await aiming.end();

  // Any sooner, a finger where Play was would be the second half of a double tap on it.
  await game.advance(400);
  const fingers = [await game.touch.start(380, 200), await game.touch.start(460, 200)];
  await game.step();
  await fingers[0].move(420, 120);
  await fingers[1].move(420, 280);
  await game.step(2);
  const camera = await game.run(() => [arena.view.zoom, arena.cameras.main.rotation]);
  assertNear(camera, [2, Math.PI / 2]);
  // Left on the screen is now down in the world.
  assertNear((await game.pilot()).thrust, [0, 1]);
});

test('the wheel and a trackpad zoom and turn the camera', async ({ open }) => {
  const game = await openRun(open);
  const view = async () => (
    await game.step(2),
    game.run(() => ({ zoom: arena.view.zoom, turn: arena.view.turn }))
  );
  await game.mouse.wheel(100, 100);
  const wheeled = await view();
  assertNear(wheeled, { zoom: Math.exp(-0.12), turn: 0.12 });

  await game.keys.down('ControlLeft');
  await game.mouse.wheel(-20);
  assert.ok((await view()).zoom > wheeled.zoom);
});
