import { onFoot, play } from './game';

/** Starts a capture, gives it input, and returns its result. */
async function captured(game, action, options, input) {
  const result = game.bindings.capture(game.hero[action], options);
  game.t.step();
  input();
  game.t.step();
  return result;
}

test('a capture replaces the binding of the device that answered, and no other', async () => {
  const game = await play();
  const pad = game.t.connectPad();
  expect(await captured(game, 'jump', {}, () => game.t.keys.press('KeyJ'))).toEqual({
    status: 'bound',
    binding: 'KeyJ',
    conflicts: [],
  });
  expect(game.bindings.get('onFoot.jump')).toEqual(['KeyJ', 'Pad.South']);
  await captured(game, 'jump', {}, () => pad.press('North'));
  expect(game.bindings.get('onFoot.jump')).toEqual(['KeyJ', 'Pad.North']);
});

test('slots count within a device, and one past the last adds a binding', async () => {
  const game = await play();
  await captured(game, 'fire', { slot: 1 }, () => game.t.mouse.click(5, 5, 'right'));
  await captured(game, 'fire', { slot: 2 }, () => game.t.mouse.wheel(-1));
  expect(game.bindings.get('onFoot.fire')).toEqual([
    'KeyF',
    'Mouse.Right',
    'Pad.RT',
    'Mouse.Wheel.Up',
  ]);
});

test('capturing the key of another slot of the same action exchanges the two', async () => {
  const game = await play();
  await captured(game, 'fire', {}, () => game.t.mouse.click(5, 5));
  expect(game.bindings.get('onFoot.fire')).toEqual(['Mouse.Left', 'KeyF', 'Pad.RT']);
});

test('the captured press does nothing else, and the next one works', async () => {
  const game = await play();
  const { t, hero } = game;
  await captured(game, 'jump', {}, () => expect(t.keys.down('KeyF')).toBe(true));
  t.keys.repeat('KeyF');
  t.step();
  expect([hero.jump.down, hero.fire.down]).toEqual([false, false]);
  t.keys.up('KeyF');
  t.keys.down('KeyF');
  t.step();
  expect([hero.jump.down, hero.fire.down]).toEqual([true, false]);
});

test('starting cancels what is held, and a press from before is not taken', async () => {
  const { t, hero, bindings } = await play();
  t.keys.down('KeyD');
  t.step();
  t.keys.down('Enter');
  const result = bindings.capture(hero.jump);
  t.keys.repeat('Enter');
  t.step();
  expect(hero.move.x).toBe(0);
  t.keys.press('KeyJ');
  t.step();
  expect([(await result).binding, hero.move.x]).toEqual(['KeyJ', 1]);
});

test.each([
  ['Ctrl+Shift+KeyK', {}],
  ['Shift', {}],
  ['KeyJ+KeyK', { chords: true }],
  ['KeyJ', { chords: true }],
])('%s is captured with the options %j', async (chord, options) => {
  const game = await play();
  const { binding } = await captured(game, 'jump', options, () => game.t.keys.press(chord));
  expect(binding).toBe(chord);
});

test('a chord stays on one device', async () => {
  const game = await play();
  const pad = game.t.connectPad();
  const { binding } = await captured(game, 'jump', { chords: true }, () => {
    pad.press('LB');
    pad.press('North');
    game.t.step();
    game.t.keys.press('KeyJ');
    pad.release('LB');
  });
  expect(binding).toBe('Pad.North+Pad.LB');
});

test('a button that was down on an unplugged pad is not bound', async () => {
  const game = await play();
  const pad = game.t.connectPad();
  const { binding } = await captured(game, 'jump', { chords: true }, () => {
    pad.press('LB');
    game.t.step();
    pad.disconnect();
    game.t.step();
    game.t.keys.press('KeyJ');
  });
  expect(binding).toBe('KeyJ');
});

