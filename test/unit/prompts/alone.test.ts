import { actionMap, button, createInputSystem, promptsFeature } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { defineControl } from '../../../src/feature';

afterEach(destroyGames);

const hero = actionMap('hero', { jump: button(['Space', 'Pad.South']) });
const plugin = createInputSystem(promptsFeature);
const boot = () =>
  bootGame({ plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] } });

test('with no other feature, labels follow the device and the pad', async () => {
  const t = await boot();
  const { jump } = t.inputSystem.use(hero).actions;
  expect(t.inputSystem.label(jump)).toBe('Space');
  const pad = t.connectPad({ id: 'DualSense Wireless Controller' });
  t.step();
  pad.press('North');
  t.step();
  expect([t.inputSystem.label(jump), t.inputSystem.label(jump, { player: 0 })]).toEqual([
    'Cross',
    'Cross',
  ]);
  expect(() => t.inputSystem.bindings).toThrow('needs rebindingFeature');
});

test.each([
  ['Motion.Tilt', 'Tilt'],
  ['Motion.Tilt.X', 'Tilt left/right'],
  ['Motion.Tilt.Left', 'Tilt left'],
  ['Keytar.Button3', 'Keytar button3'],
  ['Midi.Bend', 'Pitch wheel'],
  ['Midi.Bend.Positive', 'Pitch wheel positive'],
])("a feature's control %s is called %s", async (name, label) => {
  defineControl('Keytar.Button3', { device: 'touch' });
  defineControl('Midi.Bend', { device: 'touch', shape: 'axis', label: 'Pitch wheel' });
  expect((await boot()).inputSystem.label(name, { device: 'touch' })).toBe(label);
});
