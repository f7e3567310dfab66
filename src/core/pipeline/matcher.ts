import { remove } from '../../util/list';
import type { Modifier } from '../devices/control-names';
import { overlaps, type Control } from '../devices/controls';
import type { Clock } from './clock';
import type { ActiveBinding, CompiledBinding, Receiver } from './compiled-binding';
import { isAfter, type ControlState } from './device';

const HISTORY_LENGTH = 64;
const NO_BINDINGS: CompiledBinding[] = [];

/** Knows all bindings and which controls are held, and so which bindings are satisfied. */
export class Matcher {
  /** Every control that is away from rest. */
  readonly held: ControlState[] = [];
  private readonly index = new Map<Control, CompiledBinding[]>();
  /** The latest presses, kept only while some binding has a sequence. */
  private readonly history: { state: ControlState; time: number; pressId: number }[] = [];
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

  /** Remembers a press that has been routed, as a possible step of a sequence. */
  record(state: ControlState): void {
    if (!this.sequenceCount || state.control.shape !== 'button') return;
    const { eventTime: time, eventId: pressId } = this.clock;
    if (this.history.push({ state, time, pressId }) > HISTORY_LENGTH) this.history.shift();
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
    if (!this.followsSequence(binding.receiver)) return;
    return { binding, states, carrier: states[held.indexOf(binding.carrier)] };
  }

  private followsSequence(receiver: Receiver): boolean {
    if (!receiver.sequence) return true;
    const { steps, within } = receiver.sequence;
    const presses = this.history.filter(
      (press) => isAfter(press, receiver.since(press.state)) && !receiver.refusal(press.state),
    );
    let next = this.clock.eventTime;
    for (let i = steps.length - 1; i >= 0; i--) {
      const press = presses.pop();
      if (!press || next - press.time > within || !steps[i].includes(press.state.control))
        return false;
      next = press.time;
    }
    return true;
  }
}

const isLive = ({ virtual, keys, receiver }: CompiledBinding, state: ControlState): boolean =>
  !virtual && keys.some((key) => overlaps(key, state.control)) && !receiver.refusal(state);

/** Whether `part`, already held, can be in a chord that `last` completes. */
function canJoin(binding: CompiledBinding, part: ControlState, last: ControlState): boolean {
  const { receiver } = binding;
  if (part.device.virtual !== binding.virtual || !binding.isHeld(part)) return false;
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
