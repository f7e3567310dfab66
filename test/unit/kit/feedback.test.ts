import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, play, type } from './support';

afterEach(destroyGames);

async function listening(device) {
  const game = await play(device);
  const events = [];
  const menu = game.kit.menu('Settings');
  const page = menu.tab('General');
  const ignore = () => {};
  page.button('Go', ignore);
  const toggle = page.toggle('Music', true, ignore);
  const slider = page.slider('Volume', 0.5, ignore, { step: 0.25 });
  page.picker('Level', ['Easy', 'Hard'], 'Easy', ignore);
  const locked = page.slider('Locked', 0.5, ignore, { enabled: false, focusable: true });
  page.textField('Name', '', ignore, { maxLength: 1, validate: (it) => !it && 'Type a name.' });
  menu.tab('Other').button('Nothing', ignore);
  menu.open();
  // The first position of a mouse is not a move.
  if (device === 'mouse') game.t.mouse.move(1, 1);
  await game.settle();
  game.ui.on('feedback', ({ type }) => events.push(type));

  /** The feedback of one act, leaving out that of getting to what it uses. */
  async function heard(act, name?) {
    if (name && device === 'mouse') game.t.mouse.move(...game.pointOn(game.reach(name)));
    else if (name) game.reach(name);
    game.t.advance(400);
    events.length = 0;
    await act();
    await game.settle();
    return events.join(' ');
  }
  const using = (name, share?) => heard(() => game.use(name, share), name);
  return { ...game, menu, toggle, slider, locked, heard, using };
}

test.each(DEVICES)('each act by %s gives one event', async (device) => {
  const { using, heard, shortcut, back } = await listening(device);
  expect([
    await using('Go'),
    await using('Music'),
    await using('Level', 0.96),
    await using('Locked'),
    await heard(() => shortcut('RB', 'Other')),
    await heard(back),
  ]).toEqual(['confirm', 'adjust', 'adjust', 'refused', 'move', 'back']);
});

test('a slider adjusts until its edge, and a disabled one does not move', async () => {
  const { heard, press, locked, reach } = await listening('pad');
  const thrice = () => [1, 2, 3].forEach(() => press('Right'));
  expect(await heard(thrice, 'Volume')).toBe('adjust adjust edge');
  reach('Locked');
  thrice();
  expect(locked.value).toBe(0.5);
});

test.each(['mouse', 'touch'])('the %s adjusts a slider once for each step', async (device) => {
  const { heard, using, drag, pointOn, slider } = await listening(device);
  const path = [0.63, 0.64, 0.73, 0.735, 0.9, 0.95].map((share) => pointOn(slider, share));
  expect(await heard(() => drag(...path)(), 'Volume')).toBe('adjust adjust');
  expect([await using('Volume', 0.44), slider.value]).toEqual(['adjust', 0]);
});

test("the game's own calls give none", async () => {
  const { heard, menu, toggle, slider, kit } = await listening('keyboard');
  const calls = () => {
    toggle.value = false;
    slider.value = 1;
    slider.item.focus();
    menu.showTab(1);
    kit.refresh();
    menu.actionBar.entries[0].entry.binding.invoke();
  };
  expect([await heard(calls), menu.isOpen]).toEqual(['', false]);
});

test('text entry refuses, confirms and goes back', async () => {
  const { heard, using, press } = await listening('pad');
  const events = [await using('Name')];
  for (const name of 'Start West South South LB LB Start'.split(' '))
    events.push(await heard(() => press(name)));
  await using('Name');
  events.push(await heard(() => type('Escape')));
  expect(events.join(' ')).toBe('confirm refused refused confirm refused move edge confirm back');
});

test('while the menus are disabled, Enter and Escape do not answer askText', async () => {
  const { heard, using, ui } = await listening('keyboard');
  await using('Name');
  ui.enabled = false;
  expect([await heard(() => type('a', 'Enter', 'Escape')), ui.depth]).toEqual(['', 2]);
});
