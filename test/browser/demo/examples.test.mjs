import { readFileSync } from 'node:fs';
import { test as plainTest } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { assert, assertNear, test } from '../support/index.mjs';
import { openExample } from './examples-page.mjs';

/** Input, and the words that it brings up. */
const says = (pattern, act) => async (page) => {
  assert.doesNotMatch(await page.words(), pattern);
  await act(page);
  assert.match(await page.words(), pattern);
};

/** Input that moves the last hero to the right. */
const walks = (act) => async (page) => {
  const [before] = await page.placeOf('hero', -1);
  await act(page);
  const [after] = await page.placeOf('hero', -1);
  assert.ok(after > before + 10, `The hero went from ${before} to ${after}.`);
};

async function pushStick(page) {
  const [x, y] = await page.placeOf('Joystick');
  await page.drag([x, y], [x + 100, y]);
}

const trials = {
  yardstick: says(/Paused/, (page) => page.type('Escape')),
  platformer: says(/Paused/, (page) => page.type('Escape')),
  async cards(page) {
    await page.type('Escape');
    assert.ok(await page.run(() => document.querySelector('#menu').open));
  },
  'old-game': says(/Score 0/, (page) => page.type('Enter')),
  actions: walks((page) => page.hold('KeyD')),
  triggers: says(/charge!/, (page) => page.hold('KeyL', 45)),
  'special-moves': says(/Fireball!/, async (page) => {
    for (const key of ['KeyS', 'KeyD']) await page.keys.down(key);
    await page.keys.up('KeyS');
    await page.type('KeyJ');
    await page.keys.up('KeyD');
  }),
  joystick: walks(pushStick),
  dpad: says(/running and jumping/, async (page) => {
    await page.mouse.move(...(await page.placeOf('Run'))).then(page.mouse.down);
    await page.step(2);
    const [[x1, y1], [x2, y2]] = [await page.placeOf('Run'), await page.placeOf('Jump')];
    await page.mouse.move((x1 + x2) / 2, (y1 + y2) / 2).then(() => page.step(2));
  }),
  'cursor-keys': walks(pushStick),
  gestures: says(/longpress/, (page) =>
    page.mouse
      .move(99, 200)
      .then(page.mouse.down)
      .then(() => page.step(35)),
  ),
  async tilt(page) {
    const hold = async (gamma) => {
      await page.run((gamma) => {
        dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 40, gamma }));
      }, gamma);
      await page.step(10);
    };
    await walks(() => page.hold('ArrowRight'))(page);
    await says(/Tilt the phone/, () => hold(0))(page);
    await walks(() => hold(20))(page);
  },
  async 'drag-and-drop'(page) {
    await says(/Dropped the red gem/, () => page.type('Enter', 'ArrowUp', 'Enter'))(page);
    await says(/Dropped the yellow gem/, () => page.drag([490, 520], [540, 220]))(page);
    await page.drag([540, 220], await page.placeOf('DragItem'));
    const places = await page.run(() => all('DragArea')[0].items.map(({ x }) => x));
    assert.deepEqual(
      places.sort((a, b) => a - b),
      [-130, 0, 130],
    );
  },
  cursor: says(/Ding!/, (page) => page.hold('ArrowUp', 27).then(() => page.type('Enter'))),
  'scroll-view': says(/You chose level 8/, (page) =>
    page.type(...Array(7).fill('ArrowDown'), 'Enter'),
  ),
  screens: says(/Kept/, (page) => page.type('ArrowDown', 'Enter', 'Enter', 'Escape')),
  async 'weapon-wheel'(page) {
    await page.keys.down('KeyQ');
    await page.hold('ArrowLeft');
    await says(/Holding: Bomb/, () => page.keys.up('KeyQ').then(() => page.step(20)))(page);
    await page.click('Weapons');
    await page.advance(400);
    await says(/Holding: Axe/, () => page.click('Axe'))(page);
  },
  focus: says(/Off to the Castle/, (page) => page.type('ArrowUp', 'Enter')),
  widgets: says(/Subtitles are on/, (page) => page.click('Subtitles')),
  'controls-screen': says(/Press N to shout/, (page) =>
    page.click('Shout, Keyboard').then(() => page.type('KeyN')),
  ),
  'pixel-art': says(/Volume/, (page) => page.type('KeyE')),
  'text-entry': says(/Pip is in no room/, async (page) => {
    await page.type('Enter');
    await page.tab.keyboard.type('Pip');
    await page.type('Enter');
  }),
  'html-menu': says(/Ada is size 1.25/, (page) => page.type('Escape', 'ArrowDown', 'ArrowRight')),
  prompts: says(/Press A to jump/, async (page) => {
    const pad = await page.connectPad();
    await page.step(2);
    await pad.press('South').then(() => page.step(2));
  }),
  multiplayer: (page) => page.type('Enter').then(() => walks(() => page.hold('ArrowRight'))(page)),
  'character-select': says(/P2 is the Thief/, (page) => page.type('Enter', 'ArrowRight', 'Enter')),
  scopes: says(/Planted at 360, 48/, (page) => page.click('status')),
  async inspector(page) {
    await page.type('KeyF');
    await page.stepUntil(() =>
      [...document.body.children].some((it) =>
        (it.shadowRoot ?? it).textContent.includes('hero.fly is disabled'),
      ),
    );
  },
  async replay(page) {
    await page.click('Record 4 seconds');
    await page.stepUntil(() => words().includes('recording'));
    await walks(() => page.hold('KeyD'))(page);
    const recorded = await page.placeOf('hero');
    await page.stepUntil(() => words().includes('replaying'));
    await page.step(30);
    assertNear(await page.placeOf('hero'), recorded);
  },
};

