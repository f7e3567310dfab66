import { actionMap, button, createInputSystem, menuControls, vector } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { trace } from '../pipeline/trace';

afterEach(destroyGames);

/** What a hat reports at rest, and for each direction. */
const HAT = { rest: 1.286, up: -1, right: -0.429, down: 0.143, left: 0.714 };
const HAT_AXES = [0, 0, 0, 0, 0, 0, 0, 0, 0, HAT.rest];

let maps = 0;

async function play(options = {}, config = {}) {
  const t = await bootGame(config);
  const log = [];
  const { buttons, ...rest } = options as { buttons?: number };
  const pad = t.connectPad({ mapping: '', id: 'USB Joystick', ...rest });
  const snapshot = pad.snapshot.bind(pad);
  pad.snapshot = () => ({ ...snapshot(), buttons: snapshot().buttons.slice(0, buttons) });
  t.step();
  const use = (definitions) => {
    const { actions } = t.inputSystem.use(actionMap(`unmapped${maps++}`, definitions));
    trace(actions, log);
    return actions;
  };
  const presses = () => (t.step(), log.splice(0).filter((line) => !line.endsWith('release')));
  const tap = (index) => (pad.press(index), t.step(), pad.release(index), presses());
  const push = (index, value, rest = 0) => (
    pad.axis(index, value),
    t.step(),
    pad.axis(index, rest),
    presses()
  );
  return { t, pad, log, use, presses, tap, push };
}

const named = (...names) => Object.fromEntries(names.map((name) => [name, button(`Pad.${name}`)]));

test('standard names work at once, with the core alone', async () => {
  const plugin = createInputSystem();
  const scene = [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }];
  const { t, pad, use, tap } = await play({}, { plugins: { scene } });
  const { move } = use({ ...named('South', 'Start', 'Down'), move: vector('Pad.LeftStick') });
  expect([0, 9, 13].flatMap(tap)).toEqual(['South press', 'Start press', 'Down press']);
  pad.leftStick(-1, 1);
  t.step();
  expect([move.x, move.y]).toEqual([expect.closeTo(-Math.SQRT1_2), expect.closeTo(Math.SQRT1_2)]);
});

test('a hat is the d-pad, and a thirteenth button is then not Up', async () => {
  const { use, tap, push } = await play({ axes: HAT_AXES, buttons: 13 });
  use(named('Up', 'Down', 'Left', 'Right'));
  expect(['up', 'right', 'down', 'left'].flatMap((way) => push(9, HAT[way], HAT.rest))).toEqual([
    'Up press',
    'Right press',
    'Down press',
    'Left press',
  ]);
  expect(tap(12)).toEqual([]);
});

test('an Xbox pad on Linux has its own order', async () => {
  const { use, tap, push, presses } = await play({ axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: 11 });
  use({ ...named('Start', 'RT', 'Left'), aim: vector('Pad.RightStick') });
  expect(presses()).toEqual([]);
  expect([tap(7), push(5, 1, -1), push(6, -1), push(4, 1)].flat()).toEqual([
    'Start press',
    'RT press',
    'Left press',
    'aim press',
  ]);
});

test("a numbered binding silences that control's guessed name, in its own map only", async () => {
  const { use, tap, push } = await play();
  use({
    jump: button('Pad.South'),
    dash: button('Pad.Button0'),
    both: button(['Pad.East', 'Pad.Button1']),
    look: vector('Pad.RightStick'),
    throttle: button('Pad.Axis3.Negative'),
  });
  expect([tap(0), tap(1), push(3, -1)]).toEqual([
    ['dash press'],
    ['both press'],
    ['throttle press'],
  ]);
  use({ talk: button('Pad.South') });
  expect(tap(0)).toEqual(['dash press', 'talk press']);
});

test('a number means that button, and not the standard one of that number', async () => {
  const { use, tap } = await play({ axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: 11 });
  use({ ninth: button('Pad.Button9') });
  // Its Start, which on a standard pad is button 9, is button 7.
  expect([tap(7), tap(9)]).toEqual([[], ['ninth press']]);
});

test('chords and sequences see each press once', async () => {
  const { t, pad, use, tap } = await play();
  use({
    chord: button('Pad.LB+Pad.North'),
    combo: button('Pad.South', { sequence: ['Pad.West', 'Pad.East'] }),
  });
  expect([2, 1, 0].flatMap(tap)).toEqual(['combo press']);
  pad.press(4);
  t.step();
  expect(tap(3)).toEqual(['chord press']);
});

test('it moves through a menu, confirms and goes back, with no blocked press', async () => {
  const { t, log, tap, push } = await play({ axes: HAT_AXES });
  const { ui } = t.inputSystem;
  const menu = t.scene.add.screen({ back: true });
  for (const y of [100, 200, 300])
    menu.item(t.scene.add.rectangle(100, y, 80, 40), () => log.push(`row ${y}`));
  ui.on('blocked', () => log.push('blocked')).push(menu);
  t.step();
  expect([push(9, HAT.down, HAT.rest), tap(0), push(1, 1), tap(0), tap(1)].flat()).toEqual([
    'row 200',
    'row 300',
  ]);
  expect(ui.depth).toBe(0);
});

test('a number that confirms in menus does not also go back under its guessed name', async () => {
  const { t, log, tap } = await play();
  const { ui, bindings } = t.inputSystem;
  bindings.set(menuControls.actions.confirm, ['Enter', 'Pad.Button1'], { conflict: 'allow' });
  const menu = t.scene.add.screen({ back: true });
  menu.item(t.scene.add.rectangle(100, 100, 80, 40), () => log.push('confirm'));
  ui.push(menu);
  t.step();
  expect([tap(1), ui.depth]).toEqual([['confirm'], 1]);
});

test('the press that joins does nothing else, under either name', async () => {
  const { t, use, tap } = await play();
  use(named('South'));
  t.inputSystem.players.startJoining();
  expect([tap(0), tap(0)]).toEqual([[], ['South press']]);
});

test('unplugging cancels its standard names', async () => {
  const { pad, use, presses } = await play();
  use(named('South'));
  pad.press(0);
  presses();
  pad.disconnect();
  expect(presses()).toEqual(['South cancel']);
});

test('a replay has the same guess, with no pad plugged in', async () => {
  const { t, pad, use, tap, presses } = await play({ axes: Array(8).fill(0), buttons: 11 });
  use(named('Start'));
  const recorder = record(t.scene);
  t.step(3);
  expect(tap(7)).toEqual(['Start press']);
  const text = recorder.stop();
  pad.disconnect();
  t.step(replay(t.scene, text).frames);
  expect(presses()).toEqual(['Start press']);
});
