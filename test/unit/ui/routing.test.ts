import { menuControls } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { bootMenus } from './menus';

afterEach(destroyGames);

test('a menu blocks actions, sticks, gestures and clicks, and says what it blocked', async () => {
  const { t, ui, world, hero, menu, log } = await bootMenus();
  const stick = world.add.joystick({ show: 'always' });
  world.inputSystem.gestures.on('tap', () => log.push('tap'));
  world.input.on('pointerdown', () => log.push('pointerdown'));
  ui.push(menu());
  ui.on('blocked', (press) => press.device === 'keyboard' && log.push(press.control));
  t.step();
  t.keys.down('KeyD');
  t.mouse.click(500, 300);
  t.touch.tap(500, 300);
  t.touch.start(stick.x, stick.y).move(stick.x + 90, stick.y);
  t.step();
  expect([ui.mode, hero.move.x, stick.value.x, log]).toEqual(['menu', 0, 0, ['KeyD']]);
});

test('the mode all takes what it uses, and lets the rest through', async () => {
  const { t, ui, hero, menu, press, log } = await bootMenus();
  ui.push(menu('a b', { mode: 'all' }));
  t.keys.down('ArrowDown');
  t.keys.down('KeyD');
  press('Space');
  t.mouse.click(100, 100);
  t.mouse.click(500, 300);
  t.step();
  expect([ui.mode, hero.move.x, hero.move.y, log]).toEqual(['all', 1, 0, ['b', 'a', 'fire']]);
});

test('a HUD takes no focus and no Back, though its items and bindings work', async () => {
  const { t, ui, menu, press, log } = await bootMenus();
  const hud = menu('map', { mode: 'game' });
  hud.bind('KeyM', () => log.push('m'));
  ui.push(hud);
  t.mouse.click(100, 100);
  expect([press('Space', 'KeyM', 'Escape'), ui.depth, ui.mode]).toEqual([undefined, 0, 'game']);
  ui.push(menu());
  t.mouse.click(100, 100);
  press('KeyM');
  expect([hud.visible, log]).toEqual([true, ['map', 'jump', 'm']]);
});

test('the screen beneath a modal one shows, but cannot be clicked', async () => {
  const { t, ui, menu, log } = await bootMenus();
  const under = menu('under');
  ui.push(under);
  ui.push(menu('ok', { modal: true }, { x: 300 }));
  t.mouse.click(100, 100);
  t.mouse.click(300, 100);
  t.step();
  expect([under.visible, log]).toEqual([true, ['ok']]);
});

test('a system chord does not also confirm', async () => {
  const { ui, menu, press, log } = await bootMenus();
  ui.bind('Alt+Enter', () => log.push('fullscreen'), { system: true });
  ui.push(menu('a'));
  press('Alt+Enter');
  expect(log).toEqual(['fullscreen']);
});

test('a hold on the confirm button confirms on early release, and not if cancelled', async () => {
  const { t, ui, menu, log } = await bootMenus();
  const screen = menu('a');
  const hold = screen.bind('Enter', () => log.push('held'), { hold: 400 });
  ui.push(screen);
  const holdFor = (ms, meanwhile = () => {}) => {
    t.keys.down('Enter');
    t.advance(ms);
    log.push(hold.progress.toFixed(1));
    meanwhile();
    t.keys.up('Enter');
    t.step();
    return log.splice(0);
  };
  expect(holdFor(200)).toEqual(['0.5', 'a']);
  expect(holdFor(500)).toEqual(['held', '1.0']);
  expect(holdFor(200, () => t.blur())).toEqual(['0.5']);
  expect(holdFor(200, () => ui.pop())).toEqual(['0.5']);
});

test('a routing hook comes first, and can handle, block or pass a press', async () => {
  const { ui, menu, press, log } = await bootMenus();
  ui.bind('KeyA', () => log.push('system'), { system: true });
  ui.on('blocked', ({ control }) => log.push(`blocked ${control}`));
  ui.push(menu('a'));
  const remove = ui.intercept(({ control }) => ({ KeyA: 'handled', Escape: 'blocked' })[control]);
  press('KeyA', 'Escape', 'Enter');
  remove();
  press('KeyA');
  expect(log).toEqual(['blocked Escape', 'a', 'system']);
});

