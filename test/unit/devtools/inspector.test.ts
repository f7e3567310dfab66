import { actionMap, button, vector } from 'phaser-input-system';
import { inspect, record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const hero = actionMap('hero', {
  move: vector('Pad.LeftStick'),
  jump: button(['Space', 'Pad.South']),
  duck: button('KeyS'),
  save: button('Ctrl+KeyS'),
  charge: button('KeyC', { hold: 400 }),
  fire: button('Mouse.Left'),
});
const car = actionMap('car', { brake: button('Space') });

const root = () => document.querySelector('.phaser-input-inspector')?.shadowRoot;

/** The rows of a section as they are in the page. */
const rows = (section) =>
  [...root().querySelectorAll(`.${section} .row`)].map((row) =>
    [...row.querySelectorAll('b, span')].map((it) => it.textContent).join(' | '),
  );

async function play(options?) {
  const t = await bootGame({ scene: [{ key: 'game' }, { key: 'next' }] });
  const inspector = inspect(t.scene, options);
  const handle = t.inputSystem.use(hero);
  const openMenu = (screenOptions = {}) => {
    const menu = t.scene.add.screen({ title: 'Pause', ...screenOptions });
    menu.item(t.scene.add.text(100, 100, 'Resume'), () => menu.close());
    t.inputSystem.ui.push(menu);
    return menu;
  };
  const press = (chord) => {
    t.keys.press(chord);
    t.step();
    return rows('presses')[0];
  };
  return { t, inspector, handle, openMenu, press };
}

describe('the route of a press', () => {
  test('names the action that took it, and what that still needs', async () => {
    const { press } = await play();
    expect(press('Space')).toBe('Space | taken by hero.jump');
    expect(press('Space')).toBe('Space ×2 | taken by hero.jump');
    expect(press('KeyC')).toBe('KeyC | taken by hero.charge, which needs a hold of 400 ms');
    expect(press('KeyZ')).toBe('KeyZ | no live binding');
  });

  test('names the screen that took it, even if that closed the screen', async () => {
    const { press, openMenu } = await play();
    const menu = openMenu();
    menu.bind('KeyM', () => {}, { label: 'Map' });
    expect(press('KeyM')).toBe('KeyM | taken by the screen "Pause" (Map)');
    expect(press('Space')).toBe(
      'Space | taken by the screen "Pause" (confirm) | hero.jump is blocked by the menu "Pause"',
    );
    expect(press('KeyM')).toBe('KeyM | no live binding');
  });

  test('names the menu that blocked it', async () => {
    const { press, openMenu } = await play();
    openMenu();
    expect(press('KeyC')).toBe('KeyC | hero.charge is blocked by the menu "Pause"');
    expect(press('KeyZ')).toBe('KeyZ | blocked by the menu "Pause"');
  });

  test('says when a menu has paused the scene', async () => {
    const { press, openMenu } = await play();
    openMenu({ pauses: true });
    expect(press('KeyC')).toBe('KeyC | hero.charge is in a paused scene, under the menu "Pause"');
  });

  test('names the chord that silenced it', async () => {
    const { press } = await play();
    expect(press('Ctrl+KeyS')).toBe(
      'KeyS | taken by hero.save | hero.duck is silenced by the chord Ctrl+KeyS',
    );
  });

  test('says that a key went to a text field, and not which', async () => {
    const { press } = await play();
    const field = document.body.appendChild(document.createElement('input'));
    field.focus();
    const row = press('Space');
    field.remove();
    expect(row).toBe('A key | ignored in a text field or another control of the page');
  });

  test('says once that an action is waiting for a fresh press', async () => {
    const { t, handle } = await play();
    handle.enabled = false;
    t.keys.down('Space');
    t.step();
    handle.enabled = true;
    t.step();
    t.inputSystem.use(actionMap('other', { wave: button('KeyH') }));
    t.step(10);
    expect(rows('presses')).toEqual([
      'Space | hero.jump is waiting for a fresh press',
      'Space | hero.jump is disabled',
    ]);
  });

  test('gets one row when it opens a menu, and a stick gets none for its halves', async () => {
    const { t, handle, openMenu, press } = await play();
    t.connectPad().leftStick(1, 0);
    t.step();
    handle.actions.jump.on('press', () => openMenu());
    press('Space');
    expect(rows('presses')).toEqual([
      'Space | taken by hero.jump',
      'Pad.LeftStick | taken by hero.move',
    ]);
  });

  test('says when a higher priority consumed it', async () => {
    const { t, press } = await play();
    t.inputSystem.use(car, { priority: 1, consume: true });
    expect(press('Space')).toBe(
      'Space | taken by car.brake | hero.jump is outranked, and the press is consumed',
    );
  });

  test("says when a pad is another player's", async () => {
    const { t, handle } = await play();
    handle.destroy();
    t.inputSystem.use(hero, { player: 0 });
    t.inputSystem.use(actionMap('second', {}), { player: 1 });
    t.connectPad();
    t.connectPad().press('South');
    t.step();
    expect(rows('presses')).toEqual(["Pad.South (player 1) | hero.jump is another player's"]);
  });

  test('is the top row when it closes a menu, though it is still held', async () => {
    const { t, openMenu } = await play();
    t.inputSystem.use(actionMap('general', { pause: button('Escape') }));
    openMenu({ pauses: true });
    t.keys.down('Escape');
    t.step(3);
    expect(rows('presses')).toEqual([
      expect.stringMatching(/^Escape \| taken by the screen "Pause"/),
    ]);
  });

  test("says when Phaser's input is off, for the game and for a menu", async () => {
    const { t, press, openMenu } = await play();
    const why = "locked by one of Phaser's enabled flags";
    t.scene.input.keyboard.enabled = false;
    expect(press('Space')).toBe(`Space | hero.jump is ${why}`);
    openMenu();
    expect(press('Enter')).toBe(`Enter | a screen is ${why}`);
    t.game.input.enabled = false;
    t.touch.tap(120, 105);
    t.step();
    expect(rows('presses')[0]).toBe(`Touch | ignored: ${why}`);
  });

  test('says when a screen is disabled', async () => {
    const { press, openMenu } = await play();
    openMenu().enabled = false;
    expect(press('Enter')).toBe('Enter | the screen "Pause" is disabled');
    expect(rows('screens')[0]).toContain('disabled');
  });

  test('says which taps in a menu did nothing, and why', async () => {
    const { t, openMenu } = await play();
    const menu = openMenu();
    menu.item(t.scene.add.rectangle(400, 300, 100, 50), () => {}, { enabled: false });
    menu.item(t.scene.add.rectangle(120, 105, 100, 50), () => menu.close());
    const tap = (x, y, pause = 500) => {
      t.advance(pause);
      t.touch.tap(x, y);
      t.step();
      return rows('presses')[0];
    };
    expect(tap(700, 500)).toBe('Touch.Press | blocked by the menu "Pause"');
    expect(tap(400, 300)).toBe('Touch | refused by the screen "Pause"');
    t.touch.start(120, 105).move(600, 105).end();
    t.step();
    expect(rows('presses')[0]).toBe('Touch | went to the screen "Pause", and fired no action');
    expect(tap(120, 105)).toBe('Touch | taken by the screen "Pause"');
    expect(tap(120, 105, 100)).toMatch(
      /^Touch.Press \| ignored: it is the second half of a double tap/,
    );
  });

  test('says when a second device only repeated it', async () => {
    const { t, openMenu } = await play();
    const pad = t.connectPad();
    openMenu();
    t.step();
    t.keys.down('Enter');
    pad.press('South');
    t.step();
    expect(rows('presses')[0]).toBe(
      'Pad.South | ignored: another device or key has just made the same press',
    );
  });

  test('names what took a click or a finger', async () => {
    const { t } = await play();
    const stick = t.scene.add.joystick();
    const box = t.scene.add.rectangle(700, 50, 50, 50);
    box.setInteractive().on('pointerdown', () => {});
    t.step();
    t.mouse.click(700, 50);
    t.touch.tap(stick.x, stick.y);
    t.step();
    expect(rows('presses')).toEqual([
      'Touch | went to an on-screen stick, and fired no action',
      "Mouse.Left | taken by one of the game's clickable objects",
    ]);
  });
});

test('it shows devices, action states and touches as they are', async () => {
  const { t } = await play();
  const stick = t.scene.add.joystick();
  t.connectPad().rightStick(0.5, 0);
  t.keys.down('Space');
  t.keys.down('KeyC');
  t.touch.start(100, 500).move(stick.x + 400, 500);
  t.step(1, 0);
  t.step(2, 100);
  expect(rows('devices')).toEqual([
    'Keyboard | Space | KeyC',
    expect.stringMatching(/^Pointer \| \d+, \d+$/),
    'Pad 0 | Xbox Wireless Controller | player 0 | RightStick 0.50, 0.00',
  ]);
  expect(rows('actions')).toEqual([
    'hero | move 1.00, 0.00 | jump holding | duck | save | charge 50% | fire',
  ]);
  expect(rows('touches')).toEqual([expect.stringMatching(/^Finger 0 \| stick \| \d+, 500$/)]);
});

test('it says that pads are silent while the window has no focus', async () => {
  const { t } = await play();
  t.connectPad();
  t.blur();
  t.step();
  expect(rows('devices')[2]).toContain('silent until the window has the focus');
});

test('it shows the tree of screens, and the focus', async () => {
  const { t, inspector, openMenu } = await play({ sections: ['screens'] });
  t.scene.add.screen({ title: 'HUD', mode: 'game', isActivated: true });
  const dialog = t.scene.add.screen({ title: 'Quit?', modal: true });
  dialog.item(t.scene.add.text(0, 0, 'Yes'));
  openMenu().push(dialog);
  expect(`${inspector}`.split('\n')).toEqual([
    'Screens',
    '  HUD: active; mode game',
    '  Pause: active; mode menu',
    '    Quit?: has the input; mode menu; modal; focus: Yes',
  ]);
});

test('markup in a title or a pad name stays text', async () => {
  const { t, openMenu, press } = await play();
  const markup = '<img src=x><b>bold</b>';
  t.connectPad({ id: markup });
  openMenu({ title: markup });
  expect(press('KeyZ')).toBe(`KeyZ | blocked by the menu "${markup}"`);
  expect(rows('devices')[2]).toContain(markup);
  expect(root().querySelector('img')).toBeNull();
});

test('its key toggles it without being taken, also during a replay, and it logs while hidden', async () => {
  const { t, inspector } = await play({ key: 'backquote', visible: false });
  const recorder = record(t.scene);
  t.keys.press('Space');
  t.step(5);
  expect(root()).toBeUndefined();
  expect(t.keys.press('Backquote')).toBe(false);
  t.step();
  expect(rows('presses')).toEqual(['Space | taken by hero.jump']);

  replay(t.scene, recorder.stop());
  t.step();
  expect(root().querySelector('header').textContent).toContain('replaying frame 1 of 6');
  t.keys.press('Backquote');
  t.step(10);
  expect(inspector.visible).toBe(false);
});

test.each(['restart', 'start', 'remove'])('it goes on after its scene calls %s', async (call) => {
  const { t, inspector, press } = await play();
  const next = t.game.scene.getScene('next');
  t.game.scene.start('next');
  t.scene.scene[call](call === 'start' ? 'next' : undefined);
  t.step(2);
  next.inputSystem.use(car);
  expect(press('Space')).toBe('Space | taken by car.brake');
  expect(inspect(next)).toBe(inspector);
});

test('it leaves the page when it or its game is destroyed', async () => {
  const { t, inspector } = await play();
  inspector.destroy();
  t.keys.press('F2');
  t.step();
  expect(root()).toBeUndefined();
  inspect(t.scene);
  expect(root()).toBeDefined();
  t.destroy();
  expect(root()).toBeUndefined();
});

test.each([
  [{ key: 'Ctrl+KeyI' }, 'one key'],
  [{ key: 'Backqoute' }, 'Did you mean "Backquote"'],
  [{ corner: 'top' }, '"top-left" or'],
  [{ sections: ['pads'] }, 'devices, actions'],
])('the options %j are refused', (options, message) =>
  expect(play(options)).rejects.toThrow(message),
);
