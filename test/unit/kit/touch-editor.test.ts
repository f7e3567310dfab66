import Phaser from 'phaser';
import { actionMap, button } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, play } from './support';

afterEach(() => {
  destroyGames();
  localStorage.clear();
});

const map = actionMap('touched', { jump: button('Pad.South') });

async function editing(device, config = {}) {
  const game = await play(device, config);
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

test('each orientation has a layout of its own, by the nearest corner', async () => {
  const { t, stick, touchButton, drag, settle, use, placeOf } = await editing('touch', {
    width: 844,
    height: 390,
  });
  const turn = (width, height) => (t.resize({ width, height }), settle());
  const places = () => [stick, touchButton].map(placeOf);
  drag([stick.x, stick.y], [150, 300])();
  drag([touchButton.x, touchButton.y], [700, 330])();
  await turn(390, 844);
  expect(places()).toEqual([
    [87, 757, 60],
    [327, 759, 36],
  ]);
  drag([stick.x, stick.y], [100, 600])();
  await use('Larger');
  await turn(900, 420);
  expect(places()).toEqual([
    [150, 330, 60],
    [756, 360, 36],
  ]);
  await use('Reset');
  await turn(390, 844);
  expect(placeOf(stick)).toEqual([100, 600, 66]);
});

test('two sticks that feed nothing each keep their own place', async () => {
  const { scene, kit, settle, drag } = await play('touch');
  const [a, b] = [0, 1].map(() => scene.add.joystick({ feeds: false }));
  kit.touchEditor().open();
  await settle();
  drag([a.x, a.y], [300, 400])();
  expect([a.x, b.x]).toEqual([300, 713]);
});

test('a control that is dropped on another lands beside it', async () => {
  const { stick, touchButton, drag } = await editing('touch');
  const { x, y } = stick;
  drag([touchButton.x, touchButton.y], [x + 10, y])();
  expect([stick.x, stick.y]).toEqual([x, y]);
  expect(Math.hypot(touchButton.x - x, touchButton.y - y) - 96).toBeGreaterThanOrEqual(0);
  expect(Math.hypot(touchButton.x - x, touchButton.y - y) - 96).toBeLessThan(3);
});

test.each(DEVICES)('Mirror swaps the sides, and Reset all asks first, by %s', async (device) => {
  const { t, stick, touchButton, usesFocus, press, use, settle, placeOf } = await editing(device);
  const command = async (name, key, padButton) => {
    if (!usesFocus) return use(name);
    if (device === 'pad') press(padButton);
    else t.keys.press(key);
    await settle();
  };
  const places = () => [stick, touchButton].map(placeOf);
  const before = places();
  await command('Mirror', 'KeyM', 'West');
  const mirrored = before.map(([x, y, radius]) => [800 - x, y, radius]);
  expect(places()).toEqual(mirrored);
  for (const [answer, expected] of [
    ['No', mirrored],
    ['Yes', before],
  ]) {
    t.advance(500);
    await command('Reset all', 'Shift+KeyR', 'Select');
    t.advance(500);
    await use(answer);
    expect(places()).toEqual(expected);
  }
});

describe.each([
  [667, 331],
  [667, 300],
  [844, 300],
  [320, 568],
])('at %d × %d, with two sticks and four buttons', (width, height) => {
  async function crowded() {
    const game = await play('touch', { width, height });
    const sticks = [0, 1].map(() => game.scene.add.joystick());
    for (const name of ['South', 'East', 'West', 'North'])
      game.scene.add.touchButton({ feeds: `Pad.${name}` });
    const editor = game.kit.touchEditor();
    editor.open();
    await game.settle();
    const covered = () => {
      const panel = new Phaser.Geom.Rectangle(...Object.values(game.view.bounds(editor.panel)));
      expect(
        Phaser.Geom.Rectangle.ContainsRect(
          new Phaser.Geom.Rectangle(-1, -1, width + 2, height + 2),
          panel,
        ),
      ).toBe(true);
      return game.inputSystem.touchControls
        .filter(({ x, y, radius }) =>
          Phaser.Geom.Intersects.CircleToRectangle(new Phaser.Geom.Circle(x, y, radius), panel),
        )
        .map(({ name }) => name);
    };
    return { ...game, sticks, editor, covered };
  }

  test('the panel covers no control', async () => {
    expect((await crowded()).covered()).toEqual([]);
  });

  test('a stick that is dropped on Back does not block it', async () => {
    const { sticks, drag, pointOn, find, settle, back, editor } = await crowded();
    drag([sticks[0].x, sticks[0].y], pointOn(find('Back')))();
    await settle();
    await back();
    expect(editor.isOpen).toBe(false);
  });
});
