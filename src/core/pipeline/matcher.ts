import { remove } from '../../util/list';
import type { Modifier } from '../devices/control-names';
import { overlaps, type Control } from '../devices/controls';
import type { Clock } from './clock';
import type { ActiveBinding, CompiledBinding } from './compiled-binding';
import type { ControlState } from './device';
import { SequenceHistory } from './sequences';

const NO_BINDINGS: CompiledBinding[] = [];

/** Knows all bindings and which controls are held, and so which bindings are satisfied. */
export class Matcher {
  /** Every control that is away from rest. */
  readonly held: ControlState[] = [];
  private readonly index = new Map<Control, CompiledBinding[]>();
  /** Kept only while some binding has a sequence. */
  private readonly history = new SequenceHistory();
  private sequenceCount = 0;

  constructor(private readonly clock: Clock) {}

  add(binding: CompiledBinding): void {
    if (binding.receiver.sequence) this.sequenceCount++;
    for (const { root } of binding.keys) {
      const bindings = this.index.get(root) ?? [];
      if (bindings.at(-1) !== binding) bindings.push(binding);
      this.index.set(root, bindings);
    }
  }

  delete(binding: CompiledBinding): void {
    if (binding.receiver.sequence) this.sequenceCount--;
    for (const { root } of binding.keys) {
      const bindings = this.bindingsOn(root);
      if (remove(bindings, binding) && !bindings.length) this.index.delete(root);
    }
  }

  /** The bindings on a control, or on any other part of the same stick. */
  bindingsOn(control: Control): CompiledBinding[] {
    return this.index.get(control.root) ?? NO_BINDINGS;
  }

  /** Remembers a press or a release for sequences. Returns the presses that must be routed again. */
  record(state: ControlState): ControlState[] | undefined {
    if (!this.sequenceCount || state.control.shape !== 'button') return;
    return this.history
      .record(state, this.held, this.clock.eventTime)
      .filter(({ control }) => this.bindingsOn(control).some((it) => it.receiver.sequence));
  }

  /** What `binding` would hold now that `state` is down, if the rest of its chord or sequence is there. */
  match(binding: CompiledBinding, state: ControlState): ActiveBinding | undefined {
    const plain = binding.specificity === 1 && !binding.combination.absent.length;
    if (!plain || binding.lastActive?.carrier !== state)
      binding.lastActive = this.gather(binding, state);
    return binding.lastActive;
  }

  /** The bindings that would hear this real control, if the rest of their chords were held. */
  liveBindings(state: ControlState): CompiledBinding[] {
    return this.bindingsOn(state.control).filter((binding) => isLive(binding, state));
  }

  /**
   * Whether a live binding uses this control, for `preventDefault`. A browser shortcut stays the
   * browser's unless each of its modifiers is in the binding, or has a live binding of its own.
   */
  wouldTake(
    state: ControlState,
    modifiers: Modifier[],
    isBound: (m: Modifier) => boolean,
  ): boolean {
    const isDown = ({ modifier }: Control): boolean => modifiers.includes(modifier!);
    return this.bindingsOn(state.control).some((binding) => {
      const { held, absent } = binding.combination;
      const needed = held.filter((control) => !binding.keys.includes(control));
      const isExplained = (modifier: Modifier): boolean =>
        modifier === 'Shift' || needed.some((it) => it.modifier === modifier) || isBound(modifier);
      return (
        isLive(binding, state) &&
        needed.every(isDown) &&
        !absent.some(isDown) &&
        modifiers.every(isExplained)
      );
    });
  }

  private gather(binding: CompiledBinding, last: ControlState): ActiveBinding | undefined {
    const { held, absent } = binding.combination;
    if (absent.some((control) => this.held.some((other) => other.control === control))) return;
    const states: ControlState[] = [];
    for (const control of held) {
      const part =
        control === last.control
          ? last
          : this.held.find((other) => other.control === control && canJoin(binding, other, last));
      if (!part) return;
      states.push(part);
    }
    if (binding.receiver.sequence) {
      const steps = this.history.match(binding.receiver, last, this.clock.eventTime);
      if (steps === undefined) return;
      binding.specificity = held.length + steps;
    }
    return { binding, states, carrier: states[held.indexOf(binding.carrier)] };
  }
}

const isLive = (binding: CompiledBinding, state: ControlState): boolean =>
  binding.hears(state.device) &&
  binding.keys.some((key) => overlaps(key, state.control)) &&
  !binding.receiver.refusal(state);

/** Whether `part`, already held, can be in a chord that `last` completes. */
function canJoin(binding: CompiledBinding, part: ControlState, last: ControlState): boolean {
  const { receiver } = binding;
  if (!binding.hears(part.device) || !binding.isHeld(part)) return false;
  if (part.control.modifier) return true;
  const onTwoPads =
    part.device.kind === 'gamepad' && last.device.kind === 'gamepad' && part.device !== last.device;
  const isConsumed = part.holders.some(
    ({
      binding: {
        receiver: { owner },
      },
    }) => owner.consumes && owner.priority > receiver.owner.priority,
  );
  return (
    !onTwoPads &&
    !isConsumed &&
    !part.claimedBy &&
    !receiver.refusal(part) &&
    (receiver.picksUp || part.pressedAfter(receiver.since(part)))
  );
}
