import { actionMap, axis, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { useActions } from './trace';

afterEach(destroyGames);

/** Each puts a device in a state such as `down forward punch`. Keys change one at a time, in order. */
const DEVICES = {
  keys(t) {
    const codes = { down: 'KeyS', forward: 'KeyD', punch: 'KeyJ' };
    let held = [];
    return (names) => {
      for (const name of held) if (!names.includes(name)) t.keys.up(codes[name]);
      for (const name of names) if (!held.includes(name)) t.keys.down(codes[name]);
      held = names;
    };
  },
  'd-pad': (_, pad) => (names) => {
    for (const [name, code] of Object.entries({ down: 'Down', forward: 'Right', punch: 'West' }))
      pad[names.includes(name) ? 'press' : 'release'](code);
  },
  'touch controls'({ scene: { add }, touch }) {
    add.dpad({ directions: 8, x: 200, y: 400, show: 'always' });
    add.touchButton({ feeds: 'Pad.West', x: 600, y: 400, show: 'always' });
    let [thumb, finger] = [];
    return (names) => {
      const [x, y] = ['forward', 'down'].map((name) => 40 * Number(names.includes(name)));
      thumb = x || y ? (thumb ?? touch.start(200, 400)).move(200 + x, 400 + y) : void thumb?.end();
      finger = names.includes('punch') ? (finger ?? touch.start(600, 400)) : void finger?.end();
    };
  },
  stick: (_, pad) => (names) => {
    const [x, y] = ['forward', 'down'].map((name) => Number(names.includes(name)));
    pad.leftStick(x / (Math.hypot(x, y) || 1), y / (Math.hypot(x, y) || 1));
    pad[names.includes('punch') ? 'press' : 'release']('West');
  },
};

async function fighter(device, hz = 60) {
  const { t, log, actions } = await useActions({
    down: button(['KeyS', 'Pad.Down', 'Pad.LeftStick.Down']),
    forward: button(['KeyD', 'Pad.Right', 'Pad.LeftStick.Right']),
    punch: button(['KeyJ', 'Pad.West']),
    fireball: button([], { endsWith: 'punch', sequence: ['down', 'down+forward', 'forward'] }),
    uppercut: button([], { endsWith: 'punch', sequence: ['forward', 'down', 'down+forward'] }),
  });
  const set = DEVICES[device](t, t.connectPad());
  t.step();
  const NAMES = { d: 'down', f: 'forward', p: 'punch' };
  /** Plays states such as `d df f fp`, 50 ms each. `-` is neutral, and `*10` makes one last longer. */
  const play = (states) => {
    for (const state of states.split(' ')) {
      const [letters, times = 1] = state.split('*');
      set([...letters].flatMap((letter) => NAMES[letter] ?? []));
      t.advance(50 * times, hz);
    }
    const moves = log
      .splice(0)
      .filter((it) => /^(punch|fireball|uppercut) (press|cancel)/.test(it));
    return moves.map((it) => it.replace(' press', '')).join(' ');
  };
  return { t, actions, log, play };
}

const MOTIONS = {
  'd df f fp': 'fireball',
  'd df fp': 'fireball',
  'd df f - p': 'fireball',
  'd*10 df f fp': 'fireball',
  'f*10 - d df f fp': 'fireball',
  'd dp d df f fp': 'punch fireball',
  'd df f fp f fp': 'fireball punch',
  'f d df dfp': 'uppercut',
  'f - d dfp': 'uppercut',
  'f df d df dfp': 'uppercut',
  'f d df - p': 'uppercut',
  'd df dfp': 'punch',
  'd - f fp': 'punch',
  'd df f*10 fp': 'punch',
  'd df*10 f fp': 'punch',
  'f -*10 d df dfp': 'punch',
};

describe.each(Object.keys(DEVICES))('by %s', (device) => {
  test.each([30, 60, 144])('a quarter circle and a dragon punch differ at %d Hz', async (hz) => {
    const { play } = await fighter(device, hz);
    const results = Object.keys(MOTIONS).map((motion) => [motion, play(`${motion} -*20`)]);
    expect(Object.fromEntries(results)).toEqual(MOTIONS);
  });
});

test('endsWith and steps that are held together follow rebinding', async () => {
  const { t, actions, log, play } = await fighter('keys');
  t.inputSystem.bindings.set(actions.punch, 'KeyK');
  t.inputSystem.bindings.set(actions.down, 'KeyX');
  expect(play('d df f fp -')).toBe('');
  t.keys.down('KeyX');
  t.keys.down('KeyD');
  t.keys.up('KeyX');
  t.keys.press('KeyK');
  t.step();
  expect(log).toContain('fireball press');
});

test('the last step and the finishing button may come in one poll', async () => {
  const { t, next } = await useActions({
    punch: button('Pad.West'),
    fireball: button('Pad.West', { sequence: ['Pad.Down', 'Pad.Right'] }),
    dash: button('Pad.Right', { sequence: ['Pad.Right'] }),
  });
  const pad = t.connectPad();
  t.step();
  pad.press('Down');
  t.advance(500);
  pad.release('Down');
  for (const name of ['Right', 'West']) pad.press(name);
  expect(next()).toEqual(['fireball press']);
});

test('a step that was held before the map began to hear does not count', async () => {
  const { t, actions, play } = await fighter('keys');
  play('d');
  t.scene.sys.pause();
  t.scene.sys.resume();
  expect([play('df f fp'), actions.fireball.down]).toEqual(['punch', false]);
});

test.each([
  [{ endsWith: 'pnuch' }, 'Did you mean "punch"?'],
  [{ endsWith: 'move' }, 'Unknown button "move"'],
  [{ sequence: ['punch+Dwon'] }, 'Unknown control "Dwon"'],
])('%j is a mistake', (options, message) => {
  const actions = { punch: button('KeyJ'), move: vector('WASD'), special: button([], options) };
  expect(() => actionMap('fighter', actions)).toThrow(message);
});

test.each([
  ['cancel', [-1, 0, 1, 0, -1]],
  ['last', [-1, 1, 1, -1, -1]],
  ['first', [-1, -1, 1, 1, -1]],
] as const)("opposite: '%s' settles both directions being held", async (opposite, expected) => {
  const { t, actions } = await useActions({
    run: axis({ negative: 'KeyA', positive: 'KeyD' }, { opposite }),
    climb: vector({ up: 'KeyA', down: 'KeyD' }, { opposite }),
  });
  const values = ['down KeyA', 'down KeyD', 'up KeyA', 'down KeyA', 'up KeyD'].map((move) => {
    const [edge, key] = move.split(' ');
    t.keys[edge](key);
    t.step();
    return [actions.run.value, actions.climb.y];
  });
  expect(values).toEqual(expected.map((it) => [it, it]));
});
