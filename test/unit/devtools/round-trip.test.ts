import Phaser from 'phaser';
import { readRecording, record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { arena } from './arena';
import { monkey } from './monkey';

afterEach(destroyGames);

/** Records from the middle of play, so that controls are held and gestures half made. */
async function recordRandom(config, seed, frames, midway?) {
  const log = [];
  const t = await bootGame({ ...config, scene: arena(log) });
  const playFrame = monkey(t, seed);
  t.inputSystem.bindings.set('hero.fire', ['Mouse.Left', 'Touch.Press', 'KeyD']);
  for (let i = 0; i < 100; i++) playFrame();
  const recorder = record(t.scene, { start: () => t.scene.scene.restart() });
  for (let i = 0; i < frames; i++) {
    if (i === frames / 2) midway?.(t);
    playFrame();
  }
  const result = { text: recorder.stop(), log: [...log] };
  t.destroy();
  return result;
}

/** Replays while another player hammers every device. */
async function replayAmidNoise(config, text, hz) {
  const log = [];
  const t = await bootGame({ ...config, scene: arena(log) });
  const step = t.step.bind(t);
  t.step = () => step(1, 1000 / hz);
  const playFrame = monkey(t, 999);
  for (let i = 0; i < 57; i++) playFrame();
  const playback = replay(t.scene, text, { start: () => t.scene.scene.restart() });
  for (let i = 0; i < playback.frames; i++) playFrame();
  return { t, log: [...log] };
}

function expectSame(actual, expected) {
  const first = expected.findIndex((line, i) => line !== actual[i]);
  const around = (log) => (first < 0 ? log.length : log.slice(Math.max(0, first - 3), first + 3));
  expect(around(actual)).toEqual(around(expected));
}

test('10,000 frames of random input replay exactly, at another scale and frame rate', async () => {
  const scale = { mode: Phaser.Scale.FIT };
  const live = await recordRandom({ scale, pixelSize: 2.05, touchDevice: true }, 1, 10_000);
  const { log } = await replayAmidNoise({ scale, pixelSize: 0.6 }, live.text, 144);

  expect(readRecording(live.text).frames).toBe(10_000);
  expectSame(log, live.log);
  const heard = new Set(log.map((line) => line.split(' ')[1]));
  const expected = `move look zoom jump fire save poke charge dash burst crouch combo pause second
    stick tap doubletap longpress flick pan pinch rotate dragdetected dropped dragcancelled focus
    confirm menu doubleclick touchcancel disconnect reconnect timer`.split(/\s+/);
  expect(expected.filter((word) => !heard.has(word))).toEqual([]);
  expect(live.text.length / 10_000).toBeLessThan(60);
}, 120_000);

test.each([2, 3, 4, 5, 6, 7, 8, 9])(
  'a recording that starts in the middle of play replays exactly (seed %i)',
  async (seed) => {
    const live = await recordRandom({}, seed, 200);
    expectSame((await replayAmidNoise({ pixelSize: 3 }, live.text, 30)).log, live.log);
  },
);

test('a RESIZE game replays at the recorded sizes, and then follows its window again', async () => {
  const scale = { mode: Phaser.Scale.RESIZE };
  const live = await recordRandom({ scale, width: 900, height: 700 }, 10, 1000, (t) =>
    t.resize({ width: 760, height: 1000 }),
  );
  const { t, log } = await replayAmidNoise({ scale, width: 390, height: 840 }, live.text, 60);
  expectSame(log, live.log);
  t.step();
  expect(t.inputSystem.view.viewport).toMatchObject({ width: 390, height: 840, pixelSize: 1 });
  expect([t.scene.cameras.main.width, t.game.scale.scaleMode]).toEqual([390, scale.mode]);
});

test('bindings that change from outside during a recording change in its replay', async () => {
  const live = await recordRandom({}, 11, 600, (t) =>
    t.inputSystem.bindings.set('hero.move', 'Arrows'),
  );
  expectSame((await replayAmidNoise({}, live.text, 60)).log, live.log);
});
