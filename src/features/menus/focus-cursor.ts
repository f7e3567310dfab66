import { attempt } from '../../util/callbacks';
import { emptyRect } from '../../util/math';
import type { Direction } from '../../util/navigation';
import type { FocusItem } from './focus-item';
import type { ScreenNode } from './screen-node';
import { ItemSearch, lastFocus, type ItemSpace } from './item-search';

/** Items looked at on each frame while nothing has focus, so that idling never costs more. */
const SEARCH_BATCH = 16;

const hasItems = (node: ScreenNode): boolean => node.items.size > 0;

/** One player's focus in one tree of screens. */
export class FocusCursor {
  item: FocusItem | undefined = undefined;
  /** The screens whose items can have it, the deepest first. Empty while the tree is covered. */
  scope: ScreenNode[] = [];
  /** Where it was last seen, to find a neighbour if the item goes. */
  readonly rect = emptyRect();
  private readonly search: ItemSearch;
  private seenActivation = 0;
  private idleScan: Iterator<FocusItem | undefined> | undefined;

  constructor(
    private readonly space: ItemSpace,
    private readonly moved: (from: FocusItem | undefined, to: FocusItem | undefined) => void,
  ) {
    this.search = new ItemSearch(space, this);
  }

  canFocus(item: FocusItem | undefined): item is FocusItem {
    return (
      !!item?.focusable &&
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
    const fresh = scope.filter((node) => node.activatedAt > this.seenActivation);
    const entered = this.scope.length ? fresh : scope;
    const left = !scope.includes(this.item?.node as ScreenNode);
    this.scope = scope;
    this.idleScan = undefined;
    for (const node of scope) this.seenActivation = Math.max(this.seenActivation, node.activatedAt);
    // Turning a page does not take the focus from the header that turned it.
    if (!left && entered.every((node) => node.isPage)) return;
    this.set(this.firstChoice(entered) ?? (left ? this.firstChoice(scope) : this.item));
  }

  /** Moves the focus off an unusable item. With no focus, it checks a few items, or with `fullSearch` all. */
  validate(fullSearch: boolean): void {
    const { item } = this;
    if (this.canFocus(item)) return this.measure();
    if (item || fullSearch)
      return this.set(item ? this.search.neighbour() : this.firstChoice(this.scope));
    for (let i = 0; i < SEARCH_BATCH && this.scope.some(hasItems); i++) {
      const next = (this.idleScan ??= this.cycleItems()).next().value;
      if (this.canFocus(next)) return this.validate(true);
    }
  }

  /** Moves one way, or with a number, forwards or backwards in reading order. Returns true if the item used the direction itself. */
  step(direction: Direction | 1 | -1): boolean | void {
    this.validate(true);
    const { item, search, scope } = this;
    if (!item) return;
    if (typeof direction === 'number') return this.set(search.inOrder(direction) ?? item);
    // A slider that has been scrolled out of sight must not change unseen.
    const isSideways = direction === 'left' || direction === 'right';
    if (isSideways && item.options.onNavigate && this.returnToSight()) return;
    // The callback may have moved the focus itself, or closed the screen.
    if (item.enabled && attempt(item.options.onNavigate, direction)) return true;
    if (item !== this.item) return;
    const explicit = item.options[direction];
    if (explicit === null) return;
    const wrap = scope.some((node) => node.options.wrap && item.node.isWithin(node));
    this.set(
      (explicit && this.pick(scope, (it) => Number(it.object === explicit))) ??
        search.toward(direction, wrap) ??
        item,
    );
  }

  /** Whether a step in reading order would wrap around. */
  isAtEnd(sign: 1 | -1): boolean {
    return !!this.item && !this.search.inOrder(sign, false);
  }

  /** If the item has been scrolled out of sight, moves to one that is in sight, and returns true. */
  returnToSight(): boolean {
    const { item, search } = this;
    if (!item || !search.isScrolledAway(item)) return false;
    this.set(search.neighbour() ?? item);
    return true;
  }

  /** The item that last had focus, or else the default, or else the first. */
  private firstChoice(nodes: ScreenNode[]): FocusItem | undefined {
    return this.pick(nodes, (item) => 2 * lastFocus(item) + (item.options.default ? 2 : 1));
  }

  private measure(): void {
    this.space.begin();
    if (this.item) this.space.bounds(this.item.object, this.rect);
  }

  /** The usable item with the highest score above 0, and the first among equals. */
  private pick(nodes: ScreenNode[], score: (item: FocusItem) => number): FocusItem | undefined {
    let best: FocusItem | undefined;
    let bestScore = 0;
    for (const node of nodes) {
      for (const item of node.items) {
        if (score(item) > bestScore && this.canFocus(item)) bestScore = score((best = item));
      }
    }
    return best;
  }

  private *cycleItems(): Generator<FocusItem | undefined> {
    for (;;) {
      for (const node of this.scope) yield* node.items;
      yield undefined;
    }
  }
}
