import { readFileSync } from 'node:fs';
import { actionMap, button } from 'phaser-input-system';
import { replay } from 'phaser-input-system/devtools';
import { bootGame } from 'phaser-input-system/testing';
import { KEY, onFoot, play, stored, textOf } from './game';

const fixture = (name: string) => readFileSync(`${__dirname}/../../fixtures/${name}`, 'utf8');
const sample = fixture('bindings-v1.json');
const JUMP = onFoot.actions.jump.defaults;

describe('the format', () => {
  test.each([
    ['as it was saved', sample],
    ['with a byte-order mark and CRLF', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
    ['in capitals', sample.toUpperCase()],
    ['with stray spaces', sample.replace(/"([^"]+)"/g, '" $1 "').replaceAll('+', ' + ')],
    ['with quoted numbers', sample.replace(/: ([-\d.]+)/g, ': "$1"')],
  ])('the sample of version 1 opens %s', async (_name, text) => {
    const { bindings } = await play();
    expect(bindings.import(text)).toEqual([]);
    for (const [name, expected] of Object.entries(JSON.parse(sample).bindings.onFoot)) {
      expect(bindings.get(`onFoot.${name}`)).toEqual(expected);
    }
    expect(bindings.getLayout('stick')).toEqual({ x: 0.25, y: -120, radius: 70 });
  });

  const spellings = (text: string) => [
    ['as it was saved', text],
    ['in capitals', text.replace(/"[^"]+"/g, (it) => it.toUpperCase())],
    ['with stray spaces', text.replace(/"([^"]+)"/g, '" $1 "')],
    ['with everything quoted', text.replace(/: ?([-\d.]+|true)/g, ': "$1"')],
  ];
  test.each(spellings(fixture('bindings-v2.json')))(
    'the sample of version 2 opens %s',
    async (_name, text) => {
      const { bindings } = await play();
      expect(bindings.import(text)).toEqual([]);
      expect([
        bindings.get('onFoot.jump'),
        bindings.get('onFoot.fire'),
        bindings.forPlayer(1).get('onFoot.jump'),
        bindings.getOptions('onFoot.fire'),
        bindings.forPlayer(1).getOptions('onFoot.look'),
        bindings.getLayout('stick', 'portrait'),
        bindings.getPadLayout('USB Gamepad'),
      ]).toEqual([
        ['KeyF', 'Pad.South'],
        onFoot.actions.fire.defaults,
        ['KeyF', 'Pad.RB'],
        { toggle: true },
        { invert: 'y', scale: 1.5 },
        { x: 0.3, y: -90 },
        { 'Pad.South': 'Pad.Button2' },
      ]);
    },
  );

  test('what the release with version 1 stored opens whole, and stays so through a change', async () => {
    const text = fixture('stored-v1.json');
    const old = JSON.parse(text);
    localStorage.setItem(KEY, text);
    const { bindings } = await play(KEY);
    bindings.set('onFoot.jump', [...bindings.get('onFoot.jump'), 'KeyM']);
    const reloaded = (await play(KEY)).bindings;
    const { crouch, jump, ...others } = old.bindings.onFoot;
    for (const [name, list] of Object.entries({ ...others, jump: [...jump, 'KeyM'] }))
      expect(reloaded.get(`onFoot.${name}`)).toEqual(list);
    expect([reloaded.get('onFoot.fire'), reloaded.get('menuControls.back')]).toEqual([
      onFoot.actions.fire.defaults,
      ['KeyX', 'Pad.East'],
    ]);
    expect(reloaded.getLayout('stick', 'portrait')).toEqual(old.layout.stick);
    expect(stored()).toMatchObject({
      version: 2,
      note: old.note,
      kept: old.kept,
      bindings: { onFoot: { crouch }, glider: old.bindings.glider },
    });
  });

  test('a recording of that release replays with the bindings in it', async () => {
    const { t, hero } = await play();
    const log = [];
    for (const name of ['jump', 'fire']) hero[name].on('press', () => log.push(name));
    replay(t.scene, fixture('recording-rebound-v1.json'));
    t.step(20);
    expect(log.sort().join(' ')).toBe('fire fire jump jump');
  });

  test('only differences are saved, one to a line', async () => {
    const { bindings } = await play();
    bindings.set('onFoot.jump', ['j', 'Pad.South']);
    bindings.set('onFoot.save', 'ctrl+s');
    expect(bindings.export()).toBe(
      '{\n  "version": 2,\n  "bindings": {\n    "onFoot": {\n' +
        '      "jump": {"keyboard":["KeyJ"]}\n    }\n  }\n}',
    );
  });

  test('an import replaces all earlier changes', async () => {
    const { bindings } = await play();
    bindings.set('onFoot.jump', 'KeyJ');
    bindings.import(textOf({ onFoot: { fire: 'KeyG' } }));
    expect([bindings.get('onFoot.jump'), bindings.get('onFoot.fire')]).toEqual([JUMP, ['KeyG']]);
  });

  test('names that every object has are ordinary names', async () => {
    const { bindings } = await play();
    bindings.import('{"version":1,"bindings":{"__proto__":{"constructor":["KeyA"]}}}');
    expect(bindings.export()).toMatch(/"__proto__": {\s+"constructor": \["KeyA"\]/);
  });

  test('a sandbox has bindings of its own, which never reach storage', async () => {
    const { inputSystem, bindings } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    const before = localStorage.getItem(KEY);
    const leave = bindings.sandbox(textOf({ onFoot: { fire: 'KeyG' } }));
    inputSystem.configure({ storageKey: KEY });
    bindings.set('onFoot.save', 'KeyP');
    expect([bindings.get('onFoot.jump'), bindings.get('onFoot.fire')]).toEqual([JUMP, ['KeyG']]);
    leave();
    expect([localStorage.getItem(KEY), bindings.export()]).toEqual([before, before]);
  });
});

describe('text that is unreadable as a whole', () => {
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, []]));
  const cases = [
    ['cut short', sample.slice(0, 120), 'cut short or is not JSON'],
    ['not JSON', 'jump = KeyJ', 'cut short or is not JSON'],
    ['a list', '["version", 1]', 'expected an object with "version"'],
    ['without a version', '{"bindings":{}}', 'expected an object with "version"'],
    ['of a strange version', '{"version":"one"}', '"version" must be 1 or 2, not "one"'],
    ['of a newer format', '{"version":3,"bindings":[]}', 'format version 3 is newer'],
    ['of two versions', '{"version":3,"Version":1}', 'format version 3 is newer'],
    ['over 1 MB', textOf({}).padEnd(1_000_001), 'over the limit of 1 MB'],
    ['over 1 MB in bytes', textOf({}, { note: '€'.repeat(340_000) }), 'over the limit of 1 MB'],
    ['a huge name', textOf({ ['m'.repeat(201)]: {} }), 'longer than 200 characters'],
    ['too many entries', textOf({ onFoot: many }), 'more than 10000 entries'],
  ];

  const empty = ['empty', ' \n', 'the text is empty'];

  test.each([...cases, empty])(
    '%s: an import throws and changes nothing',
    async (_name, text, cause) => {
      const { bindings } = await play();
      bindings.set('onFoot.jump', 'KeyJ');
      expect(() => bindings.import(text)).toThrow(cause);
      expect(bindings.get('onFoot.jump')).toEqual(['KeyJ']);
    },
  );

  test.each(cases)('%s: it stays stored, and changes go beside it', async (_name, text, cause) => {
    localStorage.setItem(KEY, text);
    const { bindings, told } = await play(KEY);
    expect([told, bindings.get('onFoot.jump')]).toEqual([[expect.stringContaining(cause)], JUMP]);
    bindings.reset();
    bindings.import(sample);
    bindings.set('onFoot.jump', 'KeyJ');
    expect(localStorage.getItem(KEY) === text).toBe(true);
    expect((await play(KEY)).bindings.get('onFoot.jump')).toEqual(['KeyJ']);
  });
});

