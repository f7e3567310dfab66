import type { Point } from '../../util/math';

export const CONTINUOUS = ['pinch', 'rotate', 'pan'] as const;
export const GESTURES = ['tap', 'doubletap', 'longpress', 'flick', ...CONTINUOUS] as const;

/** Gestures that happen at one moment. */
export type InstantGesture = 'tap' | 'doubletap' | 'longpress' | 'flick';
/** Gestures that last. Each also has a `…start` and an `…end` event. */
export type ContinuousGesture = 'pinch' | 'rotate' | 'pan';
export type GestureName = InstantGesture | ContinuousGesture;
export type GestureEvent = GestureName | `${ContinuousGesture}${'start' | 'end'}`;

/** One gesture. A continuous one is the same object from its start to its end. */
export class Gesture implements Point {
  /** Its centre, in game pixels from the view's top left. */
  x = 0;
  y = 0;
  /** The mouse button that made it, as `MouseEvent.button`. 0 for fingers and trackpads. */
  button = 0;
  /** Whether a mouse or a trackpad made it. */
  isMouse = false;
  /** Pan: movement on this frame. Flick: its movement in the last `flickTime`. */
  dx = 0;
  dy = 0;
  /** Pinch: the fingers' distance over their starting distance. */
  scale = 1;
  /** Pinch: this frame's `scale` minus the last's. */
  deltaScale = 0;
  /** Pinch: this frame's `scale` over the last's, as in `camera.zoom *= g.ratio`. */
  ratio = 1;
  /** Rotate: radians turned since the start, past a full turn if need be. Flick: its direction. */
  angle = 0;
  /** Rotate: radians turned on this frame. */
  deltaAngle = 0;
  /** Flick and pan: game pixels per second. A pan's is 0 once the fingers have rested. */
  velocityX = 0;
  velocityY = 0;
  /** Pan: how many fingers are making it. */
  fingers = 1;
  /** Set on the end event when it was interrupted, and not finished by the player. */
  cancelled = false;

  constructor(
    readonly name: GestureName,
    at: Point & { button?: number; isMouse?: boolean },
  ) {
    this.x = at.x;
    this.y = at.y;
    this.button = at.button ?? 0;
    this.isMouse = !!at.isMouse;
  }
}

/** Where recognisers report to. */
export interface GestureSink {
  /** An instant gesture, or a continuous one's first and later changes. One that is reported late has the number of its event. */
  report(gesture: Gesture, eventId?: number): void;
  finish(gesture: Gesture, cancelled: boolean): void;
}

/** Whoever a recogniser works for: the bindings, a scene, or one of its tags. */
export interface GestureClient extends GestureSink {
  isLive(): boolean;
  /** Whether it wants touches that begin here. */
  covers(point: Point): boolean;
  /** Whether it has a use for a pinch or a turn, and so may take a finger from a drag for one. */
  wantsPair(): boolean;
}
