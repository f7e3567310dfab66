import { MOUSE_ID } from '../devices/control-names';
import type { DeviceEvent } from '../devices/device-queue';
import type { Point } from '../../util/math';
import type { Contender } from './pointers';

/** A finger, or a held mouse button. Positions are in game pixels, from the view's top left. */
export class TouchRecord implements Point {
  /** The lowest free number from 0, or -1 for the mouse. */
  readonly id: number;
  readonly isMouse: boolean;
  /** As `MouseEvent.button`. 0 for a finger. */
  readonly button: number;
  x: number;
  y: number;
  startX: number;
  startY: number;
  /** Movement on this frame. */
  dx = 0;
  dy = 0;
  /** Movement in the latest event, for a contender's `move`. */
  stepX = 0;
  stepY = 0;
  /** All movement since it began, leaving out any that came of the view resizing under it. */
  travelX = 0;
  travelY = 0;
  readonly beginTime: number;
  updateTime: number;
  /** 0 to 1, where the screen can tell. */
  force: number;
  /** An ended or cancelled touch stays listed for that frame. */
  phase: 'begin' | 'held' | 'end' | 'cancel' = 'begin';
  /** Who still has it or wants it, in order of precedence. @internal */
  contenders: Contender[] = [];
  /** Those of them that have had `begin`, and neither `end` nor `cancel`. @internal */
  readonly engaged = new Set<Contender>();

  /** @internal */
  constructor(event: DeviceEvent, time: number) {
    this.id = event.id;
    this.isMouse = event.id === MOUSE_ID;
    this.button = event.button;
    this.x = this.startX = event.x;
    this.y = this.startY = event.y;
    this.beginTime = this.updateTime = time;
    this.force = event.force;
  }

  get down(): boolean {
    return this.phase === 'begin' || this.phase === 'held';
  }

  /** Who has it: `game`, `stick`, `button`, `screen`, `drag` and so on, or `none`. */
  get owner(): string {
    return this.contenders[0]?.name ?? 'none';
  }
}

/** Where a touch began, in the view as it is now. */
export const startOf = (touch: TouchRecord): Point => ({
  x: touch.x - touch.travelX,
  y: touch.y - touch.travelY,
});
