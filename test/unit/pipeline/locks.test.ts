import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';
import { trace, useActions } from './trace';

afterEach(destroyGames);

const everyDevice = actionMap('devices', {
  key: button('Space'),
  mouse: button('Mouse.Left'),
  touch: button('Touch.Press'),
  pad: button('Pad.South'),
});

const LOCKS = {
  'input.enabled': (t) => t.scene.input,
  'input.keyboard.enabled': (t) => t.scene.input.keyboard,
  'input.gamepad.enabled': (t) => t.scene.input.gamepad,
  'game.input.enabled': (t) => t.game.input,
  'game.input.keyboard.enabled': (t) => t.game.input.keyboard,
  'game.input.mouse.enabled': (t) => t.game.input.mouse,
  'game.input.touch.enabled': (t) => t.game.input.touch,
};

/** Two scenes, each of which notes the presses that it gets from Phaser and from the plugin. */
async function twoScenes() {
  const t = await bootGame({
    input: { gamepad: true },
    scene: ['a', 'b'].map((key) => ({ key, active: true })),
    callbacks: { preBoot: (game) => void (game.device.input.gamepads = true) },
  });
  const pad = t.connectPad();
  // Phaser ignores a pad's snapshots from before it first saw that pad.
  const snapshot = pad.snapshot.bind(pad);
  pad.snapshot = () => ({ ...snapshot(), timestamp: Infinity });
  const phaser = new Set();
  const log = [];
  for (const { input, inputSystem, sys } of t.game.scene.scenes) {
    const note = (device) => phaser.add(`${sys.settings.key} ${device}`);
    input.on('pointerdown', ({ wasTouch }) => note(wasTouch ? 'touch' : 'mouse'));
    input.keyboard.on('keydown', () => note('key'));
    input.gamepad.on('down', () => note('pad'));
    trace(inputSystem.use(everyDevice).actions, log, `${sys.settings.key} `);
  }
  t.step(2);
  const pressAll = () => {
    t.keys.down('Space');
    t.mouse.move(50, 50);
    t.mouse.down();
    pad.press('South');
    return t.touch.start(300, 300);
  };
  const take = (event) =>
    log
      .splice(0)
      .filter((line) => line.endsWith(event))
      .map((line) => line.slice(0, -event.length - 1))
      .sort();
  return { t, pad, phaser, pressAll, take };
}

describe.each(Object.entries(LOCKS))('%s', (_, partOf) => {
  test('silences what it silences in Phaser, and those presses never arrive', async () => {
    const { t, phaser, pressAll, take } = await twoScenes();
    partOf(t).enabled = false;
    pressAll();
    t.step(2);
    expect(phaser.size).toBeLessThan(8);
    expect(take('press')).toEqual([...phaser].sort());
    partOf(t).enabled = true;
    t.step(2);
    expect(take('press')).toEqual([]);
  });

  test('cancels what it silences, and nothing else', async () => {
    const { t, pressAll, take } = await twoScenes();
    const finger = pressAll();
    t.step(2);
    const all = take('press');
    partOf(t).enabled = false;
    t.step();
    const cancelled = take('cancel');
    t.keys.up('Space');
    t.mouse.up();
    finger.end();
    t.step();
    pressAll();
    t.step();
    const heard = take('press');
    expect(cancelled.length).toBeGreaterThan(0);
    // The pad's button was held all along.
    const others = (lines) => lines.filter((line) => !line.endsWith('pad'));
    expect(others([...cancelled, ...heard]).sort()).toEqual(others(all));
  });

  test('a press just before it ends, within one frame, does not arrive', async () => {
    const { t, pad, phaser, pressAll, take } = await twoScenes();
    partOf(t).enabled = false;
    t.step();
    pressAll();
    pad.release('South');
    partOf(t).enabled = true;
    t.step(2);
    expect(take('press')).toEqual([...phaser].sort());
  });
});

test('when a lock ends, a vector picks up its key, and a chord does not', async () => {
  const { t, actions, next } = await useActions({
    move: vector('WASD'),
    chord: button('KeyJ+KeyK'),
  });
  t.scene.input.keyboard.enabled = false;
  expect(t.keys.down('KeyD')).toBe(false);
  t.keys.down('KeyJ');
  expect(next()).toEqual([]);
  t.scene.input.keyboard.enabled = true;
  t.keys.down('KeyK');
  expect([next(), actions.move.x]).toEqual([['move press'], 1]);
});

test("a callback's lock keeps out the next press of the same frame", async () => {
  const { t, actions, next } = await useActions({ talk: button('KeyE'), jump: button('Space') });
  actions.talk.on('press', () => (t.scene.input.keyboard.enabled = false));
  t.keys.down('KeyE');
  t.keys.down('Space');
  expect(next()).toEqual(['talk press', 'talk cancel']);
});

