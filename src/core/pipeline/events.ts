import type { Point } from '../../util/math';
import type { InputDevice } from '../actions/combinations';
import type { TouchRecord } from '../pointers/touch';
import type { RouteReport } from './route-report';

/** The mouse at one moment, in game pixels. The object is reused, so copy what you keep. */
export interface MouseState extends Point {
  /** Movement in game pixels, or for `wheel`, notches. */
  dx: number;
  dy: number;
  /** As `MouseEvent.button`. */
  button: number;
  /** For `mouseup`: a blur, a pause or a menu ended the press, and not the player. */
  cancelled: boolean;
}

/** Pointer events, which a scene hears while it runs, for pointers that nothing else owns. */
export interface PointerEvents {
  touchbegin: [touch: TouchRecord];
  /** At most once a frame for each touch. */
  touchmove: [touch: TouchRecord];
  touchend: [touch: TouchRecord];
  touchcancel: [touch: TouchRecord];
  mousedown: [mouse: MouseState];
  mousemove: [mouse: MouseState];
  mouseup: [mouse: MouseState];
  doubleclick: [mouse: MouseState];
  wheel: [mouse: MouseState];
}

/** Events about the whole game, which a scene hears until it stops. */
export interface GameEvents {
  /** The device in use changed, for the game or for one player. */
  devicechange: [device: InputDevice];
  /** Bindings, the touch layout or the names of keys changed. */
  bindingschange: [];
  /** Where a press went, and why. */
  route: [report: RouteReport];
  /** Input for this frame is ready. It comes even while the scene is paused. */
  step: [time: number];
}

/** The events of `inputSystem.on` that need no feature. */
export interface CoreEvents extends PointerEvents, GameEvents {}

// A record, so that the compiler notices an event that is missing.
const NAMES: Record<keyof CoreEvents, 1> = {
  touchbegin: 1,
  touchmove: 1,
  touchend: 1,
  touchcancel: 1,
  mousedown: 1,
  mousemove: 1,
  mouseup: 1,
  doubleclick: 1,
  wheel: 1,
  devicechange: 1,
  bindingschange: 1,
  route: 1,
  step: 1,
};

export const CORE_EVENTS = Object.keys(NAMES);
