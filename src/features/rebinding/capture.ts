import { deviceOf, properBinding, shapeOf } from '../../feature';
import type { ActionDefinition, ActionMap, Part, Shape } from '../../feature';
import { BOOLEAN, DURATION, FUNCTION, INDEX } from '../../util/checks';
import { check, checkOptions, either, oneOf } from '../../util/checks';
import { MAPS, POLICY, type Conflict, type ConflictPolicy } from './conflicts';
import type { Heard, ListenOptions } from './listener';
import { Proposal, write } from './proposal';
import { directionsOf, fill } from './slots';
import type { BindingStore } from './store';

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
  /**
   * A policy, or a function that asks the player for one. It is given the policies that would keep
   * every required action usable. @defaultValue 'swap'
   */
  conflict?:
    | ConflictPolicy
    | ((
        conflicts: Conflict[],
        policies: ConflictPolicy[],
      ) => ConflictPolicy | Promise<ConflictPolicy>);
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
}

/** How a capture ended. */
export interface CaptureResult {
  readonly status: 'bound' | 'refused' | 'cancelled' | 'timeout';
  /** What was pressed, if anything was. */
  readonly binding?: string;
  readonly conflicts: Conflict[];
  /** The required action that it was refused for, which would have had no binding left on a device. */
  readonly required?: ActionDefinition;
}

/** What a capture with no `part` waits for. An axis with only buttons, such as a throttle, takes a button. */
export const captureShapeOf = ({ shape, defaults }: ActionDefinition): Shape =>
  defaults.length && defaults.every((it) => shapeOf(it) === 'button') ? 'button' : shape;

/** Checks the options at once, then waits for a press, and binds that for one player or for everyone. */
export function capture(
  store: BindingStore,
  scene: Phaser.Scene,
  owner: number | undefined,
  action: ActionDefinition,
  options: CaptureOptions,
): Promise<CaptureResult> {
  const {
    slot = 0,
    part,
    conflict = 'swap',
    against = [],
    signal,
    player = owner,
  } = checkOptions(options, {
    device: oneOf('keyboard', 'gamepad'),
    slot: INDEX,
    part: PARTS_OF[action.shape],
    player: INDEX,
    chords: BOOLEAN,
    timeout: DURATION,
    conflict: either(POLICY, FUNCTION),
    against: MAPS,
    signal: [(value) => 'aborted' in Object(value), 'an AbortSignal'],
  });

  const attempt = (binding: string, wanted: ConflictPolicy): [CaptureResult, ConflictPolicy[]] =>
    store.edit(() => {
      const whose = store.whose(owner);
      const all = [...store.inForce.bindings(action, whose)];
      const places = [...all.keys()].filter(
        (i) => deviceOf(all[i]) === deviceOf(binding) && (!part || directionsOf(all[i])),
      );
      fill(all, { index: places[slot] ?? all.length, part }, binding);
      const proposal = new Proposal(store, whose, action, all, against);
      const { conflicts, policies, required } = proposal.preview();
      // A required action cannot just lose its control, but it can take the one that is given up.
      const mustSwap = !conflicts.length || (wanted === 'replace' && !policies.includes(wanted));
      const policy = mustSwap ? 'swap' : wanted;
      if (policies.includes(policy)) {
        write(store, whose, proposal.outcome(policy), { against });
        return [{ status: 'bound', binding, conflicts }, policies];
      }
      const cause = policy !== 'refuse' || !policies.length ? { required } : {};
      return [{ status: 'refused', binding, conflicts, ...cause }, policies];
    });

  async function bind(heard: Heard): Promise<CaptureResult> {
    if ('status' in heard) return { ...heard, conflicts: [] };
    const binding = properBinding(heard.binding) as string;
    if (typeof conflict !== 'function') return attempt(binding, conflict)[0];
    const [first, policies] = attempt(binding, 'refuse');
    if (first.status === 'bound' || first.required) return first;
    const policy = await conflict(first.conflicts, policies);
    if (signal?.aborted) return { ...first, status: 'cancelled' };
    check('conflict', policy, POLICY);
    return attempt(binding, policy)[0];
  }

  const shape = part ? 'button' : captureShapeOf(action);
  return new Promise((resolve) =>
    store.captures.start({
      ...options,
      player,
      scene,
      shape,
      blocks: owner === undefined ? undefined : player,
      finish: (heard) => resolve(bind(heard)),
    }),
  );
}
