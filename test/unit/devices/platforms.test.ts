// What other systems send, replayed as synthetic events.
import { actionMap, button } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(() => {
  destroyGames();
  jest.restoreAllMocks();
});

let maps = 0;

async function on(platform, controls, config) {
  jest.spyOn(navigator, 'platform', 'get').mockReturnValue(platform);
  const t = await bootGame(config);
  const log = [];
  const definitions = Object.fromEntries(controls.map((name, i) => [`on${i}`, button(name)]));
  const handle = t.inputSystem.use(actionMap(`platform${maps++}`, definitions));
  controls.forEach((name, i) => {
    for (const event of ['press', 'release', 'cancel'])
      handle.actions[`on${i}`].on(event, () => log.push(`${name} ${event}`));
  });
  const events = () => (t.step(3), log.splice(0));
  const send = (Type, type, init, target = t.game.canvas) =>
    !target.dispatchEvent(new Type(type, { bubbles: true, cancelable: true, ...init }));
  return { t, handle, events, send };
}

describe('Windows', () => {
  test('AltGr, and its repeats, are not Ctrl', async () => {
    const { events, send } = await on('Win32', ['Ctrl', 'Ctrl+KeyQ', 'KeyQ']);
    const altGraph = { modifierAltGraph: true };
    send(KeyboardEvent, 'keydown', { code: 'ControlLeft', ctrlKey: true });
    send(KeyboardEvent, 'keydown', { code: 'AltRight', key: 'AltGraph', ...altGraph });
    send(KeyboardEvent, 'keydown', { code: 'ControlLeft', repeat: true, ...altGraph });
    send(KeyboardEvent, 'keydown', { code: 'KeyQ', ...altGraph });
    expect(events()).toEqual(['Ctrl press', 'Ctrl cancel', 'KeyQ press']);
  });

  test('Print Screen, which sends only a keyup, is a tap', async () => {
    const { t, events } = await on('Win32', ['PrintScreen']);
    t.keys.up('PrintScreen');
    expect(events()).toEqual(['PrintScreen press', 'PrintScreen release']);
  });

  test.each([
    ['Mouse.Right', 2, 'contextmenu'],
    ['Mouse.Back', 3, 'mouseup'],
  ])('a %s press that ends its binding still has no default', async (name, button, last) => {
    const { t, handle, send } = await on('Win32', [name], {
      input: { mouse: { preventDefaultUp: false } },
    });
    handle.actions.on0.on('press', () => handle.destroy());
    const prevented = [1, 2].map(() => {
      send(MouseEvent, 'mousedown', { button });
      t.step();
      return send(MouseEvent, last, { button });
    });
    expect(prevented).toEqual([true, false]);
  });
});

describe('macOS', () => {
  test('Caps Lock, which reports its light, is one tap for each press', async () => {
    const { t, events } = await on('MacIntel', ['CapsLock']);
    for (const end of ['down', 'up']) {
      t.keys[end]('CapsLock');
      expect(events()).toEqual(['CapsLock press', 'CapsLock release']);
    }
  });

  test('Option, which Firefox calls AltGraph, leaves a held Ctrl alone', async () => {
    const { t, events } = await on('MacIntel', ['Ctrl']);
    t.keys.down('Ctrl');
    t.keys.down('AltLeft', { modifierAltGraph: true });
    expect(events()).toEqual(['Ctrl press']);
  });

  test('a key that is tapped twice under Meta, with no keyup, presses twice', async () => {
    const { t, events } = await on('MacIntel', ['Meta+KeyZ']);
    t.keys.down('Meta+KeyZ');
    t.keys.down('KeyZ');
    expect(events()).toEqual(['Meta+KeyZ press', 'Meta+KeyZ release', 'Meta+KeyZ press']);
  });

  test('firing while crouching with Ctrl opens no context menu', async () => {
    const { t, send } = await on('MacIntel', ['Ctrl', 'Mouse.Left']);
    t.keys.down('Ctrl');
    t.mouse.down();
    expect(send(MouseEvent, 'contextmenu', { ctrlKey: true })).toBe(true);
  });

  test('Shift does not turn the wheel sideways, and a turn of nothing is no turn', async () => {
    const { events, send } = await on('MacIntel', ['Mouse.Wheel.Up', 'Mouse.Wheel.Down']);
    send(WheelEvent, 'wheel', { deltaY: -0 });
    send(WheelEvent, 'wheel', { deltaX: 120, shiftKey: true });
    expect(events()).toEqual(['Mouse.Wheel.Down press', 'Mouse.Wheel.Down release']);
  });
});

