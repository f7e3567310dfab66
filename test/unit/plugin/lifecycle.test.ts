import { InputSystemPlugin, actionMap, button, inputSystemOf, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const map = actionMap('living', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South', 'Mouse.Left']),
});

function useIn(scene) {
  const log = [];
  const { actions } = scene.inputSystem.use(map);
  for (const event of ['press', 'release', 'cancel']) actions.jump.on(event, () => log.push(event));
  return { ...actions, log };
}

test('game.pause() cancels at once, and what happens meanwhile is not heard late', async () => {
  const t = await bootGame();
  const { move, log } = useIn(t.scene);
  const pad = t.connectPad();
  const stick = t.scene.add.joystick();
  t.keys.down('Space');
  t.touch.start(stick.x, stick.y).move(stick.x, 0);
  t.step();
  t.game.pause();
  expect([log, move.y, stick.value.y]).toEqual([['press', 'cancel'], 0, 0]);

  t.keys.up('Space');
  expect(t.keys.press('Space')).toBe(false);
  t.mouse.click(400, 100);
  pad.press('South');
  t.keys.down('KeyD');
  t.game.resume();
  t.step(2);
  expect([log, move.x, move.y]).toEqual([['press', 'cancel'], 1, 0]);
});

test("a paused game can be resumed by Phaser's own click, which then fires nothing", async () => {
  const t = await bootGame();
  const { log } = useIn(t.scene);
  t.scene.input.on('pointerdown', () => t.game.resume());
  t.game.pause();
  t.mouse.click(400, 100);
  t.step(2);
  expect([t.game.isPaused, log]).toEqual([false, []]);
});

test.each([
  ['stopping its scene', (t) => t.game.scene.stop(t.scene)],
  ['removing its scene', (t) => t.game.scene.remove('play')],
  ['destroying the game', (t) => t.destroy()],
])('%s cancels a press, and leaves no handle or control', async (_, end) => {
  const t = await bootGame({ scene: { key: 'play' } });
  const other = t.game.scene.add('other', {}, true).inputSystem;
  const { log } = useIn(t.scene);
  const { x, y } = t.scene.add.touchButton();
  t.touch.start(x, y);
  t.step();
  end(t);
  expect([log, other.handles.length, other.touchControls.length]).toEqual([
    ['press', 'cancel'],
    0,
    0,
  ]);
});

test('all scenes see a press on the same frame', async () => {
  const seen = [];
  const scene = ['low', 'high'].map((key) => ({
    key,
    active: true,
    create() {
      this.hero = useIn(this);
    },
    update() {
      if (this.hero.jump.justPressed) seen.push(key);
    },
  }));
  const t = await bootGame({ scene });
  t.keys.press('Space');
  t.step();
  expect(seen).toEqual(['high', 'low']);
});

test('plugins.install reaches the scenes that are already running', async () => {
  const t = await bootGame({ plugins: {} });
  const other = t.game.scene.add('other', {}, true);
  t.scene.plugins.install('InputSystem', InputSystemPlugin, true, 'controls');
  expect(inputSystemOf(other) === other.controls).toBe(true);
});

test('without the plugin, the errors say how to install it', async () => {
  await bootGame();
  const { scene } = await bootGame({ plugins: {}, scene: { key: 'bare' } });
  expect(() => scene.add.joystick()).toThrow("plugins.install('InputSystem'");
  expect(() => inputSystemOf(scene)).toThrow('"bare" does not have InputSystemPlugin');
});

test('a scene without any plugin of its own can still have a stick', async () => {
  const t = await bootGame();
  const { move } = useIn(t.scene);
  const stick = t.game.scene.add('hud', { plugins: [] }, true).add.joystick();
  t.touch.start(stick.x, stick.y).move(0, stick.y);
  t.step();
  expect(move.x).toBe(-1);
});

test('misspelt settings and a missing map are refused', async () => {
  const { inputSystem } = await bootGame();
  expect(() => inputSystem.configure({ storagekey: 'a' })).toThrow('Did you mean "storageKey"');
  expect(() => inputSystem.use(undefined)).toThrow('takes an action map');
  expect(() => inputSystem.on('touchstart', () => {})).toThrow('Unknown event "touchstart"');
});
