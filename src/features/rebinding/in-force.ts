import {
  combinationsOf,
  declaredMaps,
  mainControlOf,
  type ActionDefinition,
  type Binding,
  type Control,
  type Devices,
} from '../../feature';
import { fold } from '../../util/names';
import type { MenuBindings } from './api';
import type { Changes } from './changes';
import {
  KINDS,
  kindOf,
  onKind,
  type AdjustableOptions,
  type BindingsEntry,
  type Kind,
} from './entries';
import { idsOf, namesIn } from './readings';
import { clashes, fill, slotsOf, type Slot } from './slots';

/** Whose bindings are meant. */
export interface Whose {
  /** Without a player, everyone's. */
  readonly player: number | undefined;
  /** On a pad that has the menus' confirm and Back swapped. */
  readonly swapped: boolean;
}

/** A control that a player has chosen for an action. */
export interface Choice {
  readonly action: ActionDefinition;
  readonly entry: BindingsEntry;
  readonly chord: string;
}

export const chordsIn = (entry: BindingsEntry): string[] =>
  slotsOf(
    KINDS.flatMap((kind) => entry[kind] ?? []),
    false,
  ).map(({ chord }) => chord);

const rootsOf = (chord: string): Set<Control> =>
  new Set(combinationsOf(chord, 'button').flatMap(({ held }) => held.map(({ root }) => root)));

/** Puts each kind's changed bindings in the places of the ones that they replace. */
export function applyEntry(
  inherited: readonly Binding[],
  entry: BindingsEntry,
  order = entry.order ?? inherited.map(kindOf),
): Binding[] {
  const queues = new Map(
    KINDS.map((kind) => [kind, [...(entry[kind] ?? onKind(inherited, kind))]]),
  );
  return [
    ...order.flatMap((kind) => queues.get(kind)!.shift() ?? []),
    ...[...queues.values()].flat(),
  ];
}

/**
 * Works out what is in force: the game's defaults, then everyone's changes, then one player's. It
 * remembers its answers, so make a new one after each change.
 */
export class InForce {
  /** Two for each player, of which the second is for swapped pads. Everyone's come first. */
  private readonly answers: Map<ActionDefinition, readonly Binding[]>[] = [];
  /** For each player, their choices by the controls in them. */
  private readonly choices = new Map<number | undefined, Map<Control, Choice[]>>();
  /** By player and chord, the choices that the same press would satisfy. */
  private readonly clashing = new Map<string, Choice[]>();

  constructor(
    private readonly changes: Changes,
    private readonly devices: Devices,
    private readonly menu: MenuBindings | undefined,
    readonly isRequired: (action: ActionDefinition) => boolean,
  ) {}

  /** Menu controls are all live at once and only one takes a press, so a shared control is as good as none. */
  isMenuControl(action: ActionDefinition): boolean {
    return action.siblings === this.menu?.back.siblings;
  }

  defaults(action: ActionDefinition, { swapped }: Whose): readonly Binding[] {
    return this.menu?.defaultsOf(action, swapped) ?? action.defaults;
  }

  /** What the action would have if these changes were not there. */
  inherited(action: ActionDefinition, whose: Whose): readonly Binding[] {
    return whose.player === undefined
      ? this.defaults(action, whose)
      : this.bindings(action, { ...whose, player: undefined });
  }

  bindings(action: ActionDefinition, whose: Whose): readonly Binding[] {
    if (!this.changes.saved.entries.size) return this.defaults(action, whose);
    const { player = -1, swapped } = whose;
    const answers = (this.answers[2 * (player + 1) + Number(swapped)] ??= new Map());
    if (!answers.has(action)) answers.set(action, this.resolve(action, whose));
    return answers.get(action)!;
  }

  options(action: ActionDefinition, player: number | undefined): AdjustableOptions {
    const own = player === undefined ? undefined : this.changes.of('options', action, player);
    return { ...this.changes.of('options', action), ...own };
  }