test('rebinding the menu controls changes navigation, Back and the action bar', async () => {
  const { t, ui, menu, press } = await bootMenus();
  ui.push(menu('a b'));
  t.inputSystem.bindings.set(menuControls.actions.down, ['KeyJ']);
  t.inputSystem.bindings.set(menuControls.actions.back, ['Backspace']);
  expect([press('ArrowDown', 'Escape'), press('KeyJ')]).toEqual(['a', 'b']);
  expect(ui.actionBar()[0].prompt.label).toBe('Backspace');
  expect(press('Backspace')).toBeUndefined();
});

describe('players', () => {
  async function twoPlayers() {
    const game = await bootMenus();
    const pads = [game.t.connectPad(), game.t.connectPad()];
    game.t.step();
    const focus = () => [0, 1].map((player) => game.ui.focusOf(player)?.name);
    return { ...game, pad: pads[1], focus };
  }

  test("one player's screen leaves the other playing", async () => {
    const { t, ui, menu, press, tapPad, pad, log } = await twoPlayers();
    ui.bind('Pad.North', () => log.push('in menu'), { mode: 'menu' });
    ui.push(menu('a b', { player: 1 }));
    press('ArrowDown', 'Space', 'Escape');
    t.mouse.click(100, 100);
    for (const name of ['Down', 'South', 'North', 'East']) tapPad(pad, name);
    expect([log, ui.depth]).toEqual([['jump', 'fire', 'b', 'in menu'], 0]);
  });

  test('each player has a stack, a focus and a Back of their own', async () => {
    const { ui, menu, press, tapPad, pad, focus } = await twoPlayers();
    ui.push(menu('a1 a2', { player: 0 }));
    ui.push(menu('b1 b2', { player: 1 }, { x: 500 }));
    tapPad(pad, 'Down');
    expect(focus()).toEqual(['a1', 'b2']);
    press('Escape');
    expect(focus()).toEqual([undefined, 'b2']);
  });

  test('a shared screen can hold a panel for each player', async () => {
    const { ui, menu, press, tapPad, pad, focus, log } = await twoPlayers();
    const lobby = menu();
    lobby.add(menu('a1 a2', { player: 0, isActivated: true }));
    lobby.add(menu('b1 b2', { player: 1, isActivated: true }, { x: 500 }));
    ui.push(lobby);
    press('ArrowDown', 'ArrowRight', 'Enter');
    tapPad(pad, 'South');
    expect([focus(), log]).toEqual([
      ['a2', 'b1'],
      ['a2', 'b1'],
    ]);
  });
});

describe('the action bar', () => {
  const bar = (ui) => ui.actionBar().map(({ label, prompt }) => `${prompt.label} ${label}`.trim());

  test('it lists labelled bindings for the device in use, with Back last', async () => {
    const { t, ui, menu, tapPad } = await bootMenus();
    const screen = menu('', { backLabel: 'Resume' });
    ui.push(screen);
    screen.bind(['KeyR', 'Pad.North'], () => {}, { label: 'Reset' });
    screen.bind('KeyH', () => {}, { label: 'Help' });
    screen.bind('KeyU', () => {});
    expect(bar(ui)).toEqual(['R Reset', 'H Help', 'Esc Resume']);
    tapPad(t.connectPad(), 'L3');
    expect(bar(ui)).toEqual(['Y Reset', 'B Resume']);
    t.touch.tap(700, 500);
    t.step();
    expect(bar(ui)).toEqual(['Reset', 'Help', 'Resume']);
  });

  test('it leaves out what is shadowed, disabled or cut off, and tells of changes', async () => {
    const { t, ui, menu } = await bootMenus();
    const [root, child] = [menu(), menu()];
    root.bind('KeyR', () => {}, { label: 'Outer' });
    const inner = child.bind('KeyR', () => {}, { label: 'Inner' });
    const seen: string[] = [];
    ui.push(root);
    ui.on('change', () => seen.push(bar(ui).join()));
    root.push(child);
    inner.enabled = false;
    t.step();
    root.push(menu('', { modal: true, back: false }));
    expect(seen).toEqual(['R Inner,Esc Back', 'R Outer,Esc Back', '']);
  });

  test('an entry can be invoked, but only while it is within reach', async () => {
    const { ui, menu } = await bootMenus();
    ui.push(menu());
    ui.push(menu());
    const [{ binding, isBack }] = ui.actionBar();
    binding.invoke();
    binding.invoke();
    expect([isBack, ui.depth]).toEqual([true, 1]);
  });
});
