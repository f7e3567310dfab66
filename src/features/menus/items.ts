import {
  closest,
  isShown,
  locator,
  parentOf,
  type GameObject,
  type PointerTarget,
  type TouchRecord,
  type Visual,
} from '../../feature';
import { SLOP } from '../../util/feel';
import { remove } from '../../util/list';
import type { Confirm } from './api';
import { FocusItem, type ItemOptions } from './focus-item';
import type { ItemSpace } from './item-search';
import type { Menus } from './menus';
import { nodeAround, type ScreenNode } from './screen-node';

const isEnabled = (object: GameObject): boolean => object.active && object.input?.enabled !== false;
const clips = (object: Visual): boolean => !!object.clipsInput;

/** Where GameObjects are, for focus. */
export const itemSpace: ItemSpace = {
  isUsable: (object: GameObject) => isEnabled(object) && isShown(object),
  begin: () => void locator.at(),
  bounds: (object: GameObject, out) => isEnabled(object) && locator.bounds(object, out),
  regionOf: (object: GameObject) => closest(parentOf(object), clips),
};

/**
 * Lets an item be hovered and tapped. A tap confirms when it lifts, if it is still on the item. A
 * disabled item takes the touch too, so that it does not fall through to the game.
 */
class ItemTarget implements PointerTarget {
  readonly name = 'screen';
  readonly immediate = true;

  constructor(
    private readonly menus: Menus,
    private readonly item: FocusItem<GameObject>,
  ) {}

  isLive(): boolean {
    return this.menus.pointersReach(this.item.node);
  }

  hover(): void {
    const { item } = this;
    const { focus, feedback } = this.menus;
    const before = focus.of(0);
    this.begin();
    if (focus.of(0) !== before) feedback.give('move', item.object);
  }

  begin(): void {
    if (this.item.focusable && this.isUsable()) this.item.focus();
  }

  end(touch: TouchRecord): void {
    const { item } = this;
    const { input, focus, echoes } = this.menus;
    // A screen that is sliding in can carry the item out from under a still finger.
    const stayed = input.pointers.distance(touch) < SLOP || locator.at(touch).hits(item.object);
    if (!stayed || !this.isUsable()) return;
    echoes.noteConfirm(touch, item);
    focus.confirm(item, { pointer: true, player: 0 });
  }

  private isUsable(): boolean {
    const { item } = this;
    return item.node.items.has(item) && itemSpace.isUsable(item.object);
  }
}

/** A node learns its parent only when it opens, and items are often added before that. */
const playerOf = (node: ScreenNode | undefined): number | undefined =>
  node && (node.options.player ?? playerOf(node.host.parentNode()));

/** Makes GameObjects into items of screens. */
export class Items {
  /** Objects that are an item of whichever screen they are in, as drag items are. */
  readonly focusable = new WeakSet<GameObject>();
  private readonly byObject = new WeakMap<GameObject, FocusItem<GameObject>[]>();

  constructor(private readonly menus: Menus) {}

  /**
   * The item lasts until the object is destroyed. It replaces any that the object was, except on
   * another player's screen.
   */
  add<T extends GameObject>(
    node: ScreenNode,
    object: T,
    onConfirm: ((how: Confirm) => void) | undefined,
    options: ItemOptions = {},
  ): FocusItem<T> {
    const { menus, byObject } = this;
    for (const old of this.rivals(node, object)) old.remove();
    const items = byObject.get(object) ?? [];
    const item = new FocusItem(menus.focus, node, object, onConfirm, { ...options });
    item.followsObject = this.focusable.has(object);
    const removeTarget = menus.input.pointerRouter.addTarget(object, new ItemTarget(menus, item));
    item.onRemove = (): void => {
      removeTarget();
      remove(items, item);
      object.off('destroy', item.remove, item);
    };
    object.once('destroy', item.remove, item);
    items.push(item);
    byObject.set(object, items);
    menus.focus.add(item);
    return item;
  }

  /** Makes items of the `focusable` ones among an object and its descendants. */
  addFocusable(node: ScreenNode, object: GameObject): void {
    if (this.focusable.has(object) && nodeAround(object) === node) {
      const [old] = this.rivals(node, object) as (FocusItem | undefined)[];
      if (old?.node !== node)
        this.add(node, object, old?.onConfirm, old?.options).focusedAt ||= old?.focusedAt ?? 0;
    }
    const { list } = object as Visual;
    if (list) for (const child of list) this.addFocusable(node, child);
  }

  /** The items that an object cannot go on being, once it is an item of `node`. */
  private rivals(node: ScreenNode, object: GameObject): FocusItem<GameObject>[] {
    const areApart = (a?: number, b?: number): boolean =>
      a !== undefined && b !== undefined && a !== b;
    const items = this.byObject.get(object) ?? [];
    return items.filter((it) => !areApart(playerOf(node), playerOf(it.node)));
  }
}
