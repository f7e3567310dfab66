import type { Combination } from '../actions/combinations';
import type { Control } from '../devices/controls';
import type { ControlState, Device } from './device';

/**
 * Why something cannot hear: it is turned off, its scene or the game is paused, one of Phaser's
 * `enabled` flags is off, a menu or a capture is in the way, or the device is another player's.
 * `renamed` is for a pad with no standard mapping: the map hears this press under its other name.
 */
export type Refusal = 'disabled' | 'paused' | 'locked' | 'blocked' | 'player' | 'renamed';

/** What the processor needs to know of a handle. */
export interface ReceiverOwner {
  /** Higher priorities are offered a press first. */
  readonly priority: number;
  /** Keeps what it takes from lower priorities. */
  readonly consumes: boolean;
  /** Its callbacks run inside the browser's own event. */
  readonly immediate: boolean;
}

/** What the processor gives presses to: an action's collector. */
export interface Receiver {
  readonly name: string;
  readonly owner: ReceiverOwner;
  /** The same for all actions of a map, even if they are in several handles, as the menus' are. */
  readonly mapKey: unknown;
  /** Reads how far a control is pushed, and not only whether it is down. */
  readonly analog: boolean;
  /** Takes controls that were already held. */
  readonly picksUp: boolean;
  /** What must have been pressed just before, oldest first, and how quickly. A step lists the ways to make it. */
  readonly sequence: { steps: Control[][][]; within: number } | undefined;
  readonly active: ActiveBinding[];
  /** The number of the last event from before it started to hear this control's device. */
  since(state: ControlState): number;
  /** Why it cannot hear this control, or without one, any control. */
  refusal(state?: ControlState): Refusal | undefined;
  /** Its active bindings, or their values, have changed. */
  update(lost?: ActiveBinding, cancelled?: boolean): void;
}

/** One combination of controls that reaches a receiver. */
export class CompiledBinding {
  /** The controls whose press can complete it. Modifiers must come first, so they are left out. */
  readonly keys: Control[];
  /** The control that gives it its value. */
  readonly carrier: Control;
  /** How many controls and steps it needs. The most specific bindings take a press. */
  specificity: number;
  /** Reused when the same control is pressed again, to make no garbage. */
  lastActive: ActiveBinding | undefined = undefined;

  constructor(
    readonly receiver: Receiver,
    readonly combination: Combination,
    /** It hears virtual devices, and not real ones. */
    readonly virtual: boolean,
    private readonly appliesTo?: (device: Device) => boolean,
  ) {
    const { held } = combination;
    const keys = held.filter((control) => !control.modifier);
    this.keys = keys.length ? keys : held;
    this.carrier = held.find((control) => control.shape !== 'button') ?? held[held.length - 1];
    this.specificity = held.length + (receiver.sequence?.steps.length ?? 0);
  }

  hears(device: Device): boolean {
    return device.virtual === this.virtual && this.appliesTo?.(device) !== false;
  }

  /** Whether one of its controls is pushed far enough. */
  isHeld(state: ControlState): boolean {
    if (state.device.layout && this.combination.assumesStandard) return false;
    return this.receiver.analog && state.control === this.carrier ? state.active : state.down;
  }
}

/** A binding whose controls are held. It lasts until one of them comes up, or it is cancelled. */
export interface ActiveBinding {
  readonly binding: CompiledBinding;
  readonly states: ControlState[];
  readonly carrier: ControlState;
}
