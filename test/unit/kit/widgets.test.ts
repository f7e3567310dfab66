import { Button, ScrollView, Slider } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, paintedOn, play } from './support';

afterEach(destroyGames);

async function settings(device, config?, kitOptions?) {
  const game = await play(device, config, kitOptions);
  const log = [];
  const note = (value) => log.push(value);
  const menu = game.kit.menu('Settings');
  const widgets = {
    button: menu.button('Go', () => note('go')),
    toggle: menu.toggle('Music', true, note),
    slider: menu.slider('Volume', 0.5, note, { step: 0.1 }),
    picker: menu.picker('Level', ['Easy', 'Normal', 'Hard'], 'Easy', note),
  };
  menu.open();
  await game.settle();
  return { ...game, ...widgets, widgets: Object.values(widgets), menu, log };
}

describe.each(DEVICES)('by %s alone', (device) => {
  test('a button fires once, a toggle flips, and a picker goes both ways and round', async () => {
    const { use, press, usesFocus, log } = await settings(device);
    await use('Go');
    await use('Music');
    await use('Music');
    await use('Level', 0.96);
    for (let i = 0; i < 2; i++) await (usesFocus ? press('Left') : use('Level', 0.43));
    expect(log).toEqual(['go', false, true, 'Normal', 'Easy', 'Hard']);
  });

  test('a disabled widget does nothing', async () => {
    const { widgets, use, press, usesFocus, settle, log } = await settings(device);
    for (const widget of widgets) widget.enabled = false;
    await settle();
    if (usesFocus) for (const name of ['South', 'Right', 'Down', 'South']) press(name);
    else for (const { label } of widgets) await use(label, 0.8);
    expect([log, ...widgets.map((it) => it.look)]).toEqual([[], ...Array(4).fill('disabled')]);
  });
});

test.each(['keyboard', 'pad'])('a slider steps by %s, and stops at its end', async (device) => {
  const { reach, press, log, ui, slider } = await settings(device);
  reach('Volume');
  for (let i = 0; i < 7; i++) press('Left');
  press('Right');
  expect([log, ui.focused === slider]).toEqual([[0.4, 0.3, 0.2, 0.1, 0, 0.1], true]);
});

describe.each(['mouse', 'touch'])('a slider under the %s', (device) => {
  test('goes to where its track is tapped, and ignores a tap on its label', async () => {
    const { use, log } = await settings(device);
    await use('Volume', 0.1);
    await use('Volume', 0.44);
    expect(log).toEqual([0]);
  });

  test('follows a drag, even off the widget', async () => {
    const { drag, pointOn, slider } = await settings(device);
    const [x, y] = pointOn(slider, 0.6);
    drag([x, y], [x + 20, y], [790, y + 200])();
    expect(slider.value).toBe(1);
  });
});

test('a cancelled drag puts the slider back', async () => {
  const { drag, pointOn, slider, log } = await settings('touch');
  const [x, y] = pointOn(slider, 0.6);
  drag([x, y], [790, y])('cancel');
  expect(log).toEqual([1, 0.5]);
});

test('a finger that scrolls from a slider or a button works neither', async () => {
  const { drag, pointOn, slider, toggle, menu, log, t } = await settings('touch', { height: 260 });
  for (const widget of [toggle, slider]) {
    const [x, y] = pointOn(widget, 0.7);
    const lift = drag([x, y], [x + 2, y - 15], [x + 9, y - 30]);
    t.advance(150);
    lift();
  }
  expect([log, menu.scroller.scrollY > 30]).toEqual([[], true]);
});

test('a slider whose range is no whole number of steps reaches both ends', async () => {
  const { menu, settle, reach, press, log } = await settings('keyboard');
  menu.slider('Speed', 8, (value) => log.push(value), { min: 1, max: 9, step: 3 });
  await settle();
  reach('Speed');
  for (const way of ['Right', 'Left', 'Left', 'Left', 'Left']) press(way);
  expect(log).toEqual([9, 7, 4, 1]);
});

test('a widget has a look for focus, hover, a press and rest', async () => {
  const { t, button, toggle, pointOn, press } = await settings('keyboard');
  const looks = [[button.look, toggle.look]];
  const after = (act) => (act(), t.step(), looks.push([button.look, toggle.look]));
  after(() => press('South'));
  after(() => t.advance(200));
  after(() => (t.mouse.move(5, 5), t.mouse.move(...pointOn(toggle))));
  after(() => t.mouse.down());
  after(() => (t.mouse.move(5, 5), t.mouse.up()));
  after(() => t.touch.tap(5, 5));
  expect(looks.map((pair) => pair.join(' '))).toEqual([
    'focus rest',
    'pressed rest',
    'focus rest',
    'rest hover',
    'rest pressed',
    'rest focus',
    'rest rest',
  ]);
});

test("a screen reader hears each widget's label, role and value, in the game's words", async () => {
  const strings = { toggleRole: 'interrupteur', off: 'non' };
  const { press, spoken } = await settings('keyboard', {}, { strings });
  const heard = [spoken()];
  for (const name of ['Down', 'South', 'Down', 'Right', 'Down'])
    heard.push((press(name), spoken()));
  expect(heard).toEqual([
    'Settings. Go, button',
    'Music, interrupteur, On',
    'Music, interrupteur, non',
    'Volume, slider, 50%',
    'Volume, slider, 60%',
    'Level, picker, Easy',
  ]);
});

