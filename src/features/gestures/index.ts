import { viewFeature, type Feature } from '../../feature';
import { shape } from '../../util/checks';
import { Gestures } from './gestures';
import { RULES, type GestureOptions } from './options';
import { Recognisers } from './recognisers';

export type { ContinuousGesture, Gesture, InstantGesture } from './gesture';
export type { GestureEvent, GestureName } from './gesture';
export type { GestureArea, Gestures } from './gestures';
export type { GestureOptions };

/** What `gesturesFeature` adds to `configure`. */
export interface GesturesConfig {
  /** What counts as each gesture. Those left out stay as they are. */
  gestures?: GestureOptions;
}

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
  options: {
    gestures: {
      rule: /* @__PURE__ */ shape(RULES),
      apply: (recognisers, options: GestureOptions) => recognisers.configure(options),
    },
  },
};
