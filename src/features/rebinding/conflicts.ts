import { deviceOf, shapeOf } from '../../feature';
import type { ActionDefinition, ActionMap, Binding, Part } from '../../feature';
import { oneOf, type Rule } from '../../util/checks';
import { remove } from '../../util/list';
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

export const POLICY = oneOf('swap', 'replace', 'allow', 'refuse');
export const MAPS: Rule = [
  (value) => Array.isArray(value) && value.every((map: ActionMap) => map?.actions),
  'a list of action maps',
];

/** Each action's bindings as a change would leave them. */
export type Draft = Map<ActionDefinition, (Binding | undefined)[]>;

const samePlace = (a: Slot, b: Slot): boolean => a.index === b.index && a.part === b.part;

/** Finds who else has the controls that `action` gains, compared with `before`. */
export function findConflicts(
  action: ActionDefinition,
  before: readonly Binding[],
  draft: Draft,
): Conflict[] {
  const whole = slotsOf(before, false);
  const halves = slotsOf(before, true);
  const old = [...whole, ...halves];
  const now = slotsOf(draft.get(action)!, false);
  const count = (slots: Slot[], chord: string): number =>
    slots.filter((it) => it.chord === chord).length;
  const gained = now.filter(
    (slot) =>
      count(now, slot.chord) > Math.max(count(whole, slot.chord), count(halves, slot.chord)) &&
      !old.some((it) => samePlace(it, slot) && it.chord === slot.chord),
  );
  const lost = [...new Set(old.map((it) => it.chord))].filter(
    (chord) => !now.some((it) => clashes(it.chord, chord)),
  );

  return gained.flatMap((slot) => {
    const { chord } = slot;
    const shape = shapeOf(chord);
    const rivals = [...draft].flatMap(([other, bindings]) =>
      slotsOf(bindings, shape === 'button' && other.shape !== 'button')
        .filter((it) => other !== action || !gained.some((mine) => samePlace(it, mine)))
        .filter((it) => clashes(it.chord, chord))
        .map((it) => [other, it] as const),
    );
    const alike = lost.filter((it) => shapeOf(it) === shape && deviceOf(it) === deviceOf(chord));
    const displaced =
      old.find((it) => samePlace(it, slot) && alike.includes(it.chord))?.chord ?? alike[0];
    // Handing one control to two rivals would make a new conflict.
    if (rivals.length) remove(lost, displaced);
    return rivals.map(([other, { index, part, chord: theirs }]) => ({
      binding: chord,
      action: other,
      slot: index,
      part,
      displaced:
        shapeOf(theirs) === shape && (shape !== 'vector' || other.shape !== 'axis')
          ? displaced
          : undefined,
    }));
  });
}

/** Applies `swap` or `replace` to the draft. */
export function resolveConflicts(conflicts: Conflict[], swap: boolean, draft: Draft): void {
  for (const { action, slot, part, displaced } of conflicts) {
    fill(draft.get(action)!, { index: slot, part }, swap ? displaced : undefined);
  }
}
