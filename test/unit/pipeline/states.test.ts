import { axis, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { useActions } from './trace';

afterEach(destroyGames);

test('a key goes through press, holding, release and idle', async () => {
  const { t, actions } = await useActions({ jump: button('Space') });
  const { jump } = actions;
  const seen: unknown[] = [];
  const look = () => {
    t.step();
    seen.push([jump.state, jump.down, jump.justPressed, jump.justReleased, jump.value]);
  };
  t.keys.down('Space');
  look();
  look();
  t.keys.up('Space');
  look();
  look();
  expect(seen).toEqual([
    ['press', true, true, false, 1],
    ['holding', true, false, false, 1],
    ['release', false, false, true, 0],
    ['idle', false, false, false, 0],
  ]);
});

test('state holds until the next step', async () => {
  const { t, actions } = await useActions({ jump: button('Space') });
  t.keys.down('Space');
  expect(actions.jump.down).toBe(false);
  t.step();
  t.keys.up('Space');
  expect(actions.jump.justPressed).toBe(true);
});

test('a tap within a frame is down on that frame, and released on the next', async () => {
  const { t, actions, next } = await useActions({ jump: button('Space'), move: vector('WASD') });
  t.keys.press('Space');
  t.keys.press('KeyA');
  expect(next()).toEqual(['jump press', 'move press']);
  expect([actions.jump.down, actions.move.x]).toEqual([true, -1]);
  expect(next()).toEqual(['jump release', 'move release']);
  expect([actions.jump.state, actions.move.x]).toEqual(['release', 0]);
});

test('two taps within a frame are two presses', async () => {
  const { t, actions, next } = await useActions({ jump: button('Space') });
  t.keys.press('Space');
  t.keys.press('Space');
  expect(next()).toEqual(['jump press', 'jump release', 'jump press']);
  const { jump } = actions;
  expect([jump.presses, jump.consume(), jump.consume(), jump.consume()]).toEqual([
    2,
    true,
    true,
    false,
  ]);
});

test('presses of different actions arrive in the order they were made', async () => {
  const { t, next } = await useActions({ a: button('KeyA'), b: button('KeyB'), c: button('KeyC') });
  for (const key of ['KeyC', 'KeyA', 'KeyB']) t.keys.down(key);
  expect(next()).toEqual(['c press', 'a press', 'b press']);
});

test('bindings merge: two for one direction are no faster, and opposites cancel', async () => {
  const { t, actions, next } = await useActions({ move: vector(['WASD', 'Arrows']) });
  const { move } = actions;
  t.keys.down('KeyW');
  t.keys.down('ArrowUp');
  t.keys.down('KeyD');
  next();
  expect(move.x).toBeCloseTo(Math.SQRT1_2);
  expect(move.y).toBeCloseTo(-Math.SQRT1_2);
  expect(move.value).toBeCloseTo(1);
  t.keys.up('KeyW');
  t.keys.down('ArrowLeft');
  expect(next()).toEqual([]);
  expect([move.x, move.y]).toEqual([0, -1]);
});

test('holding comes on each frame after the press, and change only when the value moves', async () => {
  const { t, actions } = await useActions({ lean: axis({ negative: 'KeyQ', positive: 'KeyE' }) });
  const log: unknown[] = [];
  actions.lean
    .on('holding', () => log.push('holding'))
    .on('change', ({ value }) => log.push(value));
  t.keys.down('KeyQ');
  t.step(3);
  t.keys.up('KeyQ');
  t.step(2);
  expect(log).toEqual([-1, 'holding', 'holding', 0]);
});

describe('consume', () => {
  test('waits for as long as the buffer', async () => {
    const { t, actions } = await useActions({
      a: button('KeyA'),
      b: button('KeyA', { buffer: 200 }),
    });
    t.keys.press('KeyA');
    t.step();
    t.advance(150);
    expect([actions.a.consume(), actions.b.consume()]).toEqual([false, true]);
  });

  test('does not lose a press to a long frame', async () => {
    const { t, actions } = await useActions({ jump: button('Space') });
    t.keys.press('Space');
    t.step(1, 900);
    expect(actions.jump.consume()).toBe(true);
  });

  test('is cleared by a cancel, even after the release', async () => {
    const { t, actions, handle } = await useActions({ jump: button('Space') });
    t.keys.press('Space');
    t.step(3);
    handle.enabled = false;
    handle.enabled = true;
    expect(actions.jump.consume()).toBe(false);
  });
});

describe('inject', () => {
  test('drives the next frame and needs no release', async () => {
    const { actions, next } = await useActions({ jump: button([]), move: vector([]) });
    actions.jump.inject();
    actions.move.inject({ x: 3, y: 4 });
    expect(next()).toEqual(['jump press', 'move press']);
    expect([actions.move.x, actions.move.y]).toEqual([0.6, 0.8]);
    expect(next()).toEqual(['jump release', 'move release']);
  });

  test('on every frame is one long press', async () => {
    const { actions, next } = await useActions({ jump: button([]) });
    const edges = [1, 2, 3].flatMap(() => (actions.jump.inject(), next()));
    expect([...edges, ...next()]).toEqual(['jump press', 'jump release']);
  });

  test('gets past a disabled action only when forced', async () => {
    const { actions, next } = await useActions({ jump: button([]) });
    actions.jump.enabled = false;
    actions.jump.inject();
    expect(next()).toEqual([]);
    actions.jump.inject(1, { force: true });
    expect(next(2)).toEqual(['jump press', 'jump release']);
  });

  test('refuses what is not a number', async () => {
    const { actions } = await useActions({ move: vector([]) });
    expect(() => actions.move.inject({ x: NaN, y: 0 })).toThrow('must be a number');
  });
});

describe('relative controls', () => {
  test('give this frame’s change, unclamped', async () => {
    const { t, actions } = await useActions({
      look: vector('Mouse.Move'),
      zoom: axis('Mouse.Wheel'),
    });
    t.mouse.move(100, 100);
    t.step();
    t.mouse.move(130, 100);
    t.mouse.move(140, 80);
    t.mouse.wheel(2);
    t.step();
    expect([actions.look.x, actions.look.y, actions.zoom.value]).toEqual([40, -20, 2]);
    t.step();
    expect([actions.look.x, actions.look.y, actions.zoom.value]).toEqual([0, 0, 0]);
  });

  test('that come back within a frame give nothing', async () => {
    const { t, actions } = await useActions({ zoom: axis('Mouse.Wheel') });
    t.mouse.wheel(1);
    t.mouse.wheel(-1);
    t.step();
    expect(actions.zoom.value).toBe(0);
  });

  test('a wheel direction presses once for each notch', async () => {
    const { t, next } = await useActions({ next: button('Mouse.Wheel.Down') });
    const edges = [1, 1, -1, 1].flatMap((notch) => (t.mouse.wheel(notch), next()));
    expect(edges.filter((edge) => edge === 'next press')).toHaveLength(3);
  });
});

describe('an update that polls sees once', () => {
  async function holding(enabled) {
    const game = await useActions({ sprint: button('Shift', { pickUp: true }) }, { enabled });
    game.t.keys.down('Shift');
    game.t.step(2);
    const seen: string[] = [];
    game.t.scene.events.on('update', () => {
      seen.push(
        ...['justPressed', 'justReleased', 'justCancelled'].filter(
          (edge) => game.actions.sprint[edge],
        ),
      );
    });
    return { ...game, seen };
  }

  test.each([
    ['a press that was picked up', false, 'justPressed'],
    ['a cancel', true, 'justCancelled'],
  ])('%s between frames', async (_, enabled, edge) => {
    const { t, handle, seen } = await holding(enabled);
    handle.enabled = !enabled;
    t.step(3);
    expect(seen).toEqual([edge]);
  });

  test.each(['at once', 'by the queue'])('the cancel of a pause, when resumed %s', async (how) => {
    const { t, seen } = await holding(true);
    t.scene.scene.pause();
    t.step(2);
    t.keys.up('Shift');
    t.step(3);
    if (how === 'at once') t.scene.sys.resume();
    else t.scene.scene.resume();
    t.step(3);
    expect(seen).toEqual(['justCancelled']);
  });
});
