import type { Players } from 'phaser-input-system';
import { NO_PLAYER, Pad, activitySnapshot, restoreDevices } from 'phaser-input-system/feature';
import type { GameLink } from './game-link';

/** The pads, their players and the device in use, as plain data. */
export type Seating = Players['seating'];

export function seatingOf({ players, input }: GameLink): Seating {
  if (players) return players.seating;
  return {
    pads: input.devices.pads
      .filter((pad) => !!pad)
      .map(({ id, slot, player }) => ({ id, slot, player, joined: false, connected: true })),
    keyboard: NO_PLAYER,
    everJoining: false,
    ...activitySnapshot(input.activity),
  };
}

/** In a game without the players feature, every pad is player 0's. */
export function restoreSeating({ players, input }: GameLink, seating: Seating): void {
  if (players) return void (players.seating = seating);
  const pads = seating.pads.filter((it) => it.connected).map(({ id, slot }) => new Pad(id, slot));
  input.dispatcher.batch(() => restoreDevices(input, pads, seating));
}
