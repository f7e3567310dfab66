import { actionMap, axis, button, deviceOf, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
  delete navigator['keyboard'];
});

const DUALSENSE = 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)';

const map = actionMap('hero', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  lean: axis({ negative: 'KeyQ', positive: '!Ctrl+KeyE' }),
  jump: button(['Space', 'Enter', 'Pad.South']),
  save: button('Ctrl+KeyS'),
});

async function play(config = {}) {
  const t = await bootGame(config);
  const { inputSystem } = t;
  const changes: string[] = [];
  inputSystem.on('devicechange', (device) => changes.push(device));
  const tap = (pad) => {
    pad.press('North');
    t.step();
    pad.release('North');
    t.step();
  };
  return { t, inputSystem, hero: inputSystem.use(map).actions, changes, tap };
}

describe('the device in use', () => {
  test('follows keys, pads and touch, with one event for each change', async () => {
    const { t, inputSystem, changes, tap } = await play();
    t.mouse.click(5, 5);
    t.keys.press('KeyZ');
    const pad = t.connectPad();
    tap(pad);
    tap(pad);
    t.touch.tap(5, 5);
    t.step();
    t.keys.press('KeyZ');
    t.step();
    expect([changes, inputSystem.device]).toEqual([['gamepad', 'touch', 'keyboard'], 'keyboard']);
  });

  test('ignores a connection, a drifting stick and a nudged mouse', async () => {
    const { t, inputSystem, tap } = await play();
    const pad = t.connectPad();
    pad.leftStick(0.3, 0);
    t.mouse.move(0, 0);
    t.step();
    expect(inputSystem.device).toBe('keyboard');
    tap(pad);
    t.mouse.move(5, 5);
    t.step();
    expect(inputSystem.device).toBe('gamepad');
    t.mouse.move(90, 5);
    t.step();
    expect(inputSystem.device).toBe('keyboard');
  });

  test('starts as touch on a phone, where a label names the on-screen control', async () => {
    const { t, inputSystem, hero } = await play({ touchDevice: true });
    const touchButton = t.scene.add.touchButton({ feeds: 'Pad.South', label: 'Hop' });
    t.step();
    t.touch.tap(touchButton.x, touchButton.y);
    t.step();
    expect([inputSystem.device, inputSystem.label(hero.jump)]).toEqual(['touch', 'Hop']);
    expect(inputSystem.label(hero.save)).toBe('');
  });

  test('is kept for each player, and is announced when the family changes', async () => {
    const { t, inputSystem, hero, changes, tap } = await play();
    const pads = [t.connectPad(), t.connectPad({ id: DUALSENSE })];
    const labels = () =>
      [0, 1, undefined].map((player) => inputSystem.label(hero.jump, { player }));
    pads.forEach(tap);
    expect(labels()).toEqual(['A', 'Cross', 'Cross']);
    tap(pads[0]);
    expect([labels(), changes.length]).toEqual([['A', 'Cross', 'A'], 3]);
    t.keys.press('KeyZ');
    tap(pads[1]);
    expect(labels()).toEqual(['Space', 'Cross', 'Cross']);
  });

  test("is not changed for player 0 by another player's pad", async () => {
    const { t, inputSystem, hero, tap } = await play();
    inputSystem.players.startJoining();
    const pads = [t.connectPad(), t.connectPad()];
    pads.forEach(tap);
    inputSystem.players.leave(0);
    expect(inputSystem.label(hero.jump, { player: 0 })).toBe('Space');
  });
});

describe('the pad family', () => {
  test.each([
    ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'A'],
    ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'A'],
    ['045e-0b13-Xbox Wireless Controller', 'A'],
    ['Xbox Wireless Controller Extended Gamepad', 'A'],
    ['xinput', 'A'],
    ['1532-0a14-Generic X-Box pad', 'A'],
    ['8BitDo Ultimate (STANDARD GAMEPAD Vendor: 2dc8 Product: 3106)', 'A'],
    ['Any pad (Vendor: 1234 Product: 054c)', 'A'],
    [DUALSENSE, 'Cross'],
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'Cross'],
    ['054c-09cc-Wireless Controller', 'Cross'],
    ['54c-5c4-Wireless Controller', 'Cross'],
    ['DUALSHOCK 4 Wireless Controller Extended Gamepad', 'Cross'],
    ['DualSense Wireless Controller Extended Gamepad', 'Cross'],
    ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B'],
    ['Joy-Con L+R (STANDARD GAMEPAD Vendor: 057e Product: 200e)', 'B'],
    ['057e-2009-Pro Controller', 'B'],
    ['Pro Controller Extended Gamepad', 'B'],
  ])('on %s the lower button is %s', async (id, label) => {
    const { t, inputSystem, hero, tap } = await play();
    tap(t.connectPad({ id }));
    expect(inputSystem.label(hero.jump)).toBe(label);
  });

  test('outlasts the keyboard being used, and the pad being unplugged', async () => {
    const { t, inputSystem, hero, tap } = await play();
    const [, pad] = [t.connectPad(), t.connectPad({ id: DUALSENSE })];
    tap(pad);
    pad.disconnect();
    t.keys.press('KeyZ');
    t.step();
    expect(inputSystem.label(hero.jump, { device: 'gamepad' })).toBe('Cross');
  });

  test.each([
    ['xbox', 'A B X Y LB RB LT RT View Menu LS RS Xbox'],
    ['playstation', 'Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3 PS'],
    ['switch', 'B A Y X L R ZL ZR − + LS RS Home'],
  ] as const)('%s names every button', async (family, expected) => {
    const { inputSystem } = await play();
    const labels = 'South East West North LB RB LT RT Select Start L3 R3 Home'
      .split(' ')
      .map((name) => inputSystem.label(`Pad.${name}`, { device: 'gamepad', family }));
    expect(labels.join(' ')).toBe(expected);
  });
});

