import { deviceOf, properBinding } from '../../feature';
import type { ActionMap, Binding, Part, Shape } from '../../feature';
import { BOOLEAN, DURATION, FUNCTION, INDEX } from '../../util/checks';
import { check, checkOptions, either, oneOf } from '../../util/checks';
import { MAPS, POLICY, type Conflict, type ConflictPolicy } from './conflicts';
import type { Heard, Listen, ListenOptions } from './listener';
import { directionsOf, fill } from './slots';

const PARTS_OF = {
  button: [() => false, 'left out for a button'] as const,
  axis: oneOf('negative', 'positive'),
  vector: oneOf('up', 'down', 'left', 'right'),
};

/** Options for `bindings.capture`. */
export interface CaptureOptions extends ListenOptions {
  /** Which of the device's bindings to replace. One past the last adds a binding. @defaultValue 0 */
  slot?: number;
  /** The direction to replace, for an axis or a vector. Without it, a whole stick is expected. */
  part?: Part;
  /** A policy, or a function that asks the player for one. @defaultValue 'swap' */
  conflict?: ConflictPolicy | ((conflicts: Conflict[]) => ConflictPolicy | Promise<ConflictPolicy>);
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
}

/** How a capture ended. */
export interface CaptureResult {
  readonly status: 'bound' | 'refused' | 'cancelled' | 'timeout';
  /** What was pressed, if anything was. */
  readonly binding?: string;
  readonly conflicts: Conflict[];
}

/** Changes an action's bindings, given the current ones, and returns the conflicts. */
export type Change = (policy: ConflictPolicy, edit: (current: Binding[]) => void) => Conflict[];

async function bind(heard: Heard, options: CaptureOptions, change: Change): Promise<CaptureResult> {
  if ('status' in heard) return { ...heard, conflicts: [] };
  const { slot = 0, part, conflict = 'swap', signal } = options;
  const binding = properBinding(heard.binding) as string;
  const attempt = (policy: ConflictPolicy): CaptureResult => {
    const conflicts = change(policy, (all) => {
      const places = [...all.keys()].filter(
        (i) => deviceOf(all[i]) === deviceOf(binding) && (!part || directionsOf(all[i])),
      );
      fill(all, { index: places[slot] ?? all.length, part }, binding);
    });
    const status = conflicts.length && policy === 'refuse' ? 'refused' : 'bound';
    return { status, binding, conflicts };
  };
  if (typeof conflict !== 'function') return attempt(conflict);
  const first = attempt('refuse');
  if (first.status === 'bound') return first;
  const policy = await conflict(first.conflicts);
  if (signal?.aborted) return { ...first, status: 'cancelled' };
  check('conflict', policy, POLICY);
  return attempt(policy);
}

/** Checks the options at once, then has `listen` wait for a press, and binds that. */
export function capture(
  shape: Shape,
  options: CaptureOptions,
  listen: Listen,
  change: Change,
): Promise<CaptureResult> {
  checkOptions(options, {
    device: oneOf('keyboard', 'gamepad'),
    slot: INDEX,
    part: PARTS_OF[shape],
    player: INDEX,
    chords: BOOLEAN,
    timeout: DURATION,
    conflict: either(POLICY, FUNCTION),
    against: MAPS,
    signal: [(value) => 'aborted' in Object(value), 'an AbortSignal'],
  });
  return new Promise((resolve) =>
    listen(options.part ? 'button' : shape, options, (heard) =>
      resolve(bind(heard, options, change)),
    ),
  );
}
