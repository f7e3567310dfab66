import type { InputDevice } from '../../core/actions/combinations';
import type { DeviceKind } from '../../core/devices/controls';
import { Pad, type PadInfo, type Seats } from './assignments';
import { NO_PLAYER } from '../../core/pipeline/device';

/** Who holds which device, as plain data for a recording. */
export interface Seating {
  pads: (PadInfo & { player: number; joined: boolean; connected: boolean })[];
  /** The player of the keyboard's second half, or -1. */
  keyboard: number;
  everJoining: boolean;
  /** Player 0 has used the keyboard, the mouse or touch. */
  hostUsed: boolean;
  device: InputDevice;
  /** A number is a pad's slot. */
  lastUsed: DeviceKind | number | null;
}

/** @internal */
export function seatingOf(seats: Seats): Seating {
  const { hostUsed, device, lastUsed } = seats.pipeline.activity;
  return {
    pads: (seats.movable.slice(1) as Pad[]).map((pad) => ({
      id: pad.id,
      slot: pad.slot,
      player: pad.player,
      joined: seats.decided.has(pad),
      connected: seats.pads.includes(pad),
    })),
    keyboard: seats.secondHalf.player || NO_PLAYER,
    everJoining: seats.everJoining,
    hostUsed,
    device,
    lastUsed: lastUsed instanceof Pad ? lastUsed.slot : (lastUsed?.kind ?? null),
  };
}

/** @internal */
export function restoreSeating(seats: Seats, seating: Seating): void {
  const { processor, activity, intake } = seats.pipeline;
  const { hostUsed, device, lastUsed } = seating;
  for (const pad of seats.pads) if (pad) processor.cancelSource(pad);
  seats.pads = [];
  seats.lost = [];
  for (const { id, slot, player, joined, connected } of seating.pads) {
    const pad = Object.assign(new Pad(id, slot), { player });
    if (joined) seats.decided.add(pad);
    if (connected) seats.pads[slot] = pad;
    else seats.lost.push(pad);
  }
  seats.secondHalf.player = seating.keyboard;
  seats.everJoining = seating.everJoining;
  const recent = [intake.mouse, intake.touch, seats.keyboard, ...seats.pads].filter(
    (source) => source && (source instanceof Pad ? source.slot : source.kind) === lastUsed,
  );
  Object.assign(activity, { hostUsed, device, recent, travel: 0 });
  seats.pipeline.audiences.announce('devicechange', device);
}
