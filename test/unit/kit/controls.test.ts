import { actionMap, axis, button, menuControls, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, play, visibleIn } from './support';

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
  localStorage.clear();
});

const onFoot = actionMap('onFoot', {
  jump: button(['Space', 'Pad.South']),
  fire: button(['KeyF', 'Pad.RT']),
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  zoom: axis(['Mouse.Wheel', 'Gesture.Pinch']),
  spin: axis('Gesture.Rotate'),
  reload: button('KeyR'),
});
const driving = actionMap('driving', { horn: button('KeyH') });
const adjustable = actionMap('adjustable', {
  aim: button('Mouse.Right', { adjustable: ['toggle'] }),
  use: button('KeyU', { hold: 300, adjustable: ['hold'] }),
  look: vector('Pad.RightStick', { scale: 4, adjustable: ['invert', 'scale', 'deadzone'] }),
  drive: axis(
    { negative: 'KeyS', positive: 'KeyW' },
    { labels: { negative: 'Brake', positive: () => 'Gas' } },
  ),
});
const { jump, fire, move, zoom, reload } = onFoot.actions;

async function controls(device = 'keyboard', options = {}, maps: any = onFoot) {
  const game = await play(device, { height: 480 });
  const menu = game.kit.controls(maps, { storageKey: 'keys', ...options }, { pauses: true });
  menu.open();
  await game.settle();
  const answer = async (input) => {
    if (input.startsWith('Pad.')) game.press(input.slice(4), 'pad');
    else game.t.keys.press(input);
    await game.settle();
  };
  const rebind = async (cell, input) => (await game.use(cell), answer(input));
  return { ...game, menu, answer, rebind, bindings: game.inputSystem.bindings };
}

describe.each(DEVICES)('by %s', (device) => {
  test('a key and a pad button are rebound, saved, and reset one by one or all together', async () => {
    const { rebind, use, bindings, find, back, ui } = await controls(device);
    await rebind('Reload, Gamepad', 'Pad.East');
    await rebind('Jump, Keyboard', 'KeyJ');
    expect([bindings.get(jump), bindings.get(reload), find('Jump, Keyboard').valueText]).toEqual([
      ['KeyJ', 'Pad.South'],
      ['KeyR', 'Pad.East'],
      'J',
    ]);
    expect(localStorage.getItem('keys')).toContain('KeyJ');
    await use('Reset Jump');
    expect([bindings.get(jump), find('Reset Jump').enabled]).toEqual([jump.defaults, false]);
    await use('Reset all');
    await use('Yes');
    expect(bindings.get(reload)).toEqual(['KeyR']);
    await back();
    expect(ui.depth).toBe(0);
  });

  test.each([
    ['Swap', 'KeyF', 'Space'],
    ['Replace', 'KeyF', 'Pad.RT'],
    ['Keep both', 'KeyF', 'KeyF'],
    ['Cancel', 'Space', 'KeyF'],
  ])('a conflict is settled with %s', async (choice, ...expected) => {
    const { rebind, use, bindings, words, ui } = await controls(device);
    await rebind('Jump, Keyboard', 'KeyF');
    expect(words()).toEqual(expect.arrayContaining(['Jump', 'F is already used for Fire.']));
    await use(choice);
    expect([bindings.get(jump)[0], bindings.get(fire)[0], ui.depth]).toEqual([...expected, 1]);
  });

  test('a capture for the device that is not in hand can be left at once', async () => {
    const { use, t, press, settle, ui, bindings } = await controls(device);
    await use(device === 'pad' ? 'Jump, Keyboard' : 'Jump, Gamepad');
    expect(ui.depth).toBe(2);
    if (device === 'touch') t.touch.tap(400, 240);
    else if (device === 'mouse') t.mouse.click(400, 240);
    else press('East');
    await settle();
    expect([ui.depth, bindings.get(jump)]).toEqual([1, jump.defaults]);
  });
});

