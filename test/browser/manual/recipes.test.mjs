import { openAsPlayer } from '../demo/examples-page.mjs';
import { assert, assertNear, test } from '../support/index.mjs';
import { addReact } from '../support/react.mjs';
import { samplesOf, toScript } from './samples.mjs';

const recipe = (heading, index = 0) => toScript(samplesOf('how-do-i.md', heading)[index]);

/** Runs a recipe as the `create` of a scene, without waiting for it to end. */
async function follow(page, code, key = 'game') {
  const create = `(async function () { ${await code}\nlog.push('done'); })`;
  await page.run((create, key) => void eval(create).call(game.scene.getScene(key)), create, key);
  await page.step(2);
}

/** A game with a hero's actions, and a second scene called "menu". */
async function play(context, options) {
  const page = await openAsPlayer(context, { entries: ['kit'], ...options });
  await page.boot(() => ({ scene: [{ key: 'game' }, { key: 'menu', active: true }] }));
  await page.run(() => {
    Object.assign(window, PhaserInputSystem);
    window.hero = scene.inputSystem.use(actionMap('hero', { move: vector('WASD') })).actions;
  });
  return page;
}

test('the camera recipe keeps the world under the fingers and the mouse', async (context) => {
  const page = await play(context, { touch: true });
  await follow(page, recipe('Pan and zoom'));
  const worldAt = (x, y) =>
    page.run((point) => scene.inputSystem.view.toWorld(point, scene.cameras.main), { x, y });
  const zoom = () => page.run(() => scene.cameras.main.zoom);

  await page.drag([100, 100], [300, 150]);
  assertNear(await worldAt(300, 150), { x: 100, y: 100 });
  await page.mouse.wheel(-300);
  await page.step(2);
  assert.ok((await zoom()) > 1.2);
  assertNear(await worldAt(300, 150), { x: 100, y: 100 });

  const [zoomed, left, right] = [await zoom(), await worldAt(500, 400), await worldAt(600, 400)];
  await page.touch.start(500, 400);
  const finger = await page.touch.start(600, 400);
  for (let x = 610; x <= 700; x += 10) await finger.move(x, 400).then(() => page.step());
  assertNear(await zoom(), 2 * zoomed);
  assertNear([await worldAt(500, 400), await worldAt(700, 400)], [left, right], 3);
});

test('the weapon wheel recipe equips what is pointed at', async (context) => {
  const page = await play(context);
  await follow(page, recipe('Make a weapon wheel'));
  const state = () => page.run(() => [scene.registry.get('weapon'), scene.inputSystem.ui.depth]);

  await page.keys.down('KeyQ');
  await page.hold('KeyW');
  await page.keys.up('KeyQ').then(() => page.step());
  assert.deepEqual(await state(), ['Wand', 0]);

  const pad = await page.connectPad();
  await page.step(2);
  await pad.press('LB').then(() => page.step(2));
  await pad.leftStick(-1, 0).then(() => page.step(40));
  await pad.release('LB').then(() => page.step(2));
  assert.deepEqual(await state(), ['Axe', 0]);
});

test('an existing menu that is moved over works by keyboard and by mouse', async (context) => {
  const page = await play(context);
  await page.run(() => void (window.play = game.scene.getScene('menu').add.text(300, 200, 'Play')));
  await follow(page, recipe('Move an existing', 1), 'menu');
  assert.equal(await page.run(() => play.style.color), '#ffd54a');
  await page.type('Enter');
  const running = () => page.run(() => game.scene.getScenes().map((it) => it.scene.key));
  assert.deepEqual(await running(), ['game']);

  for (const leave of [() => page.type('Escape'), () => page.click('Resume')]) {
    await page.run(() => void scene.scene.launch('menu'));
    await page.step(2);
    await follow(page, recipe('Move an existing', 2), 'menu');
    assert.deepEqual(await running(), ['menu']);
    await leave();
    assert.deepEqual(await running(), ['game']);
  }
});

