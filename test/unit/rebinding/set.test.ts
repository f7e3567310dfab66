import { actionMap, axis, button } from 'phaser-input-system';
import { onFoot, play } from './game';

test('a change reaches live handles at once, and the old key stops working', async () => {
  const { t, hero, bindings } = await play();
  bindings.set(hero.jump, ' j ');
  t.keys.press('Space');
  t.step();
  expect(hero.jump.justPressed).toBe(false);
  t.keys.press('KeyJ');
  t.step();
  expect(hero.jump.justPressed).toBe(true);
});

test('an action is named by itself, its definition or text, and get returns a copy', async () => {
  const { hero, bindings } = await play();
  bindings.get(hero.lean)[0]['negative'] = 'KeyZ';
  for (const ref of [hero.lean, onFoot.actions.lean, 'onfoot.LEAN']) {
    expect(bindings.get(ref)).toEqual([{ negative: 'KeyQ', positive: 'KeyE' }]);
  }
});

test('rebinding a held action cancels it and leaves the others alone', async () => {
  const { t, hero, bindings } = await play();
  const cancel = jest.fn();
  hero.jump.on('cancel', cancel);
  for (const key of ['Space', 'KeyF', 'KeyJ']) t.keys.down(key);
  t.step();
  bindings.set(hero.jump, 'KeyJ');
  t.step();
  expect([cancel.mock.calls.length, hero.jump.down, hero.fire.down]).toEqual([1, false, true]);
});

test('a mistake throws and changes nothing', async () => {
  const { hero, bindings } = await play();
  expect(() => bindings.set(hero.jump, ['KeyJ', 'Spcae'])).toThrow('Did you mean "Space"');
  expect(() => bindings.set(hero.move, 'KeyJ')).toThrow('cannot drive this vector');
  expect(() => bindings.set('onFoot.jmup', 'KeyJ')).toThrow('onFoot.jump');
  expect(() => bindings.set(hero.jump, 'KeyJ', { against: onFoot as any })).toThrow('a list of');
  expect(() => bindings.setLayout('stick', { radius: -1 })).toThrow('above 0');
  expect(JSON.parse(bindings.export())).toEqual({ version: 2, bindings: {} });
});

test('reset restores one action, or all of them and the touch layout', async () => {
  const { hero, bindings } = await play();
  bindings.set(hero.jump, 'KeyJ');
  bindings.set(hero.fire, []);
  bindings.setLayout('stick', { x: 0.5 });
  bindings.reset(hero.jump);
  expect([bindings.get(hero.jump), bindings.get(hero.fire)]).toEqual([['Space', 'Pad.South'], []]);
  bindings.reset();
  expect(bindings.get(hero.fire)).toEqual(onFoot.actions.fire.defaults);
  expect(bindings.getLayout('stick')).toBeUndefined();
});

test('resetting one action of a swapped pair can swap both back', async () => {
  const { hero, bindings } = await play();
  bindings.set(hero.jump, ['KeyF', 'Pad.South'], { conflict: 'swap' });
  expect(bindings.reset(hero.jump, { conflict: 'swap' })).toHaveLength(1);
  expect(JSON.parse(bindings.export()).bindings).toEqual({});
});

test('bindingschange comes once for a change, and not for a refusal', async () => {
  const { inputSystem, hero, bindings } = await play();
  const changed = jest.fn();
  inputSystem.on('bindingschange', changed);
  bindings.set(hero.jump, 'KeyF', { conflict: 'refuse' });
  expect(changed).toHaveBeenCalledTimes(0);
  bindings.set(hero.jump, 'KeyF', { conflict: 'swap' });
  expect(changed).toHaveBeenCalledTimes(1);
});