test('the table has a row for each action and direction, but none for touch alone', async () => {
  const { menu } = await controls();
  const cells = visibleIn(menu).filter((it) => it.label?.endsWith(', Keyboard'));
  expect(cells.map((it) => `${it.label.split(',')[0]} = ${it.valueText}`)).toEqual([
    'Jump = Space',
    'Fire = F',
    'Move = WASD',
    'Move: Up = W',
    'Move: Down = S',
    'Move: Left = A',
    'Move: Right = D',
    'Zoom = Mouse wheel',
    'Reload = R',
  ]);
});

test('a capture counts down and times out, and the focus is where it was', async () => {
  const { use, words, t, settle, ui, spoken } = await controls('pad', { timeout: 3000 });
  await use('Fire, Gamepad');
  expect(spoken()).toContain('Fire. Press a button on the gamepad. To cancel,');
  t.advance(1500);
  expect(words()).toContain('To cancel, press Esc, tap, or wait 2 s.');
  t.advance(1500);
  await settle();
  expect([ui.depth, ui.focused.label]).toEqual([1, 'Fire, Gamepad']);
});

test('a click binds a mouse button, and works nothing under it', async () => {
  const { use, t, pointOn, find, settle, bindings, ui } = await controls('mouse');
  const cell = pointOn(find('Fire, Keyboard'));
  await use('Jump, Keyboard');
  t.mouse.move(...cell);
  t.mouse.down();
  await settle();
  t.mouse.up();
  await settle();
  expect([bindings.get(jump)[0], ui.depth]).toEqual(['Mouse.Left', 1]);
});

test("a vector's own row takes four keys in turn, or a whole stick", async () => {
  const { use, answer, pad, settle, bindings, rebind } = await controls();
  await use('Move, Keyboard');
  for (const key of ['KeyI', 'KeyK', 'KeyJ', 'KeyL']) await answer(key);
  await use('Move, Gamepad');
  pad.rightStick(1, 0);
  await settle();
  await rebind('Move: Left, Keyboard', 'KeyU');
  const keys = { up: 'KeyI', down: 'KeyK', left: 'KeyU', right: 'KeyL' };
  expect(bindings.get(move)).toEqual([keys, 'Arrows', 'Pad.RightStick']);
});

test('an axis on the wheel can be moved to keys', async () => {
  const { use, answer, bindings, find } = await controls();
  await use('Zoom, Keyboard');
  for (const key of ['KeyZ', 'KeyX']) await answer(key);
  expect(bindings.get(zoom)).toContainEqual({ negative: 'KeyZ', positive: 'KeyX' });
  expect(find('Zoom, Keyboard').valueText).toBe('Z/X');
});

test('a throttle takes one key or one trigger, which shows beside its dead zone', async () => {
  const car = actionMap('car', { gas: axis(['KeyW', 'Pad.RT'], { adjustable: ['deadzone'] }) });
  const { rebind, bindings, menu, pad, t, ui } = await controls('keyboard', {}, car);
  await rebind('Gas, Keyboard', 'KeyI');
  await rebind('Gas, Gamepad', 'Pad.LT');
  expect([bindings.get(car.actions.gas), ui.depth]).toEqual([['KeyI', 'Pad.LT'], 1]);
  pad.press('LT', 0.25);
  t.step();
  expect(visibleIn(menu).find((it) => it.stick).stick).toEqual({ x: 0.25, y: 0 });
});

test.each([
  ['keyboard', 'Jump, Keyboard'],
  ['pad', 'Jump, Gamepad'],
])('opened by %s, the focus starts in that column', async (device, cell) => {
  const { kit, inputSystem, press, settle, ui } = await play(device);
  const map = actionMap('opening', { jump: button('Space'), open: button(['KeyR', 'Pad.North']) });
  kit.controls(map, {}, { openOn: inputSystem.use(map).actions.open });
  await settle();
  press('North');
  await settle();
  expect(ui.focused.label).toBe(cell);
});

