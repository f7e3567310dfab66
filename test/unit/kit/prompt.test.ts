import { actionMap, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { paintedOn, play, visibleIn } from './support';

afterEach(destroyGames);

const map = actionMap('prompted', {
  jump: button(['Space', 'Pad.South']),
  move: vector(['WASD', 'Pad.LeftStick']),
});

test('a prompt follows the device, the pad family and rebinding', async () => {
  const { t, kit, press, inputSystem } = await play();
  const prompt = kit.prompt(100, 100, map.actions.jump);
  const seen = [paintedOn(prompt)];
  const after = (act) => (act(), t.step(2), seen.push(paintedOn(prompt)));
  after(() => inputSystem.bindings.set(map.actions.jump, ['Ctrl+KeyJ', 'Pad.South']));
  after(() => press('North', 'pad'));
  for (const id of ['Pro Controller', 'DualSense']) {
    const pad = t.connectPad({ id });
    t.step();
    after(() => pad.press('North'));
  }
  expect(prompt.info.label).toBe('Cross');
  after(() => prompt.setTarget(map.actions.move));
  after(() => t.touch.tap(1, 1));
  // PlayStation's buttons are shapes, and touch has nothing to press.
  expect(seen).toEqual([['Space'], ['Ctrl', '+', 'J'], ['A'], ['B'], [], ['L'], []]);
});

test('a prompt names controls as the strings say', async () => {
  const controlName = (control, label) => (control === 'Space' ? 'Espace' : label);
  const { kit } = await play('keyboard', {}, { strings: { controlName } });
  expect(paintedOn(kit.prompt(0, 0, map.actions.jump))).toEqual(['Espace']);
});

test('a prompt for a misspelt binding throws, and suggests the name', async () => {
  const { kit } = await play();
  expect(() => kit.prompt(0, 0, 'Spcae')).toThrow('Space');
});

async function withBar(device) {
  const game = await play(device);
  const log = [];
  const menu = game.kit.menu('Bag');
  menu.button('Use', () => {});
  menu.bind('KeyS', () => log.push('sort'), { label: 'Sort' });
  menu.bind('KeyX', () => log.push('drop'), { label: 'Drop', hold: 600 });
  menu.open();
  await game.settle();
  return { ...game, menu, log };
}

test('an action bar lists what can be done, with Back last, and never takes the focus', async () => {
  const { menu, press, ui, t } = await withBar('keyboard');
  const labels = () => menu.actionBar.entries.map((it) => paintedOn(it).join(' '));
  for (const name of ['Down', 'Right']) press(name);
  t.keys.press('Tab');
  t.step();
  expect([labels(), ui.focused.label]).toEqual([['X Drop', 'S Sort', 'Esc Back'], 'Use']);
  press('Down', 'pad');
  expect(labels()).toEqual(['B Back']);
});

test('an action bar shows the progress of a held key', async () => {
  const { t, find, log } = await withBar('keyboard');
  t.keys.down('KeyX');
  t.advance(300);
  expect(find('Drop').progress).toBeCloseTo(0.5, 1);
  t.keys.up('KeyX');
  t.step();
  expect([find('Drop').progress, log]).toEqual([0, []]);
});

test.each(['mouse', 'touch'])(
  'the %s works an action bar, and must hold a hold',
  async (device) => {
    const { t, use, drag, find, pointOn, log } = await withBar(device);
    await use('Sort');
    await use('Drop');
    drag(pointOn(find('Sort')), [5, 5])();
    const slideOff = drag(pointOn(find('Drop')), [5, 5]);
    t.advance(700);
    slideOff();
    expect(log).toEqual(['sort']);
    const lift = drag(pointOn(find('Drop')));
    t.advance(1500);
    lift();
    expect(log).toEqual(['sort', 'drop']);
  },
);

test('a bar with no screen works during play, and hides under a menu', async () => {
  const { kit, ui, t, pointOn, settle } = await play();
  const menu = kit.menu('Map');
  ui.bind('KeyM', () => menu.open(), { label: 'Map', mode: 'game' });
  const bar = kit.actionBar();
  await settle();
  t.mouse.click(...pointOn(bar.entries[0]));
  await settle();
  expect([menu.isOpen, bar.visible]).toEqual([true, false]);
});

test("the prompts beside a menu's tabs come with the first press of a pad", async () => {
  const { kit, press, settle } = await play('touch');
  const menu = kit.menu('Options');
  for (const name of ['Sound', 'Video']) menu.tab(name).note(name);
  menu.open();
  await settle();
  const prompts = () => visibleIn(menu).flatMap((it) => it.info?.label ?? []);
  expect(prompts()).toEqual([]);
  press('North', 'pad');
  expect(prompts()).toEqual(['LB', 'RB']);
});
