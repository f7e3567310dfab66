import { readFileSync } from 'node:fs';
import { test as plainTest } from 'node:test';
import { format } from 'prettier';
import { assert, test } from '../support/index.mjs';
import { openExample } from './examples-page.mjs';

const read = (file) =>
  readFileSync(new URL(`../../../demo/examples/${file}`, import.meta.url), 'utf8');

for (const [file, limit] of [
  ['old-game/touch.ts', 12],
  ['platformer/input.ts', 45],
]) {
  plainTest(`${file} takes ${limit} lines or fewer`, async () => {
    const source = read(file);
    const formatted = await format(source, { parser: 'typescript', printWidth: 100 });
    const { length } = formatted.split('\n').filter((line) => line.trim());
    assert.ok(length <= limit, `It has ${length}.`);
    assert.doesNotMatch(source, /prettier-ignore|@ts-|\bas any\b/);
  });
}

plainTest('the rest of those games has no code for the plugin', () => {
  assert.doesNotMatch(read('old-game/game.ts'), /input-?system|touch|gamepad|plugins/i);
  for (const file of ['platformer/game.ts', 'platformer/pictures.ts'])
    assert.doesNotMatch(read(file), /input|pointer|keyboard|gamepad|touch|mouse|interactive/i);
});

const PHONE = { width: 844, height: 390, touch: true };

/** For each device, functions that hold a pad's button, or its key or on-screen control, and return its release. */
const DEVICES = {
  async keyboard(page, keys) {
    return (name) => page.keys.down(keys[name]).then(() => () => page.keys.up(keys[name]));
  },
  async pad(page) {
    const pad = await page.connectPad();
    await page.step(2);
    return (name) => pad.press(name).then(() => () => pad.release(name));
  },
  async touch(page) {
    return async (name) => {
      const [x, y] = await page.placeOf(name === 'Right' ? 'Pad.Dpad' : `Pad.${name}`);
      const reach = name === 'Right' ? await page.run(() => all('Dpad')[0].radius / 2) : 0;
      const finger = await page.touch.start(x + reach, y);
      return () => finger.end();
    };
  },
};

async function openGame(context, id, device, keys) {
  const page = await openExample(context, id, device === 'touch' ? PHONE : {});
  const hold = await DEVICES[device](page, keys);
  async function press(name, frames = 2) {
    const release = await hold(name);
    await page.step(frames);
    await release();
    await page.step(3);
  }
  return { ...page, hold, press };
}

for (const device of Object.keys(DEVICES)) {
  test(`the old keyboard game is started, played and paused by ${device}`, async (context) => {
    const keys = { Start: 'Enter', South: 'Space', Right: 'ArrowRight' };
    const page = await openGame(context, 'old-game', device, keys);
    await page.press('Start');
    assert.match(await page.words(), /Score 0/);
    await page.press('Right', 20);
    await page.press('South', 10);
    const [x] = await page.placeOf('hero');
    assert.ok(x > 400, `The ship is at ${x}.`);
    assert.equal(await page.run(() => all('shot').length), 1);

    await page.press('Start');
    assert.match(await page.words(), /Paused/);
    await page.press('Start');
    assert.doesNotMatch(await page.words(), /Paused/);
    await page.step(10);
    assert.equal((await page.placeOf('hero'))[0], x);
  });

  test(`the platformer is run, jumped and paused by ${device}`, async (context) => {
    const keys = { Start: 'Escape', South: 'Space', West: 'ShiftLeft', Right: 'ArrowRight' };
    const page = await openGame(context, 'platformer', device, keys);
    const speed = () => page.run(() => all('hero')[0].body.velocity);
    await page.step(20);
    const stop = await page.hold('Right');
    await page.step(2);
    assert.equal((await speed()).x, 70);
    const walk = await page.hold('West');
    await page.step(35);
    assert.equal((await speed()).x, 125);
    assert.equal(await page.run(() => all('collected').length), 1);
    await page.press('South');
    assert.ok((await speed()).y < 0);
    await stop().then(walk);

    await page.press('Start');
    await page.advance(500);
    if (device === 'touch') await page.tap('Controls');
    else if (device === 'keyboard') await page.type('ArrowDown', 'Enter');
    else await page.press('Down').then(() => page.press('South'));
    assert.match(await page.words(), /Touch layout/);
  });
}

test('in the platformer, one thumb holds Run and rolls on to Jump', async (context) => {
  const page = await openGame(context, 'platformer', 'touch');
  await page.step(20);
  await page.hold('Right');
  const [run, jump] = [await page.placeOf('Pad.West'), await page.placeOf('Pad.South')];
  await page.slide(run, [(run[0] + jump[0]) / 2, (run[1] + jump[1]) / 2]);
  const { x, y } = await page.run(() => all('hero')[0].body.velocity);
  assert.deepEqual([x, y < -150], [125, true]);
});