test('a value that the game sets is shown without a call, and a function is asked on opening', async () => {
  const { menu, slider, settle, log } = await settings('keyboard');
  let muted = false;
  const mute = menu.toggle(
    () => `Mute (${muted})`,
    () => muted,
    () => {},
  );
  slider.value = 7;
  menu.close();
  await settle();
  muted = true;
  menu.open();
  await settle();
  expect([log, paintedOn(slider), paintedOn(mute), mute.value]).toEqual([
    [],
    ['Volume', '100%'],
    ['Mute (true)'],
    true,
  ]);
});

test('labels and values that are functions follow what the player does', async () => {
  const { menu, settle, use, press } = await settings('keyboard');
  let speed = 1;
  const note = menu.note(() => `Now ${speed}`);
  const slider = menu.slider(
    'Speed',
    () => speed,
    (it) => (speed = it),
    { max: 5, step: 1 },
  );
  menu.button('Defaults', () => (speed = 1));
  await settle();
  await use('Speed');
  press('Right');
  expect([paintedOn(note), slider.value]).toEqual([['Now 2'], 2]);
  await use('Defaults');
  expect([paintedOn(note), slider.value]).toEqual([['Now 1'], 1]);
});

test("players' text stays text, and text of any length stays inside its widget", async () => {
  const { button, toggle, settle, press, spoken } = await settings('keyboard');
  const name = '<img src=x> ${1} [b]😀';
  toggle.label = name;
  button.label = '字'.repeat(1e6);
  await settle();
  press('Down');
  expect([paintedOn(toggle), spoken()]).toEqual([[name], `${name}, switch, On`]);
  expect(document.querySelector('img')).toBe(null);
  expect(paintedOn(button).map((line) => line.at(-1))).toEqual(['字', '字', '…']);
});

test("a widget works in a screen of the game's own, and grows with the pixel size", async () => {
  const { t, kit, scene, use } = await play('mouse');
  const onPress = jest.fn();
  const screen = scene.add.screen({ isActivated: true });
  const button = new Button(kit, screen, 'Play', onPress).setPosition(400, 300);
  t.step();
  const before = button.height;
  t.resize({ pixelSize: 2 });
  t.step();
  await use('Play');
  expect([before, button.height, onPress.mock.calls.length]).toEqual([46, 92, 1]);
});

test('a mistake names its cause, and adds no row', async () => {
  const { menu, settle, ui } = await settings('keyboard');
  const ignore = () => {};
  const mistakes = {
    '"onPress" must be a function': () => menu.button('A', undefined),
    '"label" must be text': () => menu.button(undefined, ignore),
    '"value" must be true or false': () => menu.toggle('A', 'yes', ignore),
    '"value" must be a number, not NaN': () => menu.slider('A', NaN, ignore),
    '"max" must be more than 5': () => menu.slider('A', 5, ignore, { min: 5, max: 5 }),
    '"step" must be a number above 0': () => menu.slider('A', 0, ignore, { step: 0 }),
    '"stpe". Did you mean "step"?': () => menu.slider('A', 0, ignore, { stpe: 1 }),
    '"value" must be one of a, b, not "c"': () => menu.picker('A', ['a', 'b'], 'c', ignore),
    '"choices" must be a list': () => menu.picker('A', [], 'c', ignore),
  };
  const before = menu.list.length;
  for (const [message, make] of Object.entries(mistakes)) expect(make).toThrow(message);
  await settle();
  expect([menu.list.length, menu.scroller.content.length, ui.focused.label]).toEqual([
    before,
    4,
    'Go',
  ]);
});

test('refresh shows what the game has changed behind a menu', async () => {
  const { kit, menu, settle } = await settings('keyboard');
  let coins = 1;
  const note = menu.note(() => `${coins} coins`);
  await settle();
  coins = 2;
  kit.refresh();
  await settle();
  expect(paintedOn(note)).toEqual(['2 coins']);
});

test("a subclass's own members, whatever their names, replace none of the kit's", async () => {
  const names =
    'draw redraw step tick activate navigate box pressed released moved place measure at max time watch bars plugin scrollBy settle'.split(
      ' ',
    );
  const withOwnMembers = (object) =>
    Object.assign(object, Object.fromEntries(names.map((name) => [name, 'mine'])));
  const { kit, scene, settle, use, press, reach } = await play();
  const log = [];
  const screen = scene.add.screen({ isActivated: true });
  const list = withOwnMembers(new ScrollView(scene, 400, 300, 400, 100));
  const button = withOwnMembers(new Button(kit, screen, 'Play', () => log.push('play')));
  const slider = withOwnMembers(new Slider(kit, screen, 'Volume', 0, (it) => log.push(it)));
  screen.add(list);
  list.content.add([button.setPosition(200, 30), slider.setPosition(200, 300)]);
  await settle();
  await use('Play');
  reach('Volume');
  press('Right');
  expect([log, paintedOn(button), list.scrollY > 200]).toEqual([['play', 0.05], ['Play'], true]);
});
