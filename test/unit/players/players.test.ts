import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const map = actionMap('hero', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  jump: button(['Space', 'Enter', 'Pad.South', 'Mouse.Left', 'Touch.Press']),
});

async function play() {
  const t = await bootGame();
  const { inputSystem } = t;
  const heroes = [0, 1, 2].map((player) => inputSystem.use(map, { player }).actions);
  const anyone = inputSystem.use(map).actions;
  const events: string[] = [];
  for (const event of ['join', 'leave', 'disconnect', 'reconnect'] as const) {
    inputSystem.on(event, (player) => events.push(`${event} ${player}`));
  }
  t.step();
  /** Presses a key or a pad's South, and returns the players who jumped. */
  const jumpers = (device) => {
    if (typeof device === 'string') t.keys.press(device);
    else device.press('South');
    t.step();
    const jumped = [0, 1, 2].filter((player) => heroes[player].jump.justPressed);
    device.release?.('South');
    t.step();
    return jumped;
  };
  const connect = (options = {}) => {
    const pad = t.connectPad(options);
    t.step();
    return pad;
  };
  const unplug = (...pads) => (pads.forEach((pad) => pad.disconnect()), t.step());
  return { t, players: inputSystem.players, heroes, anyone, events, jumpers, connect, unplug };
}

describe('with no set-up', () => {
  test('player 0 has keyboard, mouse, touch and the first pad, and player n the next', async () => {
    const { t, players, heroes, events, jumpers, connect } = await play();
    const pads = [connect({ index: 2 }), connect(), connect()];
    expect(['Space', ...pads].map(jumpers)).toEqual([[0], [0], [1], [2]]);
    for (const press of [() => t.mouse.click(9, 9), () => t.touch.tap(9, 9)]) {
      press();
      t.step();
      expect(heroes.map(({ jump }) => jump.justPressed)).toEqual([true, false, false]);
      t.advance(1000);
    }
    expect([players.list, players.padOf(0).slot]).toEqual([[0, 1, 2], 2]);
    expect(events).toEqual(['join 1', 'join 2']);
  });

  test('a handle with no player hears every device', async () => {
    const { t, anyone, jumpers, connect } = await play();
    const press = jest.fn();
    anyone.jump.on('press', press);
    ['Space', connect(), connect()].forEach(jumpers);
    t.mouse.click(9, 9);
    t.step();
    expect(press).toHaveBeenCalledTimes(4);
  });
});

describe('unplugging', () => {
  test('cancels what the pad held, and keeps the seat', async () => {
    const { t, players, heroes, events, connect, unplug } = await play();
    const [, pad] = [connect(), connect()];
    pad.press('South');
    pad.leftStick(1, 0);
    t.step();
    unplug(pad);
    expect([heroes[1].jump.justCancelled, heroes[1].move.x]).toEqual([true, 0]);
    expect([players.list, players.padOf(1), events.at(-1)]).toEqual([
      [0, 1],
      undefined,
      'disconnect 1',
    ]);
  });

  test('pads return to their own players, in any order and slot', async () => {
    const { events, jumpers, connect, unplug } = await play();
    unplug(connect({ id: 'a' }), connect({ id: 'b' }));
    expect([connect({ id: 'b' }), connect({ id: 'a' })].map(jumpers)).toEqual([[1], [0]]);
    expect(events.slice(-2)).toEqual(['reconnect 1', 'reconnect 0']);
  });

  test('pads of one model are told apart by slot', async () => {
    const { jumpers, connect, unplug } = await play();
    unplug(connect(), connect());
    expect(jumpers(connect({ index: 1 }))).toEqual([1]);
  });

  test('another pad replaces the missing one', async () => {
    const { players, jumpers, connect, unplug } = await play();
    const [first] = [connect(), connect()];
    unplug(first);
    expect([jumpers(connect({ id: 'spare', index: 3 })), players.list]).toEqual([[0], [0, 1]]);
  });
});

