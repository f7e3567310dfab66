import type { Combination } from '../actions/combinations';
import type { Control } from '../devices/controls';
import type { Signal } from './device';

/** Why a binding cannot hear a control at all. */
export type Refusal = 'disabled' | 'paused' | 'blocked' | 'player';

/** Whatever the processor gives presses to: an action's collector. */
export interface Receiver {
  readonly name: string;
  /** Higher ranks are offered a press first. */
  readonly rank: number;
  /** Keeps what it takes from lower ranks. */
  readonly consumes: boolean;
  /** Reads how far a control is pushed, and not only whether it is down. */
  readonly analog: boolean;
  /** Takes controls that were already held. */
  readonly picksUp: boolean;
  /** The last sequence number from before it started hearing. */
  readonly since: number;
  /** What must have been pressed just before, oldest first, and how quickly. */
  readonly sequence: { steps: Control[][]; within: number } | undefined;
  readonly grips: Grip[];
  /** Without a signal: whether it is deaf to all of them. */
  refuses(signal?: Signal): Refusal | undefined;
  /** Its grips, or their values, have changed. */
  update(lost?: Grip, cancelled?: boolean): void;
}

/** One way for controls to reach a receiver. */
export class Link {
  /** The controls whose press can complete it. Modifiers must come first, so they are not. */
  readonly keys: Control[];
  /** The control whose value it carries. */
  readonly carrier: Control;
  /** The most specific links take a press. */
  readonly specificity: number;
  /** Used again when the same control is pressed again. */
  lastGrip: Grip | undefined = undefined;

  constructor(
    readonly receiver: Receiver,
    readonly combination: Combination,
    /** For on-screen controls, and not for real devices. */
    readonly virtual: boolean,
  ) {
    const { held } = combination;
    const keys = held.filter((control) => !control.modifier);
    this.keys = keys.length ? keys : held;
    this.carrier = held.find((control) => control.shape !== 'button') ?? held[held.length - 1];
    this.specificity = held.length + (receiver.sequence?.steps.length ?? 0);
  }

  /** Whether this signal, as one of its parts, is pushed far enough. */
  isHeld(signal: Signal): boolean {
    return this.receiver.analog && signal.control === this.carrier ? signal.active : signal.down;
  }
}

/** A link's hold on actual signals, from their press until one comes up or it is cancelled. */
export interface Grip {
  readonly link: Link;
  readonly signals: Signal[];
  readonly carrier: Signal;
}
