import type { TouchRecord } from '../../core/pointers/touch';
import { SLOP } from '../../util/feel';
import { locator } from '../../phaser/locator';
import type { GameObject } from '../../phaser/objects';
import type { PointerTarget } from '../../phaser/targets';
import type { FocusItem } from './focus-item';
import { itemSpace } from './item-space';
import type { Screens } from './menus';

/** Lets an item be hovered and tapped. A tap confirms when it lifts, if it is still on the item. */
export class ItemTarget implements PointerTarget {
  readonly name = 'screen';

  constructor(
    private readonly screens: Screens,
    private readonly item: FocusItem<GameObject>,
  ) {}

  isLive(): boolean {
    return this.screens.pointerReaches(this.item.node);
  }

  hover(): void {
    if (this.isUsable()) this.item.focus();
  }

  begin(): void {
    this.hover();
  }

  end(touch: TouchRecord): void {
    const { item } = this;
    const { pipeline, focus } = this.screens.router;
    // A screen that is sliding in can carry the item out from under a still finger.
    const stayed = pipeline.pointers.distance(touch) < SLOP || locator.at(touch).hits(item.object);
    if (stayed && this.isUsable()) focus.confirm(item, { pointer: true, player: 0 });
  }

  /** A disabled item still takes the touch, so that it does not fall through to the game. */
  private isUsable(): boolean {
    const { item } = this;
    return item.enabled && item.node.items.has(item) && itemSpace.isUsable(item.object);
  }
}
