import Runtime from '../../phaser/runtime';
import type { TouchRecord } from '../../core/pointers/touch';
import type { Confirm } from '../menus/focus-item';
import { enlistInScreen } from '../menus/screen';
import { checkOptions, demand } from '../../util/checks';
import { toArray } from '../../util/list';
import { closest, parentOf, type GameObject } from '../../phaser/objects';
import { stageOf } from '../../phaser/stage';
import type { PointerTarget } from '../../phaser/targets';
import { judge } from './pick-up';
import type { Drag } from './drag';
import type { DragArea } from './drag-area';
import { Drags } from './drags';
import { DRAG_ITEM_RULES, type DragItemOptions } from './item-options';
import type { DragOperation } from './operation';

/**
 * Something to pick up. It emits `dragdetected`, then `dragmove`, then one `dropped` or
 * `dragcancelled`. Inside a screen it is focusable, and confirming picks it up.
 */
export class DragItem<Payload = unknown> extends Runtime.GameObjects.Container {
  payload: Payload;
  /** Disabling it cancels its drag. */
  enabled = true;
  readonly options: DragItemOptions;
  /** @internal */
  drag: Drag | undefined;
  /** @internal */
  readonly target: PointerTarget;
  private readonly drags: Drags;
  private customPreview: GameObject[] | undefined;

  /** `content` is placed relative to the item, so make it at 0, 0. */
  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    content: GameObject | GameObject[],
    options: DragItemOptions<Payload> = {},
  ) {
    super(scene, x, y);
    this.options = checkOptions(options as DragItemOptions, DRAG_ITEM_RULES);
    const isLive = (child: GameObject): boolean =>
      child instanceof Runtime.GameObjects.GameObject && !!child.scene;
    demand(
      toArray(content).every(isLive),
      'content',
      'GameObjects, such as this.add.image(0, 0, key)',
      content,
    );
    const stage = stageOf(scene);
    this.drags = stage.service(Drags);
    this.type = 'DragItem';
    this.payload = options.payload as Payload;
    this.add(content);
    if (typeof options.preview === 'object') this.previewContent();

    const { pointers, clock } = stage.pipeline;
    const self = this as DragItem;
    const own = (touch: TouchRecord): Drag | undefined =>
      this.drag?.touch === touch ? this.drag : undefined;
    const consider = (touch: TouchRecord): void => {
      if (own(touch)) return;
      const verdict = this.drag ? 'wait' : judge(touch, clock.eventTime, pointers, this.options);
      if (verdict === 'yield') pointers.withdraw(touch, target);
      if (verdict !== 'pick') return;
      pointers.win(touch, target);
      this.drags.start(self, touch);
    };
    const target: PointerTarget = (this.target = {
      name: 'drag',
      yields: true,
      isLive: () => this.enabled && this.active,
      move: consider,
      tick: consider,
      end: (touch) => own(touch)?.drop(),
      cancel: (touch) => own(touch)?.cancel(),
    });
    stage.claim(this, target);
    this.on(
      'confirm',
      (how: Confirm) => how.pointer || this.drag || !this.enabled || this.drags.start(self),
    );
  }

  /** The area that it is in. */
  get area(): DragArea<Payload> | undefined {
    return closest<DragArea<Payload>>(parentOf(this), (it) => it.type === 'DragArea');
  }

  /** Its drag, while there is one. */
  get operation(): DragOperation<Payload> | undefined {
    return this.drag as DragOperation<Payload> | undefined;
  }

  /** @internal */
  override addedToScene(): void {
    enlistInScreen(this);
  }

  /** @internal */
  override preDestroy(): void {
    this.drag?.cancel();
    this.drags.land(this as DragItem);
    this.customPreview?.[0].destroy();
    super.preDestroy();
  }

  /** @internal */
  previewContent(): GameObject[] {
    const { preview } = this.options;
    if (!preview) return this.list;
    return (this.customPreview ??= [
      (typeof preview === 'function' ? preview(this as DragItem) : preview)
        .removeFromDisplayList()
        .addToUpdateList(),
    ]);
  }
}