describe('an unreadable entry', () => {
  const damaged = { onFoot: { jump: ['Spcae'], jmup: ['KeyU'], move: 7, fire: ['KeyG'] } };
  async function playDamaged() {
    localStorage.setItem(KEY, textOf(damaged, { layot: {}, layout: { stick: { x: 'left' } } }));
    return play(KEY);
  }

  test('is named with its cause, once, and the rest is used', async () => {
    const { t, bindings, told } = await playDamaged();
    expect([bindings.get('onFoot.jump'), bindings.get('onFoot.fire')]).toEqual([JUMP, ['KeyG']]);
    bindings.import(bindings.export());
    t.step();
    expect(told).toEqual([
      'Saved bindings, "onFoot.jump": Unknown control "Spcae". Did you mean "Space"?',
      'Saved bindings, "onFoot.jmup": Unknown action "jmup". Did you mean "jump"?',
      expect.stringMatching(/"onFoot.move": A binding is a name .* not 7/),
      'Saved bindings, "layot": Unknown field "layot". Did you mean "layout"?',
      'Saved bindings, "stick": "x" must be a number, not "left".',
    ]);
    expect(bindings.problems.map((it) => it.message)).toEqual(told);
  });

  test('goes to the console when nobody listens', async () => {
    const { t, inputSystem, bindings } = await play();
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
    inputSystem.off('bindingsproblem');
    bindings.import(textOf({ onFoot: { jump: 'Spcae' } }));
    t.step();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Spcae')]]);
  });

  test.each([
    ['another change', (bindings) => bindings.set('onFoot.save', 'KeyP')],
    ['a reset', (bindings) => bindings.reset()],
    ['an import', (bindings) => bindings.import(textOf({}))],
  ])('stays in place through %s', async (_name, change) => {
    change((await playDamaged()).bindings);
    expect(stored()).toMatchObject({
      bindings: { onFoot: { jump: ['Spcae'], jmup: ['KeyU'], move: 7 } },
      layout: { stick: { x: 'left' } },
      layot: {},
    });
  });

  test.each([
    ['rebound', (bindings) => bindings.set('onFoot.jump', 'KeyJ')],
    ['reset', (bindings) => bindings.reset('onFoot.jump')],
    ['imported', (bindings) => bindings.import(textOf({ onFoot: { jump: 'KeyJ' } }))],
  ])('moves to "kept" when its own action is %s, and stays there', async (_name, change) => {
    const { bindings } = await playDamaged();
    change(bindings);
    expect(bindings.problems.map((it) => it.entry)).not.toContain('onFoot.jump');
    (await play(KEY)).bindings.reset();
    expect(stored().kept).toEqual([{ entry: 'onFoot.jump', value: ['Spcae'] }]);
  });

  test('is written back with the same value, unless it is nested too deeply', async () => {
    const values = [
      '12.5',
      '{"a":[null,{}]}',
      '"},\\"\\\\"',
      '['.repeat(200_000) + ']'.repeat(200_000),
    ];
    const entries = values.map((value, i) => `"other${i}":${value}`);
    localStorage.setItem(KEY, `{"version":1,"bindings":{"onFoot":{${entries}}}}`);
    const { bindings, told } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    const text = localStorage.getItem(KEY);
    expect([...values.slice(0, 3), 'KeyJ'].filter((value) => !text.includes(value))).toEqual([]);
    expect(told[0]).toMatch('"onFoot.other3": it is nested too deeply');
  });

  test.each([
    [
      { bindings: { onFoot: { jump: { keybaord: [] } } } },
      '"onFoot.jump": Unknown option "keybaord". Did you mean "keyboard"',
    ],
    [{ bindings: { onFoot: { jump: { keyboard: 'Pad.South' } } } }, 'belongs under "gamepad"'],
    [{ options: { onFoot: { jump: { invert: true } } } }, '"options.onFoot.jump": Unknown option'],
    [{ options: { onFoot: { look: { deadzone: 2 } } } }, '"deadzone" must be'],
    [{ players: { two: { bindings: { onFoot: { jump: [] } } } } }, 'A player is a number'],
    [{ players: { 1: { bindigns: {} } } }, 'Did you mean "bindings"'],
    [{ pads: { mine: { 'Pad.South': 4 } } }, '"pads.mine": A binding is a name'],
  ])('%j is named with its cause', async (fields, cause) => {
    const { bindings } = await play();
    const problems = bindings.import(JSON.stringify({ version: 2, bindings: {}, ...fields }));
    expect([problems.map((it) => it.message), bindings.get('onFoot.jump')]).toEqual([
      [expect.stringContaining(cause)],
      JUMP,
    ]);
  });

  test('of two with one name, the last is used and the first is kept', async () => {
    const { bindings } = await play(KEY);
    const problems = bindings.import(
      '{"version":1,"bindings":{"onFoot":{"jump":"KeyA","fire":"KeyG"},"onfoot":{"JUMP":"KeyB"}}}',
    );
    expect(problems).toEqual([{ entry: 'onFoot.jump', message: expect.stringMatching('twice') }]);
    expect([bindings.get('onFoot.jump'), bindings.get('onFoot.fire')]).toEqual([
      ['KeyB'],
      ['KeyG'],
    ]);
    expect(stored().kept).toEqual([{ entry: 'onFoot.jump', value: 'KeyA' }]);
  });

  test('a map that is not an object is kept', async () => {
    const { bindings } = await play(KEY);
    expect(bindings.import(textOf({ onFoot: ['KeyA'] }))[0].message).toMatch('expected an object');
    expect(stored().kept).toEqual([{ entry: 'onFoot', value: ['KeyA'] }]);
  });
});