describe('press to join', () => {
  test('a pad has no player until it presses, and that press does nothing else', async () => {
    const { players, anyone, events, jumpers, connect } = await play();
    const [first, second] = [connect(), connect()];
    jumpers('Space');
    players.startJoining();
    const press = jest.fn();
    anyone.jump.on('press', press);
    expect([second, first].map(jumpers)).toEqual([[], []]);
    expect(press).not.toHaveBeenCalled();
    expect([second, first].map(jumpers)).toEqual([[1], [2]]);
    expect(events).toEqual(['join 1', 'leave 1', 'join 1', 'join 2']);
  });

  test('with nobody at the keyboard, the first pad is player 0', async () => {
    const { players, events, jumpers, connect } = await play();
    players.startJoining();
    const pad = connect();
    expect([jumpers(pad), jumpers(pad), events]).toEqual([[], [0], []]);
  });

  test('the pad that opened the lobby stays with its player', async () => {
    const { players, jumpers, connect } = await play();
    const pad = connect();
    jumpers(pad);
    players.startJoining();
    expect(jumpers(pad)).toEqual([0]);
  });

  test('only the named buttons join, up to the limit, and a stick does not', async () => {
    const { t, players, jumpers, connect } = await play();
    jumpers('Space');
    players.startJoining();
    const pads = [connect(), connect()];
    pads[0].leftStick(1, 0);
    t.step();
    players.startJoining({ bindings: 'Pad.Start', max: 2 });
    jumpers(pads[0]);
    expect(players.list).toEqual([0]);
    for (const pad of pads) pad.press('Start');
    t.step();
    expect(players.list).toEqual([0, 1]);
  });

  test('a stick that is held while joining moves the new player at once', async () => {
    const { t, players, heroes, jumpers, connect } = await play();
    jumpers('Space');
    players.startJoining();
    const pad = connect();
    pad.leftStick(1, 0);
    t.step();
    jumpers(pad);
    expect(heroes.map(({ move }) => move.x)).toEqual([0, 1, 0]);
  });

  test('nobody joins during a capture', async () => {
    const { t, players, jumpers, connect } = await play();
    jumpers('Space');
    players.startJoining();
    t.inputSystem.bindings.capture('hero.jump', { player: 0 });
    jumpers(connect());
    expect(players.list).toEqual([0]);
  });

  test('leaving cancels, frees the number, and leaves the others as they are', async () => {
    const { t, players, heroes, events, jumpers, connect } = await play();
    jumpers('Space');
    players.startJoining();
    const pads = [connect(), connect()];
    pads.forEach(jumpers);
    pads[0].press('South');
    t.step();
    players.leave(1);
    players.leave(1);
    expect([heroes[1].jump.down, players.list]).toEqual([false, [0, 2]]);
    jumpers(connect());
    expect(events).toEqual(['join 1', 'join 2', 'leave 1', 'join 1']);
  });

  test('a listener may turn a player away as they join', async () => {
    const { t, players, events, jumpers, connect } = await play();
    jumpers('Space');
    players.startJoining();
    t.inputSystem.on('join', (player) => players.leave(player));
    expect([jumpers(connect()), players.list, events]).toEqual([[], [0], ['join 1', 'leave 1']]);
  });
});

describe('after joining has closed', () => {
  async function playClosed() {
    const game = await play();
    game.jumpers('Space');
    game.players.startJoining();
    const [joined, spare] = [game.connect(), game.connect()];
    game.jumpers(joined);
    game.players.stopJoining();
    return { ...game, joined, spare };
  }

  test('a new pad goes to the player who has none, and the next to nobody', async () => {
    const { t, players, anyone, jumpers, connect } = await playClosed();
    const pads = [connect(), connect()];
    expect([pads.map(jumpers), players.list]).toEqual([
      [[0], []],
      [0, 1],
    ]);
    pads[1].press('South');
    t.step();
    expect(anyone.jump.down).toBe(true);
  });

  test('a pad that lay unused works from its first press', async () => {
    const { jumpers, spare } = await playClosed();
    expect(jumpers(spare)).toEqual([0]);
  });

  test('a player whose pad is gone comes first', async () => {
    const { events, jumpers, unplug, joined, spare } = await playClosed();
    unplug(joined);
    expect([jumpers(spare), events.at(-1)]).toEqual([[1], 'reconnect 1']);
  });

  test('the pad of a player who left does not take over player 0', async () => {
    const { players, jumpers, joined } = await playClosed();
    players.leave(1);
    expect(jumpers(joined)).toEqual([]);
  });
});

