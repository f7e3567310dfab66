import { actionMap, axis, button, inputSystemOf, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { useActions } from './trace';

afterEach(destroyGames);

test.each([
  ['w', 'KeyW'],
  ['SPACE', 'Space'],
  ['UP', 'ArrowUp'],
  ['ESC', 'Escape'],
  ['NUMPAD_ONE', 'Numpad1'],
  ['PAGE_UP', 'PageUp'],
  [' pad . south ', 'Pad.South'],
  ['s + shift + control', 'Ctrl+Shift+KeyS'],
  ['! ctrl + S', '!Ctrl+KeyS'],
])('"%s" is %s', (spelling, proper) => {
  expect(button(spelling).defaults).toEqual([proper]);
});

test.each<[() => unknown, RegExp]>([
  [() => button('Spcae'), /Unknown control "Spcae". Did you mean "Space"/],
  [() => button('Pad.Suoth'), /"Pad.South"/],
  [() => button('Pad.A'), /"Pad.South"/],
  [() => button('Mouse.Lfet'), /"Mouse.Left"/],
  [() => button('Ctrl++'), /empty part/],
  [() => button('!KeyA+KeyB'), /modifier/],
  [() => button('!Ctrl'), /nothing to press/],
  [() => button('WASD'), /cannot drive this button/],
  [() => button(32 as never), /A binding is a name/],
  [() => vector('Space'), /cannot drive this vector.*"WASD"/],
  [() => axis('Pad.LeftStick'), /"Pad.LeftStick.X"/],
  [() => axis({ negativ: 'KeyA' } as never), /Did you mean "negative"/],
  [() => vector({ up: 'KeyW', positive: 'KeyS' }), /negative and positive, or up/],
  [() => button('Space', { hodl: 400 } as never), /Did you mean "hold"/],
  [() => button('Space', { hold: -1 }), /"hold" must be milliseconds/],
  [() => button('Space', { tap: 100, hold: 200 }), /two actions/],
  [() => button('Space', { repeat: { interval: 0 } }), /"interval" must be a number above 0/],
  [() => vector('WASD', { deadzone: 20 }), /"deadzone" must be from 0 to below 1/],
  [() => actionMap('hero', { jump: 'Space' as never }), /"jump" must be button\(\)/],
  [
    () => actionMap('hero', { a: button('KeyA', { sequence: ['Dwon'] }) }),
    /Unknown control "Dwon"/,
  ],
])('a mistake says what to write instead: %#', (mistake, message) => {
  expect(mistake).toThrow(message);
});

test.each(['Motion.Shake', 'Joystick', 'Fire', 'Midi.Pedal'])(
  '"%s" is near no control, so none is suggested',
  (name) => {
    expect(() => button(name)).toThrow(new Error(`Unknown control "${name}".`));
  },
);

test.each(['on', 'once', 'addListener'])('action.%s refuses a misspelt event', async (method) => {
  const { actions } = await useActions({ jump: button('Space') });
  const listen = (event) => () => actions.jump[method](event, () => {});
  expect(listen('pressed')).toThrow('Unknown event "pressed". Did you mean "press"?');
  expect(listen('down')).toThrow('Unknown event "down". Use press, release, cancel');
  expect(() => actions.jump[method]('press')).toThrow('"listener" must be a function');
});

test('one of Phaser’s objects, or a map, in the wrong place says what belongs there', async () => {
  const t = await bootGame();
  const map = actionMap('misplaced', { jump: button('Space') });
  const handle = t.inputSystem.use(map);
  expect(() => button(t.scene.input.keyboard.addKey('W'))).toThrow('A binding is a name');
  expect(() => handle.switchTo(map)).toThrow('must be a handle');
  expect(handle.enabled).toBe(true);
  expect(() => inputSystemOf(t.game)).toThrow('"scene" must be a scene');
});