test('a moved menu keeps its Container, and its labels stay on top', async (context) => {
  const page = await play(context);
  await page.run(() => {
    const [first, second] = [0, 100].map((y) => scene.add.rectangle(300, 100 + y, 200, 60, 0xff));
    const label = scene.add.rectangle(300, 200, 20, 20, 0xff0000);
    const container = scene.add.container(50, 0, [first]);
    const menu = scene.add.screen({ isActivated: true });
    menu.add(container);
    menu.item(first, () => log.push('first'));
    menu.item(second, () => log.push('second'));
    menu.add(label);
  });
  await page.step(2);
  assert.deepEqual(await page.pixel(300, 200), [255, 0, 0, 255]);
  await page.mouse.click(300, 200);
  await page.type('ArrowUp', 'Enter');
  assert.deepEqual(await page.takeLog(), ['second', 'first']);
});

test('the recipe pauses on lost focus and on an unplugged pad', async (context) => {
  const page = await play(context);
  await page.run(() => void (window.pauseMenu = scene.add.screen({ pauses: true })));
  await follow(page, recipe('Pause when'));
  const isPaused = () => page.step(2).then(() => page.run(() => scene.sys.isPaused()));

  await page.blur();
  assert.equal(await isPaused(), true);
  await page.focus();
  await page.type('Escape');
  const pad = await page.connectPad();
  assert.equal(await isPaused(), false);
  await pad.disconnect();
  assert.equal(await isPaused(), true);
});

test('the cutscene recipe blocks the hero until it is skipped', async (context) => {
  const page = await play(context, { touch: true });
  await page.keys.down('KeyD');
  for (const skip of [() => page.keys.down('Space'), () => page.touch.start(400, 300)]) {
    await follow(page, recipe('Stop input'));
    await page.type('Escape');
    assert.equal(await page.run(() => hero.move.x), 0);
    await skip();
    await page.advance(900);
    assert.deepEqual(await page.takeLog(), ['done']);
    assert.equal(await page.run(() => hero.move.x), 1);
  }
});

test('the React recipe leaves one working game in StrictMode', async (context) => {
  const page = await openAsPlayer(context, { html: '<div id="root"></div><input>' });
  await addReact(page);
  const content = `const { useRef, useEffect } = React; ${await recipe('Use it with React')}`;
  await page.tab.addScriptTag({ content });
  await page.run(() => {
    function create() {
      window.game = this.game;
      this.inputSystem.scope().onKey('KeyW', () => log.push('W'));
    }
    const plugin = { key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' };
    const config = { width: 400, height: 300, scene: { create }, plugins: { scene: [plugin] } };
    const { createElement, createRoot, StrictMode } = React;
    window.root = createRoot(document.getElementById('root'));
    root.render(createElement(StrictMode, null, createElement(Game, { config })));
  });
  await page.started();
  await page.stepUntil(() => game.isRunning && document.querySelectorAll('canvas').length === 1);
  await page.type('KeyW');
  await page.tab.click('input');
  await page.type('KeyW');
  assert.deepEqual(await page.takeLog(), ['W']);

  await page.run(() => root.unmount());
  await page.stepUntil(() => !document.querySelector('canvas'));
});

test('after the advert recipe, no key is stuck and the iframe has the keys', async (context) => {
  const page = await play(context, { iframe: true });
  await page.run(() => {
    window.showAdvert = () => new Promise((resolve) => (window.endAdvert = resolve));
  });
  await page.keys.down('KeyD').then(() => page.step());
  await follow(page, recipe("Run in a portal's"));
  await page.run(() => parent.focus());
  await page.keys.up('KeyD');
  await page.run(() => endAdvert());
  await page.keys.down('KeyS').then(() => page.step(2));
  assertNear(await page.run(() => [hero.move.x, hero.move.y]), [0, 1]);
});

test("the Capacitor recipe opens and closes its menu with Android's Back", async (context) => {
  const page = await play(context);
  await page.run(() => {
    window.listeners = new Set();
    window.App = {
      exitApp: () => log.push('exit'),
      async addListener(_, listener) {
        listeners.add(listener);
        return { remove: () => listeners.delete(listener) };
      },
    };
    window.Capacitor = { Plugins: { App } };
  });
  await follow(page, recipe('Ship with Capacitor'));
  const back = () => page.run(() => listeners.forEach((it) => it())).then(() => page.step(2));

  await back();
  assert.match(await page.words(), /Paused/);
  await back();
  assert.doesNotMatch(await page.words(), /Paused/);
  await back();
  await page.click('Exit');
  assert.deepEqual(await page.takeLog(), ['done', 'exit']);
});
