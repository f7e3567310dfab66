import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { actionMap, axis, button, vector } from 'phaser-input-system';
import { readRecording, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { setUpMenuGame } from './menu-game';

afterEach(destroyGames);

// Players keep recordings, so this file is never made again: later versions must open it as it is.
const sample = readFileSync(join(__dirname, '../../fixtures/recording-v1.json'), 'utf8');

const hero = actionMap('hero', {
  move: vector('Pad.LeftStick'),
  jump: button(['Space', 'Pad.South']),
  fire: button('Mouse.Left'),
  zoom: axis('Mouse.Wheel.Y'),
});

async function hear(text) {
  const t = await bootGame();
  const playback = replay(t.scene, text);
  const log = [];
  for (const [name, action] of Object.entries(t.inputSystem.use(hero).actions)) {
    for (const event of ['press', 'cancel'] as const)
      action.on(event, () => log.push(`${playback.frame} ${name} ${event}`));
  }
  t.inputSystem.gestures.on('flick', () => log.push(`${playback.frame} flick`));
  t.step(playback.frames);
  return log;
}

const edited = (edit) => {
  const file = JSON.parse(sample);
  edit(file);
  return JSON.stringify(file);
};

test('a version 1 recording opens and plays', async () => {
  expect(readRecording(sample)).toEqual({ frames: 81, duration: 1280, data: { level: 3 } });
  expect(await hear(sample)).toEqual([
    '2 jump press',
    '12 move press',
    '22 move cancel',
    '32 fire press',
    '42 zoom press',
    '53 flick',
    '72 jump press',
    '77 jump cancel',
  ]);
});

// Version 1 was written when a menu's callbacks still waited for the step.
test.each([1, 2])('a version %i recording works a menu as it did', async (version) => {
  const text = readFileSync(
    join(__dirname, `../../fixtures/recording-menu-v${version}.json`),
    'utf8',
  );
  const t = await bootGame();
  const log = setUpMenuGame(t.scene);
  t.step(replay(t.scene, text).frames);
  expect(log).toEqual(['jump', 'rebind', 'resume', 'jump', 'resume', 'move']);
});

test('a byte-order mark, CRLF and indentation read like a clean file', async () => {
  const saved = `\uFEFF${JSON.stringify(JSON.parse(sample), null, 2).replace(/\n/g, '\r\n')}\r\n`;
  expect(await hear(saved)).toEqual(await hear(sample));
});

test.each<[string, any]>([
  ['not object', JSON.parse(sample)],
  ['it is empty', ' \n'],
  ['cut short', sample.slice(0, -20)],
  ['cut short', '['.repeat(100_000)],
  ['some other JSON', '{"version":1,"bindings":{}}'],
  ['some other JSON', 'null'],
  ['the limit is 16000000', `${'['.repeat(16_000_001)}`],
  ['its version is 3', edited((file) => (file.version = 3))],
  [
    'the name of frames[0].early[0]',
    edited((file) => file.frames.unshift({ early: [[0, 0, 99]] })),
  ],
  ['start must be an object, but it is missing', edited((file) => delete file.start)],
  ['start.viewport.width must be', edited((file) => (file.start.viewport.width = 1e6))],
  ['start.seating.pads[0].slot must be', edited((file) => (file.start.seating.pads[0].slot = 1e9))],
  ['names[0] must be text', edited((file) => (file.names[0] = {}))],
  ['frames[0] must be a list', edited((file) => file.frames.unshift(5))],
  ['frames[0][0] must be a whole number', edited((file) => (file.frames[0][0] = -1))],
  ['the type of frames[0][2]', edited((file) => (file.frames[0][2] = [99]))],
  ['the name of frames[0][2]', edited((file) => (file.frames[0][2] = [0, 0, 99]))],
  ['the x of frames[0][2]', edited((file) => (file.frames[0][2] = [3, 0, 0, null]))],
  ['too many values', edited((file) => (file.frames[0][2] = [11, 0, 0]))],
  ['must be followed by a frame', edited((file) => file.frames.push({}))],
  ['more than 1000000 frames', edited((file) => file.frames.push(999_999))],
  ['Saved bindings', edited((file) => (file.start.bindings = {}))],
  ['Saved bindings', edited((file) => file.frames.push({ bindings: {} }, [0, 0]))],
])('a damaged recording is refused with "%s", and the game plays on', async (cause, text) => {
  const t = await bootGame();
  const { jump } = t.inputSystem.use(hero).actions;
  expect(() => replay(t.scene, text)).toThrow(cause);
  t.keys.down('Space');
  t.step();
  expect(jump.down).toBe(true);
});

test('a recording with any one character changed is refused or plays to its end', async () => {
  const t = await bootGame();
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  t.inputSystem.use(hero);
  const compact = edited(() => {});
  const outcomes = new Set();
  for (let i = 0; i < compact.length; i++) {
    try {
      const playback = replay(t.scene, compact.slice(0, i) + '9-,'[i % 3] + compact.slice(i + 1));
      t.step(playback.frames + 1);
      outcomes.add(await playback.finished);
    } catch (error) {
      outcomes.add(error.message.split(':')[0]);
    }
  }
  jest.restoreAllMocks();
  expect([...outcomes].sort()).toEqual(['The recording cannot be read', 'ended']);
});