describe('conflicts', () => {
  test.each([
    ['swap', ['KeyF', 'Pad.RT'], ['Space', 'Mouse.Left', 'Pad.South']],
    ['replace', ['KeyF', 'Pad.RT'], ['Mouse.Left']],
    ['allow', ['KeyF', 'Pad.RT'], ['KeyF', 'Mouse.Left', 'Pad.RT']],
    ['refuse', ['Space', 'Pad.South'], ['KeyF', 'Mouse.Left', 'Pad.RT']],
  ] as const)('%s treats keys and pads alike', async (conflict, jump, fire) => {
    const { hero, bindings } = await play();
    const conflicts = bindings.set(hero.jump, ['KeyF', 'Pad.RT'], { conflict });
    expect(conflicts.map((it) => [it.binding, it.action.id, it.slot, it.displaced])).toEqual([
      ['KeyF', 'onFoot.fire', 0, 'Space'],
      ['Pad.RT', 'onFoot.fire', 2, 'Pad.South'],
    ]);
    expect([bindings.get(hero.jump), bindings.get(hero.fire)]).toEqual([jump, fire]);
  });

  test('a swap hands over a control of the same device', async () => {
    const { hero, bindings } = await play();
    bindings.set(hero.jump, 'Pad.RT', { conflict: 'swap' });
    expect(bindings.get(hero.fire)).toEqual(['KeyF', 'Mouse.Left', 'Pad.South']);
  });

  test('a swap does not hand one control to two actions', async () => {
    const { hero, bindings } = await play();
    bindings.set(hero.jump, ['KeyF', 'KeyQ'], { conflict: 'swap' });
    expect(bindings.get(hero.fire)[0]).toBe('Space');
    expect(bindings.get(hero.lean)).toEqual([{ positive: 'KeyE' }]);
  });

  test('a key inside a preset and half of a stick are found', async () => {
    const { hero, bindings } = await play();
    const conflicts = bindings.set(hero.jump, ['KeyW', 'Pad.RightStick.Up'], { conflict: 'swap' });
    expect(conflicts.map((it) => `${it.action.id} ${it.part}`)).toEqual([
      'onFoot.move up',
      'onFoot.look up',
    ]);
    expect(bindings.get(hero.move)[0]).toMatchObject({ up: 'Space', left: 'KeyA' });
    expect(bindings.get(hero.look)[0]).toMatchObject({ up: 'Pad.South' });
  });

  test('two sticks swap whole', async () => {
    const { hero, bindings } = await play();
    bindings.set(hero.look, 'Pad.LeftStick', { conflict: 'swap' });
    expect(bindings.get(hero.move)).toEqual(['WASD', 'Arrows', 'Pad.RightStick']);
  });

  test('a chord does not conflict with its parts, but does in any order or side', async () => {
    const { hero, bindings } = await play();
    expect(bindings.set(hero.jump, 'Shift+KeyF')).toEqual([]);
    expect(bindings.set(hero.jump, 'KeyS+ControlLeft')).toHaveLength(1);
  });

  test('an action does not take a control away from its own new binding', async () => {
    const { hero, bindings } = await play();
    bindings.set(hero.jump, ['Shift', 'ShiftLeft'], { conflict: 'replace' });
    expect(bindings.get(hero.jump)).toEqual(['Shift', 'ShiftLeft']);
  });

  test('another map conflicts only when it is named', async () => {
    const { hero, bindings } = await play();
    const global = actionMap('global', { map: button('KeyM'), zoom: axis('Mouse.Wheel') });
    expect(bindings.set(hero.fire, ['KeyM', 'Mouse.Move'])).toEqual([]);
    bindings.set(hero.fire, 'Mouse.Move');
    bindings.set(hero.jump, 'KeyM', { conflict: 'swap', against: [global] });
    expect(bindings.get('global.map')).toEqual(['Space']);
    // The axis could not use the mouse's movement, so it is left with nothing.
    bindings.set(hero.fire, 'Mouse.Wheel', { conflict: 'swap', against: [global] });
    expect(bindings.get('global.zoom')).toEqual([]);
  });
});
