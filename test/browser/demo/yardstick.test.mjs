import { readFileSync } from 'node:fs';
import { test as plainTest } from 'node:test';
import { format } from 'prettier';
import { assert, assertNear, test } from '../support/index.mjs';
import { openExample } from './examples-page.mjs';

const read = (file) =>
  readFileSync(new URL(`../../../demo/examples/${file}`, import.meta.url), 'utf8');

plainTest("the twin-stick game's input and menus take 60 lines or fewer", async () => {
  const source = read('yardstick/input.ts');
  const formatted = await format(source, { parser: 'typescript', printWidth: 100 });
  const { length } = formatted.split('\n').filter((line) => line.trim());
  assert.ok(length <= 60, `It has ${length}.`);
  assert.doesNotMatch(source, /prettier-ignore|@ts-|\bas any\b/);
});

plainTest('its art and rules have no input code', () => {
  const input =
    /input|pointer|keyboard|keydown|gamepad|touch|mouse|interactive|add\.(screen|drag|joy)/i;
  for (const file of ['yardstick/game.ts', 'art.ts']) assert.doesNotMatch(read(file), input);
});

const PHONE = { width: 390, height: 780, touch: true };

async function openGame(context, options) {
  const page = await openExample(context, 'yardstick', options);
  const look = () =>
    page.run(() => {
      const { ship, shots, cameras, scene, inputSystem } = game.scene.getScene('arena');
      return {
        x: ship.x,
        y: ship.y,
        angle: ship.angle,
        dashing: ship.alpha < 1,
        shots: shots.length,
        zoom: cameras.main.zoom,
        paused: scene.isPaused(),
        depth: inputSystem.ui.depth,
      };
    });
  async function push(pad, ...buttons) {
    for (const button of buttons) {
      await pad.press(button).then(() => page.step(2));
      await pad.release(button).then(() => page.step(2));
    }
  }
  return { ...page, look, push, expect: async (state) => assertNear(await look(), state, 1e-3) };
}

test('the keyboard moves and dashes while the mouse aims and fires', async (context) => {
  const page = await openGame(context);
  const [x, y] = await page.placeOf('hero');
  await page.mouse.move(x, y + 200).then(() => page.step(2));
  assertNear(await page.look(), { angle: 90, shots: 0 }, 1);
  await page.mouse.click(x, y + 200).then(() => page.step(2));
  await page.expect({ shots: 1 });

  await page.hold('KeyD');
  assert.ok((await page.look()).x > 30);
  await page.type('Space');
  await page.expect({ dashing: true });
  await page.keys.down('ArrowUp').then(() => page.step(2));
  await page.expect({ angle: -90, shots: 2 });
  // A mouse that lies still does not take the aim back.
  await page.keys.up('ArrowUp').then(() => page.step(2));
  await page.expect({ angle: -90 });
});

test('a pad plays, and works the menus and the inventory', async (context) => {
  const page = await openGame(context);
  const pad = await page.connectPad();
  await page.step(2);
  await pad.leftStick(-1, 0);
  await pad.rightStick(0, 1).then(() => page.step(8));
  await pad.leftStick(0, 0);
  await pad.rightStick(0, 0).then(() => page.step(2));
  await page.expect({ angle: 90, shots: 1 });
  assert.ok((await page.look()).x < -30);

  await page.push(pad, 'Start', 'Down', 'South', 'Down', 'South');
  await page.expect({ depth: 3, paused: true });
  await page.push(pad, 'East', 'East', 'Up', 'South');
  await page.expect({ depth: 0, paused: false, dashing: false });

  await page.push(pad, 'North', 'South', 'Down', 'South', 'East');
  assert.match(await page.words(), /· +Twin/);
});

test('two thumbs move and aim, a button dashes, and a pinch zooms', async (context) => {
  const page = await openGame(context, PHONE);
  const [[lx, ly], [rx, ry]] = [await page.placeOf('Move'), await page.placeOf('Aim')];
  const left = await page.slide([lx, ly], [lx, ly - 150]);
  const right = await page.slide([rx, ry], [rx, ry - 150]);
  await page.tap('Dash');
  await page.expect({ x: 0, angle: -90, shots: 1, dashing: true, zoom: 1 });
  assert.ok((await page.look()).y < -30);
  await left.end();
  await right.end();

  await page.touch.start(300, 500);
  await page.slide([500, 500], [700, 500]);
  await page.expect({ zoom: 2 });
  assertNear(await page.placeOf('Pause'), [706, 72], 1);
});

test('each Back closes one of three menus', { portable: true }, async (context) => {
  const page = await openGame(context);
  await page.type('Escape', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter');
  await page.hold('KeyD');
  await page.expect({ depth: 3, paused: true, x: 0, shots: 0 });
  assert.match(await page.words(), /Reset the score\?/);

  for (const depth of [2, 1, 0]) {
    await page.type('Escape');
    await page.expect({ depth, paused: depth > 0, x: 0, shots: 0 });
  }
  for (const depth of [1, 0]) {
    await page.run(() => game.scene.getScene('hud').inputSystem.systemBack());
    await page.step(3);
    await page.expect({ depth });
  }
});

test("the HUD's buttons open menus without firing, and Yes resets the score", async (context) => {
  const page = await openGame(context);
  await page.run(() => game.scene.getScene('arena').enemies[0].setPosition(100, 0));
  await page.hold('ArrowRight');
  assert.match(await page.words(), /Score 10/);
  await page.step(30);
  const { shots } = await page.look();

  for (const name of ['Pause', 'Settings', 'Reset score', 'Yes']) await page.click(name);
  await page.expect({ depth: 2, paused: true, shots });
  assert.match(await page.words(), /Score 0/);
});

test('a key that is rebound in the settings still works after a reload', async (context) => {
  const page = await openGame(context, { height: 1000 });
  await page.type('Escape', 'ArrowDown', 'Enter', 'KeyE');
  await page.click('Dash, Keyboard');
  await page.type('KeyN');
  await page.reload().then(page.started);

  await page.type('Space');
  await page.expect({ dashing: false });
  await page.type('KeyN');
  await page.expect({ dashing: true });
});

test('a finger drags a weapon into the top slot, and the ship fires it', async (context) => {
  const page = await openGame(context, PHONE);
  await page.tap('Bag');
  await page.expect({ depth: 1, paused: true });
  const finger = await page.slide(await page.placeOf('Spread'), await page.placeOf('Blaster'));
  await finger.end().then(() => page.step(3));
  await page.tap('Back');
  assert.match(await page.words(), /· +Spread/);

  const [x, y] = await page.placeOf('Aim');
  await page.slide([x, y], [x, y - 150]);
  await page.expect({ depth: 0, shots: 3 });
});

test('the game still fills a phone that is turned on its side', async (context) => {
  const page = await openGame(context, PHONE);
  await page.resize(780, 390).then(() => page.step(3));
  assertNear(
    await page.run(() => game.canvas.getBoundingClientRect()),
    { width: 780, height: 390 },
    1,
  );
  await page.tap('Pause');
  await page.expect({ paused: true });
});
