import type { Control, DeviceKind } from '../devices/controls';
import type { ActiveBinding } from './compiled-binding';

/** The `player` of a device that has not joined. */
export const NO_PLAYER = -1;

/** A numbered control of a pad, and the standard name that it also goes by. */
export interface LayoutEntry {
  readonly standard: Control;
  readonly numbered: Control;
}

/** One actual device: a pad, the mouse, half of the keyboard, a finger, an on-screen stick. */
export class Device {
  player = 0;
  /** Its diagonals reach 1, 1, and are not shortened to a length of 1. */
  square = false;
  /** Its values are noisy, so each action's dead zone applies to them. */
  usesDeadZone: boolean;
  /** Only for a pad with no standard mapping. */
  layout: readonly LayoutEntry[] | undefined = undefined;
  private readonly states = new Map<Control, ControlState>();

  constructor(
    readonly kind: DeviceKind,
    /**
     * A virtual device, such as an on-screen stick, stands in for a pad. It drives the actions that
     * have a control among their defaults, even after rebinding.
     */
    readonly virtual = false,
  ) {
    this.usesDeadZone = kind === 'gamepad';
  }

  stateOf(control: Control): ControlState {
    let state = this.states.get(control);
    if (!state) this.states.set(control, (state = new ControlState(control, this)));
    return state;
  }
}

/** A connected pad. */
export interface PadInfo {
  /** As `Gamepad.id`. */
  readonly id: string;
  /** Its index in `navigator.getGamepads()`. */
  readonly slot: number;
}

export class Pad extends Device implements PadInfo {
  /** How many axes and buttons it has, if it has no standard mapping. @internal */
  counts: [axes: number, buttons: number] | undefined;

  constructor(
    readonly id: string,
    readonly slot: number,
  ) {
    super('gamepad');
  }
}

/** One control on one device. This is the only record of whether it is down, and of who holds it. */
export class ControlState {
  x = 0;
  y = 0;
  /** Away from rest. */
  active = false;
  /** Far enough from rest to count as a button. */
  down = false;
  /** The number of the event that pressed it, or -1 if it was found held or has been cancelled. */
  pressId = -1;
  /** What took this press ahead of all bindings. */
  claimedBy: string | undefined = undefined;
  /** It lost a holder while away from rest, so its next movement is routed again. @internal */
  needsReroute = false;
  /** @internal */
  readonly holders: ActiveBinding[] = [];
  /** The states of its axes and halves. */
  readonly parts: ControlState[];

  /** @internal */
  constructor(
    readonly control: Control,
    readonly device: Device,
  ) {
    this.parts = control.parts.map((part) => device.stateOf(part));
  }

  /** Whether its press came after a listener started to hear, at `clock.lastEventId`. */
  pressedAfter(eventId: number): boolean {
    return isAfter(this, eventId);
  }
}

/** A listener never gets a press that began before it started to hear. */
export const isAfter = (press: { pressId: number }, eventId: number): boolean =>
  press.pressId > eventId;

/** A press as a game sees it. */
export interface Press {
  /** The control's name, such as `KeyW` or `Pad.South`. */
  readonly control: string;
  readonly device: DeviceKind;
  /** -1 for a device that has not joined. */
  readonly player: number;
}

export const pressOf = ({ control, device }: ControlState): Press => ({
  control: control.name,
  device: device.kind,
  player: device.player,
});
