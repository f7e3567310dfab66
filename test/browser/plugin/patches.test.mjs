// What each patch relies on in Phaser, on every version, and that it leaves nothing behind.
// Clipping is in scroll-view.test.mjs, the snapped Image and DOM elements in kit/skin.test.mjs, and
// fed keys in joystick/any-game.test.mjs.
import { assert, test } from '../support/index.mjs';

/** Boots an empty game. In the page, `patched()` lists the methods that differ from their class's. */
async function boot(open, config = {}) {
  const page = await open({ touch: true });
  await page.boot((config) => ({ scene: {}, ...config }), config);
  await page.run(() => {
    const targets = { manager: game.input, scene: scene.input };
    window.patched = () =>
      Object.entries(targets).flatMap(([name, target]) =>
        Object.keys(target)
          .filter((key) => typeof Object.getPrototypeOf(target)[key] === 'function')
          .map((key) => `${name}.${key}`),
      );
    window.box = (x, y, owner = scene) => owner.add.rectangle(x, y, 80, 80, 0xff0000);
    window.draggable = (x, y) =>
      box(x, y)
        .setInteractive({ draggable: true })
        .on('dragstart', () => log.push(`drag ${x}`));
  });
  return page;
}

/** Drags a finger from each of these places, and leaves them all down. */
async function dragFrom(page, ...places) {
  await page.step(2);
  for (const [x, y] of places) await (await page.touch.start(x, y)).move(x + 30, y);
  await page.step();
  return page.takeLog();
}

const DRAGGABLES = [100, 300, 500].map((x) => [x, 100]);
const addDraggables = (page) => page.run(() => [100, 300, 500].forEach((x) => draggable(x, 100)));

test('a game that only reads actions and pointers gets no patch', async ({ open }) => {
  const page = await boot(open);
  await page.run(() => {
    const { actionMap, button } = PhaserInputSystem;
    const map = actionMap('hero', { fire: button(['Space', 'Mouse.Left', 'Touch.Press']) });
    scene.inputSystem.use(map).actions.fire.on('press', () => log.push('fire'));
    scene.inputSystem.on('touchend', () => scene.inputSystem.worldPointer());
  });
  await page.keys.press('Space');
  await page.mouse.click(100, 100);
  await page.touch.tap(100, 100);
  await page.step(3);
  assert.deepEqual(await page.takeLog(), ['fire', 'fire', 'fire']);
  assert.deepEqual(await page.run(() => patched()), []);
});

for (const touch of [true, false]) {
  test(`a pan gets each move once, with Phaser's touch input ${touch ? 'on' : 'off'}`, async ({
    open,
  }) => {
    const page = await boot(open, { input: { touch } });
    await page.run(() => {
      scene.inputSystem.gestures.on('pan', ({ dx }) => log.push(dx));
      scene.input.on('pointermove', () => log.push('Phaser'));
    });
    assert.deepEqual(await dragFrom(page, [100, 100]), touch ? ['Phaser', 30] : [30]);
    assert.deepEqual(await page.run(() => patched()), touch ? ['manager.onTouchMove'] : []);
  });
}

for (const activePointers of [1, 3]) {
  test(`Phaser gets as many fingers as without the plugin, with ${activePointers} pointers`, async ({
    open,
  }) => {
    const input = { activePointers };
    const bare = await boot(open, { input, plugins: {} });
    await addDraggables(bare);
    const expected = await dragFrom(bare, ...DRAGGABLES);
    if (activePointers === 1) assert.deepEqual(expected, ['drag 100']);

    const unused = await boot(open, { input });
    await addDraggables(unused);
    assert.deepEqual(await dragFrom(unused, ...DRAGGABLES), expected);

    // Phaser sees the finger on the second stick too, since that one waits before it takes it.
    const page = await boot(open, { input });
    await addDraggables(page);
    await page.run(() => {
      scene.add.joystick({ x: 100, y: 500 });
      scene.add.joystick({ x: 700, y: 500, activationDelay: 5000 });
    });
    assert.deepEqual(await dragFrom(page, [100, 500], [700, 500], ...DRAGGABLES), expected);
  });
}

