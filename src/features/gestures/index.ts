import { viewFeature, type Feature } from '../../feature';
import { Gestures } from './gestures';
import { Recognisers } from './recognisers';

export type { ContinuousGesture, Gesture, InstantGesture } from './gesture';
export type { GestureEvent, GestureName } from './gesture';
export type { GestureArea, Gestures } from './gestures';

/** What `gesturesFeature` adds to `this.inputSystem`. */
export interface GesturesMembers {
  /** Taps, flicks, pans, pinches and turns. Its listeners end with the scene. */
  readonly gestures: Gestures;
}

/** `inputSystem.gestures`, and the `Gesture.*` controls. */
export const gesturesFeature: Feature<Recognisers> = {
  name: 'gesturesFeature',
  needs: [viewFeature],
  setup: (input) => new Recognisers(input),
  members: { gestures: (recognisers, scene) => new Gestures(recognisers, scene) },
};