test("a scene's lock cancels its touches and claims, and ends its pointer events", async () => {
  const t = await bootGame();
  const log = [];
  for (const event of ['touchbegin', 'touchend', 'touchcancel', 'mousemove', 'wheel'])
    t.inputSystem.on(event, () => log.push(event));
  const dial = { name: 'dial', begin: () => log.push('dial'), cancel: () => log.push('lost') };
  t.inputSystem.view.claim(t.scene.add.rectangle(100, 100, 50, 50), dial);
  const pressBoth = () => [100, 400].forEach((x) => t.touch.start(x, 100));
  pressBoth();
  t.step();
  t.scene.input.enabled = false;
  t.step();
  expect(log.splice(0).sort()).toEqual(['dial', 'lost', 'touchbegin', 'touchcancel']);
  pressBoth();
  t.mouse.move(5, 5);
  t.mouse.wheel(1);
  t.step();
  pressBoth();
  t.scene.input.enabled = true;
  t.step();
  expect(log).toEqual([]);
});

test("a stick stops with its scene's pointers, and its cursor keys with the keyboard too", async () => {
  const t = await bootGame();
  const { input, add } = t.scene;
  const stick = add.joystick({ x: 100, y: 500, radius: 50 });
  const cursors = stick.createCursorKeys();
  const read = () => (t.step(2), [cursors.left.isDown, cursors.up.isDown, stick.value.x]);
  t.step();
  let finger = t.touch.start(100, 500).move(0, 500);
  t.keys.down('ArrowUp');
  expect(read()).toEqual([true, true, -1]);
  input.keyboard.enabled = false;
  expect(read()).toEqual([false, false, -1]);
  input.enabled = false;
  expect(read()).toEqual([false, false, 0]);
  finger.end();
  finger = t.touch.start(100, 500);
  input.enabled = true;
  finger.move(0, 500);
  expect(read()).toEqual([false, false, 0]);
});

test('a lock cancels a drag, and keeps its devices from a menu', async () => {
  const t = await bootGame();
  const { input, add } = t.scene;
  const item = add.dragItem(0, 0, add.rectangle(0, 0, 50, 50));
  const home = add.dragArea(100, 100, 80, 80).add(item);
  add.dragArea(300, 100, 80, 80);
  t.step();
  const finger = t.touch.start(100, 100).move(300, 100);
  t.step();
  input.enabled = false;
  t.step();
  finger.end();
  t.advance(500);
  expect([t.inputSystem.drags.length, item.parentContainer === home]).toEqual([0, true]);

  const confirm = jest.fn();
  const menu = add.screen();
  menu.item(add.rectangle(400, 300, 80, 80), confirm);
  t.inputSystem.ui.push(menu);
  const pad = t.connectPad();
  const confirms = () =>
    [() => t.keys.press('Enter'), () => t.touch.tap(400, 300), () => pad.press('South')].map(
      (act) => {
        confirm.mockClear();
        t.advance(400);
        act();
        t.step();
        pad.release('South');
        return confirm.mock.calls.length;
      },
    );
  expect(confirms()).toEqual([1, 0, 0]);
  input.enabled = true;
  input.keyboard.enabled = false;
  expect(confirms()).toEqual([0, 1, 1]);
});

describe('an action that is down with no control held', () => {
  const latched = actionMap('latched', {
    aim: button(['KeyA', 'Mouse.Right'], { toggle: true }),
    dodge: button('KeyQ', { tap: 150 }),
  });

  async function play() {
    const t = await bootGame();
    const { actions } = t.inputSystem.use(latched);
    const log = [];
    trace(actions, log);
    return { t, actions, log };
  }

  test('a toggle is cancelled when the device that turned it on is locked, and only then', async () => {
    const { t, actions, log } = await play();
    t.keys.press('KeyA');
    t.step();
    t.scene.input.enabled = false;
    t.step();
    expect(actions.aim.down).toBe(true);
    t.scene.input.keyboard.enabled = false;
    t.step();
    expect([actions.aim.down, log]).toEqual([false, ['aim press', 'aim cancel']]);
  });

  test('a tap that locks its own device is not polled afterwards', async () => {
    const { t, actions, log } = await play();
    actions.dodge.on('press', () => (t.scene.input.keyboard.enabled = false));
    t.keys.press('KeyQ');
    t.step();
    expect([actions.dodge.down, log]).toEqual([false, ['dodge press', 'dodge cancel']]);
  });
});

test('the cancel that a lock causes may pause the game', async () => {
  const t = await bootGame();
  const { key, pad } = t.inputSystem.use(everyDevice).actions;
  key.on('cancel', () => t.game.pause());
  const gamepad = t.connectPad();
  t.step();
  gamepad.press('South');
  t.keys.down('Space');
  t.step();
  const { move } = t.inputSystem.use(actionMap('walk', { move: vector('Pad.LeftStick') })).actions;
  gamepad.leftStick(1, 0);
  t.step();
  t.scene.input.keyboard.enabled = false;
  t.keys.up('Space');
  expect([t.game.isPaused, pad.down, move.down]).toEqual([true, false, false]);
});