test('a wheel that counts lines gives notches too', async () => {
  const { t, send } = await on('Linux', []);
  const turns = [];
  t.inputSystem.on('wheel', ({ dy }) => turns.push(dy));
  send(WheelEvent, 'wheel', { deltaY: 6, deltaMode: WheelEvent.DOM_DELTA_LINE });
  t.step();
  expect(turns).toEqual([2]);
});

test("with Phaser listening further up, it still hears a bound click, and the page's are left", async () => {
  const input = { mouse: { target: document.body } };
  const { t, events, send } = await on('Linux', ['Mouse.Left'], { input });
  expect(send(MouseEvent, 'mousedown', {}, t.game.canvas.parentElement)).toBe(false);
  expect(events()).toEqual([]);
  const heard = jest.fn();
  t.scene.input.on('pointerdown', heard);
  t.mouse.click(10, 10);
  expect([events(), heard.mock.calls.length]).toEqual([
    ['Mouse.Left press', 'Mouse.Left release'],
    1,
  ]);
});

describe('a pad with no mapping, four axes and 17 buttons', () => {
  const controls = ['Pad.South', 'Pad.Button0', 'Pad.LeftStick.Right', 'Pad.Axis0.Positive'];

  async function pressesOn(userAgent) {
    const { t, events } = await on('Linux armv81', controls);
    jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
    const pad = t.connectPad({ mapping: '' });
    t.step();
    pad.press(0);
    pad.leftStick(1, 0);
    return events().map((line) => line.split(' ')[0]);
  }

  test('is standard on Android, where its numbered bindings go on working', async () => {
    expect((await pressesOn('Mozilla/5.0 (Linux; Android 14)')).sort()).toEqual(
      [...controls].sort(),
    );
  });

  test('works a menu on Android', async () => {
    const { t } = await on('Linux armv81', []);
    jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (Linux; Android 14)');
    const menu = t.scene.add.screen({ isActivated: true });
    const chosen = [];
    for (const y of [100, 200]) menu.item(t.scene.add.zone(100, y, 50, 50), () => chosen.push(y));
    const pad = t.connectPad({ mapping: '' });
    for (const index of [13, 0]) {
      t.step();
      pad.press(index);
    }
    t.step();
    expect(chosen).toEqual([200]);
  });

  test('goes by its numbers elsewhere, in a map that binds them', async () => {
    expect(await pressesOn('Mozilla/5.0 (X11; Linux)')).toEqual([
      'Pad.Axis0.Positive',
      'Pad.Button0',
    ]);
  });
});