test('one part of a composite changes, and changing it back stores nothing', async () => {
  const game = await play();
  const options = { part: 'up', slot: 1 };
  await captured(game, 'move', options, () => game.t.keys.press('KeyI'));
  expect(game.bindings.get('onFoot.move')).toEqual([
    'WASD',
    { up: 'KeyI', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' },
    'Pad.LeftStick',
  ]);
  await captured(game, 'move', options, () => game.t.keys.press('ArrowUp'));
  expect(game.bindings.get('onFoot.move')).toEqual(['WASD', 'Arrows', 'Pad.LeftStick']);
});

test('taking the key of another direction exchanges the two', async () => {
  const game = await play();
  await captured(game, 'move', { part: 'up' }, () => game.t.keys.press('KeyS'));
  expect(game.bindings.get('onFoot.move')[0]).toMatchObject({ up: 'KeyS', down: 'KeyW' });
});

test.each([
  ['jump', 'Pad.RightStick.Down'],
  ['lean', 'Pad.RightStick.Y'],
  ['move', 'Pad.RightStick'],
])('for %s, a stick pushed mostly down is %s', async (action, expected) => {
  const game = await play();
  const pad = game.t.connectPad();
  const { binding } = await captured(game, action, {}, () => {
    pad.leftStick(0.3, 0);
    pad.rightStick(0.55, 0.8);
  });
  expect(binding).toBe(expected);
});

test('the wheel can be an axis, but a stray turn does not replace WASD', async () => {
  const game = await play();
  const turn = () => game.t.mouse.wheel(1);
  expect((await captured(game, 'lean', {}, turn)).binding).toBe('Mouse.Wheel.Y');
  expect((await captured(game, 'move', { timeout: 10 }, turn)).status).toBe('timeout');
});

test('other devices and other players are ignored when asked', async () => {
  const game = await play();
  const [first, second] = [game.t.connectPad(), game.t.connectPad()];
  const { binding } = await captured(game, 'jump', { device: 'gamepad', player: 1 }, () => {
    game.t.keys.press('KeyJ');
    first.press('West');
    second.press('North');
  });
  expect(binding).toBe('Pad.North');
});

test.each([
  ['Escape', {}, (t) => t.keys.press('Escape')],
  ["the system's Back", {}, (t) => t.back()],
  ['a touch', {}, (t) => t.touch.tap(5, 5)],
  ['losing focus', {}, (t) => t.blur()],
  ['stopping the scene', {}, (t) => t.scene.scene.stop()],
  ['sending the scene to sleep', {}, (t) => t.scene.scene.sleep()],
  ['pausing the scene', {}, (t) => t.scene.scene.pause()],
  ['removing the scene', {}, (t) => t.scene.scene.remove()],
  ['pausing the game', {}, (t) => t.game.pause()],
  ['locking the keyboard', { device: 'keyboard' }, (t) => (t.scene.input.keyboard.enabled = false)],
  [
    'locking the game, when a pad is wanted',
    { device: 'gamepad' },
    (t) => (t.game.input.enabled = false),
  ],
  ['destroying the game', {}, (t) => t.destroy()],
  ['Pad.East, when a key is wanted', { device: 'keyboard' }, (t) => t.connectPad().press('East')],
  ['a click, when a pad is wanted', { device: 'gamepad' }, (t) => t.mouse.click(5, 5)],
])('%s cancels', async (_name, options, input) => {
  const { t, hero, bindings } = await play();
  const result = bindings.capture(hero.jump, options as object);
  t.step();
  input(t);
  if (t.scene) t.step();
  expect(await result).toEqual({ status: 'cancelled', conflicts: [] });
  expect(bindings.get(hero.jump)).toEqual(['Space', 'Pad.South']);
});

test('a scene may pause itself for a capture, which then ends if the scene resumes', async () => {
  const { t, hero, bindings } = await play();
  t.scene.scene.pause();
  const first = bindings.capture(hero.jump);
  t.step(3);
  t.keys.press('KeyJ');
  t.step();
  const second = bindings.capture(hero.jump);
  t.step(3);
  t.scene.scene.resume();
  t.step();
  t.keys.press('KeyK');
  t.step();
  expect([(await first).binding, (await second).status]).toEqual(['KeyJ', 'cancelled']);
});

test('a locked keyboard is not captured, but a pad still is', async () => {
  const game = await play();
  const pad = game.t.connectPad();
  game.t.scene.input.keyboard.enabled = false;
  const { binding } = await captured(game, 'jump', {}, () => {
    game.t.keys.press('KeyJ');
    pad.press('West');
  });
  expect(binding).toBe('Pad.West');
});

test('another scene may stop or restart during a capture', async () => {
  const { t, hero, bindings } = await play();
  const toast = t.game.scene.add('toast', {}, true);
  toast.inputSystem.use(onFoot);
  const result = bindings.capture(hero.jump);
  toast.scene.restart();
  t.step();
  toast.scene.stop();
  t.step();
  t.keys.press('KeyJ');
  t.step();
  expect(await result).toMatchObject({ status: 'bound', binding: 'KeyJ' });
});

test('a capture through the bindings of a stopped scene ends when any scene stops', async () => {
  const { t, hero } = await play();
  const boot = t.game.scene.add('boot', {}, true);
  const { bindings } = boot.inputSystem;
  t.game.scene.stop('boot');
  const result = bindings.capture(hero.jump);
  t.step();
  t.scene.scene.stop();
  t.step();
  expect((await result).status).toBe('cancelled');
});

test('a signal cancels, before or after the start, and input flows again', async () => {
  const { t, hero, bindings } = await play();
  const controller = new AbortController();
  const first = bindings.capture(hero.jump, { signal: controller.signal });
  controller.abort();
  const second = bindings.capture(hero.jump, { signal: controller.signal });
  t.keys.press('Space');
  t.step();
  expect([(await first).status, (await second).status]).toEqual(['cancelled', 'cancelled']);
  expect(hero.jump.justPressed).toBe(true);
});

test('a second capture cancels the first, even from a listener that the first set off', async () => {
  const { t, hero, bindings } = await play();
  let second;
  hero.move.once('cancel', () => (second = bindings.capture(hero.fire)));
  t.keys.down('KeyD');
  t.step();
  const first = bindings.capture(hero.jump);
  t.keys.press('KeyJ');
  t.step();
  expect([(await first).status, (await second).binding]).toEqual(['cancelled', 'KeyJ']);
});

test('it times out after ten seconds, or with a timeout of 0 never', async () => {
  const { t, hero, bindings } = await play();
  const statuses = [];
  const wait = async (ms) => {
    t.advance(ms, 10);
    await new Promise((resolve) => setTimeout(resolve));
  };
  bindings.capture(hero.jump).then(({ status }) => statuses.push(status));
  await wait(9900);
  expect(statuses).toEqual([]);
  await wait(300);
  bindings.capture(hero.jump, { timeout: 0 }).then(({ status }) => statuses.push(status));
  await wait(20_000);
  expect(statuses).toEqual(['timeout']);
});

test('a function is asked only about a conflict, and nothing changes until it answers', async () => {
  const game = await play();
  const conflict = jest.fn(async () => {
    expect(game.bindings.get('onFoot.jump')[0]).toBe('KeyJ');
    return 'replace';
  });
  await captured(game, 'jump', { conflict }, () => game.t.keys.press('KeyJ'));
  const result = await captured(game, 'jump', { conflict }, () => game.t.keys.press('KeyF'));
  expect([result.status, conflict.mock.calls.length]).toEqual(['bound', 1]);
  expect(game.bindings.get('onFoot.fire')).toEqual(['Mouse.Left', 'Pad.RT']);
});

test('a refusal, or an abort while the player is asked, changes nothing', async () => {
  const game = await play();
  const controller = new AbortController();
  const press = () => game.t.keys.press('KeyF');
  const asking = { signal: controller.signal, conflict: () => (controller.abort(), 'swap') };
  expect((await captured(game, 'jump', { conflict: 'refuse' }, press)).status).toBe('refused');
  expect((await captured(game, 'jump', asking, press)).status).toBe('cancelled');
  expect(game.bindings.get('onFoot.jump')).toEqual(['Space', 'Pad.South']);
});

test('a wrong option throws at once', async () => {
  const { hero, bindings } = await play();
  expect(() => bindings.capture(hero.jump, { part: 'up' })).toThrow('left out for a button');
  expect(() => bindings.capture(hero.lean, { part: 'up' })).toThrow('"negative" or "positive"');
  expect(() => bindings.capture(hero.jump, { timout: 5 } as object)).toThrow('"timeout"');
});

describe('a pad without the standard mapping', () => {
  // Two sticks, a trigger at -1, a worn axis, and a hat beyond 1.
  const axes = [0, 0, 0, 0, -1, 0.2, 9 / 7];

  test('is silent at rest, also with a switch on', async () => {
    const { t, inputSystem, hero, bindings } = await play();
    bindings.set(hero.fire, ['Pad.Axis4.Negative', 'Pad.Axis6.Positive', 'Pad.Button3']);
    bindings.set(hero.lean, 'Pad.Axis5');
    t.connectPad({ mapping: '', axes }).press(3);
    t.advance(1000);
    expect([hero.fire.down, hero.lean.value, inputSystem.device]).toEqual([false, 0, 'keyboard']);
  });

  test('can be pushed past where a worn axis rests', async () => {
    const { t, hero, bindings } = await play();
    bindings.set(hero.lean, 'Pad.Axis5');
    const pad = t.connectPad({ mapping: '', axes });
    t.step();
    pad.axis(5, 1);
    t.step();
    expect(hero.lean.value).toBe(1);
  });

  test('gets a stick back that was held as it connected', async () => {
    const { t, hero, bindings } = await play();
    bindings.set(hero.lean, 'Pad.Axis0');
    const pad = t.connectPad({ mapping: '', axes: [-1, 0] });
    t.step();
    pad.axis(0, 0);
    t.advance(600);
    pad.axis(0, -1);
    t.step();
    expect(hero.lean.value).toBe(-1);
  });

  test('has its buttons and triggers captured', async () => {
    const game = await play();
    const pad = game.t.connectPad({ mapping: '', axes });
    await captured(game, 'jump', {}, () => pad.press(2));
    await captured(game, 'fire', {}, () => pad.axis(4, 1));
    pad.release(2);
    pad.axis(4, -1);
    game.t.step();
    expect([game.hero.jump.down, game.hero.fire.down]).toEqual([false, false]);
    pad.press(2);
    pad.axis(4, 1);
    game.t.step();
    expect([game.hero.jump.down, game.hero.fire.down]).toEqual([true, true]);
  });

  test('has a hat that works as a d-pad, diagonals included', async () => {
    const game = await play();
    const pad = game.t.connectPad({ mapping: '', axes });
    const turn = (step) => pad.axis(6, step / 3.5 - 1);
    for (const [i, part] of ['up', 'right', 'down', 'left'].entries()) {
      await captured(game, 'move', { part, timeout: 10 }, () => turn(2 * i));
    }
    const directions = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => {
      turn(step);
      game.t.step();
      return `${Math.sign(game.hero.move.x)},${Math.sign(game.hero.move.y)}`;
    });
    expect(directions.join(' ')).toBe('0,-1 1,-1 1,0 1,1 0,1 -1,1 -1,0 -1,-1 0,0');
  });

  test('moves a vector that was captured part by part', async () => {
    const game = await play();
    const pad = game.t.connectPad({ mapping: '', axes });
    const pushes = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
    for (const [part, [x, y]] of Object.entries(pushes)) {
      await captured(game, 'move', { part }, () => pad.leftStick(x, y));
    }
    for (const [x, y] of Object.values(pushes)) {
      pad.leftStick(x, y);
      game.t.step();
      expect([game.hero.move.x + 0, game.hero.move.y + 0]).toEqual([x, y]);
    }
    pad.leftStick(0.5, 0);
    game.t.step();
    expect(game.hero.move.x).toBeCloseTo(0.47, 1);
  });
});