describe('two players on one keyboard', () => {
  test('each has a half, and undoing it cancels what is held', async () => {
    const { t, players, heroes, events, jumpers } = await play();
    players.splitKeyboard();
    expect(['Space', 'Enter'].map(jumpers)).toEqual([[0], [1]]);
    t.keys.down('KeyA');
    t.keys.down('ArrowRight');
    t.step();
    expect(heroes.map(({ move }) => move.x)).toEqual([-1, 1, 0]);
    players.splitKeyboard(false);
    t.keys.up('ArrowRight');
    t.step();
    expect(heroes.map(({ move }) => move.x)).toEqual([0, 0, 0]);
    expect([jumpers('Enter'), events]).toEqual([[0], ['join 1', 'leave 1']]);
  });

  test('the second half can be any keys, presets included', async () => {
    const { t, players, heroes, jumpers } = await play();
    players.splitKeyboard(['WASD', 'Space']);
    t.keys.down('KeyD');
    expect(['Space', 'Enter'].map(jumpers)).toEqual([[1], [0]]);
    expect(heroes[1].move.x).toBe(1);
  });

  test('the second pad goes to the second player', async () => {
    const { players, jumpers, connect } = await play();
    players.splitKeyboard();
    expect([connect(), connect(), connect()].map(jumpers)).toEqual([[0], [1], [2]]);
  });

  test.each([
    ['before', ['splitKeyboard', 'startJoining']],
    ['after', ['startJoining', 'splitKeyboard']],
  ])('a half split %s joining opens must press to join', async (_when, calls) => {
    const { players, jumpers } = await play();
    for (const call of calls) players[call]();
    expect(['Enter', 'Enter'].map(jumpers)).toEqual([[], [1]]);
  });

  test('a half that nobody took goes back to player 0', async () => {
    const { players, jumpers } = await play();
    players.startJoining();
    players.splitKeyboard();
    players.stopJoining();
    expect(jumpers('Enter')).toEqual([0]);
  });
});

test("a screen that belongs to one player takes only that player's input", async () => {
  const { t, jumpers, connect } = await play();
  const pads = [connect(), connect()];
  const screen = t.scene.add.screen({ player: 1 });
  const confirm = jest.fn();
  screen.item(t.scene.add.rectangle(100, 100, 50, 50), confirm);
  t.inputSystem.ui.push(screen);
  expect([jumpers(pads[0]), confirm.mock.calls.length]).toEqual([[0], 0]);
  expect([jumpers(pads[1]), confirm.mock.calls.length]).toEqual([[], 1]);
});

test("rumble shakes that player's pad only, and says when there is none", async () => {
  const { players, connect } = await play();
  const pads = [connect(), connect()];
  expect([players.rumble(1, { strong: 0.5, duration: 9000 }), players.rumble(2)]).toEqual([
    true,
    false,
  ]);
  expect(pads.map((pad) => pad.effects)).toEqual([
    [],
    [{ duration: 5000, strongMagnitude: 0.5, weakMagnitude: 0.5 }],
  ]);
  expect(() => players.rumble(0, { strong: 50 })).toThrow('from 0 to 1');
});

test('rumble vibrates the phone while player 0 uses touch, and their pad after that', async () => {
  const t = await bootGame({ touchDevice: true });
  const { players } = t.inputSystem;
  const pad = t.connectPad();
  t.step();
  expect(players.rumble()).toBe(false);
  const vibrate = (navigator.vibrate = jest.fn(() => true));
  expect([players.rumble(0, { duration: 9000 }), players.rumble(1)]).toEqual([true, false]);
  players.rumble(0, { strong: 0 });
  pad.press('South');
  t.step();
  players.rumble();
  delete navigator.vibrate;
  expect([vibrate.mock.calls, pad.effects.length]).toEqual([[[5000], [0]], 1]);
});

test('seating can be put aside and restored, with no event', async () => {
  const { players, events, jumpers, connect, unplug } = await play();
  const pads = [connect(), connect(), connect()];
  jumpers(pads[1]);
  unplug(pads[2]);
  const seating = JSON.parse(JSON.stringify(players.seating));
  events.length = 0;
  players.seating = { ...seating, pads: [], lastUsed: 'mouse', device: 'keyboard' };
  expect(players.list).toEqual([0]);
  players.seating = seating;
  expect([players.seating, events, jumpers(pads[1])]).toEqual([seating, [], [1]]);
});
