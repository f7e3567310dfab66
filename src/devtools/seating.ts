import type { Players } from 'phaser-input-system';
import { NO_PLAYER, Pad } from 'phaser-input-system/feature';
import type { GameLink } from './game-link';

/** The pads, their players and the device in use, as plain data. */
export type Seating = Players['seating'];

export function seatingOf({ players, input }: GameLink): Seating {
  if (players) return players.seating;
  const { hostUsed, device, lastUsed } = input.activity;
  return {
    pads: input.devices.pads
      .filter((pad) => !!pad)
      .map(({ id, slot, player }) => ({ id, slot, player, joined: false, connected: true })),
    keyboard: NO_PLAYER,
    everJoining: false,
    hostUsed,
    device,
    lastUsed: lastUsed instanceof Pad ? lastUsed.slot : (lastUsed?.kind ?? null),
  };
}

/** In a game without the players feature, every pad is player 0's. */
export function restoreSeating({ players, input }: GameLink, seating: Seating): void {
  if (players) return void (players.seating = seating);
  const { devices, processor, activity, dispatcher, scenes } = input;
  const { hostUsed, device, lastUsed } = seating;
  dispatcher.batch(() => {
    for (const pad of devices.pads.splice(0)) if (pad) processor.cancelDevice(pad);
    for (const { id, slot, connected } of seating.pads)
      if (connected) devices.pads[slot] = new Pad(id, slot);
    const recent = [devices.mouse, devices.touch, devices.keyboard, ...devices.pads].filter(
      (it) => it && (it instanceof Pad ? it.slot : it.kind) === lastUsed,
    );
    Object.assign(activity, { hostUsed, device, recent, mouseTravel: 0 });
    scenes.announce('devicechange', device);
  });
}
