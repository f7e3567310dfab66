import Phaser from 'phaser';
import { actionMap, axis, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const map = actionMap('fed', {
  move: vector(['WASD', 'Pad.LeftStick'], { deadzone: 0.3 }),
  aim: vector('Pad.RightStick'),
  walk: vector('Pad.Dpad'),
  steer: axis('Pad.RightStick.X'),
  lean: axis({ negative: 'KeyQ', positive: 'KeyE' }),
  look: vector('Arrows'),
  jump: button(['Space', 'Pad.South']),
  crouch: button('KeyC', { label: 'Duck' }),
  special: button('Pad.LB+Pad.North'),
});

async function play() {
  const t = await bootGame({ touchDevice: true });
  const actions = t.inputSystem.use(map).actions;
  const log = [];
  for (const event of ['press', 'release', 'cancel']) actions.jump.on(event, () => log.push(event));
  const addStick = (options) => t.scene.add.joystick({ radius: 50, deadzone: 0, ...options });
  const push = ({ x, y }, dx = 0, dy = 0) => {
    const finger = t.touch.start(x, y).move(x + 50 * dx, y + 50 * dy);
    t.step();
    return finger;
  };
  return { t, ...actions, log, addStick, push };
}

const xy = ({ x, y }) => [x, y].map((value) => Math.round(value * 1000) / 1000 + 0);

describe('a stick', () => {
  test('feeds the left pad stick, the next one the right, and a third nothing', async () => {
    const { move, aim, addStick, push } = await play();
    const sticks = [addStick(), addStick(), addStick({ x: 400, y: 100 })];
    push(sticks[0], 1, 0);
    push(sticks[1], 0, 1);
    push(sticks[2], -1, 0);
    expect([move, aim, sticks[2].value].map(xy)).toEqual([
      [1, 0],
      [0, 1],
      [-1, 0],
    ]);
  });

  test('takes over the left stick from one that is destroyed or asleep', async () => {
    const { t, addStick } = await play();
    addStick().destroy();
    expect(addStick().name).toBe('Pad.LeftStick');
    t.game.scene.sleep(t.scene);
    expect(t.game.scene.add('next', {}, true).add.joystick().name).toBe('Pad.LeftStick');
  });

  test("has one dead zone, its own, and not the action's", async () => {
    const { move, addStick, push } = await play();
    push(addStick({ deadzone: 0.2 }), 0.4);
    expect(xy(move)).toEqual([0.25, 0]);
  });

  test('keeps its square corners in the action', async () => {
    const { move, addStick, push } = await play();
    push(addStick({ square: true }), 2, -2);
    expect(xy(move)).toEqual([1, -1]);
  });

  test('feeds an action that has no pad binding', async () => {
    const { t, look, move, addStick, push } = await play();
    const finger = push(addStick({ feeds: look }), 0.3, -0.4);
    expect([look, move].map(xy)).toEqual([
      [0.3, -0.4],
      [0, 0],
    ]);
    finger.end();
    t.step();
    expect(xy(look)).toEqual([0, 0]);
  });

  test('feeds a control with one axis and an action with the other', async () => {
    const { steer, lean, addStick, push } = await play();
    push(addStick({ feeds: { x: 'Pad.RightStick.X', y: lean } }), 0.3, -0.4);
    expect(xy({ x: steer.value, y: lean.value })).toEqual([0.3, -0.4]);
  });

  test('feeds one axis of a vector action', async () => {
    const { look, addStick, push } = await play();
    push(addStick({ feeds: { y: look } }), 0.3, -0.4);
    expect(xy(look)).toEqual([0, -0.4]);
  });

  test('feeds the d-pad, a button, or nothing', async () => {
    const { walk, jump, move, addStick, push } = await play();
    push(addStick({ feeds: 'Pad.Dpad', x: 100, y: 100 }), -1, 0);
    push(addStick({ feeds: jump, x: 400, y: 100 }), 0, 1);
    push(addStick({ feeds: false }), 1, 0);
    expect([xy(walk), jump.down, xy(move)]).toEqual([[-1, 0], true, [0, 0]]);
  });

  test('goes by the default bindings after the pad is rebound', async () => {
    const { t, move, aim, addStick, push } = await play();
    t.inputSystem.bindings.set(aim, []);
    t.inputSystem.bindings.set(move, ['Pad.RightStick']);
    push(addStick(), 1, 0);
    expect([xy(move), t.inputSystem.device]).toEqual([[1, 0], 'touch']);
  });

  test("is player 0's alone", async () => {
    const { t, addStick, push } = await play();
    const players = [0, 1].map((player) => t.inputSystem.use(map, { player }).actions.move);
    push(addStick(), 1, 0);
    expect(players.map(({ x }) => x)).toEqual([1, 0]);
  });

  test('never works a menu', async () => {
    const { t, addStick, push, log } = await play();
    const menu = t.scene.add.screen({ mode: 'all' });
    const rows = [50, 100].map((y) => t.scene.add.rectangle(400, y, 50, 20));
    for (const row of rows) menu.item(row, () => log.push('confirm'));
    t.inputSystem.ui.push(menu);
    push(addStick(), 0, 1);
    push(t.scene.add.touchButton());
    expect([t.inputSystem.ui.focused === rows[0], log]).toEqual([true, ['press']]);
  });
});

describe('a touch button', () => {
  test('presses once for a tap within a frame', async () => {
    const { t, log } = await play();
    const { x, y } = t.scene.add.touchButton();
    t.touch.tap(x, y);
    t.step(2);
    expect(log).toEqual(['press', 'release']);
  });

  test('is held until its last finger lifts, wherever that has slid', async () => {
    const { t, log, push } = await play();
    const touchButton = t.scene.add.touchButton();
    const [first, second] = [push(touchButton), push(touchButton, -9, -9)];
    first.cancel();
    t.step();
    expect([log, touchButton.down]).toEqual([['press'], true]);
    second.end();
    t.step();
    expect([log, touchButton.down]).toEqual([['press', 'release'], false]);
  });

  test.each([
    ['touchcancel', ({ finger }) => finger.cancel()],
    ['blur', ({ t }) => t.blur()],
    ['being hidden', ({ touchButton }) => touchButton.setVisible(false)],
    ['being destroyed', ({ touchButton }) => touchButton.destroy()],
  ])('cancels on %s', async (_, interrupt) => {
    const { t, log, push } = await play();
    const touchButton = t.scene.add.touchButton();
    interrupt({ t, touchButton, finger: push(touchButton) });
    t.step(2);
    expect(log).toEqual(['press', 'cancel']);
  });

  test('may be destroyed by the action that it presses', async () => {
    const { t, log, jump, push } = await play();
    const touchButton = t.scene.add.touchButton();
    jump.on('press', () => touchButton.destroy());
    push(touchButton).end();
    t.step(2);
    expect(log).toEqual(['press', 'cancel']);
  });

  test("feeds an action, takes its label, and names itself in that action's prompt", async () => {
    const { t, crouch, push } = await play();
    const touchButton = t.scene.add.touchButton({ feeds: crouch });
    push(touchButton);
    expect([crouch.down, touchButton.label, t.inputSystem.label(crouch)]).toEqual([
      true,
      'Duck',
      'Duck',
    ]);
  });

  test('feeds half of a stick, and two make a chord', async () => {
    const { t, move, special, push } = await play();
    for (const feeds of ['Pad.LeftStick.Left', 'Pad.LB', 'Pad.North'])
      push(t.scene.add.touchButton({ feeds }));
    expect([xy(move), special.down]).toEqual([[-1, 0], true]);
  });

  test('beats the stick whose area it is in', async () => {
    const { t, addStick, push } = await play();
    const stick = addStick({ x: 200, y: 400 });
    const touchButton = t.scene.add.touchButton({ x: 220, y: 400 });
    push(stick);
    expect([touchButton.down, stick.down]).toEqual([true, false]);
  });

  test('cannot feed a vector or a key', async () => {
    const { t, move } = await play();
    expect(() => t.scene.add.touchButton({ feeds: move })).toThrow('cannot feed the vector');
    expect(() => t.scene.add.touchButton({ feeds: 'Space' })).toThrow('takes a pad control');
  });
});

describe('cursor keys', () => {
  const { JustDown, JustUp } = Phaser.Input.Keyboard;
  const held = (cursors) => Object.keys(cursors).filter((name) => cursors[name].isDown);

  test.each([
    [1, 0.3, ['right']],
    [1, 0.5, ['down', 'right']],
    [-0.3, -1, ['up']],
    [-0.1, 0, []],
  ])('a push of %d, %d holds %j', async (x, y, names) => {
    const { addStick, push } = await play();
    const stick = addStick();
    const cursors = stick.createCursorKeys();
    push(stick, x, y);
    expect(held(cursors)).toEqual(names);
  });

  test('JustDown and JustUp are true once, even for a flick within a frame', async () => {
    const { t, addStick } = await play();
    const stick = addStick();
    const { up } = stick.createCursorKeys();
    t.touch.start(stick.x, stick.y).move(stick.x, 0).end();
    t.step();
    expect([JustDown(up), JustDown(up)]).toEqual([true, false]);
    t.step();
    expect([JustUp(up), JustUp(up), up.isDown]).toEqual([true, false, false]);
  });

  test('they follow the keys, a pad and a touch button too, with no game config', async () => {
    const t = await bootGame({ input: { keyboard: false } });
    const cursors = t.scene.add.joystick().createCursorKeys();
    const { x, y } = t.scene.add.touchButton();
    t.keys.down('ArrowLeft');
    t.keys.down('Shift');
    t.connectPad().leftStick(0, -1);
    t.touch.start(x, y);
    t.step(2);
    expect(held(cursors)).toEqual(['up', 'left', 'space', 'shift']);
    expect(cursors.left.getDuration()).toBeCloseTo(1000 / 60);
  });

  test("each of two sticks has its own, and the arrows are the left one's", async () => {
    const { t, addStick, push } = await play();
    const sticks = [addStick(), addStick()];
    const cursors = sticks.map((stick) => stick.createCursorKeys());
    push(sticks[1], 0, -1);
    t.keys.down('ArrowLeft');
    t.step();
    expect(cursors.map(held)).toEqual([['left'], ['up']]);
  });

  test('they come up when the scene pauses or the stick is destroyed', async () => {
    const { t, addStick, push } = await play();
    const stick = addStick();
    const cursors = stick.createCursorKeys();
    push(stick, 1, 0);
    t.keys.down('ArrowUp');
    t.game.scene.pause(t.scene);
    t.step();
    expect(held(cursors)).toEqual([]);
    t.game.scene.resume(t.scene);
    t.step();
    expect(held(cursors)).toEqual(['up']);
    stick.destroy();
    expect(held(cursors)).toEqual([]);
  });
});
