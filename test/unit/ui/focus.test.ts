import { ScrollView } from 'phaser-input-system/kit';
import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

async function opened(names, options = {}) {
  const game = await bootMenus();
  const screen = game.menu(names, options);
  game.ui.push(screen);
  return { ...game, screen };
}

test('keys move the focus and confirm, and objects hear of it', async () => {
  const { items, press, log } = await opened('a b c');
  for (const event of ['focus', 'blur', 'confirm']) items.b.object.on(event, () => log.push(event));
  press('ArrowDown', 'Enter', 'Tab', 'Space', 'Tab', 'Shift+Tab', 'NumpadEnter');
  expect(log).toEqual(['focus', 'confirm', 'b', 'blur', 'c', 'c']);
});

test('an item is added to its screen only if it has no parent', async () => {
  const { scene, screen, items, press } = await opened('a');
  const inner = scene.add.rectangle(0, 0, 100, 40).setName('inner');
  const panel = scene.add.container(100, 300, [inner]);
  screen.add(panel).item(inner);
  expect(items.a.object.parentContainer === screen && inner.parentContainer === panel).toBe(true);
  expect(press('ArrowDown')).toBe('inner');
});

test.each([30, 60, 144])('a held arrow repeats after 500 ms, at %i Hz', async (hz) => {
  const { t, press } = await opened('a b c d e f');
  t.keys.down('ArrowDown');
  t.advance(490, hz);
  expect(press()).toBe('b');
  t.advance(280, hz);
  expect(press()).toBe('e');
});

test('a stick on a diagonal takes one step, the stronger way', async () => {
  const { t, screen, scene, press } = await opened('a b');
  screen.item(scene.add.rectangle(300, 100, 100, 40).setName('right'));
  const pad = t.connectPad();
  t.step();
  pad.leftStick(0.6, 0.7);
  t.step(5);
  expect(press()).toBe('b');
});

test('a held arrow does not go on to repeat on the next screen', async () => {
  const { t, ui, menu, press } = await opened('a b');
  t.keys.down('ArrowDown');
  t.step();
  ui.push(menu('x y'));
  t.advance(1000);
  expect(press()).toBe('x');
});

test('an on-screen stick never moves the focus', async () => {
  const { t, world, press } = await opened('a b', { mode: 'all' });
  const stick = world.add.joystick({ show: 'always' });
  t.step();
  t.touch.start(stick.x, stick.y).move(stick.x, stick.y + 90);
  t.step();
  expect([stick.value.y, press()]).toEqual([1, 'a']);
});

test('explicit neighbours beat geometry, null stops, and an unusable one is ignored', async () => {
  const { items, press } = await opened('a b c', { wrap: true });
  Object.assign(items.a.options, { down: items.c.object, up: null });
  expect([press('ArrowUp'), press('ArrowDown'), press('ArrowDown')]).toEqual(['a', 'c', 'a']);
  items.c.enabled = false;
  expect(press('ArrowDown')).toBe('b');
});

test('an item can keep directions for itself', async () => {
  const { items, press, log } = await opened('a b');
  items.a.options.onNavigate = (direction) => direction === 'down' && log.push(direction) < 2;
  expect([press('ArrowDown'), press('ArrowDown')]).toEqual(['a', 'b']);
});

test('a group is entered at the member that last had the focus', async () => {
  const { screen, scene, items, press } = await opened('a b c');
  for (const name of 'abc') items[name].options.group = 'side';
  screen.item(scene.add.rectangle(300, 100, 100, 40).setName('page'));
  expect([press('ArrowDown', 'ArrowDown', 'ArrowRight'), press('ArrowLeft')]).toEqual([
    'page',
    'c',
  ]);
});

test('a screen opens on its default, unless it remembers or was told otherwise', async () => {
  const { ui, menu, items, press } = await bootMenus();
  const [forgets, remembers] = [menu('a b c'), menu('x y', { remember: true })];
  items.b.options.default = true;
  const reopen = (screen) => (
    ui.push(screen),
    press('ArrowDown', 'Escape'),
    ui.push(screen),
    press()
  );
  expect([reopen(remembers), reopen(forgets)]).toEqual(['y', 'b']);
  forgets.close();
  items.a.focus();
  ui.push(forgets);
  expect(press()).toBe('a');
});