test('the pointer patches filter presses, and come out with the game', async ({ open }) => {
  const page = await boot(open);
  await page.run(() => {
    for (const event of ['pointerdown', 'pointermove', 'pointerup', 'wheel'])
      scene.input.on(event, () => log.push(event));
    const child = box(300, 100).setInteractive();
    child.on('pointerdown', () => log.push('child'));
    scene.inputSystem.ui.push(scene.add.screen().add(child));
  });
  await page.step(2);
  await page.mouse.click(100, 100);
  await page.mouse.wheel(100);
  await page.touch.tap(100, 100);
  await page.touch.tap(300, 100);
  assert.deepEqual(await page.takeLog(), ['child']);
  // `patched` lists only methods that Phaser's class has, so this fails if one is renamed.
  assert.deepEqual((await page.run(() => patched())).sort(), [
    'manager.hitTest',
    'manager.onMouseDown',
    'manager.onMouseMove',
    'manager.onMouseUp',
    'manager.onMouseWheel',
    'manager.onTouchMove',
    'manager.onTouchStart',
    'manager.updateInputPlugins',
    'scene.emit',
    'scene.hitTestPointer',
    'scene.isActive',
  ]);
  await page.run(() => game.destroy(true));
  await page.step();
  assert.deepEqual(await page.run(() => patched()), []);
});

test("other plugins' wrappers go on working, whichever came first", async ({ open }) => {
  const page = await boot(open);
  await page.run(() => {
    const wrap = (target, name, label) => {
      const next = target[name];
      return (target[name] = function (...args) {
        log.push(label);
        return next.apply(this, args);
      });
    };
    const wrapAll = (when) => [
      wrap(scene.input, 'hitTestPointer', `${when} hit test`),
      wrap(game.input, 'onMouseDown', `${when} mouse`),
    ];
    box(100, 100)
      .setInteractive()
      .on('pointerdown', () => log.push('clicked'));
    wrapAll('earlier');
    const screen = scene.add.screen();
    scene.inputSystem.ui.push(screen);
    window.wrappers = wrapAll('later');
    wrap(Phaser.Input.InputManager.prototype, 'updateInputPlugins', 'class');
    screen.destroy();
  });
  await page.step(2);
  await page.mouse.click(100, 100);
  assert.deepEqual([...new Set(await page.takeLog())].sort(), [
    'class',
    'clicked',
    'earlier hit test',
    'earlier mouse',
    'later hit test',
    'later mouse',
  ]);
  const kept = await page.run(async () => {
    const [plugin, manager] = [scene.input, game.input];
    game.destroy(true);
    await harness.step();
    return [plugin.hitTestPointer === wrappers[0], manager.onMouseDown === wrappers[1]];
  });
  assert.deepEqual(kept, [true, true]);
});

test(
  'the fixed camera draws and hit-tests what is pinned, until the last is destroyed',
  { rendering: true },
  async ({ open }) => {
    const page = await boot(open);
    await page.run(() => {
      scene.cameras.main.setZoom(3).setScroll(900, 900);
      window.pinned = scene.inputSystem.view.pin(box(100, 100).setInteractive());
      pinned.on('pointerdown', () => log.push('pinned'));
    });
    await page.step(2);
    await page.mouse.click(100, 100);
    assert.deepEqual(await page.takeLog(), ['pinned']);
    assert.deepEqual(await page.pixel(100, 100), [255, 0, 0, 255]);
    await page.run(() => pinned.destroy());
    assert.ok(!(await page.run(() => patched())).includes('scene.hitTestPointer'));
  },
);

test("a listener that throws leaves a GameObject's other listeners their event", async ({
  open,
}) => {
  const page = await boot(open);
  await page.run(() => {
    const object = box(100, 100);
    const screen = scene.add.screen();
    screen.item(object, () => {});
    function note() {
      log.push(this.name);
    }
    object.once('confirm', () => {
      throw new Error('from the game');
    });
    object.once('confirm', note, { name: 'once' }).on('confirm', note, { name: 'always' });
    scene.inputSystem.ui.push(screen);
  });
  for (let i = 0; i < 2; i++) {
    await page.step();
    await page.keys.press('Enter');
  }
  await page.step();
  assert.deepEqual(await page.takeLog(), ['once', 'always', 'always']);
  const errors = await page.takeErrors();
  assert.deepEqual(
    errors.map(({ message }) => /from the game/.test(message)),
    [true],
  );
});

