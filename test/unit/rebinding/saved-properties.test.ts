import fc from 'fast-check';
import { directionsOf } from 'phaser-input-system';
import { RUNS, change, changes } from './arbitraries';
import { onFoot, play } from './game';

const IDS = Object.values(onFoot.actions).map(({ id }) => id);
const all = (bindings) => Object.fromEntries(IDS.map((id) => [id, bindings.get(id)]));
const chordsOf = (list): string[] =>
  list.flatMap((it) => Object.values(directionsOf(it) ?? { whole: it }));

/** One game serves every run: each takes a new storage key, and so starts afresh. */
async function profiles() {
  const { inputSystem, bindings } = await play();
  let count = 0;
  const open = (text?: string) => {
    const storageKey = `profile${count++}`;
    localStorage.clear();
    if (text !== undefined) localStorage.setItem(storageKey, text);
    inputSystem.configure({ storageKey });
    return storageKey;
  };
  const apply = (list) => list.forEach(([id, wanted]) => bindings.set(id, wanted));
  return { bindings, open, apply };
}

test('an export, imported or restored, gives the same bindings and the same text', async () => {
  const { bindings, open, apply } = await profiles();
  fc.assert(
    fc.property(changes, (list) => {
      open();
      apply(list);
      const [text, expected] = [bindings.export(), all(bindings)];
      open();
      expect([bindings.import(text), all(bindings)]).toEqual([[], expected]);
      open(text);
      expect([all(bindings), bindings.export(), bindings.problems]).toEqual([expected, text, []]);
    }),
    RUNS,
  );
});

test('damaged text is refused whole and left as it is, or else keeps its entries', async () => {
  const { bindings, open, apply } = await profiles();
  const insert = fc.oneof(fc.constantFrom('', 'x', '"', ',', '}', ']', '\\', '0'), fc.string());
  fc.assert(
    fc.property(changes, fc.nat(), fc.nat(3), insert, (list, place, cut, inserted) => {
      open();
      apply(list);
      const clean = bindings.export();
      const at = place % clean.length;
      const damaged = clean.slice(0, at) + inserted + clean.slice(at + cut);
      const key = open(damaged);
      const refused = bindings.problems.some(({ entry }) => entry === undefined);
      const before = all(bindings);
      bindings.setLayout('stick', { x: 1 });
      const text = localStorage.getItem(key);
      if (refused) expect(text).toBe(damaged);
      else {
        const { version, ...content } = JSON.parse(damaged);
        const squeeze = (value) => JSON.stringify(value).replace(/\s/g, '');
        const leaves = (it) =>
          it && typeof it === 'object' ? Object.values(it).flatMap(leaves) : it;
        const written = squeeze(JSON.parse(text));
        expect(leaves(content).filter((leaf) => !written.includes(squeeze(leaf)))).toEqual([]);
        expect([1, 2]).toContain(+(version ?? 2));
      }
      open(text);
      expect(all(bindings)).toEqual(before);
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 2 },
  );
});

test('an unreadable entry outlives any changes, resets and imports', async () => {
  const { bindings, open, apply } = await profiles();
  const places = fc.constantFrom(['onFoot', 'jump'], ['onFoot', 'ghost'], ['ghost', 'jump']);
  const steps = fc.array(fc.tuple(fc.nat(2), changes), { maxLength: 3 });
  fc.assert(
    fc.property(places, fc.jsonValue(), steps, ([map, action], junk, script) => {
      const value = JSON.stringify(['not a control', junk]);
      const key = open(`{"version":1,"bindings":{"${map}":{"${action}":${value}}}}`);
      for (const [then, list] of script) {
        apply(list);
        if (then === 1) bindings.reset();
        if (then === 2) bindings.import('{"version":1,"bindings":{"onFoot":{"jump":"KeyJ"}}}');
      }
      expect(localStorage.getItem(key).split(value)).toHaveLength(2);
    }),
    RUNS,
  );
});

test('each conflict policy keeps its promise', async () => {
  const { bindings, open, apply } = await profiles();
  const policies = fc.constantFrom('swap', 'replace', 'allow', 'refuse');
  fc.assert(
    fc.property(changes, change, policies, (list, [id, wanted], conflict) => {
      open();
      apply(list);
      const before = all(bindings);
      const conflicts = bindings.set(id, wanted, { conflict });
      const after = all(bindings);
      if (conflict === 'refuse' && conflicts.length) return void expect(after).toEqual(before);

      const [had, has] = [before, after].map((it) => chordsOf(it[id]));
      const gained = chordsOf(wanted).filter((chord) => !had.includes(chord));
      expect(has).toEqual(expect.arrayContaining(gained));
      for (const other of IDS.filter((it) => it !== id)) {
        const [theirsBefore, theirs] = [before, after].map((it) => chordsOf(it[other]));
        const reported = conflicts.some(({ action }) => action.id === other);
        if (gained.some((chord) => theirsBefore.includes(chord))) expect(reported).toBe(true);
        if (conflict === 'allow' || !reported) expect(after[other]).toEqual(before[other]);
        else {
          expect(theirs.filter((chord) => gained.includes(chord))).toEqual([]);
          const given = theirs.filter((chord) => !theirsBefore.includes(chord));
          expect(conflict === 'swap' ? had : []).toEqual(expect.arrayContaining(given));
        }
      }
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 2 },
  );
});
