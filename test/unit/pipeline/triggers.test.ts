import { button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { useActions } from './trace';

afterEach(destroyGames);

/** Holds Space for the first duration, lets go for the second, and so on. */
function rhythm(t, hz, durations) {
  durations.forEach((ms, i) => {
    t.keys[i % 2 ? 'up' : 'down']('Space');
    t.advance(ms, hz);
  });
}

describe.each([2, 30, 60, 144])('at %i Hz', (hz) => {
  const edgesOf = async (definitions, durations) => {
    const { t, log, next } = await useActions(definitions);
    rhythm(t, hz, durations);
    return [...log.splice(0), ...next()];
  };

  test('tap and hold share a key', async () => {
    const both = { tap: button('Space', { tap: 200 }), hold: button('Space', { hold: 400 }) };
    expect(await edgesOf(both, [100, 100, 600, 100, 300, 100])).toEqual([
      'tap press',
      'tap release',
      'hold press',
      'hold release',
    ]);
  });

  test('a double tap needs two quick presses, and a third starts over', async () => {
    const dash = { dash: button('Space', { taps: 2 }) };
    expect(await edgesOf(dash, [50, 400, 50, 100, 50, 100, 50, 100])).toEqual([
      'dash press',
      'dash release',
    ]);
  });

  test('repeat presses as many times', async () => {
    const edges = await edgesOf(
      { step: button('Space', { repeat: { delay: 300, interval: 100 } }) },
      [950, 100],
    );
    expect(edges).toEqual(Array(8).fill(['step press', 'step release']).flat());
  });

  test('repeat after a hold counts from the end of the hold', async () => {
    const options = { hold: 250, repeat: { delay: 100, interval: 100 } };
    expect(await edgesOf({ step: button('Space', options) }, [700, 100])).toHaveLength(10);
  });

  test('a toggle turns on with one press and off with the next', async () => {
    const crouch = { crouch: button('Space', { toggle: true }) };
    expect(await edgesOf(crouch, [50, 600, 50, 600, 50, 50])).toEqual([
      'crouch press',
      'crouch release',
      'crouch press',
    ]);
  });
});

test('a hold that begins and ends within one frame still presses', async () => {
  const { t, next } = await useActions({ charge: button('Space', { hold: 400 }) });
  t.keys.down('Space');
  t.time += 500;
  t.keys.up('Space');
  expect(next(2)).toEqual(['charge press', 'charge release']);
});

test('a hold reports its progress, and zero when let go', async () => {
  const { t, actions } = await useActions({ charge: button('Space', { hold: 400 }) });
  const seen: number[] = [];
  actions.charge.on('progress', ({ progress }) => seen.push(progress));
  t.keys.down('Space');
  t.step(3, 100);
  t.keys.up('Space');
  t.step();
  expect(seen.map((it) => +it.toFixed(6))).toEqual([0.25, 0.5, 0.75, 0]);
});

test('a long frame makes up for at most ten repeats', async () => {
  const { t, actions } = await useActions({ step: button('Space', { repeat: true }) });
  t.keys.down('Space');
  t.step();
  t.step(1, 60_000);
  expect(actions.step.presses).toBe(10);
});

test('a cancel completes no tap or hold, and turns a toggle off', async () => {
  const { t, next } = await useActions({
    tap: button('Space', { tap: 200 }),
    hold: button('Space', { hold: 100 }),
    crouch: button('KeyC', { toggle: true }),
  });
  t.keys.press('KeyC');
  t.keys.down('Space');
  next();
  t.blur();
  expect(next(20)).toEqual(['crouch cancel']);
});

test('a custom trigger sees the value and the time', async () => {
  const { t, next } = await useActions({
    run: vector('Pad.LeftStick', { trigger: ({ value }) => value > 0.9 }),
    bored: button('Space', {
      trigger: ({ down, idleFor, heldFor }) => !down && heldFor > 0 && idleFor > 500,
    }),
  });
  const pad = t.connectPad();
  pad.leftStick(0.5, 0);
  t.keys.down('Space');
  expect(next(2)).toEqual([]);
  pad.leftStick(1, 0);
  t.keys.up('Space');
  expect(next()).toEqual(['run press']);
  expect(next(40)).toEqual(['bored press']);
});
