import { actionMap, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { trace, useActions } from './trace';

afterEach(destroyGames);

test('the most specific binding takes the press, even from another handle', async () => {
  const { t, log, next } = await useActions({ move: vector('WASD'), down: button('KeyS') });
  trace(t.inputSystem.use(actionMap('files', { save: button('Ctrl+KeyS') })).actions, log);
  t.keys.down('Ctrl+KeyS');
  expect(next()).toEqual(['save press']);
  t.keys.up('Ctrl');
  expect(next()).toEqual(['save release']);
});

test('a chord that is not live silences nothing', async () => {
  const { t, actions, next } = await useActions({
    save: button('Ctrl+KeyS'),
    down: button('KeyS'),
  });
  actions.save.enabled = false;
  t.keys.down('Ctrl+KeyS');
  expect(next()).toEqual(['down press']);
});

test('a modifier must come first', async () => {
  const { t, next } = await useActions({ save: button('Ctrl+KeyS'), down: button('KeyS') });
  t.keys.down('KeyS');
  t.keys.down('Ctrl');
  expect(next()).toEqual(['down press']);
});

test.each([
  ['KeyJ', 'KeyK', 'punch'],
  ['KeyK', 'KeyJ', 'kick'],
])('%s then %s completes the chord and cancels the part', async (first, second, part) => {
  const { t, next } = await useActions({
    punch: button('KeyJ'),
    kick: button('KeyK'),
    grab: button('KeyJ+KeyK'),
  });
  t.keys.down(first);
  expect(next()).toEqual([`${part} press`]);
  t.keys.down(second);
  expect(next().sort()).toEqual(['grab press', `${part} cancel`].sort());
  t.keys.up(first);
  expect(next()).toEqual(['grab release']);
});

test('completing a chord leaves its modifier’s action alone', async () => {
  const { t, next } = await useActions({
    sprint: button('Shift'),
    dash: button('Shift+Space'),
    move: vector('WASD'),
  });
  t.keys.down('ShiftRight');
  t.keys.down('KeyW');
  t.keys.down('Space');
  expect(next()).toEqual(['sprint press', 'move press', 'dash press']);
});

test('an exclamation mark demands that a modifier is up', async () => {
  const { t, next } = await useActions({ down: button('!Ctrl+KeyS') });
  t.keys.press('ControlRight+KeyS');
  expect(next()).toEqual([]);
  t.keys.down('KeyS');
  expect(next()).toEqual(['down press']);
});

test('a pad chord made within one frame does not press its parts', async () => {
  const { t, next } = await useActions({
    jump: button('Pad.South'),
    special: button('Pad.LB+Pad.South'),
  });
  const pad = t.connectPad();
  t.step();
  pad.press('LB');
  pad.press('South');
  expect(next()).toEqual(['special press']);
});

test('a chord cannot be made across two pads', async () => {
  const { t, next } = await useActions({ special: button('Pad.LB+Pad.South') });
  const [a, b] = [t.connectPad(), t.connectPad()];
  t.step();
  a.press('LB');
  b.press('South');
  expect(next()).toEqual([]);
});

test('a stick goes to its chord while the button is held, and then comes back', async () => {
  const { t, actions } = await useActions({
    move: vector('Pad.LeftStick'),
    lean: vector('Pad.LB+Pad.LeftStick'),
  });
  const pad = t.connectPad();
  const read = () => (t.step(), [actions.move.x, actions.lean.x]);
  pad.leftStick(1, 0);
  expect(read()).toEqual([1, 0]);
  pad.press('LB');
  expect(read()).toEqual([0, 1]);
  pad.release('LB');
  expect(read()).toEqual([1, 0]);
});

describe('a sequence', () => {
  const fighter = () =>
    useActions({
      down: button(['KeyS', 'Pad.Down']),
      punch: button('KeyJ'),
      fireball: button('KeyJ', { sequence: ['down', 'KeyD'] }),
    });
  const play = (t, keys, gap) => {
    for (const key of keys) {
      t.keys.press(key);
      t.advance(gap);
    }
  };
  const presses = (log) => log.filter((edge) => edge.endsWith('press'));

  test('takes its last key from the plain action', async () => {
    const { t, log } = await fighter();
    play(t, ['KeyS', 'KeyD', 'KeyJ', 'KeyJ'], 100);
    expect(presses(log)).toEqual(['down press', 'fireball press', 'punch press']);
  });

  test.each([
    ['too slowly', ['KeyS', 'KeyD', 'KeyJ'], 400],
    ['out of order', ['KeyD', 'KeyS', 'KeyJ'], 100],
    ['with another key in it', ['KeyS', 'KeyX', 'KeyD', 'KeyJ'], 50],
  ])('made %s is a plain press', async (_, keys, gap) => {
    const { t, log } = await fighter();
    play(t, keys, gap);
    expect(presses(log)).toEqual(['down press', 'punch press']);
  });

  test('follows the rebinding of its steps', async () => {
    const { t, actions, log } = await fighter();
    t.inputSystem.bindings.set(actions.down, 'KeyX');
    play(t, ['KeyX', 'KeyD', 'KeyJ'], 100);
    expect(presses(log)).toEqual(['down press', 'fireball press']);
  });
});
