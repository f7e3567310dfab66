import { assert, test } from '../support/index.mjs';
import { openPauseMenu } from './pause-menu.mjs';

/** The text of each polite live region in the browser's accessibility tree. */
async function heard(page) {
  await page.step();
  const { nodes } = await page.cdp.send('Accessibility.getFullAXTree');
  const isLive = ({ name, value }) => name === 'live' && value.value === 'polite';
  return nodes
    .filter((node) => node.role?.value === 'status' && node.properties.some(isLive))
    .map((node) =>
      nodes
        .filter((it) => it.parentId === node.nodeId)
        .map((it) => it.name.value)
        .join(''),
    );
}

test("a screen's title and the focused item's label, role and value are read", async ({ open }) => {
  const { page, press } = await openPauseMenu(open);
  assert.deepEqual(await heard(page), ['']);
  await press('Escape');
  assert.deepEqual(await heard(page), ['Paused. Resume, button']);
  await press('ArrowDown');
  assert.deepEqual(await heard(page), ['Help, button']);

  await page.run(() => {
    let volume = 50;
    Object.assign(items.Music.options, {
      label: 'Music volume',
      role: 'slider',
      value: () => `${volume}%`,
      onNavigate: (direction) => direction === 'right' && !!(volume += 10),
    });
  });
  await press('ArrowDown', 'Enter');
  assert.deepEqual(await heard(page), ['Settings. Audio. Music volume, slider, 50%']);
  await press('ArrowRight');
  assert.deepEqual(await heard(page), ['Music volume, slider, 60%']);
  await press('Escape', 'Escape');
  assert.deepEqual(await heard(page), ['']);
});

test('markup in a title or a label stays text', async ({ open }) => {
  const { page } = await openPauseMenu(open);
  await page.run(
    () => void ui.push(menu(400, { '<img alt="x">': 0 }, { title: '<b>A</b> &amp;' })),
  );
  assert.deepEqual(await heard(page), ['<b>A</b> &amp;. <img alt="x">, button']);
  assert.equal(await page.run(() => document.querySelectorAll('img, b').length), 0);
});

test('announcements can be turned off, and end with the game', async ({ open }) => {
  const { page, press } = await openPauseMenu(open);
  await page.run(() => scene.inputSystem.configure({ announce: false }) && 0);
  await press('Escape');
  assert.deepEqual(await heard(page), ['']);
  await page.run(() => game.destroy(true));
  assert.deepEqual(await heard(page), []);
});

test('transitions are left out for someone who prefers reduced motion', async ({ open }) => {
  const { page } = await openPauseMenu(open);
  const openSliding = () =>
    page.run(() => {
      const screen = menu(400, { A: 0 }, { transition: 'slide' });
      ui.push(screen);
      return [screen.y, screen.alpha === 1];
    });
  assert.deepEqual(await openSliding(), [24, false]);
  await page.tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  assert.deepEqual(await openSliding(), [0, true]);
  assert.equal(await page.run(() => ui.pop().visible), false);
});

test('an announcement is read even as the last menu closes', async ({ open }) => {
  const { page, press } = await openPauseMenu(open);
  await press('Escape');
  await page.run(() => {
    ui.announce('Game saved');
    ui.pop();
  });
  assert.deepEqual(await heard(page), ['Game saved']);
});

test('a game whose keys go by its canvas leaves the page its own', async ({ open }) => {
  const page = await open({
    html: '<canvas id="view" tabindex="0"></canvas><button onclick="log.push(\'page\')">Share</button>',
  });
  await page.boot(() => {
    const canvas = document.getElementById('view');
    return { canvas, input: { keyboard: { target: canvas } }, scene: {} };
  });
  await page.run(() => {
    const { next, previous } = PhaserInputSystem.menuControls.actions;
    for (const action of [next, previous]) scene.inputSystem.bindings.set(action, []);
    scene.add
      .screen({ isActivated: true })
      .item(scene.add.text(0, 0, 'Play'), () => log.push('game'));
    document.body.append(document.querySelector('button'));
    game.canvas.focus();
  });
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keys.press(key).then(() => page.step());
  assert.deepEqual(await page.takeLog(), ['game', 'page']);
});
