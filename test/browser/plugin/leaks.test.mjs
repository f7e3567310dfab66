import { assert, test } from '../support/index.mjs';

/** Runs in the page: a game whose scene uses a bit of everything. */
function busyGame() {
  const { actionMap, button, vector } = PhaserInputSystem;
  window.map ??= actionMap('busy', { move: vector('Pad.LeftStick'), jump: button('Space') });
  return {
    scene: {
      create() {
        const { inputSystem, add } = this;
        inputSystem.use(map).actions.jump.on('press', () => log.push('jump'));
        inputSystem.on('touchbegin', () => {}).gestures.on('pinch', () => {});
        inputSystem.scope().repeat('tick', 100, 100, () => {});
        add.joystick().createCursorKeys();
        add.touchButton();
        add.dragArea(100, 100, 50, 50).add(add.dragItem(0, 0, add.rectangle(0, 0, 20, 20)));
        const menu = add.screen({ mode: 'all' });
        menu.item(add.rectangle(300, 300, 50, 20), () => {});
        add.screen({ mode: 'game', isActivated: true }).bind('KeyH', () => {});
      },
    },
  };
}

async function domListeners({ cdp }) {
  const types = [];
  for (const expression of ['window', 'document']) {
    const { objectId } = (await cdp.send('Runtime.evaluate', { expression })).result;
    const { listeners } = await cdp.send('DOMDebugger.getEventListeners', { objectId });
    types.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return types.sort();
}

async function heapSize({ cdp }) {
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

const restart = (page, times) =>
  page.run(async (times) => {
    for (let i = 0; i < times; i++) {
      scene.scene.restart();
      await harness.step();
    }
    const emitters = [game.events, game.scale, game.input.events, scene.events, scene.input];
    const count = (emitter) => emitter.eventNames().flatMap((it) => emitter.listeners(it)).length;
    return [...emitters.map(count), game.textures.getTextureKeys().length];
  }, times);

test('a thousand restarts leave listeners, textures and the heap flat', async ({ open }) => {
  const page = await open();
  await page.boot(busyGame);
  // V8 compiles more code for about the first thousand.
  const before = [await restart(page, 1000), await domListeners(page)];
  const heap = await heapSize(page);
  assert.deepEqual([await restart(page, 1000), await domListeners(page)], before);
  // One scene's objects are tens of kilobytes; this leaves room for compiled code.
  const grown = (await heapSize(page)) - heap;
  assert.ok(grown < 1000 * 1000, `the heap grew by ${grown} bytes`);
  await page.keys.press('Space');
  await page.step();
  assert.deepEqual(await page.takeLog(), ['jump']);
});

test("a destroyed game leaves no listeners but Phaser's, and another works", async ({ open }) => {
  const page = await open({ touch: true });
  const listenersLeftBy = async (config) => {
    const before = await domListeners(page);
    await page.boot(config);
    await page.keys.down('Space');
    const finger = await page.touch.start(100, 500);
    await page.step();
    await page.run(() => game.destroy(true));
    await page.step();
    await page.keys.up('Space');
    await finger.end();
    return (await domListeners(page)).length - before.length;
  };
  const bare = () => ({ plugins: {}, scene: {} });
  // The first game also sets `onblur` and `onfocus`.
  await listenersLeftBy(bare);
  const byPhaser = await listenersLeftBy(bare);
  assert.equal(await listenersLeftBy(busyGame), byPhaser);
  assert.equal(await listenersLeftBy(busyGame), byPhaser);
  assert.deepEqual(await page.takeLog(), ['jump', 'jump']);
});

test('ten destroyed games are collected, as with Phaser alone', async ({ open }) => {
  const gamesLeftBy = async (config) => {
    const page = await open({ touch: true });
    await page.run(() => void (window.games = []));
    for (let i = 0; i < 10; i++) {
      await page.boot(config);
      await page.keys.press('Space');
      await page.touch.tap(100, 100);
      await page.touch.tap(100, 500);
      await page.step(2);
      await page.run(async () => {
        games.push(new WeakRef(game));
        game.destroy(true);
        await harness.step();
        window.game = window.scene = undefined;
      });
    }
    await heapSize(page);
    await heapSize(page);
    return page.run(() => games.filter((it) => it.deref()).length);
  };
  const byPhaser = await gamesLeftBy(() => ({ plugins: {}, scene: {} }));
  assert.ok(byPhaser < 5, 'Phaser alone keeps its games, so this test shows nothing');
  // V8 can hold an object for a function that it is compiling. A leak would keep all ten.
  const left = await gamesLeftBy(busyGame);
  assert.ok(left <= byPhaser + 1, `${left} games are left, and ${byPhaser} with Phaser alone`);
});
