import { actionMap, button, createInputSystem, playersFeature } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const hero = actionMap('hero', { jump: button(['Space', 'Pad.South']) });
const plugin = createInputSystem(playersFeature);
const boot = () =>
  bootGame({ plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] } });

test('with no other feature, a second pad is a second player', async () => {
  const t = await boot();
  const joined = jest.fn();
  t.inputSystem.on('join', joined);
  const jumps = [0, 1].map((player) => t.inputSystem.use(hero, { player }).actions.jump);
  t.connectPad();
  const second = t.connectPad();
  t.step();
  second.press('South');
  t.step();
  expect([joined.mock.calls, jumps.map((it) => it.down)]).toEqual([[[1]], [false, true]]);
  expect(() => t.inputSystem.label('Space')).toThrow('needs promptsFeature');
});
