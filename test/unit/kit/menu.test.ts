import { actionMap, button } from 'phaser-input-system';
import { createKit } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, play, visibleIn } from './support';

afterEach(destroyGames);

const map = actionMap('menus', { pause: button(['Escape', 'Pad.Start']) });

async function paused(device, config?) {
  const game = await play(device, config);
  const { kit, inputSystem } = game;
  const log = [];
  const settings = kit.menu('Settings');
  settings.tab('Sound').toggle('Music', true, (on) => log.push(on));
  const saves = settings.tab('Saves');
  for (let i = 1; i <= 20; i++)
    saves.button(`Save ${i}`, async () => log.push(await kit.confirm(`Delete save ${i}?`)));
  const pause = kit.menu('Paused', { pauses: true, openOn: inputSystem.use(map).actions.pause });
  pause.button('Resume', () => pause.close());
  pause.button('Settings', settings);
  game.t.step();
  game.press('East', 'keyboard');
  // As after a tap on a pause button.
  if (device === 'touch') game.t.touch.tap(1, 1);
  await game.settle();
  return { ...game, log, pause, settings };
}

test.each(DEVICES)(
  'pause, settings, a tab, a long list and a dialog work by %s',
  async (device) => {
    const { use, shortcut, back, words, log, scene, ui } = await paused(device);
    await use('Settings');
    await use('Music');
    await shortcut('RB', 'Saves');
    await use('Save 20');
    expect([words(), scene.sys.isPaused()]).toEqual([['Delete save 20?'], true]);
    await use('Yes');
    await use('Save 1');
    await use('No');
    await back();
    expect([log, words()]).toEqual([[false, true, false], ['Paused']]);
    await back();
    expect([ui.depth, scene.sys.isPaused()]).toEqual([0, false]);
  },
);

test('the action that opens a menu closes it, once, and not from a menu above', async () => {
  const { press, use, back, ui, pause } = await paused('pad');
  const depths = [];
  for (let i = 0; i < 2; i++) depths.push((press('Start'), ui.depth));
  await use('Settings');
  depths.push((press('Start'), ui.depth));
  await back();
  for (let i = 0; i < 2; i++) depths.push((press('East', 'keyboard'), ui.depth));
  expect(depths).toEqual([0, 1, 2, 0, 1]);
  expect(pause.actionBar.entries.map(({ entry }) => entry.prompt.label)).toEqual(['Esc']);
});

test('a dialog answers no to Back and to its scene stopping, and gives the focus back', async () => {
  const { kit, press, settle, ui, t, scene, spoken } = await paused('keyboard');
  press('Down');
  const first = kit.confirm('Delete?', { message: 'It is gone for good.', danger: true });
  await settle();
  expect(spoken()).toBe('Delete? It is gone for good. No, button');
  press('East');
  await settle();
  expect([await first, ui.focused.label]).toEqual([false, 'Settings']);
  const rest = [kit.confirm('Sure?'), kit.choose('Which?', ['A', 'B', 'C'])];
  t.game.scene.stop(scene);
  expect(await Promise.all(rest)).toEqual([false, undefined]);
});

test('a dialog that is asked during play can pause it', async () => {
  const { kit, scene, settle, use } = await play();
  const answer = kit.confirm('Enter the cave?', { pauses: true });
  await settle();
  expect(scene.sys.isPaused()).toBe(true);
  await use('Yes');
  expect([await answer, scene.sys.isPaused()]).toEqual([true, false]);
});

test('a dialog for one player ignores the others', async () => {
  const { kit, t, press, settle, ui } = await play();
  const second = t.connectPad();
  t.step();
  const answer = kit.choose('Which?', ['A', 'B'], { player: 1 });
  await settle();
  press('South');
  expect(ui.open.length).toBe(1);
  second.press('South');
  await settle();
  expect(await answer).toBe(0);
});

test('a menu lays itself out again on resize, and keeps the focused row in view', async () => {
  const { t, use, shortcut, reach, view, settings, pointOn } = await paused('keyboard');
  await use('Settings');
  await shortcut('RB', 'Saves');
  const row = reach('Save 12');
  t.resize({ width: 700, height: 560, pixelSize: 2 });
  t.step();
  const panel = view.bounds(settings.panel);
  const [x, y] = pointOn(row);
  expect([panel.x + panel.width / 2, panel.y + panel.height / 2]).toEqual([350, 280]);
  expect([panel.x > 0, panel.y > 0, row.height, view.hits(row, { x, y })]).toEqual([
    true,
    true,
    92,
    true,
  ]);
});

test('a menu and a docked action bar keep clear of the safe area', async () => {
  const { t, use, view, settings, kit, scene, settle, ui } = await paused('keyboard');
  const insets = { left: 90, right: 200, top: 50, bottom: 70 };
  const isClear = (object) => {
    const { x, y, width, height } = view.bounds(object);
    return x >= 90 && y >= 50 && x + width <= 600 && y + height <= 530;
  };
  await use('Settings');
  view.simulate({ ...view.viewport, insets });
  t.step();
  expect(isClear(settings.panel)).toBe(true);
  const own = scene.add.screen();
  const bar = kit.actionBar(own);
  ui.push(own);
  await settle();
  expect([bar.entries.length, isClear(bar)]).toEqual([1, true]);
});