test("on a low phone, the title makes way for rows under the players' tabs", async () => {
  const { kit, t, settle } = await play('touch', { width: 667, height: 331 });
  t.connectPad({ index: 1 });
  const menu = kit.controls(onFoot);
  menu.open();
  await settle();
  expect(menu.title.visible).toBe(false);
  expect(menu.scroller.height).toBeGreaterThan(3 * 44);
});

test('a second keyboard column shows and changes the second binding', async () => {
  const options = { columns: ['keyboard', 'keyboard'] };
  const { rebind, bindings, find } = await controls('keyboard', options);
  await rebind('Jump, Keyboard 2', 'KeyJ');
  expect(bindings.get(jump)).toEqual(['Space', 'Pad.South', 'KeyJ']);
  expect(find('Move: Up, Keyboard 2').valueText).toBe('↑');
});

test('maps conflict with each other only if they are live together', async () => {
  for (const together of [false, true]) {
    const { rebind, ui, words } = await controls('keyboard', { together }, [onFoot, driving]);
    expect(words()).toEqual(expect.arrayContaining(['On foot', 'Driving']));
    await rebind('Horn, Keyboard', together ? 'KeyR' : 'KeyF');
    expect(ui.depth).toBe(together ? 2 : 1);
    destroyGames();
  }
});

test('a reset asks before it takes a default back from another action', async () => {
  const { rebind, use, bindings } = await controls();
  await rebind('Jump, Keyboard', 'KeyJ');
  await rebind('Fire, Keyboard', 'Space');
  await use('Reset Jump');
  await use('Swap');
  expect([bindings.get(jump)[0], bindings.get(fire)[0]]).toEqual(['Space', 'KeyJ']);
});

test('Reset all leaves other maps and the touch layout alone', async () => {
  const { use, bindings } = await controls();
  bindings.set(driving.actions.horn, 'KeyB');
  bindings.setLayout('stick', { x: 0.5 });
  const before = bindings.export();
  bindings.set(jump, 'KeyJ');
  await use('Reset all');
  await use('Yes');
  expect(bindings.export()).toBe(before);
});

test('a notice says so when saving fails, and the change still holds', async () => {
  const { rebind, menu, bindings } = await controls();
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  const setItem = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  expect(menu.notice.text).toBe('');
  await rebind('Jump, Keyboard', 'KeyJ');
  expect(menu.notice.text).toMatch(/could not be saved/);
  expect([bindings.get(jump)[0], menu.notice.height > 10]).toEqual(['KeyJ', true]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('full'));
  setItem.mockRestore();
  await rebind('Jump, Keyboard', 'KeyK');
  expect(menu.notice.text).toBe('');
});

test('a notice says so when saved bindings cannot be read', async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  localStorage.setItem('keys', '{"version');
  expect((await controls()).menu.notice.text).toMatch(/could not be read/);
});

test('closing the prompt or stopping the scene ends a capture', async () => {
  const { use, ui, answer, bindings, t, scene, settle } = await controls();
  await use('Jump, Keyboard');
  ui.pop();
  await answer('KeyJ');
  await use('Move, Keyboard');
  t.keys.press('KeyI');
  t.step();
  t.game.scene.stop(scene);
  await settle();
  await answer('KeyK');
  expect([bindings.get(jump)[0], bindings.get(move)[0].down]).toEqual(['Space', 'KeyS']);
});

