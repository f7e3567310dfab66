import type { InputDevice } from '../actions/combinations';
import type { BindingsProblem } from '../../features/rebinding/problem';
import type { Point } from '../../util/math';
import type { RouteReport } from './route-report';
import type { TouchRecord } from '../pointers/touch';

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

/** News about the whole game, which a scene hears until it stops. */
export interface GameEvents {
  /** The device in use changed, for the game or for one player. */
  devicechange: [device: InputDevice];
  join: [player: number];
  leave: [player: number];
  /** A player's pad was unplugged. */
  disconnect: [player: number];
  /** That pad, or a replacement, is back. */
  reconnect: [player: number];
  /** Bindings, the touch layout or the names of keys changed. */
  bindingschange: [];
  /** Saved bindings could not be read in full, or could not be written. */
  bindingsproblem: [problem: BindingsProblem];
  /** Where a press went, and why. */
  route: [report: RouteReport];
  /** Input for this frame is ready. It comes even while the scene is paused. */
  step: [time: number];
}

/** Everything that `inputSystem.on` can listen for. */
export interface InputEvents extends PointerEvents, GameEvents {}
