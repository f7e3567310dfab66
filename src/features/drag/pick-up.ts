import type { GameInput, GameObject, PointerTarget, TouchRecord } from '../../feature';
import { attempt } from '../../util/callbacks';
import { LONG_PRESS, SLOP } from '../../util/feel';
import type { Drag } from './drag';
import type { DragItem } from './drag-objects';
import type { PreviewPool } from './drag-preview';

/** What an item's pick-up needs from the list of all drags. */
export interface PickUpOwner {
  readonly input: GameInput;
  readonly previews: PreviewPool;
  start(pickUp: PickUp, touch?: TouchRecord): void;
}

/** Decides when a touch on one item becomes a drag, and passes the touch's end on to that drag. */
export class PickUp implements PointerTarget {
  readonly name = 'drag';
  readonly yields = true;
  readonly immediate = false;
  drag: Drag | undefined = undefined;
  private customPreview: GameObject | undefined;

  constructor(
    private readonly owner: PickUpOwner,
    readonly item: DragItem,
  ) {
    if (typeof item.options.preview === 'object') this.previewContent();
    owner.input.view.claim(item, this);
  }

  isLive(): boolean {
    return this.item.enabled && this.item.active;
  }

  move(touch: TouchRecord): void {
    this.tick(touch);
  }

  /**
   * In something that scrolls, a finger that moves along it scrolls, while one that moves across it
   * or holds still picks the item up.
   */
  tick(touch: TouchRecord): void {
    if (this.drag) return;
    const { pointers, clock } = this.owner.input;
    const { threshold = SLOP, longPress } = this.item.options;
    const scrolls = !touch.isMouse && touch.contenders.find((rival) => rival.axis)?.axis;
    if (pointers.distance(touch) > threshold) {
      const along = Math.abs(touch.travelX) > Math.abs(touch.travelY) ? 'x' : 'y';
      if (longPress || scrolls === 'both' || scrolls === along)
        return pointers.withdraw(touch, this);
    } else {
      const hold = typeof longPress === 'number' ? longPress : LONG_PRESS;
      if (!(longPress || scrolls) || clock.eventTime - touch.beginTime < hold) return;
    }
    pointers.win(touch, this);
    this.owner.start(this, touch);
  }

  end(touch: TouchRecord): void {
    if (this.drag?.touch === touch) this.drag.drop();
  }

  cancel(touch: TouchRecord): void {
    if (this.drag?.touch === touch) this.drag.cancel();
  }

  /** What the item's preview draws. */
  previewContent(): GameObject[] {
    const { item } = this;
    const { preview } = item.options;
    const make = (): GameObject | undefined =>
      (typeof preview === 'function' ? preview(item) : preview)
        ?.removeFromDisplayList()
        .addToUpdateList();
    this.customPreview ??= attempt(make) || undefined;
    return this.customPreview ? [this.customPreview] : item.list;
  }

  destroy(): void {
    this.drag?.cancel();
    this.owner.previews.stopReturning(this.item);
    this.customPreview?.destroy();
  }
}
