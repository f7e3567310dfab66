import type { Feature } from '../../feature';
import { Players } from './players';

export type { JoinOptions, Players, RumbleOptions } from './players';
export type { PlayersSnapshot } from './assignments';

/** What `playersFeature` adds to `this.inputSystem`. */
export interface PlayersMembers {
  /** Who holds which device. */
  readonly players: Players;
}

/** What `playersFeature` adds to `inputSystem.on`. */
export interface PlayersEvents {
  join: [player: number];
  leave: [player: number];
  /** A player's pad was unplugged. The player stays, and waits for it. */
  disconnect: [player: number];
  reconnect: [player: number];
}

/** Local multiplayer: gives pads and half of the keyboard to players, and rumbles their pads. */
export const playersFeature: Feature<Players> = {
  name: 'playersFeature',
  setup: (input) => new Players(input),
  members: { players: (players) => players },
  events: ['join', 'leave', 'disconnect', 'reconnect'],
};
