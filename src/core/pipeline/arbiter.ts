import { remove } from '../../util/list';
import { overlaps } from '../devices/controls';
import type { ActiveBinding, CompiledBinding } from './compiled-binding';
import type { ControlState } from './device';
import type { Matcher } from './matcher';
import type { Outcome, RouteReporter, RouteStep } from './route-report';

/** Menus' callbacks run first, by priority. Those of the game's handles run in the order that they were made. */
const turnOf = ({
  binding: {
    receiver: { owner },
  },
}: ActiveBinding): number => (owner.immediate ? owner.priority : -Infinity);

/**
 * Decides which bindings hold each control. The most specific live bindings take it, from the
 * highest priority down to the first that consumes it.
 */
export class Arbiter {
  /** The bindings that could take a control. Each `route` uses the top of this stack, so none allocates. */
  private readonly candidates: ActiveBinding[] = [];
  private readonly waiting: ControlState[] = [];

  constructor(
    private readonly matcher: Matcher,
    private readonly reporter: RouteReporter,
  ) {}

  /** A button that does not pick up held controls takes only a `fresh` press. */
  route(state: ControlState, fresh: boolean): void {
    const { control } = state;
    const { candidates, reporter } = this;
    const bindings = this.matcher.bindingsOn(control);
    const steps: RouteStep[] | undefined = state.down && reporter.isTracing() ? [] : undefined;
    const first = candidates.length;
    let mostSpecific = 0;
    let minPriority = -Infinity;
    state.needsReroute = false;

    for (let i = 0; i < bindings.length && !state.claimedBy; i++) {
      const binding = bindings[i];
      const { receiver } = binding;
      if (!binding.hears(state.device)) continue;
      if (binding.keys.includes(control)) {
        const offer = this.offer(binding, state, fresh);
        if (typeof offer === 'string') steps?.push({ binding: receiver.name, outcome: offer });
        else {
          let at = candidates.length;
          for (; at > first && turnOf(candidates[at - 1]) < turnOf(offer); at--)
            candidates[at] = candidates[at - 1];
          candidates[at] = offer;
          mostSpecific = Math.max(mostSpecific, binding.specificity);
        }
      } else if (
        receiver.owner.consumes &&
        binding.specificity === 1 &&
        overlaps(binding.carrier, control)
      ) {
        // Consuming one half of a stick keeps the whole stick from those below, and the reverse.
        if (!receiver.refusal(state)) minPriority = Math.max(minPriority, receiver.owner.priority);
      }
    }

    for (let i = first; i < candidates.length; i++) {
      const {
        specificity,
        receiver: { owner },
      } = candidates[i].binding;
      if (specificity === mostSpecific && owner.consumes)
        minPriority = Math.max(minPriority, owner.priority);
    }

    for (let i = first; i < candidates.length; i++) {
      const { specificity, receiver } = candidates[i].binding;
      const outcome =
        specificity < mostSpecific
          ? 'silenced'
          : receiver.owner.priority < minPriority
            ? 'consumed'
            : 'taken';
      steps?.push({ binding: receiver.name, outcome });
      if (outcome === 'taken') this.activate(candidates[i]);
      else this.drop(candidates[i], true);
    }
    while (candidates.length > first) candidates.pop();
    if (fresh || steps) reporter.routed(state, fresh, steps);
  }

  /** Routes a held control again, once the frame's events are in. */
  routeLater(state: ControlState): void {
    if (!this.waiting.includes(state)) this.waiting.push(state);
  }

  routeWaiting(): void {
    while (this.waiting.length) {
      const state = this.waiting.pop()!;
      if (state.active) this.route(state, false);
    }
  }

  /** Ends an active binding, as a release or as a cancel. */
  drop(active: ActiveBinding, cancelled: boolean): void {
    if (this.detach(active)) active.binding.receiver.update(active, cancelled);
  }

  /** Ends an active binding without telling its receiver. Returns false if it had ended already. */
  detach(active: ActiveBinding): boolean {
    if (!remove(active.binding.receiver.active, active)) return false;
    for (let i = 0; i < active.states.length; i++) remove(active.states[i].holders, active);
    active.carrier.needsReroute = active.carrier.control.analog;
    return true;
  }

  /** Returns what the binding would hold, or else why it would not. */
  private offer(
    binding: CompiledBinding,
    state: ControlState,
    fresh: boolean,
  ): ActiveBinding | Outcome {
    const { receiver } = binding;
    const refusal = receiver.refusal(state);
    for (let i = 0; i < receiver.active.length; i++) {
      const active = receiver.active[i];
      if (active.binding !== binding || !active.states.includes(state)) continue;
      if (!refusal) return active;
      this.drop(active, true);
    }
    if (refusal) return refusal;
    if (!binding.isHeld(state)) return 'incomplete';
    if (!receiver.picksUp && !(fresh && state.pressedAfter(receiver.since(state)))) return 'stale';
    return this.matcher.match(binding, state) ?? 'incomplete';
  }

  private activate(active: ActiveBinding): void {
    const { binding, states } = active;
    if (binding.receiver.active.includes(active)) return;
    binding.receiver.active.push(active);
    for (let i = 0; i < states.length; i++) states[i].holders.push(active);
    binding.receiver.update();
    // A completed chord takes over its parts, except for modifiers: Shift may go on sprinting.
    for (let i = 0; i < states.length && binding.specificity > 1; i++) {
      const { control, holders } = states[i];
      for (let j = control.modifier ? -1 : holders.length - 1; j >= 0; j--) {
        if (holders[j].binding.specificity < binding.specificity) this.drop(holders[j], true);
      }
    }
  }
}
