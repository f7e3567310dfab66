import { viewFeature, type Feature } from '../../feature';
import { Bindings } from './bindings';
import type { BindingsProblem } from './saved-format';
import { BindingStore } from './store';

export type { PadLayout } from '../../feature';
export type { Orientation, TouchLayout } from './api';
export type { Bindings, ResetOptions, SetOptions } from './bindings';
export type { CaptureOptions, CaptureResult } from './capture';
export type { Conflict, ConflictPolicy } from './conflicts';
export type { AdjustableOptions } from './entries';
export type { Preview } from './proposal';
export type { BindingsProblem } from './saved-format';
export { captureShapeOf } from './capture';
export { directionsOf } from './slots';

/** What `rebindingFeature` adds to `this.inputSystem`. */
export interface RebindingMembers {
  /** The whole game's bindings. A capture that is started here ends with this scene. */
  readonly bindings: Bindings;
}

/** What `rebindingFeature` adds to `configure`. */
export interface RebindingConfig {
  /** Saves the player's bindings in `localStorage` under this key, and restores them now. */
  storageKey?: string;
}

/** What `rebindingFeature` adds to `inputSystem.on`. */
export interface RebindingEvents {
  /** Saved bindings could not be read or written. With no listener, it is a console warning. */
  bindingsproblem: [problem: BindingsProblem];
}

/** Lets players change their bindings, and saves the changes. */
export const rebindingFeature: Feature<BindingStore> = {
  name: 'rebindingFeature',
  needs: [viewFeature],
  setup: (input) => new BindingStore(input),
  members: {
    bindings: (store, { scene }) => new Bindings(store, scene),
  },
  options: {
    storageKey: {
      rule: [(value) => typeof value === 'string' && !!value, 'a name such as "my-game.bindings"'],
      apply: (store, key: string) => store.useStorage(key),
    },
  },
  events: ['bindingsproblem'],
};