test(
  "every example starts in the gallery's frame, and answers to input",
  { timeout: 300_000 },
  async (context) => {
    for (const [id, trial] of Object.entries(trials)) {
      const page = await openExample(context, id, { width: 600, height: 1000, iframe: true });
      await trial(page).catch((cause) => assert.fail(`${id}: ${cause.message}`));
      assert.deepEqual(
        page.messages.filter((line) => /^(warn|error)/.test(line)),
        [],
        id,
      );
      assert.equal(await page.run(() => parent.scrollY), 0, `${id} scrolled the gallery`);
      await page.tab.goto('about:blank');
    }
  },
);

test('the gallery lists every example, and runs one beside its source', async ({ open }) => {
  const page = await open({
    demo: 'examples/index.html',
    width: 1280,
    before: 'FORCE_CANVAS = true',
  });
  const links = await page.run(() => [...document.querySelectorAll('nav a')].map((a) => a.hash));
  assert.deepEqual(
    links,
    Object.keys(trials).map((id) => `#${id}`),
  );

  await page.tab.click('a[href="#drag-and-drop"]');
  await page.waitFor(
    () => frames[0].location.search === '?drag-and-drop' && frames[0].game?.isRunning,
  );
  const file = new URL('../../../demo/examples/scenes/drag-and-drop.ts', import.meta.url);
  const shown = await page.run(() => document.querySelector('code').textContent);
  assert.equal(shown, readFileSync(file, 'utf8'));
  assert.ok(await page.run(() => document.querySelectorAll('code .hljs-keyword').length > 5));

  const signSays = (words) =>
    page.waitFor((words) => document.getElementById('keyboard').textContent.includes(words), words);
  await signSays('has the keyboard');
  await page.tab.click('pre');
  await signSays('Click the example');
  await page.tab.click('iframe');
  await signSays('has the keyboard');
});

const IN_A_PHONES_GALLERY = { width: 390, height: 844, touch: true, iframe: true };

test('on a phone, a pinch around the ship zooms, and a tap beside the stick shouts', async (context) => {
  const whole = await openExample(context, 'yardstick', IN_A_PHONES_GALLERY);
  const [x, y] = await whole.placeOf('hero');
  await whole.touch.start(x - 100, y + 100);
  await whole.slide([x + 100, y + 100], [x + 200, y + 100]);
  assertNear(await whole.run(() => game.scene.getScene('arena').cameras.main.zoom), 1.5, 0.1);
  await whole.tab.goto('about:blank');

  const actions = await openExample(context, 'actions', IN_A_PHONES_GALLERY);
  await says(/shout holding/, () => actions.slide([360, 420], [361, 420]))(actions);
});

test('no prompt covers another, however small the frame', async (context) => {
  const page = await openExample(context, 'prompts', { width: 340, height: 700, iframe: true });
  const boxes = await page.run(() => {
    const [scene] = game.scene.scenes;
    return scene.children.list
      .filter((it) => it.info)
      .map((it) => scene.inputSystem.view.bounds(it));
  });
  assert.equal(boxes.length, 16);
  boxes.forEach(({ x, width }, i) => i % 4 < 3 && assert.ok(x + width < boxes[i + 1].x));
});

test('a pad that becomes the first player is shown', async (context) => {
  const page = await openExample(context, 'multiplayer');
  await says(/P1, pad/, async () => {
    const pad = await page.connectPad();
    await page.step(2);
    await pad.press('South').then(() => page.step(2));
  })(page);
});

plainTest("the gallery's address works without its slash", async (context) => {
  const root = fileURLToPath(new URL('../../../demo', import.meta.url));
  const optimizeDeps = { noDiscovery: true };
  const server = await createServer({ root, optimizeDeps, server: { host: '127.0.0.1', port: 0 } });
  context.after(() => server.close());
  const [origin] = (await server.listen()).resolvedUrls.local;
  const { status, url } = await fetch(`${origin}examples`);
  assert.deepEqual([status, url], [200, `${origin}examples/`]);
});
