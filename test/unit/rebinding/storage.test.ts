import { KEY, onFoot, play, stored, textOf } from './game';

const fail = (method: 'getItem' | 'setItem') =>
  jest.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new Error('denied');
  });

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
  expect(stored().bindings.onFoot).toEqual({ jump: ['KeyS'], save: ['KeyP'], fire: ['KeyG'] });
  expect(bindings.export()).toBe(localStorage.getItem(KEY));
});

test('another key is another profile', async () => {
  const { inputSystem, bindings } = await play(KEY);
  bindings.set('onFoot.jump', 'KeyJ');
  inputSystem.configure({ storageKey: 'guest' });
  bindings.set('onFoot.fire', 'KeyG');
  expect(stored('guest').bindings.onFoot).toEqual({ fire: ['KeyG'] });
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
    expect(stored().bindings.onFoot).toEqual({ jump: ['KeyJ'], fire: ['KeyG'] });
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
    localStorage.setItem(KEY, '{"version":2}');
    bindings.set('onFoot.fire', 'KeyG');
    expect(stored()).toEqual({ version: 2 });
    expect(stored(`${KEY}:fallback`).bindings.onFoot).toEqual({ jump: ['KeyJ'], fire: ['KeyG'] });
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
    expect(stored().bindings.onFoot).toEqual({ jump: ['KeyJ'], fire: ['KeyG'], save: ['KeyP'] });
  });

  test('to read is reported, and is not written over', async () => {
    const text = textOf({ onFoot: { fire: ['KeyG'] } });
    localStorage.setItem(KEY, text);
    const denied = fail('getItem');
    const { bindings, told } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    denied.mockRestore();
    expect(told).toEqual([expect.stringContaining('could not be read')]);
    expect([localStorage.getItem(KEY), bindings.get('onFoot.jump')]).toEqual([text, ['KeyJ']]);
    bindings.set('onFoot.save', 'KeyP');
    expect(stored().bindings.onFoot).toEqual({ jump: ['KeyJ'], fire: ['KeyG'], save: ['KeyP'] });
  });

  test('text that would be too long to read again is not written', async () => {
    const text = textOf({}, { note: 'x'.repeat(999_950) });
    localStorage.setItem(KEY, text);
    const { bindings } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    expect(localStorage.getItem(KEY) === text).toBe(true);
    expect(bindings.problems[0].message).toMatch('could not be written');
  });
});
