import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(destroyGames);

async function menu(options = {}) {
  const world = await inventory();
  const { t, area, item } = world;
  const areas = [
    area('pocket', 100, 100),
    area('head', 200, 100, 60, { accepts: ({ payload }) => payload === 'hat' }),
    area('hand', 300, 100),
    area('bag', 550, 100, 200),
  ];
  const sword = item('sword', areas[0]);
  const screen = t.scene.add.screen(options).add(areas);
  t.inputSystem.ui.push(screen);
  const press = (...keys) => keys.forEach((key) => (t.keys.press(key), t.step()));
  return { ...world, areas, sword, screen, press, ui: t.inputSystem.ui };
}

test('keys pick up, move past an area that refuses, and put down', async () => {
  const { sword, press, ui } = await menu({ pauses: true });
  press('Enter', 'ArrowRight');
  const { target, preview, touch } = sword.operation;
  expect([target.name, ui.focused.name, touch]).toEqual(['hand', 'hand', undefined]);
  expect(Math.hypot(preview.x - 300, preview.y - 100)).toBeLessThan(20);
  press('Enter');
  expect([sword.area.name, ui.focused.name, ui.depth]).toEqual(['hand', 'sword', 1]);
});

test('a pad does the same, and swaps with what is there', async () => {
  const { t, areas, item, sword } = await menu();
  const hat = item('hat', areas[2]);
  const pad = t.connectPad();
  t.step();
  for (const button of ['South', 'Right', 'South']) {
    pad.press(button);
    t.step();
    pad.release(button);
    t.step();
  }
  expect([sword.area.name, hat.area.name]).toEqual(['hand', 'pocket']);
});

test('all three presses within one frame still move the item', async () => {
  const { t, sword } = await menu();
  for (const key of ['Enter', 'ArrowRight', 'Enter']) t.keys.press(key);
  t.step();
  expect(sword.area.name).toBe('hand');
});

test('in a large area the item goes to the first free place', async () => {
  const { areas, item, sword, press } = await menu();
  item('hat', areas[3]).setPosition(-75, -75);
  press('Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  expect([sword.area.name, sword.x, sword.y]).toEqual(['bag', -30, -75]);
});

test('Back puts it back, and leaves the screen open with the focus on the item', async () => {
  const { log, sword, screen, press, ui } = await menu();
  press('Enter', 'ArrowRight', 'Escape');
  expect([sword.area.name, screen.isOpen, ui.focused.name]).toEqual(['pocket', true, 'sword']);
  expect(log.filter((entry) => entry.startsWith('sword'))).toEqual([
    'sword dragdetected',
    'sword dragcancelled',
  ]);
});

test.each([
  ['closing the screen', ({ screen }) => screen.close()],
  ['a dialog', ({ t, ui }) => ui.push(t.scene.add.screen({ modal: true }))],
  ['a touch', ({ t }) => t.touch.tap(300, 100)],
  ['losing focus', ({ t }) => t.blur()],
  ['destroying the item', ({ sword }) => sword.destroy()],
])('%s cancels it once', async (_, interrupt) => {
  const world = await menu();
  world.press('Enter', 'ArrowRight');
  interrupt(world);
  world.t.step(2);
  expect(world.log.filter((entry) => entry.startsWith('sword'))).toEqual([
    'sword dragdetected',
    'sword dragcancelled',
  ]);
  expect(world.t.inputSystem.drags).toHaveLength(0);
});

test('an item inside a confining area is offered only that and the areas within it', async () => {
  const { areas, sword, press } = await menu();
  areas[0].options.confine = true;
  press('Enter', 'ArrowRight');
  expect(sword.operation.target.name).toBe('pocket');
});

test('a tap on an item confirms it, and does not pick it up', async () => {
  const { t, log, sword } = await menu();
  sword.on('confirm', () => log.push('confirm'));
  t.touch.tap(100, 100);
  t.step();
  expect(log).toEqual(['confirm']);
});

test("the second player's carrying is not disturbed by the first player's touch or Back", async () => {
  const { t, sword } = await menu({ player: 1 });
  const [, pad] = [t.connectPad(), t.connectPad()];
  t.step();
  pad.press('South');
  t.step();
  t.touch.tap(700, 500);
  t.keys.press('Escape');
  t.step();
  expect(!!sword.operation).toBe(true);
  pad.press('East');
  t.step();
  expect(!!sword.operation).toBe(false);
});

test.each(['the screen', 'a container in it'])(
  'a filled area added to %s while open can be reached by keys',
  async (where) => {
    const t = await bootGame();
    const { add } = t.scene;
    const screen = add.screen({ isActivated: true });
    const panel = add.container();
    screen.add(panel);
    const item = add.dragItem(0, 0, add.rectangle(0, 0, 48, 48));
    (where === 'the screen' ? screen : panel).add(add.dragArea(100, 100, 64, 64).add(item));
    t.step();
    expect(t.inputSystem.ui.focused === item).toBe(true);
  },
);
