import { actionMap, axis, button, vector } from 'phaser-input-system';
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
