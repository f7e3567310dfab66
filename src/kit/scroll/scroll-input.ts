import type {
  InputSystemPlugin,
  Point,
  PointerTarget,
  TouchRecord,
  View,
} from 'phaser-input-system';
import { NOTCH_PIXELS, SLOP } from '../../util/feel';
import { length, newPoint } from '../../util/math';
import { $outer, $scrollBy } from '../internal';
import { Momentum } from './momentum';
import type { ScrollAxis, ScrollView } from './scroll-view';

/** How far in from an edge a drag starts to scroll: pixels, and at most this share of the size. */
const EDGE = 48;
const EDGE_SHARE = 0.25;
/** Pixels a millisecond, at the very edge. */
const EDGE_SPEED = 0.8;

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

/** Scrolls a view by the wheel, and by a drag that coasts on after it is let go. */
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

  get scrollRange(): number {
    const { list, view } = this;
    return (Math.max(list.maxScrollX, list.maxScrollY) * view.bounds(list).height) / list.height;
  }

  /** `view.claim` also checks that it is shown, and that no menu covers it. */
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
    list[$scrollBy](-step.x, -step.y);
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
    for (let list: ScrollView | undefined = this.list; list; list = list[$outer]) {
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
    list[$scrollBy](-x, -y);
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
    const outer = list[$outer];
    return max > 0 && !(atEnd && (across ? outer?.maxScrollX : outer?.maxScrollY));
  }
}

/** From -1 at one edge, through 0 for most of the way, to 1 at the other. */
function pull(at: number, size: number): number {
  const band = Math.min(EDGE, size * EDGE_SHARE);
  return (Math.sign(at) * Math.max(0, Math.abs(at) - size / 2 + band)) / band;
}

/** Scrolls while something is dragged near an edge. */
export function scrollForDrags(
  list: ScrollView,
  { drags, view }: InputSystemPlugin,
  ms: number,
): void {
  for (let i = 0; i < drags.length; i++) {
    if (!drags[i].touch || !view.hits(list, drags[i])) continue;
    const local = view.toLocal(drags[i], list, shift);
    const reach = EDGE_SPEED * ms;
    return void list[$scrollBy](
      pull(local.x, list.width) * reach,
      pull(local.y, list.height) * reach,
    );
  }
}

/** Tells focus that a pointer gave from focus that keys, a pad or the game gave. */
export class PointerWatch {
  private readonly last = newPoint();

  constructor(private readonly input: InputSystemPlugin) {}

  /** Call at the end of each step. */
  endStep(): void {
    this.last.x = this.input.pointer.x;
    this.last.y = this.input.pointer.y;
  }

  /** Whether a pointer is pressing on the object, or has moved onto it in this step. */
  isOn(object: Phaser.GameObjects.GameObject): boolean {
    const { pointer, touches, view } = this.input;
    const moved = pointer.x !== this.last.x || pointer.y !== this.last.y;
    return [...touches, ...(moved ? [pointer] : [])].some((point) => view.hits(object, point));
  }
}