test('text on a small, magnified canvas keeps enough pixels to be read', async () => {
  const { kit, pause, find } = await paused('keyboard', {
    width: 320,
    height: 180,
    pixelSize: 0.2,
  });
  expect(kit.unit * kit.theme.fontSize).toBeGreaterThanOrEqual(9);
  expect(find('Resume').height).toBeLessThan(pause.panel.height);
  expect(pause.panel.height).toBeLessThanOrEqual(180);
});

test('rows can be added, hidden, destroyed and cleared while the menu is open', async () => {
  const { pause, find, settle, use, ui } = await paused('keyboard');
  const heights = [pause.panel.height];
  const after = async (act) => (await act(), await settle(), heights.push(pause.panel.height));
  const rebuild = () => pause.clear().button('Again', () => {});
  await after(() => pause.button('Rebuild', rebuild));
  await after(() => find('Resume').setVisible(false));
  await after(() => find('Settings').destroy());
  await after(() => use('Rebuild'));
  expect(heights.map((it) => (it - heights[0]) / 56)).toEqual([0, 1, 0, -1, -1]);
  expect(ui.focused.label).toBe('Again');
});

test.each(DEVICES)('an item moves between slots in a paused scene by %s', async (device) => {
  const { kit, scene, settle, drag, pointOn, press, usesFocus } = await play(device, {
    pixelSize: 1.5,
  });
  const bag = kit.menu('Bag', { pauses: true });
  const slots = bag.slots(6);
  const item = scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 48, 48));
  slots[0].add(item);
  bag.open();
  await settle();
  const shown = visibleIn(bag).length;
  if (usesFocus) for (const name of ['South', 'Right', 'South']) press(name);
  else drag(pointOn(slots[0]), pointOn(slots[1], 0), pointOn(slots[1]))();
  await settle();
  expect([slots.indexOf(item.area), visibleIn(bag).length]).toEqual([1, shown]);
});

test("the game's own content is centred, and shrinks to fit", async () => {
  const { kit, scene, settle, view } = await play();
  const menu = kit.menu('Map', { isActivated: true });
  const small = menu.content(scene.add.rectangle(900, 900, 100, 40).setOrigin(0));
  const wide = menu.content(scene.add.container(0, 0, [scene.add.rectangle(0, 0, 640, 100)]));
  await settle();
  const boxes = [small, wide].map((it) => view.bounds(it));
  expect(boxes.map(({ x, width }) => [x, width])).toEqual([
    [350, 100],
    [240, 320],
  ]);
  expect(boxes[1].y - boxes[0].y).toBe(50);
});

test.each(['keyboard', 'pad'])('text with no widget to move to scrolls by %s', async (device) => {
  const { kit, settle, press, ui } = await play(device);
  const text = 'Thanks\n'.repeat(39);
  const credits = kit.menu('Credits', { isActivated: true });
  credits.note(text);
  await settle();
  const { scroller } = credits;
  for (let i = 0; i < 4; i++) press('Down');
  expect([scroller.scrollY, scroller.maxScrollY > 300]).toEqual([scroller.maxScrollY, true]);
  const accept = credits.button('Accept', () => {});
  await settle();
  for (let i = 0; i < 4; i++) press('Up');
  expect([scroller.scrollY, ui.focused === accept]).toEqual([0, true]);
});

test('a mistake in a theme, a string or a menu names its cause', async () => {
  const { scene, kit, pause, settings, inputSystem } = await paused('keyboard');
  settings.showTab(1);
  const mistakes = {
    '"acent". Did you mean "accent"?': () => createKit(scene, { theme: { acent: 'red' } }),
    '"accent" must be a string, not 255': () => createKit(scene, { theme: { accent: 0xff } }),
    '"gap" must be a number': () => createKit(scene, { theme: { gap: NaN } }),
    '"countdown" must be a function': () => createKit(scene, { strings: { countdown: 'Wait' } }),
    '"openOn" must be an action': () => kit.menu('A', { openOn: map.actions.pause }),
    pasues: () => kit.menu('A', { pasues: true }),
    'rows or tabs, not both': () => pause.tab('A'),
    'Add this to the page': () => settings.note('A'),
    'Add every tab before': () => settings.tab('A'),
    '"count" must be a whole number from 1 to 1000': () => pause.slots(1e9),
    '"player" must be a number, not NaN': () => kit.controlsTab(settings, map, { player: NaN }),
    '"answers" must be a list': () => kit.choose('A', []),
    '"maps" must be made by actionMap()': () => kit.controls(inputSystem.use(map)),
  };
  for (const [message, make] of Object.entries(mistakes)) expect(make).toThrow(message);
});

test("screen readers hear a page's notes as it appears, and the notice when it changes", async () => {
  const { kit, settle, spoken } = await paused('keyboard');
  const menu = kit.menu('Game over');
  menu.heading('Results');
  menu.note('You scored 12');
  menu.button('Again', () => {});
  menu.open();
  await settle();
  expect(spoken()).toBe('Game over. You scored 12. Again, button');
  menu.notice.text = 'The score was not saved.';
  await settle();
  expect(spoken()).toBe('The score was not saved.');
});

test("a map's heading keeps the capitals that are not camel case", async () => {
  const { kit } = await paused('keyboard');
  expect(['onFoot', 'HUD', 'Player One'].map(kit.strings.mapName)).toEqual([
    'On foot',
    'HUD',
    'Player One',
  ]);
});
