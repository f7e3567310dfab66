import { attempt } from '../util/callbacks';
import { lowest } from '../util/list';
import { emptyRect, length, type Rect } from '../util/math';
import type { FocusItem } from './focus-item';
import { stepCost, tabCost, type Direction } from './navigation';
import type { ScreenNode } from './screen-node';

/** Items looked at on each frame while nothing has focus, so that idling never costs more. */
const SEARCH_BATCH = 16;
/** Puts every step within a scrolling list ahead of any step out of it. */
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

const box = emptyRect();

/** The focus of one tree of screens. */
export class Cursor {
  item: FocusItem | undefined = undefined;
  /** The screens whose items can have it, the deepest first. Empty while the tree is covered. */
  scope: ScreenNode[] = [];
  /** Where it was last seen, to find a neighbour if the item goes. */
  readonly rect = emptyRect();
  private seenActivation = 0;
  private search: Iterator<FocusItem | undefined> | undefined;

  constructor(
    private readonly space: ItemSpace,
    private readonly moved: (from: FocusItem | undefined, to: FocusItem | undefined) => void,
  ) {}

  canFocus(item: FocusItem | undefined): item is FocusItem {
    return (
      !!item?.enabled &&
      this.scope.includes(item.node) &&
      item.node.items.has(item) &&
      this.space.isUsable(item.object)
    );
  }

  set(item: FocusItem | undefined): void {
    const from = this.item;
    if (item === from) return;
    this.item = item;
    this.measure();
    this.moved(from, item);
  }

  /** Goes into a screen that has just become active, or else back to where it last was. */
  setScope(scope: ScreenNode[]): void {
    const returning = !this.scope.length;
    const fresh = scope.filter((node) => node.activatedAt > this.seenActivation);
    this.scope = scope;
    this.search = undefined;
    for (const node of scope) this.seenActivation = Math.max(this.seenActivation, node.activatedAt);
    const latest = (nodes: ScreenNode[]): FocusItem | undefined =>
      this.pick(nodes, (item) => -item.focusedAt || Infinity);
    const entered = returning ? scope : fresh;
    const start = (): FocusItem | undefined =>
      latest(entered) ??
      this.pick(entered, (item) => (item.options.default ? 0 : Infinity)) ??
      this.pick(entered, () => 0);
    if (entered.length || !this.canFocus(this.item)) {
      this.set(
        start() ??
          (this.canFocus(this.item) ? this.item : undefined) ??
          latest(scope) ??
          this.pick(scope, () => 0),
      );
    }
  }

  /** Keeps the focus on something usable. With `thorough` it looks at every item if it must. */
  review(thorough: boolean): void {
    const { item, rect } = this;
    if (this.canFocus(item)) return this.measure();
    if (item || thorough) {
      const distance = (to: Rect): number =>
        length(
          to.x + (to.width - rect.width) / 2 - rect.x,
          to.y + (to.height - rect.height) / 2 - rect.y,
        );
      return this.set(item ? this.nearest(distance) : this.pick(this.scope, () => 0));
    }
    for (let i = 0; i < SEARCH_BATCH && this.scope.some(hasItems); i++) {
      const next = (this.search ??= this.endlessly()).next().value;
      if (this.canFocus(next)) return this.review(true);
    }
  }

  step(direction: Direction | 1 | -1): void {
    this.review(true);
    const { item, rect, space } = this;
    if (!item) return;
    if (typeof direction === 'number')
      return this.set(this.nearest((to) => tabCost(rect, to, direction)) ?? item);
    if (attempt(item.options.onNavigate, direction)) return;
    const explicit = item.options[direction];
    if (explicit === null) return;
    const wrap = this.scope.some((node) => node.options.wrap && item.node.isWithin(node));
    const region = space.regionOf(item.object);
    const next =
      (explicit && this.pick(this.scope, (it) => (it.object === explicit ? 0 : Infinity))) ??
      this.remembered(
        item,
        this.nearest((to, it) => {
          const cost = stepCost(rect, to, direction, wrap);
          return region && cost < Infinity && space.regionOf(it.object) !== region
            ? cost + OTHER_REGION
            : cost;
        }),
      );
    this.set(next ?? item);
  }

  private remembered(from: FocusItem, to: FocusItem | undefined): FocusItem | undefined {
    const group = to?.options.group;
    if (group === undefined || group === from.options.group) return to;
    return (
      this.pick([to!.node], (it) => (it.options.group === group && -it.focusedAt) || Infinity) ?? to
    );
  }

  private measure(): void {
    this.space.begin();
    if (this.item) this.space.bounds(this.item.object, this.rect);
  }

  private pick(nodes: ScreenNode[], cost: (item: FocusItem) => number): FocusItem | undefined {
    const items = nodes.flatMap((node) => [...node.items]);
    return lowest(items, (item) =>
      cost(item) < Infinity && this.canFocus(item) ? cost(item) : Infinity,
    );
  }

  private nearest(cost: (to: Rect, item: FocusItem) => number): FocusItem | undefined {
    const { space } = this;
    let best: FocusItem | undefined;
    let bestCost = Infinity;
    space.begin();
    for (const node of this.scope) {
      for (const item of node.items) {
        if (item === this.item || !item.enabled || !space.bounds(item.object, box)) continue;
        const itemCost = cost(box, item);
        if (itemCost >= bestCost) continue;
        best = item;
        bestCost = itemCost;
      }
    }
    return best;
  }

  private *endlessly(): Generator<FocusItem | undefined> {
    for (;;) {
      for (const node of this.scope) yield* node.items;
      yield undefined;
    }
  }
}

const hasItems = (node: ScreenNode): boolean => node.items.size > 0;
