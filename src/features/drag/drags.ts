import { button, isShown, locator, startOf } from '../../feature';
import type { GameInput, GameObject, TouchRecord } from '../../feature';
import { prefersReducedMotion } from '../../util/feel';
import { enlist } from '../../util/list';
import { menusId, type Confirm, type MenusApi } from '../menus/api';
import { Drag, type DragOwner } from './drag';
import type { DragArea, DragItem, DragRegistry } from './drag-objects';
import { PreviewPool } from './drag-preview';
import { KeyboardDrag } from './keyboard-drag';
import { PickUp, type PickUpOwner } from './pick-up';

const DRAGGING_ALPHA = 0.35;

/** Every drag of a game. */
export class Drags implements DragRegistry, DragOwner, PickUpOwner {
  readonly areas: DragArea[] = [];
  readonly active: Drag[] = [];
  private readonly keyboardDrags = new WeakMap<Drag, KeyboardDrag>();
  readonly previews: PreviewPool;
  /** Back, for drags by pointer. It is made at the first drag. */
  private back: { enabled: boolean } | undefined;

  constructor(readonly input: GameInput) {
    this.previews = new PreviewPool(input);
  }

  private get menus(): MenusApi | undefined {
    return this.input.features.find(menusId);
  }

  addItem(item: DragItem): PickUp {
    const pickUp = new PickUp(this, item);
    this.menus?.makeFocusable(item);
    item.on('confirm', ({ pointer }: Confirm) => {
      if (!pointer && !pickUp.drag && item.enabled) this.start(pickUp);
    });
    return pickUp;
  }

  addArea(area: DragArea): void {
    area.once('destroy', enlist(this.areas, area));
  }

  moved(object: GameObject): void {
    this.menus?.updateItems(object);
  }

  /** Without a touch, the item is carried by keyboard or pad. */
  start(pickUp: PickUp, touch?: TouchRecord): void {
    const { item } = pickUp;
    const { alpha } = item;
    const { active, previews, input } = this;
    const back = (this.back ??= this.subscribe());
    previews.stopReturning(item);
    const content = pickUp.previewContent();
    const preview = previews.take(content, locator.at(touch && startOf(touch)).transform(item));
    const drag = (pickUp.drag = new Drag(this, item, preview.setAlpha(alpha), touch));
    drag.cleanUps.push(enlist(active, drag), () => {
      pickUp.drag = undefined;
      item.alpha = alpha;
      // With the drag over, the finger that is still down must not start another.
      if (touch?.down) input.pointers.withdraw(touch, pickUp);
      back.enabled = active.some((it) => it.touch);
    });
    back.enabled = active.some((it) => it.touch);
    item.alpha *= item.options.draggingAlpha ?? DRAGGING_ALPHA;
    drag.notify('dragdetected');
    if (touch || drag.ended) return;
    const keyboardDrag = new KeyboardDrag(input, this.menus!, drag, this.areas);
    this.keyboardDrags.set(drag, keyboardDrag);
    keyboardDrag.begin();
  }

  recycle({ item, preview }: Drag, cancelled: boolean): void {
    const returns = cancelled && item.options.animateReturn !== false && !item.operation;
    if (returns && isShown(item) && !prefersReducedMotion()) this.previews.returnTo(preview, item);
    else this.previews.recycle(preview);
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
