import { assert, assertNear, test } from '../support/index.mjs';
import { openRun, openTitle } from './game-page.mjs';

const toSettings = ['Escape', 'ArrowDown', 'ArrowDown', 'Enter'];

test('a rebound key and pad button are still bound after a reload', async ({ open }) => {
  const game = await openTitle(open);
  const pad = await game.connectPad();
  await game.type('ArrowDown', 'Enter', 'KeyE');
  // Move and Aim have five rows each, and Fire has one.
  await game.type(...Array(11).fill('ArrowDown'), 'Enter', 'KeyF', 'ArrowRight');
  await game.push(pad, 'South', 'LB');

  await game.reload();
  await game.ready();
  await game.type('Enter', 'Space');
  assert.equal((await game.pilot()).canDash, true);
  await game.type('KeyF');
  assert.equal((await game.pilot()).canDash, false);
  assert.equal((await game.hints())['Dash attack'], 'F');

  await game.stepUntil(() => pilot().canDash);
  await game.push(await game.connectPad(), 'Up', 'LB');
  assert.equal((await game.pilot()).canDash, false);
});

test('a touch button that is moved in the editor is still there after a reload', async ({
  open,
}) => {
  const game = await openTitle(open, { touch: true, width: 390, height: 844 });
  for (const label of ['Settings', 'Touch layout']) await game.tap(await game.find(label));

  const finger = await game.touch.start(...(await game.control('Dash')));
  await game.step();
  await finger.move(200, 450);
  await game.step();
  await finger.end();
  await game.step();

  await game.reload();
  await game.ready();
  assertNear(await game.control('Dash'), [200, 450], 1);
});

test('F2 and a setting both show the inspector', async ({ open }) => {
  const game = await openRun(open);
  const isShown = () =>
    game.run(() =>
      /onFoot\.dash/.test(
        document.querySelector('.phaser-input-inspector')?.shadowRoot.textContent,
      ),
    );
  await game.type('Space');
  assert.equal(await isShown(), false);
  await game.type('F2');
  await game.advance(200);
  assert.equal(await isShown(), true);

  await game.type(...toSettings, 'KeyQ');
  assert.equal(await game.run(() => named('Input inspector (F2)').value), true);
  await game.type('Enter');
  assert.equal(await isShown(), false);
});

test('a recorded run replays to the same place, score and enemies', async ({ open }) => {
  const game = await openRun(open);
  const outcome = () =>
    game.run(() => ({
      score: arena.world.score,
      bodies: [pilot(), ...arena.world.enemies, ...arena.world.shots].map(({ x, y }) => [x, y]),
    }));
  await game.type(...toSettings, 'KeyQ', 'ArrowDown', 'Enter');
  await game.step(3);
  await game.keys.down('KeyA');
  await game.mouse.move(100, 200);
  await game.mouse.down();
  await game.type('Space');
  await game.advance(1800);
  await game.type('Escape');
  await game.keys.up('KeyA');
  await game.mouse.up();
  const recorded = await outcome();
  assert.ok(recorded.bodies[0][0] < -300 && recorded.bodies.length > 9);

  await game.type(...toSettings.slice(1), 'KeyQ');
  await game.click(await game.find('Watch the replay'));
  await game.step(3);
  assert.equal(await game.depth(), 0);
  assert.notDeepEqual(await outcome(), recorded);
  await game.stepUntil(() => topScreen());
  await game.step(2);
  assert.deepEqual(await outcome(), recorded);
});
