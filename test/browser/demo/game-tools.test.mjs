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

test('a moved touch button and the settings last through a reload, until the defaults are restored', async ({
  open,
}) => {
  const game = await openTitle(open, { touch: true, width: 390, height: 844 });
  const home = await game.control('Dash');
  const choose = async (...labels) => {
    for (const label of labels)
      await game.tap(await game.find(label)).then(() => game.advance(500));
  };
  const hints = () => game.run(() => named('Hints').value);
  await choose('Settings', 'Hints', 'Touch layout');

  const finger = await game.touch.start(...(await game.control('Dash')));
  await game.step();
  await finger.move(200, 450);
  await game.step();
  await finger.end();
  await game.step();

  await game.reload();
  await game.ready();
  assertNear(await game.control('Dash'), [200, 450], 1);
  await choose('Settings');
  assert.equal(await hints(), false);

  await choose('Restore defaults', 'Yes');
  await game.reload();
  await game.ready();
  await choose('Settings');
  assertNear([await game.control('Dash'), await hints()], [home, true]);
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
  assert.equal(await game.run(() => named('Input inspector').value), true);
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
  assert.equal(await game.focused(), 'Stay');
  await game.type('ArrowLeft', 'Enter');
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
  await game.type('ArrowLeft', 'Enter');
  await game.step(3);
  assert.equal(await game.depth(), 0);
  assert.notDeepEqual(await outcome(), recorded);
  await game.stepUntil(() => topScreen());
  await game.step(2);
  assert.deepEqual(await outcome(), recorded);
});

test('at 667 × 331 the hints are clear of the controls, and the pause menu is whole', async ({
  open,
}) => {
  const game = await openRun(open, { touch: true, width: 667, height: 331 });
  const overlaps = await game.run(() => {
    const { view, touchControls } = hud.inputSystem;
    const hints = hud.hud.hints.rows.flatMap(({ prompt, label }) =>
      prompt.visible ? [prompt, label] : [],
    );
    const others = [...touchControls, ...hud.hud.buttons.map(({ icon }) => icon)];
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return hints.map((hint) => others.some((it) => meet(view.bounds(hint), view.bounds(it))));
  });
  assert.deepEqual(overlaps, Array(8).fill(false));

  await game.tap(await game.hudButton(0));
  await game.advance(500);
  const isWhole = await game.run(() => {
    const { view } = hud.inputSystem;
    const { x, y, height } = view.bounds(named('Quit'));
    return view.hits(named('Quit'), { x: x + 20, y: y + height - 1 });
  });
  assert.equal(isWhole, true);
});

test('on a phone the inspector scrolls, and hides by its own button', async ({ open }) => {
  const game = await openRun(open, { touch: true, width: 667, height: 331 });
  await game.tap(await game.hudButton(0));
  for (const label of ['Settings', 'Tools', 'Input inspector']) {
    await game.advance(500);
    await game.tap(await game.find(label));
  }
  const inPanel = (selector, read) =>
    game.run(
      (selector, read) => {
        const it = document
          .querySelector('.phaser-input-inspector')
          .shadowRoot.querySelector(selector);
        const { x, y, width, height } = it.getBoundingClientRect();
        return read ? it[read] : [x + width / 2, y + height / 2];
      },
      selector,
      read,
    );
  assert.doesNotMatch(await inPanel('header', 'textContent'), /F2/);
  await game.tap(await inPanel('[title="Scroll down"]'));
  assert.ok((await inPanel('.state', 'scrollTop')) > 0);
  await game.tap(await inPanel('.close'));
  await game.stepUntil(() => named('Input inspector').value === false);
  assert.equal(await game.depth(), 2);
});
