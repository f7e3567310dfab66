import { createInputSystem, scopesFeature } from 'phaser-input-system';
import { bootGame } from 'phaser-input-system/testing';
import { catchUncaught, play } from './game';

test('onKey takes keys and chords, and calls back with the owner as this', async () => {
  const { t, owner, scope, log, note } = await play();
  scope.onKey('KeyB', function () {
    log.push(this === owner);
  });
  scope.onKey('Ctrl+KeyB', note('chord'));
  t.keys.press('KeyB');
  t.keys.press('Ctrl+KeyB');
  t.step();
  expect(log).toEqual([true, 'chord']);
});

test("onKey takes an event, a player and a button's options", async () => {
  const { t, scope, log, note } = await play();
  scope.onKey('KeyB', note('release'), { event: 'release' });
  scope.onKey('KeyB', note('held'), { hold: 100 });
  scope.onKey('KeyB', note('other player'), { player: 1 });
  t.keys.down('KeyB');
  t.advance(150);
  t.keys.up('KeyB');
  t.step();
  expect(log).toEqual(['held', 'release']);
});

test('actions, axes and touches are bound alike', async () => {
  const { t, scope, hero, log, note } = await play();
  scope.onAction(hero.jump, note('jump'));
  scope.onAxis(hero.move, ({ x }) => log.push(`move ${x}`));
  scope.onAxis('Arrows', ({ y }) => log.push(`arrows ${y}`));
  scope.onAxis({ negative: 'KeyQ', positive: 'KeyE' }, ({ value }) => log.push(`lean ${value}`));
  scope.onTouch('begin', ({ x }) => log.push(`touch ${x}`));
  for (const key of ['Space', 'KeyD', 'ArrowUp', 'KeyQ']) {
    t.keys.down(key);
    t.step();
  }
  t.touch.tap(40, 40);
  t.keys.up('KeyQ');
  t.step();
  expect(log).toEqual(['jump', 'move 1', 'arrows -1', 'lean -1', 'touch 40', 'lean 0']);
});

test('the same callback is refused twice on one thing, in any spelling', async () => {
  const { t, scope, hero, log, note } = await play();
  const callback = note('once');
  const bind = (key) => [
    scope.onKey(key, callback),
    scope.onAction(hero.jump, callback),
    scope.onAxis('WASD', callback),
    scope.onTouch('end', callback),
  ];
  expect([bind('KeyB'), bind('b')]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
  t.keys.press('KeyB');
  t.step();
  expect([log, scope.onKey('KeyC', callback)]).toEqual([['once'], true]);
});

test("unbind ends one callback, or all of this owner's and nobody else's", async () => {
  const { t, inputSystem, scope, log, note } = await play();
  const first = note('first');
  for (const callback of [first, note('second')]) scope.onKey('KeyB', callback);
  inputSystem.scope().onKey('KeyB', note('scene'));
  for (const callback of [first, undefined]) {
    scope.unbind(callback);
    t.keys.press('KeyB');
    t.step(2);
  }
  expect(log).toEqual(['second', 'scene', 'scene']);
});

test.each([
  ['the owner is destroyed', ({ owner }) => owner.destroy()],
  ['the scene restarts', ({ scene }) => scene.scene.restart()],
])('everything ends when %s', async (_name, end) => {
  const game = await play();
  const { t, scope, hero, log, note } = game;
  scope.onKey('Space', note('key'));
  scope.onAction(hero.jump, note('action'));
  scope.onTouch('begin', note('touch'));
  scope.repeat('tick', 0, 10, note('timer'));
  end(game);
  t.step();
  expect([scope.onKey('Space', note('late')), scope.delay('a', 0, note('late'))]).toEqual([
    false,
    false,
  ]);
  t.touch.tap(5, 5);
  expect(t.keys.press('Space')).toBe(!!game.inputSystem.handles.length);
  t.step(5);
  expect([log, hero.jump.listenerCount('press')]).toEqual([[], 0]);
});

test('an owner that is destroyed, or being destroyed, can start nothing', async () => {
  const { scene, inputSystem, owner, note } = await play();
  const start = (object) => inputSystem.scope(object).delay('late', 0, note('late'));
  const started = [];
  owner.on('destroy', () => started.push(start(owner)));
  const other = scene.add.rectangle(0, 0, 1, 1);
  for (const object of [owner, other]) object.destroy();
  expect([...started, start(other)]).toEqual([false, false]);
});

test('any object can own a scope, and without one the scene does', async () => {
  const { t, scene, inputSystem, log, note } = await play();
  const plain = {};
  inputSystem.scope(plain).onKey('KeyB', note('plain'));
  t.keys.press('KeyB');
  t.step();
  expect(log).toEqual(['plain']);
  expect(inputSystem.scope(plain) === inputSystem.scope(plain)).toBe(true);
  expect(inputSystem.scope() === inputSystem.scope(scene)).toBe(true);
  expect(() => inputSystem.scope('hero' as any)).toThrow('an object');
});

test('a scope gets no press that began earlier, and none while paused or covered', async () => {
  const { t, scene, inputSystem, scope, log, note } = await play();
  t.keys.down('KeyB');
  scope.onKey('KeyB', note('press'));
  t.step();
  t.keys.up('KeyB');
  scene.sys.pause();
  t.keys.press('KeyB');
  t.step();
  scene.sys.resume();
  inputSystem.ui.push(scene.add.screen());
  t.keys.press('KeyB');
  t.step();
  expect(log).toEqual([]);
});

test('a callback may destroy its owner, which silences the rest of its callbacks', async () => {
  const { t, inputSystem, owner, scope, hero, log, note } = await play();
  scope.onAction(hero.jump, () => owner.destroy());
  scope.onAction(hero.jump, note('dead'));
  inputSystem.scope().onAction(hero.jump, note('scene'));
  t.keys.press('Space');
  t.step();
  expect(log).toEqual(['scene']);
});

test('a callback that throws is reported, and the next still runs', async () => {
  const { t, scope, log, note } = await play();
  const errors = catchUncaught();
  scope.onKey('KeyB', () => {
    throw new Error('oops');
  });
  scope.onKey('KeyB', note('next'));
  t.keys.press('KeyB');
  t.step();
  expect([errors, log]).toEqual([['oops'], ['next']]);
});

test('mistakes fail early', async () => {
  const { scope, note } = await play();
  expect(() => scope.onKey('Spcae', note(0))).toThrow('"Space"');
  expect(() => scope.onKey('Space', undefined)).toThrow('a function');
  expect(() => scope.onKey('Space', note(0), { event: 'down' as any })).toThrow('"press"');
  expect(() => scope.onAction('jump' as any, note(0))).toThrow('a live action');
  expect(() => scope.onTouch('start' as any, note(0))).toThrow('"begin"');
});

test('scopes work with no other feature', async () => {
  const plugin = createInputSystem(scopesFeature);
  const t = await bootGame({
    plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
  });
  const log = [];
  const scope = t.inputSystem.scope();
  scope.onKey('KeyT', () => scope.delay('later', 50, () => log.push('later')));
  scope.onTouch('begin', () => log.push('touch'));
  t.keys.press('KeyT');
  t.touch.tap(9, 9);
  t.advance(100);
  expect(log).toEqual(['touch', 'later']);
});
