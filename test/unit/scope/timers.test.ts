import { catchUncaught, play } from './game';

test.each([30, 60, 144])('at %i Hz a delay runs once, when its time is up', async (hz) => {
  const { t, scope, log, note } = await play();
  scope.delay('a', 500, note('a'));
  t.advance(499, hz);
  expect([log.length, scope.isRunning('a')]).toEqual([0, true]);
  t.advance(1, hz);
  expect([log.length, scope.isRunning('a')]).toEqual([1, false]);
  t.advance(1000, hz);
  expect(log).toHaveLength(1);
});

test.each([30, 60, 144])('at %i Hz repeats do not drift, however short', async (hz) => {
  const { t, scope } = await play();
  const [slow, fast] = [jest.fn(), jest.fn()];
  scope.repeat('slow', 200, 70, slow);
  scope.repeat('fast', 5, 5, fast);
  t.advance(7200, hz);
  expect([slow.mock.calls.length, fast.mock.calls.length]).toEqual([101, 1440]);
});

test('a long frame makes up for ten repeats at most, and the beat holds', async () => {
  const { t, scope, log, note } = await play();
  scope.repeat('a', 100, 100, note('a'));
  t.step(1, 60_050);
  t.step(1, 49);
  expect(log).toHaveLength(10);
  t.step(1, 1);
  expect(log).toHaveLength(11);
});

test('a name runs once for each owner', async () => {
  const { inputSystem, scope, note } = await play();
  expect([
    scope.delay('a', 10, note(1)),
    scope.repeat('a', 10, 10, note(2)),
    scope.run('a', function* () {}),
    inputSystem.scope().delay('a', 10, note(3)),
  ]).toEqual([true, false, false, true]);
});

test('a stopped task never runs, even if it was due on this frame', async () => {
  const { t, scope, log, note } = await play();
  scope.delay('first', 0, () => log.push(scope.stop('second'), scope.stop('second')));
  scope.delay('second', 0, note('second'));
  scope.delay('third', 100, note('third'));
  t.step();
  scope.stopAll();
  t.advance(200);
  expect(log).toEqual([true, false]);
});

test('a repeat that stops itself frees its name at once, and skips its catch-up', async () => {
  const { t, scope, log, note } = await play();
  scope.repeat('a', 1, 1, () => log.push(scope.stop('a'), scope.delay('a', 0, note('next'))));
  t.step();
  expect(log).toEqual([true, true]);
  t.step(2);
  expect(log).toEqual([true, true, 'next']);
});

test('a delay of 0 that starts itself again runs once a frame', async () => {
  const { t, scope, log } = await play();
  const again = () => log.push(scope.delay('a', 0, again));
  again();
  t.step(3);
  expect(log).toEqual([true, true, true, true]);
});

test.each([
  ['destroy its owner', ({ owner }) => owner.destroy()],
  ['stop its scene', ({ t }) => t.game.scene.stop('game')],
])('a timer may %s', async (_name, end) => {
  const game = await play();
  game.scope.repeat('a', 1, 1, () => (game.log.push('a'), end(game)));
  game.scope.delay('b', 1, game.note('b'));
  game.t.step(3);
  expect(game.log).toEqual(['a']);
});

test("time stops with the scene or its clock, and follows the clock's timeScale", async () => {
  const { t, scene, scope, log, note } = await play();
  scope.repeat('a', 100, 100, note('a'));
  scene.sys.pause();
  t.advance(500);
  scene.sys.resume();
  scene.time.paused = true;
  t.advance(500);
  expect(log).toEqual([]);
  scene.time.paused = false;
  scene.time.timeScale = 2;
  t.advance(500);
  expect(log).toHaveLength(10);
});

test('a timer that throws is reported, and goes on with the others', async () => {
  const { t, scope, log, note } = await play();
  const errors = catchUncaught();
  scope.repeat('a', 100, 100, () => {
    throw new Error('oops');
  });
  scope.repeat('b', 100, 100, note('b'));
  t.advance(200);
  expect([errors, log]).toEqual([
    ['oops', 'oops'],
    ['b', 'b'],
  ]);
});

test('starting and stopping thousands of timers leaves the rest on time', async () => {
  const { t, scope, log, note } = await play();
  scope.delay('kept', 1000, note('kept'));
  for (let i = 0; i < 6000; i++) {
    scope.stop('cooldown');
    scope.delay('cooldown', 5000, note('cooldown'));
    if (i % 100 === 0) t.step();
  }
  expect(log).toEqual(['kept']);
});

test('an interval of zero or less, and other mistakes, are errors', async () => {
  const { scope, note } = await play();
  for (const interval of [0, -1, NaN]) {
    expect(() => scope.repeat('a', 0, interval, note(0))).toThrow('above 0');
  }
  expect(() => scope.delay('a', -1, note(0))).toThrow('0 or more');
  expect(() => scope['delay' as string](500, note(0))).toThrow('a name');
  expect(scope.isRunning('a')).toBe(false);
});
