import type { ActionMap } from '../../core/actions/action-map';
import type { Binding } from '../../core/actions/binding';
import type { ActionDefinition } from '../../core/actions/definition';
import { properBindings } from '../../core/actions/grammar';
import {
  findConflicts,
  resolveConflicts,
  type Conflict,
  type ConflictPolicy,
  type Draft,
} from './conflicts';
import type { Overrides } from './overrides';
import { pathOf, readBindings } from './readings';
import { slotsOf } from './slots';

/** Equal for `WASD` and its four keys, and for a stick and its four halves. */
const wiring = (bindings: readonly Binding[]): string => JSON.stringify(slotsOf(bindings, true));

/** Gives an action new bindings and settles the conflicts: all of it, or else none. */
export function rebind(
  overrides: Overrides,
  action: ActionDefinition,
  bindings: Binding[],
  policy: ConflictPolicy,
  against: readonly ActionMap[] = [],
): Conflict[] {
  const rivals = [...action.siblings, ...against.flatMap((map) => Object.values(map.actions))];
  const draft: Draft = new Map(rivals.map((rival) => [rival, [...overrides.bindings(rival)]]));
  draft.set(action, bindings);
  const conflicts = findConflicts(action, overrides.bindings(action), draft);
  if (conflicts.length && policy === 'refuse') return conflicts;

  const settled = policy === 'allow' ? [] : conflicts;
  resolveConflicts(settled, policy === 'swap', draft);
  const changes = [action, ...settled.map((it) => it.action)].map((it) => {
    const filled = draft.get(it)!.filter((binding) => !!binding) as Binding[];
    return [it, properBindings(filled, it.shape)] as const;
  });
  for (const [it, proper] of changes) {
    const differs = wiring(proper) !== wiring(it.defaults);
    overrides.set(pathOf(it), differs && proper, (old) => readBindings(old, it));
  }
  return conflicts;
}
