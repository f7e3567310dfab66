import Runtime from '../../phaser/runtime';
import { enlistInScreen } from '../menus/screen';
import { ANY, BOOLEAN, FUNCTION, POSITIVE, checkOptions, checkSize } from '../../util/checks';
import { enlist } from '../../util/list';
import { stageOf } from '../../phaser/stage';
import type { DragItem } from './drag-item';
import { Drags } from './drags';
import type { DragOperation } from './operation';

/** Options for `this.add.dragArea`. */
export interface DragAreaOptions<Payload = unknown> {
  /** Whether it takes this drop. @defaultValue it takes everything */
  accepts?: (operation: DragOperation<Payload>) => boolean;
  /** Keeps the drags of its items inside it. @defaultValue false */
  confine?: boolean;
  /**
   * Holds one item, centred, and swaps it for the next.
   * @defaultValue true if there is no room for two
   */
  slot?: boolean;
  /** For screen readers. */
  label?: string;
}

/**
 * A drop target, centred on its position. It emits `itementer`, `itemleave` and `dropped` for
 * what it accepts, `refuseenter` and `refuseleave` for what it does not, and `dragdetected`,
 * `dragmove` and `dragcancelled` for its own items. `change` follows a drop that moved an item
 * in or out.
 */
export class DragArea<Payload = unknown> extends Runtime.GameObjects.Container {
  readonly options: DragAreaOptions;

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    width: number,
    height: number,
    options: DragAreaOptions<Payload> = {},
  ) {
    super(scene, x, y);
    checkSize(width, height, POSITIVE);
    this.options = checkOptions(options as DragAreaOptions, {
      accepts: FUNCTION,
      confine: BOOLEAN,
      slot: BOOLEAN,
      label: ANY,
    });
    this.type = 'DragArea';
    this.setSize(width, height);
    this.once('destroy', enlist(stageOf(scene).service(Drags).areas, this as DragArea));
  }

  /** @internal */
  override addedToScene(): void {
    enlistInScreen(this);
  }

  /** The items directly inside it. */
  get items(): DragItem<Payload>[] {
    return this.list.filter((child) => child.type === 'DragItem') as DragItem<Payload>[];
  }
}
