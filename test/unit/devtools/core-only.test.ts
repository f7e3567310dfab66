import { actionMap, button, createInputSystem, vector } from 'phaser-input-system';
import { inspect, record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { monkey } from './monkey';

afterEach(destroyGames);

const hero = actionMap('hero', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South', 'Mouse.Left', 'Touch.Press']),
});
const coreOnly = () => ({
  plugins: { scene: [{ key: 'Core', plugin: createInputSystem(), mapping: 'inputSystem' }] },
});

async function play(config) {
  const log = [];
  let actions;
  const t = await bootGame({
    ...config,
    scene: {
      create() {
        log.length = 0;
        actions = this.inputSystem.use(hero).actions;
      },
      update() {
        log.push([actions.move.x, actions.jump.state, this.inputSystem.device].join());
      },
    },
  });
  return { t, log, start: () => t.scene.scene.restart() };
}

test('a game with no features records and replays, pads included', async () => {
  const live = await play(coreOnly());
  const playFrame = monkey(live.t, 1);
  for (let i = 0; i < 50; i++) playFrame();
  const recorder = record(live.t.scene, { start: live.start });
  for (let i = 0; i < 500; i++) playFrame();
  const text = recorder.stop();
  live.t.destroy();

  const { t, log, start } = await play(coreOnly());
  const pad = t.connectPad({ id: 'Own' });
  t.step();
  t.step(replay(t.scene, text, { start }).frames);
  expect(log).toEqual(live.log);
  expect(log.some((line) => line.endsWith('gamepad'))).toBe(true);
  t.step(2);
  pad.leftStick(1, 0);
  t.step();
  expect(log.at(-1)).toBe('1,idle,gamepad');
});

async function recordJump(config, key, before?) {
  const { t } = await play(config);
  before?.(t);
  const recorder = record(t.scene);
  t.keys.down(key);
  t.step(2);
  const text = recorder.stop();
  t.destroy();
  return text;
}

test.each([
  ['with every feature', 'with none', {}, coreOnly()],
  ['with no features', 'with all', coreOnly(), {}],
])('a recording made %s plays in a game %s', async (_made, _played, made, played) => {
  const text = await recordJump(made, 'Space');
  const { t, log } = await play(played);
  t.step(replay(t.scene, text).frames);
  expect(log.at(-1)).toBe('0,holding,keyboard');
});

test('a recording with changed bindings asks for the feature that it needs', async () => {
  const text = await recordJump({}, 'KeyX', (t) => t.inputSystem.bindings.set('hero.jump', 'KeyX'));
  const { t } = await play(coreOnly());
  expect(() => replay(t.scene, text)).toThrow('changed bindings needs rebindingFeature');
});

test('the inspector works in a game with no features', async () => {
  const { t } = await play(coreOnly());
  const inspector = inspect(t.scene);
  t.connectPad({ id: 'Own' }).press('South');
  t.keys.down('KeyW');
  t.step();
  expect(`${inspector}`).toContain('Keyboard: KeyW');
  expect(`${inspector}`).toContain('Pad 0: Own; player 0; South');
  expect(`${inspector}`).toContain('KeyW: taken by hero.move');
});
