import { KEY, onFoot, play, stored, textOf } from './game';

const fail = (method: 'getItem' | 'setItem') =>
  jest.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new Error('denied');
  });

/** The entry of an action that was set to one key. */
const only = (key) => ({ keyboard: [key], gamepad: [] });

test('changes are saved at once and restored by the next game', async () => {
  const first = await play(KEY);
  first.bindings.set('onFoot.jump', 'KeyJ');
  first.bindings.setLayout('stick', { x: 0.3 });
  first.t.destroy();
  const { t, hero, bindings } = await play(KEY);
  t.keys.press('KeyJ');
  t.step();
  expect([hero.jump.justPressed, bindings.getLayout('stick')]).toEqual([true, { x: 0.3 }]);
});

test('restoring writes nothing, and neither does a game with no storageKey', async () => {
  (await play()).bindings.set('onFoot.jump', 'KeyJ');
  await play(KEY);
  expect(localStorage).toHaveLength(0);
});

test('earlier changes join what is stored, and the stored ones win', async () => {
  localStorage.setItem(KEY, textOf({ onFoot: { jump: ['KeyS'], save: ['KeyP'] } }));
  const { inputSystem, bindings } = await play();
  bindings.set('onFoot.jump', 'KeyJ');
  bindings.set('onFoot.fire', 'KeyG');
  inputSystem.configure({ storageKey: KEY });
  expect(stored().bindings.onFoot).toEqual({ jump: ['KeyS'], save: ['KeyP'], fire: only('KeyG') });
  expect(bindings.export()).toBe(localStorage.getItem(KEY));
});

test('another key is another profile', async () => {
  const { inputSystem, bindings } = await play(KEY);
  bindings.set('onFoot.jump', 'KeyJ');
  inputSystem.configure({ storageKey: 'guest' });
  bindings.set('onFoot.fire', 'KeyG');
  expect(stored('guest').bindings.onFoot).toEqual({ fire: only('KeyG') });
  inputSystem.configure({ storageKey: KEY });
  expect(bindings.get('onFoot.jump')).toEqual(['KeyJ']);
  expect(bindings.get('onFoot.fire')).toEqual(onFoot.actions.fire.defaults);
});

describe('a second tab', () => {
  test('does not lose its changes to the first', async () => {
    const [one, two] = [await play(KEY), await play(KEY)];
    one.bindings.set('onFoot.jump', 'KeyJ');
    two.bindings.set('onFoot.fire', 'KeyG');
    one.bindings.setLayout('stick', { x: 0.3 });
    expect(stored().bindings.onFoot).toEqual({ jump: only('KeyJ'), fire: only('KeyG') });
  });

  test('has its changes go live here even when a change is refused', async () => {
    const [one, two] = [await play(KEY), await play(KEY)];
    two.bindings.set('onFoot.fire', 'KeyG');
    expect(one.bindings.set('onFoot.jump', 'KeyG', { conflict: 'refuse' })).toHaveLength(1);
    one.t.keys.press('KeyG');
    one.t.step();
    expect(one.hero.fire.justPressed).toBe(true);
  });

  test('that runs a newer game is not written over', async () => {
    const { bindings } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    localStorage.setItem(KEY, '{"version":3}');
    bindings.set('onFoot.fire', 'KeyG');
    expect(stored()).toEqual({ version: 3 });
    expect(stored(`${KEY}:fallback`).bindings.onFoot).toEqual({
      jump: only('KeyJ'),
      fire: only('KeyG'),
    });
  });
});

