// Two tabs of one game make random changes over storage that fills up, is damaged and is repaired,
// across reloads and game updates. A plain table of what the players chose says what must be in force.

import fc from 'fast-check';
import { actionMap, button } from 'phaser-input-system';
import { RUNS } from './arbitraries';
import { KEY, play } from './game';

const NAMES = ['a', 'b', 'c'];
const KINDS = ['keyboard', 'gamepad'];
const OWNERS = [undefined, 0, 1];
const CONTROLS = {
  keyboard: ['KeyA', 'KeyB', 'KeyC', 'KeyD'],
  gamepad: ['Pad.South', 'Pad.East', 'Pad.West', 'Pad.North'],
};

/** One choice: the controls, and the actions that it knowingly shares each with. */
type Choice = { controls: string[]; sharers: Set<string> };
/** By `owner action field`. The fields are the kinds of device, and `toggle`. */
type Table = Map<string, Choice | boolean>;

const placeOf = (owner, name, field) => `${owner} ${name} ${field}`;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The rules of the manual, written for single keys and buttons only. */
class Model {
  constructor(
    public table: Table,
    readonly defaults: (name: string, kind: string) => string[],
  ) {}

  choice(owner, name, kind) {
    return this.table.get(placeOf(owner, name, kind)) as Choice | undefined;
  }

  inherited(owner, name, kind): string[] {
    return owner === undefined ? this.defaults(name, kind) : this.inForce(undefined, name, kind);
  }

  inForce(owner, name, kind): string[] {
    const isTaken = (control) =>
      NAMES.some((other) => {
        const theirs = this.choice(owner, other, kind);
        return theirs?.controls.includes(control) && !theirs.sharers.has(`${control} ${name}`);
      });
    return (
      this.choice(owner, name, kind)?.controls ??
      this.inherited(owner, name, kind).filter((it) => !isTaken(it))
    );
  }

  toggle(owner, name): boolean {
    return !!(
      this.table.get(placeOf(owner, name, 'toggle')) ??
      this.table.get(placeOf(undefined, name, 'toggle'))
    );
  }

  /** Gives an action these controls, and leaves every other action as it is. */
  set(owner, name, wanted: Record<string, string[]>, isReset = false) {
    for (const kind of KINDS) {
      const intended = NAMES.map((it) =>
        it === name ? wanted[kind] : this.inForce(owner, it, kind),
      );
      const place = placeOf(owner, name, kind);
      if (isReset || !same(wanted[kind], this.inForce(owner, name, kind))) {
        const sharers = [...(this.choice(owner, name, kind)?.sharers ?? [])].filter((it) =>
          wanted[kind].includes(it.split(' ')[0]),
        );
        if (same(wanted[kind], this.inherited(owner, name, kind))) this.table.delete(place);
        else this.table.set(place, { controls: wanted[kind], sharers: new Set(sharers) });
      }
      if (owner === undefined)
        for (const player of [0, 1]) this.table.delete(placeOf(player, name, kind));
      NAMES.forEach((loser, i) => {
        for (const control of intended[i].filter(
          (it) => !this.inForce(owner, loser, kind).includes(it),
        )) {
          for (const other of NAMES) {
            const theirs = this.choice(owner, other, kind);
            if (!theirs?.controls.includes(control)) continue;
            const sharers = new Set([...theirs.sharers, `${control} ${loser}`]);
            this.table.set(placeOf(owner, other, kind), { ...theirs, sharers });
          }
        }
      });
    }
  }

  setToggle(owner, name, value: boolean | undefined) {
    for (const it of owner === undefined ? OWNERS : [owner])
      this.table.delete(placeOf(it, name, 'toggle'));
    if (value !== undefined && value !== this.toggle(owner, name))
      this.table.set(placeOf(owner, name, 'toggle'), value);
  }
}

const controlsOf = (kind) => fc.shuffledSubarray(CONTROLS[kind], { maxLength: 2 });
const both = fc.record({ keyboard: controlsOf('keyboard'), gamepad: controlsOf('gamepad') });
const release = fc.record({ a: both, b: both, c: both });
const weighted = (weights: Record<string, number>) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
const move = fc.record({
  type: weighted({
    set: 8,
    toggle: 2,
    reset: 2,
    resetAll: 1,
    export: 1,
    import: 1,
    junk: 1,
    reload: 2,
    update: 2,
    trouble: 4,
  }),
  tab: fc.nat(1),
  owner: fc.constantFrom(...OWNERS),
  name: fc.constantFrom(...NAMES),
  kind: fc.constantFrom(...KINDS),
  controls: both,
  flag: fc.boolean(),
  trouble: fc.constantFrom('full', 'denied', 'damaged', 'newer'),
  release,
});

