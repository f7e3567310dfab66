import { button, isShown, locator, startOf } from '../../feature';
import type { GameInput, GameObject, TouchRecord } from '../../feature';
import { prefersReducedMotion } from '../../util/feel';
import { enlist } from '../../util/list';
import { emptyRect } from '../../util/math';
import { menusId, type Confirm, type MenusApi } from '../menus/api';
import { Drag, type DragOwner } from './drag';
import type { DragArea, DragItem, DragRegistry } from './drag-objects';
import { PreviewPool, dim } from './drag-preview';
import { HoldRings } from './hold-rings';
import { KeyboardDrag } from './keyboard-drag';
import { PickUp, type PickUpOwner } from './pick-up';

const alphaShare = (item: DragItem): number => item.options.draggingAlpha ?? 0.35;

/** Every drag of a game. */
export class Drags implements DragRegistry, DragOwner, PickUpOwner {
  readonly areas: DragArea[] = [];
  readonly active: Drag[] = [];
  private readonly keyboardDrags = new WeakMap<Drag, KeyboardDrag>();
  readonly previews: PreviewPool;
  readonly rings: HoldRings;
  private readonly pickUps = new WeakMap<DragItem, PickUp>();
  /** Back, for drags by pointer. It is made at the first drag. */
  private back: { enabled: boolean } | undefined;

  constructor(readonly input: GameInput) {
    this.previews = new PreviewPool(input);
    this.rings = new HoldRings(input);
  }

  private get menus(): MenusApi | undefined {
    return this.input.features.find(menusId);
  }

  addItem(item: DragItem): PickUp {
    const pickUp = new PickUp(this, item);
    this.pickUps.set(item, pickUp);
    this.menus?.makeFocusable(item);
    item.on('confirm', ({ pointer }: Confirm) => pointer || this.start(pickUp));
    return pickUp;
  }

  addArea(area: DragArea): void {
    area.once('destroy', enlist(this.areas, area));
  }

  moved(object: GameObject): void {
    this.menus?.updateItems(object);
  }

  /** Without a touch, the item is carried by keyboard or pad. */
  start(leader: PickUp, touch?: TouchRecord): void {
    const { active, input } = this;
    const { item } = leader;
    const followers = leader.followers();
    const items = [item, ...followers];
    const pickUps = items.map((it) => this.pickUps.get(it)!);
    // A run cannot be picked up while one of its items is in another hand.
    if (!item.enabled || !item.active || pickUps.some((it) => it.drag))
      return touch && input.pointers.withdraw(touch, leader);
    if (touch) input.pointers.win(touch, leader);
    const back = (this.back ??= this.subscribe());
    const drag = this.createDrag(leader, followers, touch);
    for (const pickUp of pickUps) pickUp.drag = drag;
    drag.cleanUps.push(enlist(active, drag), dim(items, alphaShare(item)), () => {
      for (const pickUp of pickUps) pickUp.drag = undefined;
      // With the drag over, the finger that is still down must not start another.
      if (touch?.down) input.pointers.withdraw(touch, leader);
      back.enabled = active.some((it) => it.touch);
    });
    back.enabled = active.some((it) => it.touch);
    drag.notify('dragdetected');
    if (touch || drag.ended) return;
    const keyboardDrag = new KeyboardDrag(input, this.menus!, drag, this.areas);
    this.keyboardDrags.set(drag, keyboardDrag);
    keyboardDrag.begin();
  }

  recycle({ item, followers, preview }: Drag, cancelled: boolean): void {
    const items = [item, ...followers];
    const returns =
      cancelled &&
      item.options.animateReturn !== false &&
      items.every((it) => isShown(it) && !it.operation);
    if (returns && !prefersReducedMotion())
      this.previews.returnTo(preview, items, alphaShare(item));
    else this.previews.recycle(preview);
  }

  private createDrag(leader: PickUp, followers: DragItem[], touch?: TouchRecord): Drag {
    const { previews } = this;
    const { item } = leader;
    const start = touch && startOf(touch);
    for (const it of [item, ...followers]) previews.stopReturning(it);
    const preview = previews.take(leader.previewContent(), locator.at(start).transform(item));
    // Content such as Graphics has no size, so the game gives the item one.
    const { width, height } = item.options.preview ? emptyRect() : item;
    const drag = new Drag(
      this,
      item,
      followers,
      preview.setAlpha(item.alpha).setSize(width, height),
      touch,
    );
    for (const it of followers) {
      const content = this.pickUps.get(it)!.previewContent();
      previews.addFollower(preview, content, locator.at(start).transform(it));
    }
    return drag;
  }

  /** Joins the step and the drawing, and returns the binding for Back. */
  private subscribe(): { enabled: boolean } {
    const { input, active, menus } = this;
    input.view.addTopLayer(this.previews);
    input.on('update', () => this.update());
    input.on('reset', () => [...active].forEach((drag) => drag.cancel()));
    const goBack = (): void => active.filter((it) => it.touch).forEach((drag) => drag.cancel());
    if (menus) return menus.bindBack(goBack);
    const actions = { cancel: button(['Escape', 'Pad.East', 'System.Back']) };
    const handle = input.createHandle(
      { name: 'drag', actions },
      { priority: Infinity, consume: true },
    );
    handle.actions.cancel.on('press', goBack);
    return handle;
  }

  private update(): void {
    for (let i = this.active.length - 1; i >= 0; i--) {
      const drag = this.active[i];
      if (drag?.touch) drag.follow();
      else this.keyboardDrags.get(drag)?.update();
    }
    this.previews.update();
  }
}
