import { actionMap, axis, button, menuControls, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

/** Moves a finger in four frames, and lifts it. */
function swipe(t, x, y, dx, dy) {
  const finger = t.touch.start(x, y);
  for (let part = 1; part <= 4; part++) {
    t.step();
    finger.move(x + (dx * part) / 4, y + (dy * part) / 4);
  }
  finger.end();
  t.step();
}

describe('screen.use', () => {
  const wheelMap = actionMap('wheel', {
    open: button(['KeyQ', 'Pad.LB']),
    aim: vector(['Arrows', 'Pad.LeftStick']),
  });

  async function wheel() {
    const game = await bootMenus();
    const screen = game.menu('a b');
    const handle = screen.use(wheelMap);
    for (const event of ['press', 'release', 'cancel'])
      handle.actions.open.on(event, () => game.log.push(event));
    game.world.inputSystem.use(wheelMap).actions.open.on('press', () => game.ui.push(screen));
    return { ...game, screen, handle, ...handle.actions };
  }

  test('hears a vector only while its screen has the input, and keeps it from the focus', async () => {
    const { t, ui, menu, screen, aim, hero, press } = await wheel();
    const pad = t.connectPad();
    t.step();
    const read = () => (t.step(), [aim.y, hero.move.y]);
    pad.leftStick(0, 1);
    expect(read()).toEqual([0, 1]);
    ui.push(screen);
    expect(read()).toEqual([1, 0]);
    ui.push(menu('dialog'));
    expect(read()).toEqual([0, 0]);
    ui.pop();
    pad.leftStick(0, 0);
    t.step();
    pad.leftStick(0, 1);
    expect([read(), press('ArrowDown')]).toEqual([[1, 0], 'a']);
    screen.destroy();
    expect(read()).toEqual([0, 1]);
  });

  test.each([0, 200])('hears the release of a press of %i ms that opened it', async (ms) => {
    const { t, log, press } = await wheel();
    t.keys.down('KeyQ');
    t.advance(ms);
    t.keys.up('KeyQ');
    t.step(2);
    expect(log).toEqual(['release']);
    press('KeyQ');
    t.step();
    expect(log).toEqual(['release', 'press', 'release']);
  });

  test('hears no release of a press that a blur ended, or that closed a screen above', async () => {
    const { t, ui, menu, log } = await wheel();
    t.keys.down('KeyQ');
    t.step();
    t.blur();
    t.step();
    t.keys.up('KeyQ');
    const dialog = menu();
    dialog.bind('KeyQ', () => dialog.close());
    ui.push(dialog);
    t.keys.down('KeyQ');
    t.step();
    t.keys.up('KeyQ');
    t.step();
    expect([dialog.isOpen, log]).toEqual([false, []]);
  });

  test('hears a pinch and a pan, also from an item, while the game hears neither', async () => {
    const { t, ui, world, menu, log } = await bootMenus();
    const map = actionMap('map', { zoom: axis('Gesture.Pinch'), pan: vector('Gesture.Pan') });
    const screen = menu('town');
    const heard = new Set();
    for (const [who, { actions }] of [
      ['map', screen.use(map)],
      ['game', world.inputSystem.use(map)],
    ])
      for (const name of ['zoom', 'pan'])
        actions[name].on('press', () => heard.add(`${who} ${name}`));
    world.inputSystem.gestures.on('pan', () => heard.add('gestures'));
    ui.push(screen);

    swipe(t, 100, 100, 40, 0);
    expect([[...heard], log]).toEqual([['map pan'], []]);
    const fingers = [t.touch.start(400, 300), t.touch.start(500, 300)];
    t.step();
    fingers[1].move(600, 300);
    t.step();
    expect([...heard]).toEqual(['map pan', 'map zoom']);
  });

  test('says what it takes', async () => {
    const { screen } = await wheel();
    expect(() => screen.use('wheel')).toThrow('an action map');
    expect(() => screen.use(wheelMap, { priority: 1 })).toThrow('priority');
  });
});

test('a swipe turns tabs from anywhere, and a tap still confirms', async () => {
  const { t, ui, menu, log } = await bootMenus();
  const screen = menu();
  const tabs = screen.tabs([menu('a'), menu('b'), menu('c')]);
  screen.bind('Gesture.Flick.Left', () => tabs.next());
  ui.push(screen);
  swipe(t, 600, 400, -200, 0);
  swipe(t, 145, 100, -140, 0);
  t.advance(400);
  t.touch.tap(100, 100);
  expect(log).toEqual(['c']);
});

test('a gesture can be Back, but not one that began in the game', async () => {
  const { t, ui, scene, menu } = await bootMenus();
  scene.inputSystem.bindings.set(menuControls.actions.back, ['Escape', 'Gesture.Flick.Right']);
  const finger = t.touch.start(300, 300);
  t.step();
  for (const name of ['a', 'b']) ui.push(menu(name));
  finger.move(500, 300);
  finger.end();
  t.advance(400);
  expect(ui.depth).toBe(2);
  swipe(t, 300, 300, 200, 0);
  expect(ui.depth).toBe(1);
});

describe.each([
  ['a click', (t, x, y) => (t.mouse.click(x, y), t.advance(400))],
  ['a tap', (t, x, y) => (t.touch.tap(x, y), t.advance(400))],
])('tapOutside, for %s', (_name, tap) => {
  test.each(['menu', 'all'])(
    'goes back from a screen of mode %s, and nothing else',
    async (mode) => {
      const { t, ui, scene, menu, log } = await bootMenus();
      const screen = menu('a b', { tapOutside: 'back', mode });
      screen.addAt(scene.add.rectangle(400, 300, 800, 600), 0);
      ui.push(screen);
      tap(t, 100, 100);
      tap(t, 100, 125);
      swipe(t, 400, 400, 100, 0);
      expect([screen.isOpen, log]).toEqual([true, ['a']]);
      tap(t, 400, 400);
      expect([screen.isOpen, log]).toEqual([false, ['a']]);
    },
  );

  test('obeys a veto, or calls a function', async () => {
    const { t, ui, menu, log } = await bootMenus();
    ui.push(menu('a', { tapOutside: 'back', back: () => (log.push('asked'), false) }));
    tap(t, 400, 400);
    ui.push(menu('b', { tapOutside: () => log.push('outside') }));
    tap(t, 400, 400);
    expect([ui.depth, log]).toEqual([2, ['asked', 'outside']]);
  });
});

test('labels that are functions follow a change of language while the menu is open', async () => {
  const { t, ui, menu } = await bootMenus();
  let words = { title: 'Bag', back: 'Back', drop: 'Drop', next: 'Next' };
  const screen = menu('', { title: () => words.title, backLabel: () => words.back });
  screen.bind('KeyX', () => {}, { label: () => words.drop });
  screen.tabs([menu()], { next: () => words.next });
  ui.push(screen);
  words = { title: 'Sac', back: 'Retour', drop: 'Jeter', next: 'Suivant' };
  expect(ui.actionBar().map((it) => it.label)).toEqual(['Jeter', 'Suivant', 'Retour']);
  ui.push(screen.close());
  t.step();
  expect(document.querySelector('[role=status]')!.textContent).toBe('Sac');
});

test("a carried drag item's Back has the label that its screen gives", async () => {
  const { ui, scene, menu, press } = await bootMenus();
  const screen = menu('', { cancelLabel: () => 'Annuler' });
  const gem = scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 40, 40));
  ui.push(screen.add(scene.add.dragArea(100, 100, 60, 60).add(gem)));
  press('Enter');
  expect(ui.actionBar().map((it) => it.label)).toEqual(['Annuler']);
});

