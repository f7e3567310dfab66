import * as library from 'phaser-input-system';
import { actionMap, allFeatures, button, createInputSystem } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const bootWith = (...features) => {
  const plugin = createInputSystem(...features);
  return bootGame({ plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] } });
};

const uses = {
  members: (t, name) => t.inputSystem[name],
  factories: (t, name) => t.scene.add[name](),
  options: (t, name) => t.inputSystem.configure({ [name]: true }),
  events: (t, name) => t.inputSystem.on(name, () => {}),
};

test('everything that a built-in feature adds names that feature when it is missing', async () => {
  const t = await bootWith();
  const expected = {};
  const named = {};
  for (const feature of allFeatures) {
    expect(library[feature.name]).toBe(feature);
    for (const [table, use] of Object.entries(uses)) {
      const added = feature[table] ?? [];
      for (const name of Array.isArray(added) ? added : Object.keys(added)) {
        expected[`${table} ${name}`] = feature.name;
        try {
          use(t, name);
        } catch ({ message }) {
          named[`${table} ${name}`] = /createInputSystem\((\w+)/.exec(message)?.[1] ?? message;
        }
      }
    }
  }
  expect(named).toEqual(expected);
});

test.each([
  [(t) => t.scene.add.joystick(), 'this.add.joystick() needs touchControlsFeature.'],
  [(t) => t.inputSystem.ui, 'inputSystem.ui needs menusFeature.'],
  [
    (t) => t.inputSystem.use(actionMap('zoom', { zoom: library.axis('Gesture.Pinch') })),
    'The control "Gesture.Pinch" needs gesturesFeature.',
  ],
  [
    (t) => t.inputSystem.use(actionMap('lean', { lean: button('Motion.Tilt.Left') })),
    'The control "Motion.Tilt.Left" needs tiltFeature.',
  ],
  [
    (t) => t.inputSystem.use(actionMap('two', { jump: button('Space') }), { player: 1 }),
    'Player 1 needs playersFeature.',
  ],
  [() => createInputSystem('menus'), '"feature" must be a feature, such as menusFeature'],
])('the error says what needed it: %#', async (use, message) => {
  const t = await bootWith();
  expect(() => use(t)).toThrow(message);
});

test('a refused configure applies none of its options', async () => {
  const apply = jest.fn();
  const options = { volume: { rule: [Number.isFinite, 'a number'], apply } };
  const t = await bootWith({ name: 'volumeFeature', setup() {}, options });
  expect(() => t.inputSystem.configure({ volume: 1, announce: true })).toThrow('menusFeature');
  expect(apply).not.toHaveBeenCalled();
});

test('the core alone plays keys, pads and touch', async () => {
  const t = await bootWith();
  const map = actionMap('core', { jump: button(['Space', 'Pad.South', 'Touch.Press']) });
  const press = jest.fn();
  t.inputSystem.use(map, { player: 0 }).actions.jump.on('press', press);
  const pad = t.connectPad();
  for (const act of [() => t.keys.press('Space'), () => t.touch.tap(9, 9), () => pad.press(0)]) {
    act();
    t.step(2);
  }
  expect(press).toHaveBeenCalledTimes(3);
});

test('two games with one key have each their own features', async () => {
  const menus = await bootWith(library.menusFeature);
  const sticks = await bootWith(library.touchControlsFeature);
  for (const scene of [menus.scene, menus.game.scene.add('later', {}, true)]) {
    expect(scene.add.screen().scene).toBe(scene);
    expect(() => scene.add.joystick()).toThrow('needs touchControlsFeature');
  }
  for (const scene of [sticks.scene, sticks.game.scene.add('later', {}, true)]) {
    expect(scene.add.joystick().scene).toBe(scene);
    expect(() => scene.inputSystem.ui).toThrow('needs menusFeature');
  }
});

test('installing again with more features adds them to the game', async () => {
  const t = await bootWith();
  const { inputSystem } = t;
  t.scene.plugins.install('More', createInputSystem(library.menusFeature), true, 'inputSystem');
  expect(t.scene.inputSystem).toBe(inputSystem);
  expect(inputSystem.ui.depth).toBe(0);
});