describe.each(DEVICES)('by %s', (device) => {
  test('every binding is shown, and can be changed and cleared', async () => {
    const { use, answer, find, bindings, menu } = await controls(device);
    expect(find('Move, Keyboard 2').valueText).toBe('Arrows');
    await use('Move, Keyboard 2');
    for (const key of ['KeyI', 'KeyK', 'KeyJ', 'KeyL']) await answer(key);
    expect(find('Move, Keyboard 2').valueText).toBe('IJKL');
    await use('Clear Move');
    await use('Clear WASD');
    expect([bindings.get(move).length, find('Move, Keyboard').valueText]).toEqual([2, 'IJKL']);
    expect(visibleIn(menu).map((it) => it.label)).not.toContain('Move, Keyboard 2');
  });

  test('options are adjusted, saved and reset', async () => {
    const { use, reach, press, usesFocus, bindings, find } = await controls(device, {}, adjustable);
    await use('Aim: Mode', 0.95);
    await use('Look: Invert up and down');
    for (const name of ['Use: Hold time', 'Look: Sensitivity', 'Look: Dead zone']) {
      if (usesFocus) press((reach(name), 'Right'));
      else await use(name, 0.75);
    }
    const { aim, look, use: used } = JSON.parse(localStorage.getItem('keys')).options.adjustable;
    expect([aim, look.invert]).toEqual([{ toggle: true }, 'y']);
    expect([used.hold > 300, look.scale > 4, look.deadzone > 0.125]).toEqual([true, true, true]);
    await use('Reset Look');
    expect([bindings.getOptions('adjustable.look'), find('Look: Sensitivity').valueText]).toEqual([
      { invert: false, scale: 4, deadzone: 0.125 },
      '100%',
    ]);
  });
});

test('a further binding gets a row when it comes, under its action', async () => {
  const { bindings, settle, find, pointOn } = await controls();
  bindings.set(jump, ['Space', 'KeyJ', 'KeyK']);
  await settle();
  const names = ['Jump, Keyboard', 'Jump, Keyboard 2', 'Jump, Keyboard 3', 'Fire, Keyboard'];
  const heights = names.map((it) => pointOn(find(it))[1]);
  expect(heights).toEqual([...new Set(heights)].sort((a, b) => a - b));
});

test('axis rows take their labels, and a stick moves beside its dead zone', async () => {
  const { menu, find, pad, t } = await controls('keyboard', {}, adjustable);
  expect(find('Drive: Brake, Keyboard').valueText).toBe('S');
  pad.rightStick(0.05, -0.1);
  t.step();
  const { stick } = visibleIn(menu).find((it) => it.stick);
  expect(stick).toEqual({ x: 0.05, y: -0.1 });
});

test('a new action whose default the player had taken says that it needs a key', async () => {
  const first = await controls('keyboard', {}, actionMap('update', { jump: button('Space') }));
  await first.rebind('Jump, Keyboard', 'KeyE');
  destroyGames();
  const { find, menu, rebind } = await controls(
    'keyboard',
    {},
    actionMap('update', { jump: button('Space'), drop: button('KeyE') }),
  );
  expect([find('Drop, Keyboard').valueText, menu.notice.text]).toEqual([
    'Needs a key',
    expect.stringContaining('Drop'),
  ]);
  await rebind('Drop, Keyboard', 'KeyG');
  expect([find('Drop, Keyboard').valueText, menu.notice.text]).toEqual(['G', '']);
});

describe('several maps', () => {
  const inTank = actionMap('inTank', { drive: vector('WASD'), cannon: button('KeyC') });
  const general = actionMap('general', { inventory: button('KeyI') });

  test.each([
    [undefined, 'KeyI', true],
    [undefined, 'KeyC', false],
    [[[onFoot, inTank]], 'KeyI', false],
    [[[onFoot, inTank]], 'KeyC', true],
  ])(
    'conflict unless their defaults share a control, or by groups (%#)',
    async (together, key, asks) => {
      const { rebind, ui } = await controls('keyboard', { together }, [onFoot, inTank, general]);
      await rebind('Jump, Keyboard', key);
      expect(ui.depth).toBe(asks ? 2 : 1);
    },
  );
});