describe('feedback', () => {
  async function play(options = {}) {
    const game = await bootMenus();
    const heard: string[] = [];
    game.ui.on('feedback', ({ type, object }) =>
      heard.push(object ? `${type} ${object.name}` : type),
    );
    const screen = game.menu('a b c', options);
    game.ui.push(screen);
    return { ...game, screen, heard };
  }

  test('comes once for each key', async () => {
    const { screen, items, press, heard } = await play();
    items.b.options.onNavigate = (direction) => direction === 'right';
    screen.bind('KeyX', () => {});
    press('ArrowUp', 'ArrowDown', 'ArrowRight', 'Enter', 'Tab', 'KeyX', 'KeyZ', 'Escape');
    expect(heard).toEqual([
      'edge a',
      'move b',
      'adjust b',
      'confirm b',
      'move c',
      'confirm',
      'back',
    ]);
  });

  test('a held direction moves on each repeat, and meets the edge once', async () => {
    const { t, heard } = await play();
    t.keys.down('ArrowDown');
    t.advance(2000);
    expect(heard).toEqual(['move b', 'move c', 'edge c']);
  });

  test('a hover moves, and a tap only confirms', async () => {
    const { t, items, heard } = await play();
    for (const x of [20, 60, 100]) {
      t.mouse.move(x, 150);
      t.step();
    }
    t.touch.tap(100, 200);
    items.a.enabled = false;
    t.touch.tap(100, 100);
    t.step();
    expect(heard).toEqual(['move b', 'confirm c', 'refused a']);
  });

  test("never comes for the game's own calls, even inside a player's act", async () => {
    const { t, ui, screen, menu, items, press, heard } = await play();
    const tabs = screen.tabs([menu(), menu()]);
    items.c.focus();
    tabs.next();
    screen.bind('KeyX', () => {}).invoke();
    ui.push(menu('x'));
    ui.back();
    t.step();
    expect(heard).toEqual([]);
    items.c.onConfirm = () => (items.a.focus(), ui.back());
    press('KeyE', 'Enter');
    expect(heard).toEqual(['move', 'confirm c']);
  });

  test('is refused for a vetoed Back, and a widget can name its own', async () => {
    const { ui, items, press, heard } = await play({ back: () => false });
    items.a.onConfirm = () => ui.feedback('adjust');
    press('Escape', 'Enter');
    ui.feedback('edge');
    expect(heard).toEqual(['refused', 'adjust a', 'edge']);
    expect(() => ui.feedback('click')).toThrow('"confirm"');
  });

  test('a focusable item that is disabled takes the focus, and refuses', async () => {
    const { items, press, log, heard } = await play();
    Object.assign(items.b.options, { enabled: false, focusable: true, onNavigate: () => true });
    expect([press('ArrowDown', 'Enter'), press('ArrowDown'), log]).toEqual(['b', 'c', []]);
    expect(heard).toEqual(['move b', 'refused b', 'move c']);
  });
});

test('an item that is not focusable is only for pointers', async () => {
  const { t, ui, menu, items, press, log } = await bootMenus();
  ui.push(menu('a close b'));
  items.close.options.focusable = false;
  expect(press('ArrowDown')).toBe('b');
  t.mouse.click(100, 150);
  expect([press(), log]).toEqual(['b', ['close']]);
});
