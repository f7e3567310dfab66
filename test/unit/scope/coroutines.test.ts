import { catchUncaught, play } from './game';

test('a coroutine starts at once, with the owner as this, and ends by itself', async () => {
  const { t, owner, scope, log } = await play();
  scope.run('a', function* () {
    log.push(this === owner);
    yield 500;
    log.push('later');
  });
  t.advance(499);
  expect(log).toEqual([true]);
  t.advance(1);
  expect([log, scope.isRunning('a')]).toEqual([[true, 'later'], false]);
});

test.each([30, 60, 144])('at %i Hz a loop of timed waits does not drift', async (hz) => {
  const { t, scope, log } = await play();
  scope.run('a', function* () {
    for (;;) log.push(yield 70);
  });
  t.advance(7000, hz);
  expect(log).toHaveLength(100);
});

test.each([
  ['between frames', (_game, start) => start()],
  ['by input', ({ t, scope }, start) => (scope.onKey('B', start), t.keys.press('B'), t.step())],
  ['by a timer', ({ t, scope }, start) => (scope.delay('b', 0, start), t.step())],
])('frames count from the next one when it is started %s', async (_name, begin) => {
  const game = await play();
  const { t, scope, log } = game;
  begin(game, () =>
    scope.run('a', function* () {
      yield;
      log.push('one');
      yield { frames: 2 };
      log.push('three');
    }),
  );
  const lengths = [0, 1, 1, 1].map((frames) => (t.step(frames), log.length));
  expect(lengths).toEqual([0, 1, 1, 2]);
});

test('it waits for a condition, and for an action on the frame of the press', async () => {
  const { t, scope, hero, log } = await play();
  let open = false;
  scope.run('a', function* () {
    yield () => open;
    log.push('open');
    log.push((yield hero.jump).justPressed);
  });
  t.keys.press('Space');
  t.step(3);
  open = true;
  t.step(3);
  expect(log).toEqual(['open']);
  t.keys.press('Space');
  t.step();
  expect(log).toEqual(['open', true]);
});

test("a promise gives its value or throws its error, on the scene's time", async () => {
  const { t, scene, scope, log } = await play();
  scope.run('a', function* () {
    log.push(yield Promise.resolve('value'));
    try {
      yield Promise.reject('error');
    } catch (error) {
      log.push(error);
    }
  });
  const step = async () => (await Promise.resolve(), t.step(), [...log]);
  scene.sys.pause();
  expect(await step()).toEqual([]);
  scene.sys.resume();
  expect([await step(), await step()]).toEqual([['value'], ['value', 'error']]);
});

test('ending runs its finally blocks, and lets go of the action', async () => {
  const { owner, scope, hero, log } = await play();
  scope.run('a', function* () {
    try {
      yield hero.jump;
    } finally {
      log.push('finally');
    }
  });
  owner.destroy();
  expect([log, hero.jump.listenerCount('press')]).toEqual([['finally'], 0]);
});

test('it may stop itself and reuse its name, and then goes no further than its yield', async () => {
  const { t, scope, log, note } = await play();
  scope.run('a', function* () {
    log.push(scope.stop('a'), scope.delay('a', 100, note('successor')));
    yield;
    log.push('never');
  });
  t.step(2);
  expect(scope.isRunning('a')).toBe(true);
  t.advance(100);
  expect(log).toEqual([true, true, 'successor']);
});

test('one that throws is reported and frees its name', async () => {
  const { t, scope } = await play();
  const errors = catchUncaught();
  scope.run('a', function* () {
    yield;
    throw new Error('oops');
  });
  t.step();
  expect([errors, scope.isRunning('a')]).toEqual([['oops'], false]);
});

test('anything but a generator, and a yield of something else, are errors', async () => {
  const { scope } = await play();
  for (const routine of [() => [1], async () => {}, () => {}, async function* () {}]) {
    expect(() => scope.run('a', routine as any)).toThrow('a generator');
  }
  const yieldsText = function* () {
    yield '500';
  };
  expect(() => scope.run('a', yieldsText as any)).toThrow('can yield milliseconds');
  expect(scope.isRunning('a')).toBe(false);
});
