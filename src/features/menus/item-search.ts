import { emptyRect, length, type Rect } from '../../util/math';
import type { FocusItem } from './focus-item';
import { readingOrder, squeeze, stepCost, type Direction } from './navigation';
import type { ScreenNode } from './screen-node';

/** Puts every step within a scrolling list ahead of any step out of it, short of wrapping. */
const OTHER_REGION = 1e8;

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

const box = emptyRect();
const frame = emptyRect();
/** Where the search starts, as seen from outside its scrolling container. */
const exit = emptyRect();

/** Finds items by where they are. Each search is one pass, with nothing to keep up to date. */
export class ItemSearch {
  constructor(
    private readonly space: ItemSpace,
    private readonly from: {
      readonly item: FocusItem | undefined;
      readonly rect: Rect;
      readonly scope: ScreenNode[];
    },
  ) {}

  /** The item nearest to where the focus was. */
  neighbour(): FocusItem | undefined {
    return this.best((from, to) =>
      length(
        to.x + (to.width - from.width) / 2 - from.x,
        to.y + (to.height - from.height) / 2 - from.y,
      ),
    );
  }

  toward(direction: Direction, wrap: boolean): FocusItem | undefined {
    return this.best((from, to) => stepCost(from, to, direction, wrap));
  }

  /** The next item in reading order, or the one before. It always wraps. */
  inOrder(sign: 1 | -1): FocusItem | undefined {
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
      for (const item of node.items) if (item.enabled) add(new Stop(item), item.object);
    const order = flatten(all);
    return order.at((order.indexOf(from.item!) + sign) % order.length);
  }

  private best(cost: (from: Rect, to: Rect) => number): FocusItem | undefined {
    const { space } = this;
    const { item: start, rect, scope } = this.from;
    const home = start && space.regionOf(start.object);
    let framed: object | undefined;
    let best: FocusItem | undefined;
    let bestCost = Infinity;
    space.begin();
    Object.assign(exit, rect);
    if (home && space.bounds(home, frame)) squeeze(exit, frame);
    for (const node of scope) {
      for (const item of node.items) {
        if (item === start || !item.enabled || !space.bounds(item.object, box)) continue;
        const region = space.regionOf(item.object);
        if (region && region !== home) {
          if (region !== framed) space.bounds((framed = region), frame);
          squeeze(box, frame);
        }
        const itemCost =
          cost(region === home ? rect : exit, box) + (home && region !== home ? OTHER_REGION : 0);
        if (itemCost >= bestCost) continue;
        best = item;
        bestCost = itemCost;
      }
    }
    return best;
  }
}
