import type { Feature } from '../../feature';
import { TiltSensor, type Tilt } from './tilt-sensor';

export type { Tilt, TiltStatus } from './tilt-sensor';

/** What `tiltFeature` adds to `this.inputSystem`. */
export interface TiltMembers {
  /** The sensor behind the control `Motion.Tilt`. */
  readonly tilt: Tilt;
}

/** The vector `Motion.Tilt`: how far the phone has been tipped from the way that it is held. */
export const tiltFeature: Feature<Tilt> = {
  name: 'tiltFeature',
  setup: (input) => new TiltSensor(input),
  members: { tilt: (sensor) => sensor },
};