describe('an action that opens a menu', () => {
  const map = actionMap('pausable', {
    jump: button(['Space', 'Pad.South']),
    dash: button('KeyD'),
    pause: button(['KeyP', 'Pad.Start']),
  });
  async function pausable() {
    const game = await controls('pad', {}, map);
    game.kit.menu('Paused', { openOn: game.inputSystem.use(map).actions.pause });
    const answers = () => visibleIn(game.ui.top).flatMap((it) => it.label ?? []);
    return { ...game, answers };
  }

  test('can be swapped away from its last button, but not replaced', async () => {
    const { rebind, answers } = await pausable();
    await rebind('Jump, Gamepad', 'Pad.Start');
    expect(answers()).toEqual(['Swap', 'Keep both', 'Cancel']);
  });

  test.each([
    ['it is rebound to the tab button', 'pausable.pause', 'RB'],
    ['the tab button is rebound to it', 'menuControls.nextTab', 'Start'],
  ])('turns the tabs, and does not close the menu, when %s', async (_name, action, name) => {
    const { kit, inputSystem, press, settle } = await play('pad');
    const menu = kit.menu('Paused', { openOn: inputSystem.use(map).actions.pause });
    const pages = ['Game', 'Controls'].map((it) => menu.tab(it));
    inputSystem.bindings.set(action, `Pad.${name}`);
    await settle();
    press(name);
    press(name);
    expect([menu.isOpen, pages.indexOf(menu.page)]).toEqual([true, 1]);
  });

  test('cannot be cleared from a device, and the player is told why', async () => {
    const { use, words, bindings } = await pausable();
    await use('Clear Pause');
    await use('Clear Menu');
    expect(words()).toContain('That would leave no way to use Pause on this device.');
    expect(bindings.isDefault('pausable.pause')).toBe(true);
  });
});

test('with confirm and Back swapped, Back cancels the capture of a key, and is named', async () => {
  const { rebind, use, press, reach, settle, words, ui } = await controls('pad', {}, menuControls);
  await rebind('Confirm, Gamepad', 'Pad.East');
  expect(visibleIn(ui.top).flatMap((it) => it.label ?? [])).toEqual(['Swap', 'Cancel']);
  await use('Swap');
  reach('Up, Keyboard');
  for (const [name, depth] of [
    ['East', 2],
    ['East', 2],
    ['South', 1],
  ]) {
    if (name === 'South') expect(words()).toContain('To cancel, press Esc or A, tap, or wait 8 s.');
    press(name);
    await settle();
    expect(ui.depth).toBe(depth);
  }
});

test('a double click on a cell does not bind the mouse button', async () => {
  const { t, pointOn, find, settle, bindings, ui } = await controls('mouse');
  const cell = pointOn(find('Jump, Keyboard'));
  for (let i = 0; i < 2; i++) {
    t.mouse.click(...cell);
    t.advance(100);
  }
  await settle();
  expect([bindings.get(jump), ui.depth]).toEqual([jump.defaults, 2]);
});