test('a screen that is filled after its push gets the focus', async () => {
  const { screen, scene, menu, press } = await opened('a');
  const child = menu();
  screen.push(child);
  for (const name of 'xy') child.item(scene.add.rectangle(300, 100, 10, 10).setName(name));
  expect(press()).toBe('x');
});

test('a disabled item is skipped, and swallows a click', async () => {
  const { t, items, press, log } = await opened('a b c', { mode: 'all' });
  items.b.enabled = false;
  t.mouse.click(100, 150);
  expect([press('ArrowDown'), log]).toEqual(['c', []]);
});

test('disabling many items moves the focus once', async () => {
  const { t, ui, items, log } = await opened('a b c d');
  ui.on('focus', (object) => log.push(object.name));
  for (const name of 'abc') items[name].enabled = false;
  t.step();
  expect(log).toEqual(['d']);
});

test('the focus comes back when an item does', async () => {
  const { t, items, press } = await opened('a b');
  items.a.enabled = false;
  items.b.object.setVisible(false);
  expect(press('ArrowDown', 'Enter')).toBeUndefined();
  items.b.object.setVisible(true);
  t.step();
  expect(press()).toBe('b');
});

test('a list that is rebuilt keeps the focus in its place', async () => {
  const { screen, scene, items, press } = await opened('a b c');
  items.b.onConfirm = () => {
    screen.removeAll(true);
    [...'xyz'].forEach((name, row) =>
      screen.item(scene.add.rectangle(100, 100 + 50 * row, 100, 40).setName(name)),
    );
  };
  expect(press('ArrowDown', 'Enter')).toBe('y');
});

test('the focus is not lost if its item goes while the screen is covered', async () => {
  const { ui, menu, items, press } = await opened('a b c');
  press('ArrowDown', 'ArrowDown');
  ui.push(menu('x'));
  items.c.object.destroy();
  expect(press('Escape')).toBe('b');
});

test('hover focuses, but a nudge of the mouse does not', async () => {
  const { t, press } = await opened('a b c');
  t.mouse.move(100, 100);
  t.mouse.move(100, 200);
  t.step();
  expect([press(), press('ArrowUp')]).toEqual(['c', 'b']);
  t.mouse.move(102, 201);
  t.step();
  expect(press()).toBe('b');
});

test('a touch confirms on lifting, unless it slid off or was cancelled', async () => {
  const { t, log } = await opened('a b');
  t.touch.start(100, 100).move(100, 150).end();
  t.touch.start(100, 100).cancel();
  t.mouse.click(100, 100, 'right');
  const finger = t.touch.start(100, 150).move(130, 150);
  t.step();
  expect(log).toEqual([]);
  finger.end();
  t.step();
  expect(log).toEqual(['b']);
});

describe('transitions', () => {
  test('a screen takes input as it fades in, and none as it fades out', async () => {
    const { t, screen, items, press, log } = await opened('a', {
      transition: 'fade',
      pauses: true,
    });
    items.a.onConfirm = () => (log.push('a'), screen.close());
    t.step(3);
    expect(screen.alpha).toBeCloseTo(50 / 160);
    press('Enter', 'Enter');
    expect([log, screen.visible]).toEqual([['a'], true]);
    t.advance(200);
    expect(screen.visible).toBe(false);
  });

  test('a tap is not lost when its item slides from under the finger', async () => {
    const { t, screen, log } = await opened('a', { transition: 'slide' });
    const finger = t.touch.start(100, 135);
    t.advance(200);
    finger.end();
    t.step();
    expect([log, screen.y]).toEqual([['a'], expect.closeTo(0)]);
  });

  test('reopening turns a custom transition round from where it is', async () => {
    const seen: number[] = [];
    const transition = { duration: 100, apply: (_, openness) => seen.push(openness) };
    const { t, ui, screen } = await opened('a', { transition });
    t.step(3, 60);
    screen.close();
    t.step(1, 60);
    ui.push(screen);
    t.step(3, 80);
    expect(seen).toEqual([0, 0.6, 1, 1, 0.4, 0.4, 1].map((share) => expect.closeTo(share)));
  });
});

