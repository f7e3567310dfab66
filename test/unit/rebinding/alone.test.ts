import { actionMap, button, createInputSystem, rebindingFeature } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const hero = actionMap('hero', { jump: button(['Space', 'Pad.South']) });
const plugin = createInputSystem(rebindingFeature);
const boot = () =>
  bootGame({ plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] } });

test('with no other feature, a captured key works', async () => {
  const t = await boot();
  const { jump } = t.inputSystem.use(hero).actions;
  const result = t.inputSystem.bindings.capture(jump);
  t.keys.press('KeyJ');
  t.step();
  expect((await result).binding).toBe('KeyJ');
  t.keys.down('KeyJ');
  t.step();
  expect(jump.down).toBe(true);
  expect(() => t.inputSystem.players).toThrow('needs playersFeature');
});
