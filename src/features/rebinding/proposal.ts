import { declaredMaps, mainControlOf, properBindings } from '../../feature';
import type { ActionDefinition, ActionMap, Binding, DeviceKind } from '../../feature';
import { fold } from '../../util/names';
import {
  findConflicts,
  resolveConflicts,
  type Conflict,
  type ConflictPolicy,
  type Draft,
} from './conflicts';
import { KINDS, kindOf, onKind, type BindingsEntry, type Kind } from './entries';
import { applyEntry, chordsIn, type InForce, type Whose } from './in-force';
import { namesIn } from './readings';
import { areSame, clashes, slotsOf } from './slots';
import type { BindingStore } from './store';

/** The bindings that some actions are to have. */
export type Outcome = Map<ActionDefinition, readonly Binding[]>;

/** What a change would meet. */
export interface Preview {
  readonly conflicts: Conflict[];
  /** Those of `swap`, `replace` and `allow` that leave each required action with a binding on each of its devices. */
  readonly policies: ConflictPolicy[];
  /** A required action that rules out the other policies. */
  readonly required: ActionDefinition | undefined;
}

const actionsIn = (maps: readonly (ActionMap | undefined)[]): ActionDefinition[] =>
  maps.flatMap((map) => Object.values(map?.actions ?? {}));

/** One change to one action's bindings, and what each conflict policy would make of it. */
export class Proposal {
  readonly conflicts: Conflict[];
  private readonly inForce: InForce;

  constructor(
    private readonly store: BindingStore,
    private readonly whose: Whose,
    private readonly action: ActionDefinition,
    private readonly wanted: readonly Binding[],
    against: readonly ActionMap[],
  ) {
    this.inForce = store.inForce;
    const draft = this.draftOf([...action.siblings, ...actionsIn(against)]);
    this.conflicts = findConflicts(action, this.current(action), draft);
  }

  /** The actions that change under a policy. */
  outcome(policy: ConflictPolicy): Outcome {
    const settled = policy === 'allow' ? [] : this.conflicts;
    const draft = this.draftOf(settled.map((it) => it.action));
    resolveConflicts(settled, policy === 'swap', draft);
    return new Map(
      [...draft].map(([it, bindings]) => [
        it,
        properBindings(bindings.filter(Boolean) as Binding[], it.shape),
      ]),
    );
  }

  preview(): Preview {
    const all: ConflictPolicy[] = ['swap', 'replace', 'allow'];
    const losers = all.map((policy) => this.requiredLoser(this.outcome(policy)));
    return {
      conflicts: this.conflicts,
      policies: all.filter((_, i) => !losers[i]),
      required: losers.find(Boolean),
    };
  }

  private readonly current = (action: ActionDefinition): readonly Binding[] =>
    this.inForce.bindings(action, this.whose);

  private draftOf(others: ActionDefinition[]): Draft {
    const draft: Draft = new Map(others.map((it) => [it, [...this.current(it)]]));
    return draft.set(this.action, [...this.wanted]);
  }

  /** A required action that could no longer be worked from a device that its defaults are on. */
  private requiredLoser(outcome: Outcome): ActionDefinition | undefined {
    const { inForce } = this;
    const affected = [...outcome.keys()].flatMap((it) =>
      inForce.isMenuControl(it) ? it.siblings : it,
    );
    return affected.filter(inForce.isRequired).find((action) => {
      const designed = slotsOf(inForce.defaults(action, this.whose), false).map(
        ({ chord }) => mainControlOf(chord).device,
      );
      const after = this.waysToWork(action, (it) => outcome.get(it) ?? this.current(it));
      return [...this.waysToWork(action, this.current)].some(
        ([way, device]) => designed.includes(device) && !after.has(way),
      );
    });
  }

  /** Each direction that an action can be worked in, on each device. The halves of a split keyboard count apart. */
  private waysToWork(
    action: ActionDefinition,
    bindingsOf: (action: ActionDefinition) => readonly Binding[],
  ): Map<string, DeviceKind> {
    const { devices } = this.store.input;
    const others = this.inForce.isMenuControl(action)
      ? action.siblings.filter((it) => it !== action)
      : [];
    const taken = slotsOf(others.flatMap(bindingsOf), false);
    return new Map(
      slotsOf(bindingsOf(action), action.shape !== 'button')
        .filter(({ chord }) => !taken.some((other) => clashes(other.chord, chord)))
        .map(({ chord, part }) => {
          const control = mainControlOf(chord);
          const isFirstHalf = devices.keyboardFor(control) === devices.keyboard;
          return [`${control.device} ${isFirstHalf} ${part}`, control.device];
        }),
    );
  }
}

