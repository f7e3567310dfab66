import type { Point } from '../../util/math';
import { MOUSE_ID } from '../devices/control-names';

/**
 * Something that wants a touch. Several may follow one until a call to `win` cancels the rest.
 * Each `begin` is followed by exactly one `end` or `cancel`.
 */
export interface Contender {
  /** Shown as the touch's `owner`. */
  readonly name: string;
  /** Contenders that share do not cancel each other: the game and its gestures. */
  readonly shares?: boolean;
  /** The way it scrolls, if it does. A drag lets it have a finger that moves that way. */
  readonly axis?: 'x' | 'y' | 'both';
  /** How far it can scroll, in game pixels of the view. */
  readonly scrollRange?: number;
  /** It waits before it takes a touch, and meanwhile the game and its gestures have the touch too. */
  readonly hasActivationDelay?: boolean;
  /** Its `end` runs inside the browser's own event, where it may open a window or use the clipboard. */
  immediate?: boolean;
  /** As the first contender, it presses `Mouse.Left` itself, in `begin`. */
  readonly pressesControl?: boolean;
  /** Checked on every frame: once false, it is cancelled. */
  isLive?(): boolean;
  begin?(touch: TouchRecord): void;
  move?(touch: TouchRecord): void;
  /** Called once a frame while the touch is down. */
  tick?(touch: TouchRecord): void;
  end?(touch: TouchRecord): void;
  cancel?(touch: TouchRecord): void;
}

/** A turn of the wheel in notches, at a point of the view. */
export interface WheelTurn extends Point {
  dx: number;
  dy: number;
}

/** Decides which turns of the wheel are presses of `Mouse.Wheel.Up` and the like. */
export interface WheelPresses {
  /** The direction to press, if this turn makes a press. */
  turn(turn: WheelTurn, time: number): string | undefined;
}

/** Who a pointer press or a wheel turn belongs to. */
export interface PointerOwner {
  /** In order of precedence. */
  contenders: Contender[];
  /** What keeps the press from `Mouse.*` bindings, if anything does. */
  readonly claimedBy?: string;
  /** Gets a wheel turn or a trackpad pinch, in place of the bindings. */
  readonly takeWheel?: (turn: WheelTurn) => void;
}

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
  /** Who still has it or wants it, in order of precedence. The list is replaced, never changed. */
  contenders: Contender[] = [];
  /** Those of them that have had `begin`, and neither `end` nor `cancel`. @internal */
  readonly begun = new Set<Contender>();

  /** @internal */
  constructor(event: Point & { id: number; button: number; force: number }, time: number) {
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

/** The device that a touch, or a pointer's event, is from. */
export const pointerKind = ({ id }: { id: number }): 'mouse' | 'touch' =>
  id === MOUSE_ID ? 'mouse' : 'touch';
