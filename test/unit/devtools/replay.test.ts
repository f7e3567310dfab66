import { actionMap, button, vector } from 'phaser-input-system';
import { readRecording, record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);
afterEach(() => localStorage.clear());

const hero = actionMap('hero', {
  move: vector(['WASD', 'Pad.LeftStick'], { deadzone: 0 }),
  jump: button(['Space', 'Pad.South']),
  dash: button('KeyK', { taps: 2 }),
});

async function play(config = {}) {
  const t = await bootGame(config);
  const { actions } = t.inputSystem.use(hero);
  const log = [];
  for (const name of ['jump', 'dash'])
    for (const event of ['press', 'release', 'cancel'])
      actions[name].on(event, () => log.push(`${name} ${event}`));
  for (const event of ['join', 'leave', 'disconnect', 'reconnect', 'doubleclick'] as const)
    t.inputSystem.on(event, () => log.push(event));
  t.inputSystem.gestures.on('doubletap', () => log.push('doubletap'));
  return { t, log, ...actions };
}

async function recorded(act, before?) {
  const { t } = await play();
  before?.(t);
  const recorder = record(t.scene);
  t.step();
  act(t);
  t.step(10);
  const text = recorder.stop();
  t.destroy();
  return text;
}

test('what a replay holds at its end is cancelled, and the player has the game again', async () => {
  const text = await recorded((t) => {
    t.keys.down('Space');
    t.touch.start(100, 100);
    t.connectPad().leftStick(1, 0);
  });
  const { t, log, move, jump } = await play();
  const playback = replay(t.scene, text);
  t.step(playback.frames);
  expect([move.x, jump.down, t.inputSystem.touches.length]).toEqual([1, true, 1]);
  t.step(2);
  expect([move.x, jump.down, t.inputSystem.touches.length]).toEqual([0, false, 0]);
  expect(await playback.finished).toBe('ended');
  t.keys.press('Space');
  t.step(2);
  expect(log.slice(-3)).toEqual(['jump cancel', 'jump press', 'jump release']);
  expect(t.inputSystem.players.padOf(0)).toBeUndefined();
});

test('a replay can be stopped from one of its own callbacks', async () => {
  const text = await recorded((t) => t.keys.down('Space'));
  const { t, log, jump } = await play();
  const playback = replay(t.scene, text);
  jump.once('press', () => playback.stop());
  t.step(4);
  expect([await playback.finished, playback.frame]).toEqual(['stopped', 2]);
  expect(log).toEqual(['jump press', 'jump cancel']);
});

test('an interruptible replay ends at a press that the game never hears', async () => {
  const text = await recorded(() => {});
  const { t, log } = await play();
  const pad = t.connectPad();
  t.step();
  log.length = 0;
  const playback = replay(t.scene, text, { interruptible: true });
  t.mouse.move(50, 50);
  pad.leftStick(0.6, 0);
  t.step(2);
  expect(playback.playing).toBe(true);
  pad.press('South');
  t.step(3);
  expect([await playback.finished, log]).toEqual(['interrupted', []]);
});

test('recording does not announce the pads again, and keeps a held stick', async () => {
  const { t, log, move } = await play();
  t.connectPad().leftStick(0, 1);
  t.step();
  log.length = 0;
  record(t.scene);
  t.step();
  expect([log, move.y]).toEqual([[], 1]);
});

test('the real pads are back with their players after a replay, bar one that was unplugged', async () => {
  const text = await recorded(
    () => {},
    (t) => [0, 1, 2].forEach((index) => t.connectPad({ id: 'Recorded', index })) ?? t.step(),
  );
  const { t, log, move } = await play();
  const { players } = t.inputSystem;
  const [kept, pulled] = ['Kept', 'Pulled'].map((id) => t.connectPad({ id }));
  t.step();
  log.length = 0;
  const playback = replay(t.scene, text);
  kept.leftStick(-1, 0);
  pulled.disconnect();
  t.step(playback.frames);
  expect([players.list, players.padOf(0).id, move.x]).toEqual([[0, 1, 2], 'Recorded', 0]);
  t.step(2);
  expect([players.list, players.padOf(0).id, move.x]).toEqual([[0, 1], 'Kept', -1]);
  expect(log).toEqual(['disconnect']);
});

test("a replay uses the recorded bindings, and leaves the player's saved ones alone", async () => {
  const text = await recorded(
    (t) => t.keys.press('KeyX'),
    (t) => t.inputSystem.bindings.set('hero.jump', 'KeyX'),
  );
  const { t, log } = await play();
  const { bindings } = t.inputSystem.configure({ storageKey: 'saved' });
  bindings.set('hero.jump', 'KeyZ');
  const saved = localStorage.getItem('saved');
  const playback = replay(t.scene, text);
  t.inputSystem.configure({ storageKey: 'saved' });
  t.step(playback.frames);
  bindings.reset();
  t.step();
  expect(log).toEqual(['jump press', 'jump release']);
  expect([bindings.get('hero.jump'), localStorage.getItem('saved')]).toEqual([['KeyZ'], saved]);
});

