import type { Ticker } from '../../core/pipeline/pipeline';
import type { TouchRecord } from '../../core/pointers/touch';
import { menuControls } from '../menus/menu-controls';
import { Screens } from '../menus/menus';
import { prefersReducedMotion } from '../menus/transition';
import type { ScreenBinding } from '../menus/screen-binding';
import { remove } from '../../util/list';
import { locator } from '../../phaser/locator';
import { isShown } from '../../phaser/objects';
import type { TopLayer } from '../../phaser/screen-space';
import type { Stage } from '../../phaser/stage';
import { Carry } from './keyboard-drag';
import { Drag, type DragOwner } from './drag';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';
import { DragPreview } from './drag-preview';

const DRAGGING_ALPHA = 0.35;

/** Every drag of a game, and the pool of previews. */
export class Drags implements DragOwner, Ticker, TopLayer {
  readonly areas: DragArea[] = [];
  readonly active: Drag[] = [];
  private readonly carries = new Map<Drag, Carry>();
  /** Ended drags whose previews are on their way back. */
  private readonly returning: Drag[] = [];
  private readonly previews: DragPreview[] = [];
  private readonly screens: Screens;
  /** Back, for drags by pointer. A carry has its own, which only its player can press. */
  private readonly back: ScreenBinding;

  constructor(readonly stage: Stage) {
    const { pipeline, overlay } = stage;
    this.screens = stage.service(Screens);
    this.back = this.screens.router.bind(
      undefined,
      menuControls.actions.back,
      () => this.cancel(this.active.filter((it) => it.touch)),
      { system: true },
    );
    this.back.enabled = false;
    pipeline.tickers.push(this);
    pipeline.onReset.push(() => this.cancel([...this.active]));
    overlay.topLayers.push(this);
  }

  /** Without a touch, the item is carried by keyboard or pad. */
  start(item: DragItem, touch?: TouchRecord): void {
    const { previews, stage } = this;
    this.land(item);
    let preview = previews.find((it) => it.scene && !it.inUse);
    if (!preview) previews.push((preview = new DragPreview(stage.game.scene.systemScene)));
    const drag = (item.drag = new Drag(this, item, preview, touch));
    this.active.push(drag);
    item.alpha *= item.options.draggingAlpha ?? DRAGGING_ALPHA;
    if (touch) this.back.enabled = true;
    drag.tell('dragdetected');
    if (touch || drag.ended) return;
    const carry = new Carry(stage, this.screens, drag, this.areas);
    if (drag.ended) return carry.end();
    this.carries.set(drag, carry);
    carry.begin();
    carry.tick();
  }

  release(drag: Drag): void {
    const { item, touch } = drag;
    const carry = this.carries.get(drag);
    remove(this.active, drag);
    this.carries.delete(drag);
    item.drag = undefined;
    item.alpha = drag.alpha;
    // With the drag over, the finger that is still down must not start another.
    if (touch?.down) this.stage.pipeline.pointers.withdraw(touch, item.target);
    carry?.end();
    this.back.enabled = this.active.some((it) => it.touch);
  }

  stow(drag: Drag, cancelled: boolean): void {
    const { item, preview } = drag;
    const animate =
      cancelled && item.options.animateReturn !== false && isShown(item) && !item.drag;
    if (!animate || prefersReducedMotion()) return preview.stow();
    preview.returnTo(locator.at().transform(item), this.stage.pipeline.clock.now);
    this.returning.push(drag);
  }

  /** Puts an end to an item's return animation. */
  land(item: DragItem): void {
    const drag = this.returning.find((it) => it.item === item);
    if (drag && remove(this.returning, drag)) drag.preview.stow();
  }

  tick(): void {
    const { active, returning } = this;
    for (let i = active.length - 1; i >= 0; i--) {
      const drag = active[i];
      if (drag?.touch) drag.follow();
      else this.carries.get(drag)?.tick();
    }
    for (let i = returning.length - 1; i >= 0; i--) {
      const { item, preview } = returning[i];
      if (!isShown(item) || !preview.glide(this.stage.pipeline.clock.now)) this.land(item);
    }
  }

  objectsToDraw(): DragPreview[] {
    return this.previews;
  }

  private cancel(drags: Drag[]): void {
    for (const drag of drags) drag.cancel();
  }
}
