import { record, replay } from 'phaser-input-system/devtools';
import { destroyGames } from 'phaser-input-system/testing';
import { field, play, type } from './support';

afterEach(destroyGames);

/** A menu with a text row, and a button under it. `asks: false` makes the row a plain button. */
async function game(device, asks = true) {
  const played = await play(device);
  const log = [];
  const menu = played.kit.menu('Hero', { isActivated: true });
  if (asks) menu.textField('Name', '', (name) => log.push(name));
  else menu.button('Name', () => {});
  menu.button('Start', () => log.push('start'));
  await played.settle();
  async function run(frames) {
    for (let i = 0; i < frames; i += 3) await played.settle();
  }
  return { ...played, log, run };
}

async function recordName(keys) {
  const { t, scene, use, log, run } = await game('pad');
  const recorder = record(scene);
  await run(3);
  await use('Name');
  for (const key of [...keys, 'OK']) await use(key);
  await use('Start');
  const text = recorder.stop();
  t.destroy();
  return { text, log };
}

const eventsIn = (text) =>
  JSON.parse(text).frames.flatMap((entry) => entry.early ?? entry.slice?.(2) ?? []);

test('a recording holds nothing of what a pad does while text is entered', async () => {
  const [short, long] = [await recordName('2'), await recordName('Wow9')];
  expect([short.log, long.log]).toEqual([
    ['2', 'start'],
    ['Wow9', 'start'],
  ]);
  expect(eventsIn(long.text)).toEqual(eventsIn(short.text));
});

test('a replay waits for the viewer to answer, and then goes on', async () => {
  const { text } = await recordName('2');
  const { scene, log, run } = await game('pad');
  const playback = replay(scene, text);
  await run(playback.frames + 30);
  expect([playback.playing, field().value, log]).toEqual([true, '', []]);
  type('Kim', 'Enter');
  await run(playback.frames);
  expect([playback.playing, log]).toEqual([false, ['Kim', 'start']]);
});

test('the viewer can answer by pointer', async () => {
  const { text } = await recordName('2');
  const { t, scene, log, run, pointOn, find } = await game('pad');
  const playback = replay(scene, text);
  await run(playback.frames);
  t.mouse.click(5, 5);
  await run(30);
  t.mouse.click(...pointOn(find('OK')));
  await run(playback.frames);
  expect([field(), playback.playing, log]).toEqual([null, false, ['start']]);
});

test.each([1, 0])(
  'presses that were recorded %d frames apart with no dialog do not answer one',
  async (frames) => {
    const recorded = await game('keyboard', false);
    const recorder = record(recorded.scene);
    await recorded.run(3);
    recorded.t.keys.press('Enter');
    if (frames) recorded.t.step(frames);
    recorded.t.keys.press('Enter');
    await recorded.run(3);
    const file = JSON.parse(recorder.stop());
    recorded.t.destroy();
    // Puts all that came between two frames into one batch.
    const [first, ...others] = file.frames.filter((entry) => entry.early);
    if (!frames) first.early.push(...others.flatMap((entry) => entry.early.splice(0)));

    const { scene, run } = await game('keyboard');
    replay(scene, JSON.stringify(file));
    await run(30);
    expect(field()).not.toBe(null);
  },
);
