import type { Point, PointerTarget, TouchRecord, View } from 'phaser-input-system';
import { NOTCH_PIXELS, SLOP } from '../../util/feel';
import { length, newPoint } from '../../util/math';
import { Momentum } from './momentum';
import type { ScrollAxis, ScrollView } from './scroll-view';

const from = newPoint();
const shift = newPoint();

/** Turns movement in the view into movement in an object's own space. The result is reused. */
export function localShift(
  view: View,
  object: Phaser.GameObjects.GameObject,
  at: Point,
  dx: number,
  dy: number,
): Point {
  view.toLocal(at, object, shift);
  from.x = at.x - dx;
  from.y = at.y - dy;
  view.toLocal(from, object, from);
  shift.x -= from.x;
  shift.y -= from.y;
  return shift;
}

/** A scroll view's share of pointers: the wheel, and a drag that coasts on. */
export class ScrollInput implements PointerTarget {
  readonly name = 'scroll';
  readonly yields = true;
  readonly momentum = new Momentum();
  /** The touch that is scrolling it. */
  touch: TouchRecord | undefined;

  constructor(
    private readonly list: ScrollView,
    private readonly view: View,
  ) {}

  /** Unset while everything fits, so that items inside are picked up in any direction. */
  get axis(): ScrollAxis | undefined {
    const { maxScrollX, maxScrollY } = this.list;
    return maxScrollX ? (maxScrollY ? 'both' : 'x') : maxScrollY ? 'y' : undefined;
  }

  /** `claim` adds the rest: that it is shown, and that no menu covers it. */
  isLive(): boolean {
    return this.list.active;
  }

  begin(touch: TouchRecord): void {
    // A touch that stops the list is not aimed at the row that happens to be passing.
    if (this.momentum.coasting) this.take(touch);
  }

  move(touch: TouchRecord): void {
    const { list, view, momentum } = this;
    const fresh = !this.touch && this.wants(touch);
    if (fresh) this.take(touch);
    if (touch !== this.touch) return;
    const { stepX, stepY, travelX, travelY } = touch;
    const step = localShift(view, list, touch, fresh ? travelX : stepX, fresh ? travelY : stepY);
    momentum.track(step, touch.updateTime);
    list.scrollBy(-step.x, -step.y);
  }

  end(touch: TouchRecord): void {
    if (touch === this.touch && this.list.options.inertia !== false)
      this.momentum.release(touch.updateTime);
    this.cancel(touch);
  }

  cancel(touch: TouchRecord): void {
    if (touch === this.touch) this.touch = undefined;
  }

  /** What is left at the end of a list goes to the scroll view around it. */
  wheel({ dx, dy }: { dx: number; dy: number }): void {
    for (let list: ScrollView | undefined = this.list; list; list = list.outer) {
      const { scrollX, scrollY } = list;
      const scale = this.view.bounds(list).height / list.height;
      const notch = (NOTCH_PIXELS * this.view.viewport.pixelSize) / scale;
      const sideways = list.options.axis === 'x' && Math.abs(dy) > Math.abs(dx);
      list.scrollTo(scrollX + (sideways ? dy : dx) * notch, scrollY + dy * notch);
      if (list.scrollX !== scrollX || list.scrollY !== scrollY) return;
    }
  }

  coast(time: number): void {
    const { list, momentum } = this;
    if (!momentum.coasting) return;
    const { x, y } = momentum.coast(time, shift);
    const { scrollX, scrollY } = list;
    list.scrollBy(-x, -y);
    if (x && list.scrollX === scrollX) momentum.velocity.x = 0;
    if (y && list.scrollY === scrollY) momentum.velocity.y = 0;
    // Text is blurred between pixels.
    if (!momentum.coasting) list.scrollTo(Math.round(list.scrollX), Math.round(list.scrollY));
  }

  private take(touch: TouchRecord): void {
    this.touch = touch;
    this.momentum.grab(touch.beginTime);
    this.view.win(touch, this);
  }

  private wants(touch: TouchRecord): boolean {
    const { list, view } = this;
    const { travelX, travelY } = touch;
    if (length(travelX, travelY) <= SLOP * view.viewport.pixelSize) return false;
    // A mouse has the wheel, so on an item it always means to drag.
    if (touch.isMouse && touch.owner === 'drag') return false;
    const { x, y } = localShift(view, list, touch, travelX, travelY);
    const across = Math.abs(x) > Math.abs(y);
    const [push, at, max] = across
      ? [x, list.scrollX, list.maxScrollX]
      : [y, list.scrollY, list.maxScrollY];
    const atEnd = push > 0 ? at <= 0 : at >= max;
    const { outer } = list;
    return max > 0 && !(atEnd && (across ? outer?.maxScrollX : outer?.maxScrollY));
  }
}