test('an item that is dropped in another scene belongs to it, and outlives its first', async ({
  open,
}) => {
  const page = await boot(open);
  await page.run(() => {
    const sprite = scene.add.sprite(0, 0, '__WHITE').setDisplaySize(60, 60).setInteractive();
    sprite.on('pointerover', () => log.push('over'));
    sprite.preUpdate = () => (window.updates = (window.updates ?? 0) + 1);
    window.item = scene.add.dragItem(0, 0, sprite);
    scene.add.dragArea(100, 100, 80, 80).add(item);
    window.other = game.scene.add('other', {}, true);
    other.add.dragArea(400, 100, 80, 80);
  });
  await page.step(2);
  const finger = await page.touch.start(100, 100);
  for (const x of [200, 400]) await finger.move(x, 100).then(() => page.step());
  await finger.end();
  await page.advance(500);
  await page.run(() => void game.scene.stop(scene));
  await page.step(2);
  await page.run(() => void (log.length = window.updates = 0));
  await page.mouse.move(400, 100);
  await page.step(3);
  assert.deepEqual(await page.run(() => [item.scene === other, updates, log]), [true, 3, ['over']]);
});

test("a replay sets the scenes' delta and skips frames", async ({ open }) => {
  const page = await open({ entries: ['devtools'] });
  await page.boot(() => ({ scene: { update: (_time, delta) => log.push(delta) } }));
  await page.run(() => void (window.recorder = PhaserInputSystemDevtools.record(scene)));
  await page.takeLog();
  await page.step(20);
  const recorded = await page.takeLog();
  await page.run(() => {
    PhaserInputSystemDevtools.replay(scene, recorder.stop(), { speed: 0.5 });
  });
  await page.step(40, 1000 / 120);
  const replayed = await page.takeLog();
  assert.ok(replayed.length > 5 && replayed.length < 15, `${replayed.length} frames ran`);
  assert.deepEqual(replayed, recorded.slice(0, replayed.length));
});

test("a camera's private rotation, fade and preRender are what they seem", async ({ open }) => {
  const page = await boot(open);
  const seen = await page.run(() => {
    const camera = scene.cameras.main.setRotation(0.5).fadeOut(1000);
    const target = { x: 400, y: 300 };
    camera.fadeEffect.update(0, 250);
    camera.startFollow(target).renderList.push(box(0, 0));
    target.x += 100;
    camera.preRender();
    return [camera.rotation, camera.fadeEffect.alpha, camera.scrollX, camera.renderList.length];
  });
  assert.deepEqual(seen, [0.5, 0.25, 100, 0]);
});

test('a screen learns of a child, whichever method adds it', async ({ open }) => {
  const page = await boot(open);
  await page.run(() => {
    const screen = scene.add.screen();
    const item = (name, y) => scene.add.dragItem(400, y, box(0, 0)).setName(name);
    scene.inputSystem.ui.push(screen);
    screen.add(item('add', 100)).addAt(item('addAt', 200));
    screen.add(scene.add.container(0, 0, [item('nested', 300)]));
  });
  const focused = [];
  for (const y of [100, 200, 300]) {
    await page.step();
    await page.mouse.move(400, y);
    await page.step();
    focused.push(await page.run(() => scene.inputSystem.ui.focused?.name));
  }
  assert.deepEqual(focused, ['add', 'addAt', 'nested']);
});

test('a scene that a menu has paused can still be sent to sleep', async ({ open }) => {
  const page = await boot(open);
  await page.run(() => {
    window.other = game.scene.add('other', {}, true);
    scene.inputSystem.ui.push((window.menu = scene.add.screen({ pauses: 'other' })));
  });
  await page.step(2);
  assert.ok(await page.run(() => other.sys.isPaused()));
  await page.run(() => void other.scene.sleep());
  await page.step(2);
  await page.run(() => void menu.close());
  const state = await page.run(() => [other.sys.isSleeping(), Object.hasOwn(other.sys, 'sleep')]);
  assert.deepEqual(state, [true, false]);
});