test.each([
  ['multi-tap', (t) => t.keys.press('KeyK')],
  ['double click', (t) => t.mouse.click(50, 50)],
  ['double tap', (t) => t.touch.tap(50, 50)],
])('half of a %s from before a recording does not count in it', async (_, half) => {
  const { t, log } = await play();
  half(t);
  t.step(2);
  record(t.scene);
  t.step();
  half(t);
  t.step(2);
  expect(log).toEqual([]);
});

test('a press made while a recording starts is kept for the restarted game', async () => {
  const presses = [];
  let runs = 0;
  const t = await bootGame({
    scene: {
      create() {
        const run = ++runs;
        this.inputSystem.use(hero).actions.jump.on('press', () => presses.push(run));
      },
    },
  });
  const recorder = record(t.scene, { start: () => t.scene.scene.restart(), data: { seed: 7 } });
  t.keys.press('Space');
  t.step(5);
  const start = jest.fn(() => t.scene.scene.restart());
  replay(t.scene, recorder.stop(), { start });
  t.step(5);
  expect([presses, start.mock.calls]).toEqual([[2, 3], [[{ seed: 7 }]]]);
});

test('the time that scenes get never goes back, even after a fast replay', async () => {
  const text = await recorded((t) => t.step(20, 100));
  const times = [];
  const { t } = await play({ scene: { update: (time) => times.push(time) } });
  t.step(replay(t.scene, text).frames + 10, 1);
  expect(times).toEqual([...times].sort((a, b) => a - b));
  expect(times.at(-1) - times.at(-6)).toBeCloseTo(5);
});

test('typing in a text field leaves no trace in a recording', async () => {
  const field = document.body.appendChild(document.createElement('input'));
  const typing = await recorded((t) => {
    field.focus();
    for (const key of ['Shift+KeyH', 'KeyU', 'Digit2', 'Space', 'CapsLock']) t.keys.press(key);
  });
  field.remove();
  const { names, frames } = JSON.parse(typing);
  expect([names, frames.slice(1).flat().filter(Array.isArray)]).toEqual([[], []]);
});

test('a recording that reaches its size limit stops, and what it has replays', async () => {
  const { t, log } = await play();
  const recorder = record(t.scene, { maxSize: 2000 });
  const heard = [];
  for (let i = 0; i < 500; i++) {
    t.keys.press('Space');
    t.step();
    heard.push([...log]);
  }
  const text = await recorder.finished;
  expect([recorder.recording, recorder.full, recorder.stop()]).toEqual([false, true, text]);
  expect(text.length).toBeGreaterThan(1900);
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(log.filter((it) => it === 'jump press')).toHaveLength(500);

  const second = await play();
  second.t.step(replay(second.t.scene, text).frames);
  expect(second.log).toEqual(heard[recorder.frames - 1]);
});

test('frames with no input take no room', async () => {
  const [short, long] = [
    await recorded((t) => t.step(10, 16)),
    await recorded((t) => t.step(5000, 16)),
  ];
  expect(long.length - short.length).toBeLessThan(30);
});

test('destroying the game ends a recording and a replay', async () => {
  const { t } = await play();
  const recorder = record(t.scene);
  t.step(3);
  t.destroy();
  const text = await recorder.finished;
  expect(readRecording(text).frames).toBe(3);

  const second = await play();
  const playback = replay(second.t.scene, text);
  second.t.step();
  second.t.destroy();
  expect(await playback.finished).toBe('stopped');
});

test.each<[string, (scene: any) => unknown]>([
  ['must be a scene', (scene) => record(scene.inputSystem)],
  ['already recording', (scene) => [record(scene), record(scene)]],
  ['already replaying', (scene) => [replay(scene, record(scene).stop()), record(scene)]],
  ['Unknown option "seed"', (scene) => record(scene, { seed: 1 } as any)],
  ['"maxSize" must be', (scene) => record(scene, { maxSize: 1e9 })],
  ['data and bindings alone', (scene) => record(scene, { maxSize: 1000, data: 'x'.repeat(1000) })],
  ['"speed" must be', (scene) => replay(scene, record(scene).stop(), { speed: 0 })],
])('a mistake gets an error that says: %s', async (message, mistake) => {
  const { t } = await play();
  expect(() => mistake(t.scene)).toThrow(message);
});