describe('pads that are not what their mapping says', () => {
  const FACES = ['Pad.South', 'Pad.East', 'Pad.West', 'Pad.North'];

  test.each([
    ['Pro Controller Extended Gamepad', ['East', 'South', 'North', 'West']],
    ['Xbox Wireless Controller Extended Gamepad', ['South', 'East', 'West', 'North']],
    ['Pro Controller (STANDARD GAMEPAD Vendor: 057e)', ['South', 'East', 'West', 'North']],
  ])('the face buttons of "%s" go by position', async (id, names) => {
    const { t, events } = await on('MacIntel', FACES);
    const pad = t.connectPad({ id });
    t.step();
    expect([0, 1, 2, 3].flatMap((index) => (pad.press(index), events()))).toEqual(
      names.map((name) => `Pad.${name} press`),
    );
  });

  test.each([
    ['(X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0', true],
    ['(X11; Linux x86_64) Chrome/140.0', false],
  ])('axes 4 and 5 as triggers in %s: %s', async (userAgent, areTriggers) => {
    const { t, handle, events } = await on('Linux', ['Pad.LT', 'Pad.RT']);
    jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
    // A trigger reads 0 until it is first pulled.
    const pad = t.connectPad({ axes: [0, 0, 0, 0, -1, 0] });
    expect(events()).toEqual([]);
    pad.axis(4, 0.5);
    pad.axis(5, 1);
    expect(events()).toEqual(areTriggers ? ['Pad.LT press', 'Pad.RT press'] : []);
    expect(handle.actions.on0.value).toBe(areTriggers ? 0.75 : 0);
    pad.axis(5, -1);
    expect(events()).toEqual(areTriggers ? ['Pad.RT release'] : []);
  });
});

describe('a window without the focus', () => {
  async function blurred(padsInBackground) {
    const { t, events } = await on('Linux', ['Pad.South', 'Pad.LeftStick.Right']);
    t.inputSystem.configure({ padsInBackground });
    const pad = t.connectPad();
    t.step();
    t.blur();
    t.step();
    pad.press('South');
    pad.leftStick(1, 0);
    return { t, pad, events };
  }

  test('hears no pad, and what is still held when it is back is no press', async () => {
    const { t, pad, events } = await blurred(undefined);
    expect(events()).toEqual([]);
    t.focus();
    expect(events()).toEqual([]);
    pad.release('South');
    t.step();
    pad.press('South');
    expect(events()).toEqual(['Pad.South press']);
  });

  test('hears pads with padsInBackground', async () => {
    const { events } = await blurred(true);
    expect(events()).toEqual(['Pad.LeftStick.Right press', 'Pad.South press']);
  });
});

test.each([
  [{ code: '', key: 'w' }, { code: '', key: 'W' }, 'KeyW'],
  [{ code: 'Unidentified', key: 'Enter' }, { code: 'Enter' }, 'Enter'],
  [{ key: ' ' }, { key: ' ' }, 'Space'],
  [{ key: '1' }, { key: '!' }, 'Digit1'],
  [{ key: '?' }, { key: '/' }, 'Slash'],
  [{ key: '\\' }, { key: '|' }, 'Backslash'],
  [{ key: 'Up' }, { key: 'ArrowUp' }, 'ArrowUp'],
  [{ key: 'Shift', location: 2 }, { key: 'Shift', location: 2 }, 'ShiftRight'],
  [{ key: 'Control' }, { key: 'Control' }, 'ControlLeft'],
  [{ code: 'OSLeft', key: 'OS' }, { code: 'OSLeft', key: 'Meta' }, 'MetaLeft'],
  [{ code: 'OSRight', key: 'Meta' }, { code: 'OSRight', key: 'Meta' }, 'MetaRight'],
])('a key with no usable code goes by its key: %j', async (down, up, name) => {
  const { events, send } = await on('Linux', [name]);
  send(KeyboardEvent, 'keydown', { key: 'Unidentified' });
  send(KeyboardEvent, 'keydown', { key: 'ж' });
  send(KeyboardEvent, 'keydown', down);
  expect(events()).toEqual([`${name} press`]);
  send(KeyboardEvent, 'keyup', up);
  expect(events()).toEqual([`${name} release`]);
});

test('of two fingers in one event, the one beside the canvas is ignored', async () => {
  const { t } = await on('Linux', []);
  const place = { clientX: 10, clientY: 10, pageX: 10, pageY: 10 };
  const changedTouches = [t.game.canvas, document.body].map((target, identifier) => ({
    target,
    identifier,
    ...place,
  }));
  for (const { target } of changedTouches)
    target.dispatchEvent(
      Object.assign(new Event('touchstart', { bubbles: true }), { changedTouches }),
    );
  t.step();
  expect(t.inputSystem.touches.map(({ phase }) => phase)).toEqual(['begin']);
});
