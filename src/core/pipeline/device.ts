import type { Control, DeviceKind } from '../devices/controls';
import type { Grip } from './compiled-binding';

/** The `player` of a device that has not joined. */
export const NO_PLAYER = -1;

/** One actual device: a pad, the mouse, half of the keyboard, a finger, an on-screen stick. */
export class Source {
  player = 0;
  /** An on-screen control's corners reach 1, 1. */
  square = false;
  private readonly signals = new Map<Control, Signal>();

  constructor(
    readonly kind: DeviceKind,
    /** On-screen controls stand in for a pad's, and go by default bindings. */
    readonly virtual = false,
  ) {}

  signal(control: Control): Signal {
    let signal = this.signals.get(control);
    if (!signal) this.signals.set(control, (signal = new Signal(control, this)));
    return signal;
  }
}

/** One control on one device: the only record of whether it is down, and of who holds it. */
export class Signal {
  x = 0;
  y = 0;
  /** Away from rest. */
  active = false;
  /** Far enough from rest to count as a button. */
  down = false;
  /** The sequence number of its press, or -1 if that was not seen. */
  pressedAt = -1;
  /** Who took this press ahead of all bindings. */
  claimedBy: string | undefined = undefined;
  /** It lost a holder while away from rest, so its next movement is offered again. */
  orphaned = false;
  readonly grips: Grip[] = [];
  readonly views: Signal[];

  constructor(
    readonly control: Control,
    readonly source: Source,
  ) {
    this.views = control.views.map((view) => source.signal(view));
  }
}

/** A press as a game sees it. */
export interface Press {
  /** The control's name, such as `KeyW` or `Pad.South`. */
  readonly control: string;
  readonly device: DeviceKind;
  /** -1 for a device that has not joined. */
  readonly player: number;
}

export const pressOf = ({ control, source }: Signal): Press => ({
  control: control.name,
  device: source.kind,
  player: source.player,
});