describe('two players', () => {
  async function pair(device = 'keyboard', options = {}) {
    const game = await controls(device, options);
    const second = game.t.connectPad();
    await game.settle();
    const pressSecond = async (name) => {
      second.press(name);
      game.t.step();
      second.release(name);
      await game.settle();
    };
    const padOf = (player, action = jump) => game.bindings.forPlayer(player).get(action).at(-1);
    return { ...game, pressSecond, padOf };
  }

  test.each(DEVICES)(
    'each has a tab, worked by %s, that takes only their own presses',
    async (device) => {
      const { use, answer, pressSecond, padOf, find, words } = await pair(device);
      await use('Player 2');
      expect(find('Jump, Keyboard').enabled).toBe(false);
      await use('Jump, Gamepad');
      expect(words()).toContain('Player 2: Jump');
      await answer('Pad.North');
      await pressSecond('West');
      await use('Player 1');
      expect([padOf(0), padOf(1), find('Jump, Gamepad').valueText]).toEqual([
        'Pad.South',
        'Pad.West',
        'A',
      ]);
      await use('Reset all');
      await use('Yes');
      expect(padOf(1)).toBe('Pad.West');
    },
  );

  test.each(DEVICES)("player 1 can leave the other's capture by %s", async (device) => {
    const { use, t, shortcut, ui } = await pair(device);
    await use('Player 2');
    await use('Jump, Gamepad');
    t.advance(600);
    await shortcut('East', 'Cancel');
    expect(ui.depth).toBe(1);
  });

  test('it opens on the tab of whoever opened it, and the shoulder buttons turn the tabs', async () => {
    const { menu, back, pressSecond, settle, find } = await pair();
    await back();
    await pressSecond('North');
    menu.open();
    await settle();
    expect(find('Player 2').isCurrent).toBe(true);
    await pressSecond('RB');
    expect(find('Player 1').isCurrent).toBe(true);
  });

  test('on a split keyboard each sees and changes their own half', async () => {
    const { inputSystem, use, rebind, find, bindings, settle } = await controls('mouse');
    inputSystem.players.splitKeyboard();
    await settle();
    await use('Player 2');
    expect(find('Move, Keyboard').valueText).toBe('Arrows');
    await rebind('Move: Up, Keyboard', 'KeyI');
    await rebind('Jump, Keyboard', 'KeyO');
    const second = bindings.forPlayer(1);
    expect([second.get(move).slice(0, 2), second.get(jump)]).toEqual([
      ['WASD', expect.objectContaining({ up: 'KeyI' })],
      ['Space', 'Pad.South', 'KeyO'],
    ]);
  });

  test('each captures at once, on a screen of their own', async () => {
    const { kit, menu, press, pressSecond, settle, padOf, find } = await pair('pad', { player: 0 });
    const theirs = kit.controls(onFoot, { player: 1, columns: ['gamepad'] });
    find('Jump, Gamepad').item.focus();
    theirs.open();
    await settle();
    press('South');
    await settle();
    await pressSecond('South');
    press('West');
    await pressSecond('North');
    expect([padOf(0), padOf(1), menu.isOpen, theirs.isOpen]).toEqual([
      'Pad.West',
      'Pad.North',
      true,
      true,
    ]);
  });

  test('a game that uses its map for one player has no tabs, however many pads there are', async () => {
    const { inputSystem, kit, menu, settle } = await pair();
    inputSystem.use(onFoot);
    kit.refresh();
    await settle();
    expect(visibleIn(menu).map((it) => it.label)).not.toContain('Player 1');
  });
});

test('what each of two players sets survives an update that renames and adds actions', async () => {
  async function launch(actions) {
    destroyGames();
    const game = await play('mouse', { height: 1400 });
    const pads = [game.pad, game.t.connectPad({ index: 1 })];
    const map = actionMap('pair', {
      look: vector('Pad.RightStick', { adjustable: ['invert'] }),
      ...actions,
    });
    const heroes = [0, 1].map((player) => game.inputSystem.use(map, { player }).actions);
    const menu = game.kit.controls(map, { storageKey: 'keys' });
    await game.settle();
    return { ...game, pads, heroes, menu };
  }
  const chosen = ['RB', 'North'];
  const first = await launch({ zoom: button('Pad.LT', { adjustable: ['toggle'] }) });
  first.menu.open();
  await first.settle();
  for (const [player, pad] of first.pads.entries()) {
    await first.use(`Player ${player + 1}`);
    await first.use('Zoom, Gamepad');
    pad.press(chosen[player]);
    await first.settle();
    pad.release(chosen[player]);
    first.t.advance(400);
    await first.use(player ? 'Look: Invert up and down' : 'Zoom: Mode', 0.95);
  }

  const { t, pads, heroes } = await launch({
    aim: button('Pad.LT', { adjustable: ['toggle'], formerly: 'zoom' }),
    drop: button('Pad.North'),
  });
  const read = () => (t.step(), heroes.map(({ aim, drop, look }) => [aim.down, drop.down, look.y]));
  pads.forEach((pad, player) => (pad.press(chosen[player]), pad.rightStick(0, 1)));
  expect(read()).toEqual([
    [true, false, 1],
    [true, false, -1],
  ]);
  pads.forEach((pad, player) => pad.release(chosen[player]));
  expect(read()).toEqual([
    [true, false, 1],
    [false, false, -1],
  ]);
});