test('no order of changes, tabs, storage failures and updates loses or misapplies a change', async () => {
  const tabs = [await play(), await play()];
  const { getItem, setItem } = Storage.prototype;
  let trouble: string | undefined;
  const unless = (faults: string[], method) =>
    function (...rest) {
      if (faults.includes(trouble)) throw new Error(trouble);
      return method.apply(this, rest);
    };
  jest.spyOn(Storage.prototype, 'getItem').mockImplementation(unless(['denied'], getItem));
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(unless(['denied', 'full'], setItem));
  const reload = (tab: number) => {
    for (const storageKey of ['elsewhere', KEY]) tabs[tab].inputSystem.configure({ storageKey });
  };

  fc.assert(
    fc.property(release, fc.array(move, { minLength: 10, maxLength: 30 }), (first, moves) => {
      let defaults = first;
      let version = 0;
      /** Each update renames the action `a`. */
      const idOf = (name) => `model.${name === 'a' ? `a${version}` : name}`;
      const declare = () => {
        const listOf = (name) => KINDS.flatMap((kind) => defaults[name][kind]);
        const formerly = Array.from({ length: version }, (_, i) => `a${version - i - 1}`);
        actionMap('model', {
          [`a${version}`]: button(listOf('a'), { formerly }),
          b: button(listOf('b')),
          c: button(listOf('c')),
        });
      };
      const model = new Model(new Map(), (name, kind) => defaults[name][kind]);
      const of = (tab, owner) =>
        owner === undefined ? tabs[tab].bindings : tabs[tab].bindings.forPlayer(owner);
      const check = (tab) => {
        const table = (read) => OWNERS.map((owner) => NAMES.map((name) => read(owner, name)));
        const onPad = (it) => it.startsWith('Pad.');
        expect(
          table((owner, name) => {
            const all = of(tab, owner).get(idOf(name));
            return [
              all.filter((it) => !onPad(it)),
              all.filter(onPad),
              !!of(tab, owner).getOptions(idOf(name)).toggle,
            ];
          }),
        ).toEqual(
          table((owner, name) => [
            ...KINDS.map((kind) => model.inForce(owner, name, kind)),
            model.toggle(owner, name),
          ]),
        );
      };
      /** A tab takes up what is stored, and saves what it could not, with its next change. */
      let nudges = 0;
      const nudge = (tab) =>
        tabs[tab].bindings.setPadLayout('pad', { 'Pad.South': `Pad.Button${nudges++ % 60}` });

      let exported = { text: '{"version":1,"bindings":{}}', table: new Map() as Table };
      let intactText: string | null;
      /** While storage fails, the player stays in the tab that they were in. */
      let troubledTab = 0;
      const repair = (reloadsFirst = false) => {
        const was = trouble;
        trouble = undefined;
        if (was === 'damaged' || was === 'newer') {
          localStorage.setItem(KEY, intactText);
          if (reloadsFirst) reload(troubledTab);
        }
        if (was && !(reloadsFirst && /damaged|newer/.test(was))) nudge(troubledTab);
      };

      trouble = undefined;
      localStorage.clear();
      declare();
      [0, 1].forEach(reload);
      for (const { type, owner, name, kind, controls, flag, ...rest } of moves) {
        const tab = trouble ? troubledTab : rest.tab;
        const bindings = of(tab, owner);
        const current = (read: 'inForce' | 'inherited') =>
          Object.fromEntries(KINDS.map((it) => [it, model[read](owner, name, it)]));
        if (type === 'set') {
          const wanted = { ...current('inForce'), [kind]: controls[kind] };
          bindings.set(
            idOf(name),
            KINDS.flatMap((it) => wanted[it]),
          );
          model.set(owner, name, wanted);
        } else if (type === 'toggle') {
          bindings.setOptions(idOf(name), { toggle: flag });
          model.setToggle(owner, name, flag);
        } else if (type === 'reset') {
          bindings.reset(flag ? idOf(name) : [idOf(name)]);
          model.set(owner, name, current('inherited'), true);
          model.setToggle(owner, name, undefined);
        } else if (type === 'resetAll') {
          bindings.reset();
          model.table = new Map(
            [...model.table].filter(
              ([place]) => owner !== undefined && !place.startsWith(`${owner} `),
            ),
          );
        } else if (type === 'export') {
          nudge(tab);
          exported = { text: bindings.export(), table: new Map(model.table) };
        } else if (type === 'import') {
          const note = flag
            ? `"note": "${'x'.repeat(60_000)}", "n${nudges}": "${'y'.repeat(60_000)}",`
            : '';
          bindings.import(exported.text.replace('{', `{${note}`));
          model.table = new Map(exported.table);
        } else if (type === 'junk') {
          expect(() => bindings.import('{"version":2,"level":7}')).toThrow('not saved bindings');
          nudge(tab);
        } else if (type === 'trouble' && !trouble) {
          nudge((troubledTab = tab));
          intactText = localStorage.getItem(KEY);
          if (rest.trouble === 'damaged') localStorage.setItem(KEY, intactText.slice(0, -2));
          if (rest.trouble === 'newer') localStorage.setItem(KEY, '{"version":3}');
          trouble = rest.trouble;
        } else {
          repair(flag);
          if (type === 'update') {
            defaults = rest.release;
            version++;
            declare();
            reload(1 - tab);
          }
          if (type !== 'trouble') reload(tab);
        }
        check(tab);
      }
      repair();
      reload(0);
      check(0);
      expect(Object.keys(localStorage).filter((key) => key !== KEY)).toEqual([]);
    }),
    RUNS,
  );
}, 600_000);
