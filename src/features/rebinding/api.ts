import type { ActionDefinition, Binding, DeviceIdentity, FeatureId } from '../../feature';

/** Where a player has put an on-screen control, in the units of its options. */
export interface TouchLayout {
  x?: number;
  y?: number;
  radius?: number;
}

/** Which way the view is longer. */
export type Orientation = 'portrait' | 'landscape';

/** What rebinding needs to know of the controls that work menus. */
export interface MenuBindings {
  /** Cancels a capture from the other device. Its siblings are the rest of the menu controls. */
  readonly back: ActionDefinition;
  /** The game's defaults for a menu control, and `undefined` for any other action. */
  defaultsOf(action: ActionDefinition, swapped: boolean): readonly Binding[] | undefined;
  /** Picks the pads that have confirm and Back swapped, if the game goes by each pad's family. */
  readonly isSwapped: ((device: DeviceIdentity) => boolean) | undefined;
}

/** What other features may use of rebinding. */
export interface RebindingApi {
  /** Goes up with each change to what the player has set. */
  readonly revision: number;
  /** Where the player has put the on-screen control of this name, if they have moved it. @defaultValue the view's orientation */
  layoutOf(name: string, orientation?: Orientation): Readonly<TouchLayout> | undefined;
  /** Puts the player's changes on top of these. Call it again whenever they have changed. */
  supplyMenuBindings(menu: MenuBindings): void;
}

export const rebindingId: FeatureId<RebindingApi> = { name: 'rebindingFeature' };