test('a disabled drag item is skipped, and loses the focus', async () => {
  const { t, scene, ui, screen, press } = await opened('a');
  const [locked, free] = ['locked', 'free'].map((name, i) =>
    scene.add.dragItem(100, 200 + 60 * i, scene.add.rectangle(0, 0, 40, 40)).setName(name),
  );
  screen.add([locked, free]);
  locked.enabled = false;
  expect([press('ArrowDown'), press('Tab'), press('Tab')]).toEqual(['free', 'a', 'free']);
  free.enabled = false;
  t.step();
  expect(ui.focused.name).toBe('a');
});

describe('in a scrolling list', () => {
  async function list() {
    const game = await opened('');
    const { t, scene, screen, log } = game;
    const view = new ScrollView(scene, 100, 100, 200, 120, { inertia: false });
    screen.add(view);
    for (let i = 0; i < 20; i++) {
      const row = scene.add.rectangle(100, 20 + 40 * i, 200, 40).setName(`r${i}`);
      view.content.add(row);
      screen.item(row, () => log.push(row.name));
    }
    t.step();
    return { ...game, view };
  }

  test('Enter on a row that has scrolled away only moves the focus to one in sight', async () => {
    const { view, press, log } = await list();
    view.scrollTo(0, 400);
    expect([press('Enter'), ...log]).toEqual(['r10']);
    press('Enter');
    expect(log).toEqual(['r10']);
  });

  test('a slider that the wheel has scrolled away does not change unseen', async () => {
    const { t, screen, view, press, log } = await list();
    screen.item(view.content.list[0], undefined, { onNavigate: () => !!log.push('changed') });
    t.mouse.move(200, 120);
    t.mouse.wheel(4);
    t.advance(600);
    expect([press('ArrowLeft') === 'r0', log]).toEqual([false, []]);
  });

  test('a row that an arrow has just scrolled to can be chosen at once', async () => {
    const { t, press, log } = await list();
    press('ArrowDown', 'ArrowDown');
    t.keys.press('ArrowDown');
    t.keys.press('Enter');
    t.step();
    expect(log).toEqual(['r3']);
  });
});

describe('a grid that two players share', () => {
  async function characterSelect() {
    const game = await bootMenus();
    const { t, scene, ui, log } = game;
    const cards = [...'abc'].map((name, i) =>
      scene.add.rectangle(100 + 100 * i, 100, 80, 80).setName(name),
    );
    scene.add.container(0, 0, cards);
    const screens = [0, 1].map((player) => {
      const screen = scene.add.screen({ player });
      for (const card of cards) screen.item(card, (how) => log.push(`${how.player} ${card.name}`));
      ui.push(screen);
      return screen;
    });
    const pads = [t.connectPad(), t.connectPad()];
    t.step();
    const focuses = () => [0, 1].map((player) => ui.focusOf(player)?.name).join('');
    return { ...game, cards, screens, pads, focuses };
  }

  test('each has a focus, and both can choose the same card in one frame', async () => {
    const { t, pads, tapPad, focuses, log } = await characterSelect();
    expect(focuses()).toBe('aa');
    tapPad(pads[1], 'Right');
    expect(focuses()).toBe('ab');
    tapPad(pads[0], 'Right');
    for (const pad of pads) pad.press('South');
    t.step();
    expect(log).toEqual(['0 b', '1 b']);
  });

  test("a click is player 0's alone", async () => {
    const { t, focuses, log } = await characterSelect();
    t.mouse.click(300, 100);
    t.step();
    expect([focuses(), log]).toEqual(['ca', ['0 c']]);
  });

  test('one plays on when the other has left, and a destroyed card leaves both', async () => {
    const { t, cards, screens, pads, tapPad, focuses } = await characterSelect();
    cards[0].destroy();
    t.step();
    expect(focuses()).toBe('bb');
    screens[0].destroy();
    tapPad(pads[1], 'Right');
    expect(focuses()).toBe('c');
  });
});