/** Options for `write`. */
export interface WriteOptions {
  against?: readonly ActionMap[];
  /** Actions whose earlier changes are forgotten first, options included. */
  reset?: readonly ActionDefinition[];
  /** An action whose bindings were all given, so that on no kind of device does a player keep their own. */
  replaced?: ActionDefinition;
}

/** Saves the fewest changes that give these actions these bindings, and leave all other actions as they are. */
export function write(
  store: BindingStore,
  whose: Whose,
  outcome: Outcome,
  options: WriteOptions,
): void {
  const { changes, inForce: before } = store;
  const { player } = whose;
  const { against = [], reset = [], replaced } = options;
  const followers = player === undefined ? changes.players : [];
  const earlierMaps = [...outcome.keys()].flatMap(
    (it) => changes.of('bindings', it, player)?.against ?? [],
  );
  const rivalMaps = [
    ...against,
    ...[...new Set(earlierMaps)].map((name) => declaredMaps.get(fold(name))),
  ];
  const rivals = [...new Set([...outcome.keys()].map((it) => it.siblings))]
    .flat()
    .concat(actionsIn(rivalMaps));
  const had: Outcome = new Map(rivals.map((it) => [it, before.bindings(it, whose)]));
  const inherited: Outcome = new Map(
    [...outcome.keys()].map((it) => [it, before.inherited(it, whose)]),
  );
  const mapNames = against.length
    ? [...against.map(({ name }) => name), ...[...outcome.keys()].map(({ id }) => namesIn(id)[0])]
    : [];

  for (const action of reset) {
    had.set(action, inherited.get(action)!);
    for (const owner of [player, ...followers]) {
      changes.removeAction('bindings', action, owner);
      changes.removeAction('options', action, owner);
    }
  }
  for (const [action, wanted] of outcome) {
    const differing = KINDS.filter(
      (kind) => !areSame(onKind(wanted, kind), onKind(had.get(action)!, kind)),
    );
    const old = changes.of('bindings', action, player) ?? {};
    const entry = entryFor(
      wanted,
      inherited.get(action)!,
      old,
      old.shares === true ? KINDS : differing,
    );
    const others = [...new Set([...(old.against ?? []), ...mapNames])].filter(
      (it) => it !== namesIn(action.id)[0],
    );
    entry.against = others.length && chordsIn(entry).length ? others : undefined;
    changes.updateAction('bindings', action, player, entry);
    for (const follower of followers) {
      const own = changes.of('bindings', action, follower);
      const cleared = own && withoutKinds(own, action === replaced ? KINDS : differing);
      if (cleared) changes.updateAction('bindings', action, follower, cleared);
    }
  }
  recordSharing(store, whose, new Map([...had, ...outcome]));
}

/** `old` without some kinds of device, and without what it said about their controls. */
function withoutKinds(old: BindingsEntry, kinds: readonly Kind[]): BindingsEntry {
  const entry: BindingsEntry = { ...old };
  for (const kind of kinds) entry[kind] = undefined;
  if (KINDS.every((kind) => !entry[kind])) entry.order = entry.shares = entry.against = undefined;
  return entry;
}

/** The entry that turns `inherited` into `wanted`. Only `kinds` are looked at again. */
function entryFor(
  wanted: readonly Binding[],
  inherited: readonly Binding[],
  old: BindingsEntry,
  kinds: readonly Kind[],
): BindingsEntry {
  const entry: BindingsEntry = { ...old, order: undefined };
  for (const kind of kinds) {
    const bindings = onKind(wanted, kind);
    entry[kind] = areSame(bindings, onKind(inherited, kind)) ? undefined : bindings;
  }
  const order = wanted.map(kindOf);
  if (`${applyEntry(wanted, {}, inherited.map(kindOf)).map(kindOf)}` !== `${order}`)
    entry.order = order;
  const shares = Object.entries(old.shares ?? {}).filter(([chord]) =>
    chordsIn(entry).includes(chord),
  );
  entry.shares = shares.length ? Object.fromEntries(shares) : undefined;
  return entry;
}

/** Notes each control that the player knowingly leaves with two actions, so that neither gives way. */
function recordSharing(store: BindingStore, whose: Whose, intended: Outcome): void {
  const inForce = store.forgetInForce();
  const shared = new Map<ActionDefinition, Record<string, string[]>>();
  for (const [action, bindings] of intended) {
    for (const [slot, choice] of inForce.contested(action, whose)) {
      if (!slotsOf(bindings, false).some(({ chord }) => clashes(chord, slot.chord))) continue;
      const shares = shared.get(choice.action) ?? { ...(choice.entry.shares as object) };
      shares[choice.chord] = [...new Set([...(shares[choice.chord] ?? []), action.id])];
      shared.set(choice.action, shares);
    }
  }
  for (const [action, shares] of shared)
    store.changes.updateAction('bindings', action, whose.player, { shares });
}
