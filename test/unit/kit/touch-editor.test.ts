import { actionMap, button } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, play } from './support';

afterEach(() => {
  destroyGames();
  localStorage.clear();
});

const map = actionMap('touched', { jump: button('Pad.South') });

async function editing(device) {
  const game = await play(device);
  const stick = game.scene.add.joystick();
  const touchButton = game.scene.add.touchButton();
  game.kit.controls(map, { storageKey: 'keys' }, { pauses: true }).open();
  await game.settle();
  await game.use('Touch layout');
  const placeOf = ({ home, radius }) => [home.x, home.y, radius].map(Math.round);
  return { ...game, stick, touchButton, placeOf };
}

test.each(DEVICES)('a button is moved, resized and reset by %s', async (device) => {
  const game = await editing(device);
  const { touchButton, stick, placeOf, usesFocus, use, press, drag, shortcut, back } = game;
  const [stickBefore, [x, y, radius]] = [stick, touchButton].map(placeOf);
  if (usesFocus) {
    await use('A');
    for (const name of ['Left', 'Left', 'Up', 'South']) press(name);
  } else drag([x, y], [x - 20, y], [x - 32, y - 16])();
  for (const name of ['Larger', 'Larger']) await shortcut('RB', name);
  await shortcut('LB', 'Smaller');
  expect(placeOf(touchButton)).toEqual([x - 32, y - 16, Math.round(radius * 1.1)]);
  expect(placeOf(stick)).toEqual(stickBefore);
  await shortcut('North', 'Reset');
  expect(placeOf(touchButton)).toEqual([x, y, radius]);
  await back();
  expect([game.ui.depth, touchButton.previewing]).toEqual([1, false]);
});

test('the layout is saved with the bindings, and is there in the next game', async () => {
  const first = await editing('touch');
  first.drag([first.stick.x, first.stick.y], [300, 350])();
  destroyGames();
  const { stick, placeOf } = await editing('touch');
  expect(placeOf(stick).slice(0, 2)).toEqual([300, 350]);
});

test('a control stays in view, and large enough to hit', async () => {
  const { touchButton, drag, use, placeOf } = await editing('touch');
  drag([touchButton.x, touchButton.y], [900, 700])();
  const { radius } = touchButton;
  for (let i = 0; i < 8; i++) await use('Smaller');
  expect(placeOf(touchButton)).toEqual([800 - radius, 600 - radius, 22]);
});

test('a cancelled drag changes nothing', async () => {
  const { stick, drag, inputSystem } = await editing('touch');
  drag([stick.x, stick.y], [300, 350])('cancel');
  expect(inputSystem.bindings.getLayout(stick.name)).toBeUndefined();
});

test('Back first puts down the control that is being moved', async () => {
  const { press, ui } = await editing('pad');
  const depths = ['South', 'East', 'East'].map((name) => (press(name), ui.depth));
  expect(depths).toEqual([2, 2, 1]);
});

test('a control that is destroyed in the editor hands the focus on', async () => {
  const { stick, settle, press, ui } = await editing('keyboard');
  press('South');
  stick.destroy();
  await settle();
  expect(ui.focused.label).toBe('A');
});

test('a game with no on-screen controls is not offered the editor', async () => {
  const { kit, settle, find } = await play();
  kit.controls(map).open();
  await settle();
  expect(() => find('Touch layout')).toThrow('not on screen');
});
