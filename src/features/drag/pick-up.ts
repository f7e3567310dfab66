import { emitSafely, isWithin } from '../../feature';
import type { Contender, GameInput, GameObject, PointerTarget, TouchRecord } from '../../feature';
import { attempt } from '../../util/callbacks';
import { demand } from '../../util/checks';
import { LONG_PRESS, SLOP } from '../../util/feel';
import { emptyRect } from '../../util/math';
import type { Drag } from './drag';
import { DragItem } from './drag-objects';
import type { PreviewPool } from './drag-preview';
import type { HoldRings } from './hold-rings';

const box = emptyRect();
const hasAxis = (contender: Contender): boolean => !!contender.axis;

/** What an item's pick-up needs from the list of all drags. */
export interface PickUpOwner {
  readonly input: GameInput;
  readonly previews: PreviewPool;
  readonly rings: HoldRings;
  start(pickUp: PickUp, touch?: TouchRecord): void;
}

/** Decides when a touch on one item becomes a drag, and passes the touch's end on to that drag. */
export class PickUp implements PointerTarget {
  readonly name = 'drag';
  readonly yields = true;
  readonly immediate = false;
  drag: Drag | undefined = undefined;
  /** The touch that is holding still on the item, to pick it up. */
  private holder: TouchRecord | undefined = undefined;
  private holdProgress = 0;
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

  tick(touch: TouchRecord): void {
    if (this.drag) return this.endHold(touch);
    const { pointers, clock } = this.owner.input;
    const { threshold = SLOP, longPress } = this.item.options;
    const mustHold = longPress === 'touch' ? !touch.isMouse : longPress;
    // A finger that moves along a list scrolls it. One that moves across it, or holds, picks up.
    const scrolls = this.scrollAxis(touch);
    if (pointers.distance(touch) > threshold) {
      const along = Math.abs(touch.travelX) > Math.abs(touch.travelY) ? 'x' : 'y';
      if (mustHold || scrolls === 'both' || scrolls === along)
        return pointers.withdraw(touch, this);
    } else {
      if (!mustHold && !scrolls) return;
      const holdTime = (typeof longPress === 'number' && longPress) || LONG_PRESS;
      const progress = (clock.eventTime - touch.beginTime) / holdTime;
      if (progress < 1) return this.showHold(touch, progress);
    }
    this.endHold(touch);
    this.owner.start(this, touch);
  }

  end(touch: TouchRecord): void {
    this.endHold(touch);
    if (this.drag?.touch === touch) this.drag.drop();
  }

  cancel(touch: TouchRecord): void {
    this.endHold(touch);
    if (this.drag?.touch === touch) this.drag.cancel();
  }

  /** The items that go with this one, if it is picked up now. */
  followers(): DragItem[] {
    const { item } = this;
    const ask = (): DragItem[] => {
      const list = item.options.followers ? item.options.followers(item) : [];
      const isValid = Array.isArray(list) && list.every((it) => it instanceof DragItem);
      demand(isValid, 'followers', 'a function that returns a list of drag items', list);
      return [...new Set(list)].filter((it) => it.scene && !isWithin(it, item));
    };
    return attempt(ask) || [];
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

  /** The way that a finger on the item would scroll. Scrolling by less than the item's size gives way to it. */
  private scrollAxis({ isMouse, contenders }: TouchRecord): Contender['axis'] {
    const scroller = isMouse ? undefined : contenders.find(hasAxis);
    if (!scroller) return;
    const { width, height } = this.owner.input.view.bounds(this.item, box);
    return (scroller.scrollRange ?? Infinity) < Math.min(width, height) ? undefined : scroller.axis;
  }

  private showHold(touch: TouchRecord, progress: number): void {
    if ((this.holder ??= touch) !== touch) return;
    if (this.item.options.holdRing !== false) this.owner.rings.show(touch, progress);
    if (progress > this.holdProgress) this.setHoldProgress(progress);
  }

  private endHold(touch: TouchRecord): void {
    if (touch !== this.holder) return;
    this.holder = undefined;
    this.owner.rings.hide(touch);
    if (this.holdProgress) this.setHoldProgress(0);
  }

  private setHoldProgress(progress: number): void {
    this.holdProgress = progress;
    emitSafely(this.item, 'holdprogress', progress);
  }
}
