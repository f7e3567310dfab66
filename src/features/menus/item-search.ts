import { emptyRect, type Rect } from '../../util/math';
import { Box, Layout, nearest, readingOrder, showsIn, type Direction } from '../../util/navigation';
import type { FocusItem } from './focus-item';
import type { ScreenNode } from './screen-node';

/** Where items are. */
export interface ItemSpace {
  /** Whether it is neither hidden, inactive nor destroyed. */
  isUsable(object: object): boolean;
  /** Starts a run of `bounds` calls, during which nothing moves. */
  begin(): void;
  /** Writes its box in the view. False if it is not usable. */
  bounds(object: object, out: Rect): boolean;
  /** The scrolling container that it is in. */
  regionOf(object: object): object | undefined;
}

/** An item, or a scrolling container with the items in it, at its place in reading order. */
class Stop implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  row = 0;

  constructor(readonly content: FocusItem | Stop[]) {}
}

function flatten(stops: Stop[], out: FocusItem[] = []): FocusItem[] {
  for (const { content } of readingOrder(stops)) {
    if (Array.isArray(content)) flatten(content, out);
    else out.push(content);
  }
  return out;
}

/** When an item last had the focus, or 0 if that is forgotten. */
export const lastFocus = ({ focusedAt, node }: FocusItem): number =>
  focusedAt > node.remembersSince ? focusedAt : 0;

/** Finds items by where they are. Each search measures them again, so they may move at any time. */
export class ItemSearch {
  /** Reused, since a menu may have thousands of items. */
  private readonly boxes: Box[] = [];
  /** Each box's item, during a search. */
  private readonly items: (FocusItem | undefined)[] = [];
  private readonly frames = new Map<object, Rect>();
  private readonly layout = new Layout();

  constructor(
    private readonly space: ItemSpace,
    private readonly from: {
      readonly item: FocusItem | undefined;
      readonly rect: Rect;
      readonly scope: ScreenNode[];
    },
  ) {}

  /** The item in sight that is nearest to where the focus is, or was. With none in sight, any. */
  neighbour(): FocusItem | undefined {
    return this.search((boxes, start) => {
      const others = boxes.filter((box) => box !== start);
      const inSight = others.filter((box) => !box.frame || showsIn(box, box.frame));
      return nearest(inSight.length ? inSight : others, start);
    });
  }

  /** The item that an arrow leads to. In another group, that is the member that last had the focus. */
  toward(direction: Direction, wrap: boolean): FocusItem | undefined {
    return this.search((boxes, start) => {
      const layout = this.layout.update(boxes, wrap);
      const itemOf = (box: Box): FocusItem => this.items[box.index]!;
      const usual = layout.next(start, direction);
      const group = usual && itemOf(usual).options.group;
      if (!usual || group === undefined || group === itemOf(start).options.group) return usual;
      const members = boxes.filter(
        (box) => itemOf(box).node === itemOf(usual).node && itemOf(box).options.group === group,
      );
      const last = members.reduce(
        (a, b) => (lastFocus(itemOf(b)) > lastFocus(itemOf(a)) ? b : a),
        usual,
      );
      return layout.allowsShortcut(start, direction, usual, last, new Set(members)) ? last : usual;
    });
  }

  /** Whether an item has scrolled out of sight. */
  isScrolledAway({ object }: FocusItem): boolean {
    const { space } = this;
    const [box, frame] = [emptyRect(), emptyRect()];
    space.begin();
    space.bounds(object, box);
    for (let region = space.regionOf(object); region; region = space.regionOf(region))
      if (space.bounds(region, frame) && !showsIn(box, frame)) return true;
    return false;
  }

  /** The next item in reading order, or the one before. */
  inOrder(sign: 1 | -1, wrap = true): FocusItem | undefined {
    const { space, from } = this;
    const all: Stop[] = [];
    const regions = new Map<object, Stop[]>();
    const add = (stop: Stop, object: object): void => {
      if (!space.bounds(object, stop)) return;
      const region = space.regionOf(object);
      if (region && !regions.has(region))
        add(new Stop(regions.set(region, []).get(region)!), region);
      (region ? regions.get(region)! : all).push(stop);
    };
    space.begin();
    for (const node of from.scope)
      for (const item of node.items) if (item.focusable) add(new Stop(item), item.object);
    const order = flatten(all);
    const index = order.indexOf(from.item!) + sign;
    return wrap ? order.at(index % order.length) : order[index];
  }

  /** Measures every usable item, and lets `choose` pick one. `start` is where the focus is, or was. */
  private search(choose: (boxes: Box[], start: Box) => Box | undefined): FocusItem | undefined {
    const { boxes, items, from } = this;
    let count = 0;
    this.space.begin();
    for (const node of from.scope) count = this.measure(node.items, count);
    boxes.length = count;
    const start =
      boxes[items.indexOf(from.item)] ??
      Object.assign(new Box(), from.rect).setFrame(this.frameOf(from.item!));
    const chosen = choose(boxes, start);
    const found = chosen && items[chosen.index];
    // Destroyed objects must not stay in memory. `fill` would allocate the whole list again.
    for (let i = 0; i < count; i++) items[i] = undefined;
    this.frames.clear();
    return found;
  }

  /** Adds the usable ones to the `count` that have been measured so far, and returns the new count. */
  private measure(candidates: Set<FocusItem>, count: number): number {
    const { space, boxes, items } = this;
    for (const item of candidates) {
      const box = (boxes[count] ??= new Box());
      if (!item.focusable || !space.bounds(item.object, box)) continue;
      const frame = this.frameOf(item);
      if (frame || box.frame) box.setFrame(frame);
      items[count] = item;
      box.index = count++;
    }
    return count;
  }

  private frameOf({ object }: FocusItem): Rect | undefined {
    const { space, frames } = this;
    const region = space.regionOf(object);
    if (region && !frames.has(region))
      space.bounds(region, frames.set(region, emptyRect()).get(region)!);
    return region && frames.get(region);
  }
}