describe('storage that fails', () => {
  test('to write is reported, and the change is saved with the next that works', async () => {
    const [one, two] = [await play(KEY), await play(KEY)];
    const full = fail('setItem');
    one.bindings.set('onFoot.jump', 'KeyJ');
    one.t.step();
    expect(one.told).toEqual([expect.stringMatching('could not be written .*denied')]);
    expect(one.bindings.unsaved).toBe(true);
    full.mockRestore();
    two.bindings.set('onFoot.fire', 'KeyG');
    one.bindings.set('onFoot.save', 'KeyP');
    expect(one.bindings.unsaved).toBe(false);
    expect(stored().bindings.onFoot).toEqual({
      jump: only('KeyJ'),
      fire: only('KeyG'),
      save: { keyboard: ['KeyP'] },
    });
  });

  test('to read is reported, and is not written over', async () => {
    const text = textOf({ onFoot: { fire: only('KeyG') } });
    localStorage.setItem(KEY, text);
    const denied = fail('getItem');
    const { bindings, told } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    denied.mockRestore();
    expect(told).toEqual([expect.stringContaining('could not be read')]);
    expect([localStorage.getItem(KEY), bindings.get('onFoot.jump')]).toEqual([text, ['KeyJ']]);
    bindings.set('onFoot.save', 'KeyP');
    expect(stored().bindings.onFoot).toEqual({
      jump: only('KeyJ'),
      fire: only('KeyG'),
      save: { keyboard: ['KeyP'] },
    });
  });

  test('to write merges a change with what another tab saves for the same action', async () => {
    const [one, two] = [await play(KEY), await play(KEY)];
    const full = fail('setItem');
    one.bindings.set('onFoot.jump', ['KeyJ', 'Pad.South']);
    full.mockRestore();
    two.bindings.set('onFoot.jump', ['Space', 'Pad.West']);
    one.bindings.set('onFoot.save', 'KeyP');
    expect(stored().bindings.onFoot.jump).toEqual({ keyboard: ['KeyJ'], gamepad: ['Pad.West'] });
  });
});

test('changes made while the stored text was damaged join it once it is repaired', async () => {
  const text = textOf({ onFoot: { jump: { gamepad: ['Pad.West'] }, fire: only('KeyG') } });
  localStorage.setItem(KEY, text.slice(0, -1));
  (await play(KEY)).bindings.set('onFoot.jump', ['KeyJ', 'Pad.South']);
  localStorage.setItem(KEY, text);
  const { bindings } = await play(KEY);
  expect([bindings.get('onFoot.jump'), bindings.get('onFoot.fire')]).toEqual([
    ['KeyJ', 'Pad.West'],
    ['KeyG'],
  ]);
  expect([Object.keys(localStorage), localStorage.getItem(KEY)]).toEqual([
    [KEY],
    bindings.export(),
  ]);
});

test('a fallback that version 1 left behind does not undo later changes', async () => {
  localStorage.setItem(KEY, textOf({ onFoot: { jump: ['KeyJ'] } }));
  localStorage.setItem(`${KEY}:fallback`, textOf({ onFoot: { jump: ['KeyO'] } }));
  expect((await play(KEY)).bindings.get('onFoot.jump')).toEqual(['KeyJ']);
});

test('huge unknown fields are dropped, with a word to the game, and saving goes on', async () => {
  const { t, bindings, told } = await play(KEY);
  for (const name of ['one', 'two'])
    bindings.import(textOf({}, { [name]: 'x'.repeat(600_000), note: 'mine' }));
  bindings.set('onFoot.jump', 'KeyJ');
  t.step();
  expect([bindings.unsaved, stored()]).toEqual([
    false,
    { version: 2, bindings: { onFoot: { jump: only('KeyJ') } }, note: 'mine' },
  ]);
  expect(told).toContainEqual(expect.stringContaining('no room to keep'));
});

test('resetting a list of actions saves once, and tells the game once', async () => {
  const { inputSystem, bindings } = await play(KEY);
  const actions = Object.values(onFoot.actions);
  for (const action of actions) bindings.set(action, []);
  const [saves, changes] = [jest.spyOn(Storage.prototype, 'setItem'), jest.fn()];
  inputSystem.on('bindingschange', changes);
  bindings.reset(actions);
  expect([saves.mock.calls.length, changes.mock.calls.length, stored().bindings]).toEqual([
    1,
    1,
    {},
  ]);
});
