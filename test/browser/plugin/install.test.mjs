import { assert, test } from '../support/index.mjs';

/** Runs in the page: what every scene below does once it has the plugin. */
function definePlay() {
  window.play = (scene, mapping = 'inputSystem') => {
    const { key } = scene.sys.settings;
    scene[mapping].scope().onKey('Space', () => log.push(key));
    scene[mapping].scope().onKey('Pad.South', () => log.push(`${key} by touch`));
    scene.add.touchButton({ x: 400, y: 100 });
  };
  window.install = (scene) =>
    scene.plugins.install('InputSystem', InputSystemPlugin, true, 'inputSystem');
}

const ways = {
  'the config, under another name': () => ({
    plugins: { scene: [{ key: 'Controls', plugin: InputSystemPlugin, mapping: 'controls' }] },
    create: (scene) => play(scene, (window.mapping = 'controls')),
  }),
  "the config's global plugins": () => ({
    plugins: { global: [{ key: 'InputSystem', plugin: InputSystemPlugin, start: true }] },
    create: (scene) => play(scene),
  }),
  installScenePlugin: () => ({
    create(scene) {
      scene.plugins.installScenePlugin(
        'InputSystem',
        InputSystemPlugin,
        'inputSystem',
        scene,
        true,
      );
      play(scene);
    },
  }),
  'plugins.install': () => ({ create: (scene) => (install(scene), play(scene)) }),
  'plugins.install on top of the config': () => ({
    plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
    create: (scene) => (install(scene), play(scene)),
  }),
  'load.scenePlugin': () => ({
    preload(scene) {
      scene.load.scenePlugin(
        'InputSystemPlugin',
        '/bundles/index.js',
        'inputSystem',
        'inputSystem',
      );
    },
    create: (scene) => play(scene),
  }),
};

async function pressSpace(page) {
  await page.keys.press('Space');
  await page.step(2);
  return (await page.takeLog()).sort();
}

for (const [name, way] of Object.entries(ways)) {
  test(`installed by ${name}, it works at once, after restarts and in later scenes`, async ({
    open,
  }) => {
    const page = await open({ touch: true, plugin: name.startsWith('load') ? 'served' : true });
    await page.run(definePlay);
    await page.boot((source) => {
      const { plugins = {}, preload, create } = eval(source)();
      const scene = new Phaser.Scene('first');
      scene.preload = () => preload?.(scene);
      scene.create = () => create(scene);
      return { plugins, scene };
    }, `${way}`);
    assert.deepEqual(await pressSpace(page), ['first']);

    const countListeners = () => page.run(() => scene.events.listenerCount('pause'));
    const listeners = await countListeners();
    for (let restart = 0; restart < 3; restart++) {
      await page.run(() => void scene.scene.restart());
      await page.step();
      await page.stepUntil(() => scene.sys.isActive());
    }
    assert.ok((await countListeners()) <= listeners);
    await page.run(() => play(game.scene.add('later', {}, true), window.mapping));
    await page.touch.tap(400, 100);
    assert.deepEqual(await pressSpace(page), [
      'first',
      'first by touch',
      'later',
      'later by touch',
    ]);
    assert.deepEqual(
      page.messages.filter((line) => /^(warn|error)/.test(line)),
      [],
    );
  });
}

test('two games on a page each work, and one outlives the other', async ({ open }) => {
  const page = await open();
  await page.run(definePlay);
  const boot = (key) =>
    page.boot(
      (key) => ({
        height: 200,
        plugins: {},
        scene: {
          key,
          create() {
            install(this);
            play(this);
            this.inputSystem.on('mousedown', () => log.push(`${key} click`));
            this.input.keyboard.on('keydown-SPACE', () => log.push(`${key} in Phaser`));
          },
        },
      }),
      key,
    );
  await boot('a');
  await page.run(() => void (window.first = game));
  await boot('b');
  await page.mouse.click(400, 50);
  const heard = new Set(await pressSpace(page));
  assert.deepEqual([...heard], ['a', 'a in Phaser', 'b', 'b click', 'b in Phaser']);

  await page.run(() => first.destroy(true));
  await page.step();
  await boot('c');
  assert.deepEqual([...new Set(await pressSpace(page))], ['b', 'b in Phaser', 'c', 'c in Phaser']);
});

// With the two ways that are left out, Phaser gives later scenes the first class of that key.
for (const [name, way] of Object.entries(ways).filter(([name]) => !/ScenePlugin/i.test(name))) {
  test(`two games installed by ${name} have each their own features`, async ({ open }) => {
    const page = await open();
    await page.run(definePlay);
    const featuresOf = async (feature) => {
      await page.boot(
        (source, feature) => {
          window.InputSystemPlugin = PhaserInputSystem.createInputSystem(
            PhaserInputSystem[feature],
          );
          window.play = () => {};
          const { plugins = {}, create } = eval(source)();
          const scene = new Phaser.Scene('first');
          scene.create = () => create(scene);
          return { plugins, scene };
        },
        `${way}`,
        feature,
      );
      return page.run(() =>
        [scene, game.scene.add('later', {}, true)].map(({ add }) =>
          ['screen', 'joystick'].filter((factory) => {
            try {
              return add[factory]();
            } catch (error) {
              if (!/needs \w+Feature/.test(error.message)) throw error;
            }
          }),
        ),
      );
    };
    assert.deepEqual(await featuresOf('menusFeature'), [['screen'], ['screen']]);
    assert.deepEqual(await featuresOf('touchControlsFeature'), [['joystick'], ['joystick']]);
  });
}