describe('a map that is declared after the restore', () => {
  test('gets its bindings with no warning, and is listed only until then', async () => {
    localStorage.setItem(KEY, textOf({ boat: { row: 'KeyO' } }));
    const { t, inputSystem, bindings, told } = await play(KEY);
    bindings.set('onFoot.jump', 'KeyJ');
    expect(bindings.problems[0].message).toMatch('"boat.row": Unknown action map "boat"');
    const { row } = inputSystem.use(actionMap('boat', { row: button('KeyR') })).actions;
    t.keys.press('KeyO');
    t.step();
    expect([row.justPressed, told, bindings.problems]).toEqual([true, [], []]);
  });

  test('has its own faults reported when it comes into use', async () => {
    localStorage.setItem(KEY, textOf({ plane: { rol: 'KeyO' } }));
    const { t, inputSystem, told } = await play(KEY);
    inputSystem.use(actionMap('plane', { roll: button('KeyR') }));
    t.step();
    expect(told).toEqual([expect.stringContaining('Did you mean "roll"')]);
  });

  test('is reset with the rest, and its entries are kept', async () => {
    localStorage.setItem(KEY, textOf({ tank: { aim: 'KeyO' } }));
    const { bindings } = await play(KEY);
    bindings.reset();
    actionMap('tank', { aim: button('KeyR') });
    expect(bindings.get('tank.aim')).toEqual(['KeyR']);
    expect(stored().kept).toEqual([{ entry: 'tank.aim', value: 'KeyO' }]);
  });
});

test.each([
  ['a saved game', '{"version":1,"level":7}'],
  ['a saved game with a layout', '{"version":1,"layout":{"theme":{}},"level":7}'],
  ['a version alone', '{"version":1}'],
  ['a recording', readFileSync('test/fixtures/recording-v1.json', 'utf8')],
])('importing %s throws, and leaves the stored bindings alone', async (_name, text) => {
  const { bindings } = (await bootGame()).inputSystem.configure({ storageKey: 'other-file' });
  bindings.set('onFoot.jump', 'KeyN');
  const stored = localStorage.getItem('other-file');

  expect(() => bindings.import(text)).toThrow('is not saved bindings');
  expect([bindings.get('onFoot.jump'), localStorage.getItem('other-file')]).toEqual([
    ['KeyN'],
    stored,
  ]);
});
