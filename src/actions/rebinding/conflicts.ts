import type { Binding, Part } from '../binding';
import { deviceOf } from '../combinations';
import type { ActionDefinition } from '../definition';
import { shapeOf } from '../grammar';
import { clashes, fill, slotsOf, type Slot } from './slots';

/**
 * What to do when a control is in use: `swap` gives the other action the old control, `replace`
 * takes the control from it, `allow` lets both have it, and `refuse` changes nothing.
 */
export type ConflictPolicy = 'swap' | 'replace' | 'allow' | 'refuse';

/** A control that a change would give to a second place. */
export interface Conflict {
  /** The control or chord that is wanted. */
  readonly binding: string;
  /** The action that has it now. */
  readonly action: ActionDefinition;
  /** Where in that action's bindings. */
  readonly slot: number;
  readonly part: Part | undefined;
  /** What a swap would put there. */
  readonly displaced: string | undefined;
}

/** Each action's bindings as a change would leave them. */
export type Draft = Map<ActionDefinition, (Binding | undefined)[]>;

const samePlace = (a: Slot, b: Slot): boolean => a.index === b.index && a.part === b.part;

/** Finds who else has the controls that `action` gains, compared with `before`. */
export function findConflicts(
  action: ActionDefinition,
  before: readonly Binding[],
  draft: Draft,
): Conflict[] {
  const old = slotsOf(before, false);
  const oldHalves = slotsOf(before, true);
  const now = slotsOf(draft.get(action)!, false);
  const count = (slots: Slot[], chord: string): number =>
    slots.filter((it) => it.chord === chord).length;
  const lost = [...old, ...oldHalves].filter(({ chord }) => !count(now, chord));
  const gained = now.filter(
    (slot) =>
      count(now, slot.chord) > Math.max(count(old, slot.chord), count(oldHalves, slot.chord)) &&
      ![...old, ...oldHalves].some((it) => samePlace(it, slot) && it.chord === slot.chord),
  );
  return gained.flatMap((slot) => {
    const { chord } = slot;
    const alike = lost.filter((it) => shapeOf(it.chord) === shapeOf(chord));
    const displaced =
      alike.find((it) => samePlace(it, slot)) ??
      alike.find((it) => deviceOf(it.chord) === deviceOf(chord));
    return [...draft].flatMap(([other, bindings]) =>
      slotsOf(bindings, shapeOf(chord) === 'button' && other.shape !== 'button')
        .filter((it) => !(other === action && samePlace(it, slot)) && clashes(it.chord, chord))
        .map(({ index, part, chord: theirs }) => ({
          binding: chord,
          action: other,
          slot: index,
          part,
          displaced: displaced && shapeOf(theirs) === shapeOf(chord) ? displaced.chord : undefined,
        })),
    );
  });
}

export function resolveConflicts(
  conflicts: Conflict[],
  policy: ConflictPolicy,
  draft: Draft,
): void {
  if (policy === 'allow') return;
  for (const { action, slot, part, displaced } of conflicts) {
    fill(draft.get(action)!, { index: slot, part }, policy === 'swap' ? displaced : undefined);
  }
}
