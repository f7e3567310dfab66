import { PARTS, combinationsOf, controls, overlaps, partsOf } from '../../feature';
import type { Binding, Composite, Part } from '../../feature';
import { isSameData } from '../../util/checks';

/** A place in a list of bindings that holds one chord. */
export interface Slot {
  readonly index: number;
  readonly part: Part | undefined;
  readonly chord: string;
}

/** A binding's directions, with a stick or an axis taken as its halves. */
export function directionsOf(binding: Binding): Composite | undefined {
  const control = controls.get(binding as string);
  if (!control || control.shape === 'button' || control.relative) return partsOf(binding);
  const halves = control.root.parts.filter(
    (view) => view.shape === 'button' && overlaps(view, control),
  );
  const parts =
    control.shape === 'axis' ? ['negative', 'positive'] : ['left', 'right', 'up', 'down'];
  return Object.fromEntries(halves.map((half, i) => [parts[i], half.name]));
}

/** With `split`, sticks and axes count as their halves. */
export function slotsOf(bindings: readonly (Binding | undefined)[], split: boolean): Slot[] {
  const slots: Slot[] = [];
  for (const [index, binding] of bindings.entries()) {
    if (!binding) continue;
    const parts = split ? directionsOf(binding) : partsOf(binding);
    if (!parts) slots.push({ index, part: undefined, chord: binding as string });
    else {
      for (const part of Object.keys(PARTS) as Part[])
        if (parts[part]) slots.push({ index, part, chord: parts[part] });
    }
  }
  return slots;
}

/** Puts a chord in a slot, or empties it. An emptied binding leaves a hole, so indices hold. */
export function fill(
  bindings: (Binding | undefined)[],
  { index, part }: Omit<Slot, 'chord'>,
  chord: string | undefined,
): void {
  const binding = bindings[index];
  const parts = part && { ...(binding && directionsOf(binding)), [part]: chord };
  if (parts && !chord) delete parts[part];
  bindings[index] = parts ? (Object.keys(parts).length ? parts : undefined) : chord;
}

/** Whether the same press satisfies both chords. */
export const clashes = (a: string, b: string): boolean =>
  a === b ||
  combinationsOf(a, 'button').some(({ held }) =>
    combinationsOf(b, 'button').some(
      (other) =>
        other.held.length === held.length &&
        held.every((mine) => other.held.some((theirs) => overlaps(mine, theirs))),
    ),
  );

/** Equal for `WASD` and its four keys, and for a stick and its four halves. */
export const areSame = (a: readonly Binding[], b: readonly Binding[]): boolean =>
  isSameData(slotsOf(a, true), slotsOf(b, true));
