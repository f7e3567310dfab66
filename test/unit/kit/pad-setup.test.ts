import { actionMap, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { play } from './support';

afterEach(() => {
  destroyGames();
  localStorage.clear();
});

const hero = actionMap('hero', {
  move: vector(['WASD', 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
  fire: button(['KeyF', 'Pad.RT']),
});

const HAT = { rest: 1.286, up: -1, down: 0.143, left: 0.714 };
const ID = 'USB Gamepad (Vendor: 0079)';

/** A game with one odd pad: South is button 2, East is 1, and its stick is on axes 3 and 4. */
async function withOddPad() {
  const game = await play('keyboard');
  const { t, inputSystem } = game;
  game.pad.disconnect();
  inputSystem.configure({ storageKey: 'pads' });
  const pad = t.connectPad({ id: ID, mapping: '', axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, HAT.rest] });
  const { actions } = inputSystem.use(hero);
  const jump = jest.fn();
  actions.jump.on('press', jump);
  t.step();
  const tap = (...buttons) => {
    for (const index of buttons) {
      pad.press(index);
      t.step();
      pad.release(index);
      t.step();
    }
  };
  const push = (axis, value) => {
    pad.axis(axis, value);
    t.step();
    pad.axis(axis, axis === 9 ? HAT.rest : 0);
    t.step();
  };
  const question = () => game.ui.top?.title.text;
  const skipToEnd = () => {
    for (let i = 0; i < 20 && question() !== 'That is all.'; i++) tap(2);
  };
  return { ...game, pad, actions, jump, tap, push, question, skipToEnd };
}

test('the pad alone teaches its layout, which works at once and after a reload', async () => {
  const { t, kit, pad, actions, jump, tap, push, question, settle } = await withOddPad();
  const saved = kit.padSetup();
  await settle();
  expect(question()).toBe('Press the bottom button.');
  tap(2, 1, 3, 0);
  push(9, HAT.up);
  expect(question()).toBe('Press left on the d-pad.');
  push(9, HAT.left);
  tap(9, 8, 6, 7, 4, 5);
  expect(question()).toBe('Push the left stick up.');
  push(4, 1);
  push(3, -1);
  tap(2, 2);
  expect(question()).toBe('That is all.');
  tap(2);
  expect([await saved, jump.mock.calls.length]).toEqual([true, 0]);
  await settle();

  tap(0);
  expect(jump).not.toHaveBeenCalled();
  tap(2);
  pad.axis(4, 1);
  pad.press(5);
  t.step();
  expect([jump.mock.calls.length, actions.move.y, actions.fire.down]).toEqual([1, -1, true]);

  destroyGames();
  const again = await withOddPad();
  again.tap(2);
  expect(again.jump).toHaveBeenCalledTimes(1);
  again.inputSystem.bindings.setPadLayout(ID, undefined);
  again.tap(2, 0, 0);
  expect(again.jump).toHaveBeenCalledTimes(3);
});

test('a clumsy player can undo, and cannot give one control twice', async () => {
  const { t, kit, pad, inputSystem, tap, push, question, words, skipToEnd } = await withOddPad();
  void kit.padSetup();
  tap(2, 2);
  expect(question()).toBe('Press the right button.');
  expect(words()).toContain('You have used that one already.');
  tap(1, 7);
  expect(question()).toBe('Press the top button.');
  tap(1, 3, 0, 2, 2, 2, 2, 2);
  // A trigger that is both a button and an axis answers one question.
  expect(question()).toBe('Pull the left trigger.');
  pad.press(4);
  t.step();
  push(2, 1);
  pad.release(4);
  push(5, -1);
  expect(question()).toBe('Pull the right trigger.');
  tap(2);
  // A stick that springs back past its centre answers one too.
  push(4, -1);
  push(4, 0.6);
  expect(question()).toBe('Push the left stick left.');
  skipToEnd();
  tap(2);
  expect(inputSystem.bindings.getPadLayout(ID)).toEqual({
    'Pad.South': 'Pad.Button2',
    'Pad.East': 'Pad.Button1',
    'Pad.West': 'Pad.Button3',
    'Pad.North': 'Pad.Button0',
    'Pad.LT': 'Pad.Button4',
    'Pad.LeftStick.Up': 'Pad.Axis4.Negative',
    'Pad.LeftStick.Down': 'Pad.Axis4.Positive',
  });
});

test('what is skipped keeps its guess, so the pad can still move in menus', async () => {
  const { t, kit, pad, actions, tap, skipToEnd, settle } = await withOddPad();
  void kit.padSetup();
  tap(2, 1);
  skipToEnd();
  tap(2);
  await settle();
  pad.leftStick(1, 0);
  t.step();
  expect(actions.move.x).toBe(1);
});

test.each([
  ['Escape', ({ t }) => t.keys.press('Escape')],
  ['a tap', ({ t }) => t.touch.tap(5, 5)],
  ['unplugging', ({ pad }) => pad.disconnect()],
  ['walking away', ({ t }) => t.advance(3000, 20)],
  ['ui.pop()', ({ ui }) => ui.pop()],
  ['a sleep', ({ t, scene }) => (scene.scene.sleep(), t.step(2), scene.scene.wake())],
  ['a restart', ({ scene }) => scene.scene.restart()],
])('%s ends it, saves nothing and gives the input back', async (_, leave) => {
  const game = await withOddPad();
  const { t, kit, inputSystem, tap, settle } = game;
  const saved = kit.padSetup({ timeout: 100 });
  tap(2, 1);
  leave(game);
  await settle();
  expect([await saved, inputSystem.bindings.getPadLayout(ID)]).toEqual([false, undefined]);
  const { jump } = inputSystem.use(hero).actions;
  t.keys.down('Space');
  t.step();
  expect(jump.down).toBe(true);
});

test("a second pad's presses are no answers", async () => {
  const { t, kit, tap, question } = await withOddPad();
  const other = t.connectPad({ id: 'Wheel', mapping: '' });
  t.step();
  void kit.padSetup();
  tap(2);
  other.press(5);
  t.step();
  expect(question()).toBe('Press the right button.');
});

test('the controls screen offers it only while such a pad is connected', async () => {
  const { kit, pad, ui, find, use, tap, question, settle, skipToEnd } = await withOddPad();
  const controls = kit.controls(hero);
  void controls.open();
  await settle();
  await use('Set up gamepad');
  expect(question()).toBe('Press the bottom button.');
  tap(2, 1);
  skipToEnd();
  tap(2);
  await settle();
  expect(ui.top).toBe(controls);
  pad.disconnect();
  await settle();
  expect(() => find('Set up gamepad')).toThrow('not on screen');
});

test('a capture binds the taught name, and a keyboard capture is left by the taught East', async () => {
  const { inputSystem, tap } = await withOddPad();
  const { bindings } = inputSystem;
  bindings.setPadLayout(ID, { 'Pad.East': 'Pad.Button6', 'Pad.North': 'Pad.Button0' });
  const capture = (device, index) => {
    const result = bindings.capture(hero.actions.jump, { device });
    tap(index);
    return result;
  };
  expect((await capture('keyboard', 6)).status).toBe('cancelled');
  await capture('gamepad', 0);
  expect(bindings.get(hero.actions.jump)).toEqual(['Space', 'Pad.North']);
  await capture('gamepad', 8);
  expect(bindings.get(hero.actions.jump)).toEqual(['Space', 'Pad.Button8']);
});

test('bad options are refused', async () => {
  const { kit } = await withOddPad();
  expect(() => kit.padSetup({ timeout: 0 })).toThrow('"timeout" must be a number above 0');
  expect(() => kit.padSetup({ playr: 1 })).toThrow('Did you mean "player"');
});
