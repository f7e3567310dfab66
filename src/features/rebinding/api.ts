import type { FeatureId } from '../../feature';

/** Where a player has put an on-screen control, in the units of its options. */
export interface TouchLayout {
  x?: number;
  y?: number;
  radius?: number;
}

/** What other features may use of rebinding. */
export interface RebindingApi {
  /** Goes up with each change to what the player has set. */
  readonly revision: number;
  /** Where the player has put the on-screen control of this name, if they have moved it. */
  layoutOf(name: string): Readonly<TouchLayout> | undefined;
}

export const rebindingId: FeatureId<RebindingApi> = { name: 'rebindingFeature' };