  /** The inherited controls that the player chose for something else, before this action had them. */
  contested(action: ActionDefinition, whose: Whose): [slot: Slot, by: Choice][] {
    if (!this.choicesOf(whose.player).size) return [];
    const own = this.changes.of('bindings', action, whose.player);
    const found = slotsOf(this.inherited(action, whose), action.shape !== 'button')
      .filter(({ chord }) => !own?.[kindOf(chord)])
      .flatMap((slot) =>
        this.clashingWith(slot.chord, whose.player).map((choice): [Slot, Choice] => [slot, choice]),
      );
    if (!found.length) return found;
    const ids = idsOf(action).map(fold);
    const [map] = namesIn(ids[0]);
    const contests = ({ action: other, entry: { shares, against = [] }, chord }: Choice): boolean =>
      other.id !== action.id &&
      [namesIn(other.id)[0], ...against].some((name) => fold(name) === map) &&
      !(shares as Record<string, string[]> | undefined)?.[chord]?.some((id) =>
        ids.includes(fold(id)),
      );
    return found.filter(([, choice]) => contests(choice));
  }

  private clashingWith(chord: string, player: number | undefined): Choice[] {
    const choices = this.choicesOf(player);
    const isChosen = ({ root }: Control): boolean => choices.has(root);
    if (!combinationsOf(chord, 'button').some(({ held }) => held.every(isChosen))) return [];
    const key = `${player} ${chord}`;
    if (!this.clashing.has(key)) {
      const near = new Set([...rootsOf(chord)].flatMap((root) => choices.get(root) ?? []));
      this.clashing.set(
        key,
        [...near].filter((choice) => clashes(choice.chord, chord)),
      );
    }
    return this.clashing.get(key)!;
  }

  private resolve(action: ActionDefinition, whose: Whose): readonly Binding[] {
    const inherited = this.inherited(action, whose);
    const entry = { ...this.changes.of('bindings', action, whose.player) };
    if (this.isMenuControl(action)) {
      for (const kind of this.unworkableKinds(whose)) delete entry[kind];
      if (entry.keyboard?.length)
        entry.keyboard = this.onBothHalves(entry.keyboard, inherited, whose);
    }
    const lost = this.isRequired(action) ? [] : this.contested(action, whose);
    if (!lost.length && !Object.keys(entry).length) return inherited;
    const remaining: (Binding | undefined)[] = [...inherited];
    for (const [slot] of lost) fill(remaining, slot, undefined);
    return applyEntry(
      remaining.filter((it) => !!it) as Binding[],
      entry,
      entry.order ?? inherited.map(kindOf),
    );
  }

  /** Keys that were chosen before the keyboard was split may all be on one half. The other keeps its own. */
  private onBothHalves(chosen: Binding[], inherited: readonly Binding[], whose: Whose): Binding[] {
    const halfOf = (binding: Binding): unknown => this.devices.keyboardFor(mainControlOf(binding));
    const covered = chosen.map(halfOf);
    const isFree = (binding: Binding): boolean =>
      !this.clashingWith(binding as string, whose.player).some(({ action }) =>
        this.isMenuControl(action),
      );
    return [
      ...chosen,
      ...onKind(inherited, 'keyboard').filter((it) => !covered.includes(halfOf(it)) && isFree(it)),
    ];
  }

  /**
   * The kinds of device on which the player's changes would leave a menu control with nothing of its
   * own, because its defaults are not what they were. The menus do without those changes.
   */
  private unworkableKinds(whose: Whose): Kind[] {
    return this.menu!.back.siblings.filter(this.isRequired).flatMap((action) => {
      const taken = this.contested(action, whose).map(([slot]) => slot.chord);
      const free = this.inherited(action, whose).filter((it) => !taken.includes(it as string));
      return taken.map(kindOf).filter((kind) => !onKind(free, kind).length);
    });
  }

  private choicesOf(player: number | undefined): Map<Control, Choice[]> {
    let byRoot = this.choices.get(player);
    if (byRoot) return byRoot;
    this.choices.set(player, (byRoot = new Map()));
    for (const action of [...declaredMaps.values()].flatMap((map) => Object.values(map.actions))) {
      const entry = this.changes.of('bindings', action, player);
      for (const chord of entry && entry.shares !== true ? chordsIn(entry) : []) {
        const choice = { action, entry: entry!, chord };
        for (const root of rootsOf(chord))
          if (!byRoot.get(root)?.push(choice)) byRoot.set(root, [choice]);
      }
    }
    return byRoot;
  }
}
