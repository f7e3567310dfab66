import { openAsPlayer } from '../demo/examples-page.mjs';
import { assert, test } from '../support/index.mjs';
import { samplesOf, toScript, tutorialProgram } from './samples.mjs';

async function play(context, options) {
  const html = samplesOf('tutorial.md', '1.')[1].replace(/<script.*/, '');
  const page = await openAsPlayer(context, { html, entries: ['kit'], ...options });
  const program = tutorialProgram().replace('new Phaser.Game', 'window.game = $&');
  await page.tab.addScriptTag({ content: await toScript(program) });
  await page.started();
  return { page, heroX: () => page.run(() => game.scene.scenes[0].hero.x) };
}

test("the tutorial's game is played by keyboard, and saves a new key", async (context) => {
  const { page, heroX } = await play(context);
  await page.hold('KeyD', 36);
  assert.match(await page.words(), /Coins: [1-9]/);

  await page.type('Escape');
  const paused = await heroX();
  await page.hold('KeyD');
  assert.equal(await heroX(), paused);

  await page.click('Controls');
  await page.advance(400);
  await page.click('Dash, Keyboard');
  await page.type('KeyN');
  assert.match(await page.run(() => localStorage['coins.bindings']), /KeyN/);

  await page.type('Escape', 'ArrowDown', 'Enter');
  await page.click('Yes');
  await page.step(3);
  assert.equal(await page.words(), 'Coins: 0');
  await page.keys.down('KeyN');
  await page.hold('KeyD', 10);
  assert.ok((await heroX()) > 180, 'The new key dashes.');
});

test("the tutorial's game is played on a phone", async (context) => {
  const { page, heroX } = await play(context, { width: 390, height: 700, touch: true });
  const [x, y] = await page.placeOf('Joystick');
  const thumb = await page.slide([x, y], [x + 70, y]);
  await page.step(30);
  assert.match(await page.words(), /Coins: [1-9]/);

  await page.tap('Pause');
  const paused = await heroX();
  await thumb.end();
  await page.advance(400);
  await page.tap('Resume');
  await page.step(10);
  assert.doesNotMatch(await page.words(), /Paused/);
  assert.equal(await heroX(), paused);
});