describe('labels', () => {
  test('read as players know the controls', async () => {
    const { inputSystem } = await play();
    const expected = {
      KeyA: 'A',
      Digit1: '1',
      F12: 'F12',
      Escape: 'Esc',
      PageUp: 'Page up',
      Backquote: '`',
      ArrowLeft: '←',
      Arrows: 'Arrows',
      Numpad0: 'Num 0',
      NumpadAdd: 'Num +',
      NumpadEnter: 'Num Enter',
      ControlRight: 'Right Ctrl',
      'Mouse.Left': 'Left click',
      'Mouse.Back': 'Mouse back',
      'Mouse.Wheel.Up': 'Wheel up',
      'Mouse.Move.X': 'Mouse left/right',
      'Pad.Up': 'D-pad up',
      'Pad.Dpad': 'D-pad',
      'Pad.Dpad.Y': 'D-pad up/down',
      'Pad.LeftStick': 'Left stick',
      'Pad.RightStick.Left': 'Right stick left',
      'Pad.Button0': 'Button 1',
      'Pad.Axis2': 'Axis 3',
      'Pad.Axis2.Negative': 'Axis 3−',
      'Gesture.DoubleTap': 'Double tap',
      'Gesture.Flick.Up': 'Flick up',
    };
    const label = (name) => [name, inputSystem.label(name, { device: deviceOf(name) })];
    expect(Object.fromEntries(Object.keys(expected).map(label))).toEqual(expected);
  });

  test('join chords and directions, and leave out what must be up', async () => {
    const { inputSystem, hero } = await play();
    const labels = [hero.move, hero.lean].map((it) => inputSystem.label(it));
    expect(labels).toEqual(['WASD', 'Q/E']);
    expect(inputSystem.prompt(map.actions.save)).toEqual({
      device: 'keyboard',
      family: 'xbox',
      label: 'Ctrl+S',
      separator: '+',
      parts: [
        { control: 'Ctrl', label: 'Ctrl' },
        { control: 'KeyS', label: 'S' },
      ],
    });
  });

  test('follow rebinding, and are empty for an unbound action', async () => {
    const { inputSystem, hero } = await play();
    inputSystem.bindings.set(hero.jump, 'KeyJ');
    inputSystem.bindings.set(hero.save, []);
    expect([inputSystem.label(hero.jump), inputSystem.label(hero.save)]).toEqual(['J', '']);
  });

  test('show each player the keys on their half of the keyboard', async () => {
    const { inputSystem, hero } = await play();
    inputSystem.players.splitKeyboard();
    const labels = [0, 1].map((player) => inputSystem.label(hero.jump, { player }));
    expect(labels).toEqual(['Space', 'Enter']);
  });

  test.each([
    ['MacIntel', 'Option+Cmd+S'],
    ['Win32', 'Alt+Win+S'],
    ['Linux x86_64', 'Alt+Meta+S'],
  ])('on %s name the modifiers as %s', async (platform, label) => {
    jest.spyOn(navigator, 'platform', 'get').mockReturnValue(platform);
    expect((await play()).inputSystem.label('Meta+Alt+KeyS')).toBe(label);
  });

  test('refuse a wrong option', async () => {
    const { inputSystem, hero } = await play();
    expect(() => inputSystem.label(hero.jump, { family: 'ps5' as any })).toThrow('"playstation"');
  });
});

describe('the keyboard layout', () => {
  test('comes from the browser where it tells', async () => {
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Digit1: '&', Minus: 'ß' }));
    navigator['keyboard'] = { getLayoutMap: async () => layout };
    const { inputSystem } = await play();
    const labels = ['WASD', 'Digit1', 'Minus'].map((it) => inputSystem.label(it));
    expect(labels).toEqual(['ZQSD', '1', 'ß']);
  });

  test('is otherwise learnt from unshifted presses, and announced', async () => {
    navigator['keyboard'] = { getLayoutMap: () => Promise.reject(new Error('not allowed')) };
    const { t, inputSystem, hero } = await play();
    const changed = jest.fn();
    inputSystem.on('bindingschange', changed);
    t.keys.press('KeyW', { key: 'z' });
    t.keys.press('KeyA', { key: '@', modifierAltGraph: true });
    t.keys.press('KeyS', { key: 'ы' });
    t.keys.press('KeyD', { key: '?', shiftKey: true });
    t.step();
    expect([inputSystem.label(hero.move), changed.mock.calls.length]).toEqual(['ZASD', 1]);
  });
});

test('a special move is named by the button that it ends with, also after rebinding', async () => {
  const { t, inputSystem } = await play();
  const { punch, fireball } = actionMap('fighter', {
    punch: button(['KeyJ', 'Pad.West']),
    fireball: button([], { endsWith: 'punch', sequence: ['KeyS', 'KeyD'] }),
  }).actions;
  inputSystem.bindings.set(punch, ['KeyK', 'Pad.North']);
  t.scene.add.touchButton({ feeds: 'Pad.West', label: 'Hit' });
  const devices = ['keyboard', 'gamepad', 'touch'] as const;
  expect(devices.map((device) => inputSystem.label(fireball, { device }))).toEqual([
    'K',
    'Y',
    'Hit',
  ]);
});
