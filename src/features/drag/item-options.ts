import Runtime from '../../phaser/runtime';
import {
  AMOUNT,
  ANY,
  BOOLEAN,
  DURATION,
  FUNCTION,
  NUMBER,
  POINT,
  either,
  type Rule,
} from '../../util/checks';
import type { Point } from '../../util/math';
import type { GameObject } from '../../phaser/objects';
import type { PickUpOptions } from './pick-up';
import type { DragItem } from './drag-item';

/** Options for `this.add.dragItem`. */
export interface DragItemOptions<Payload = unknown> extends PickUpOptions {
  /** What the item stands for. */
  payload?: Payload;
  /**
   * What to show in place of its likeness. A function is called once, at the first drag.
   * The item takes the object over, and destroys it with itself.
   */
  preview?: GameObject | ((item: DragItem<Payload>) => GameObject);
  /** The point of the preview that is held, from 0 to 1. @defaultValue where it was grabbed */
  pivot?: Point;
  /** Moves the preview away from the pointer, in game pixels. */
  offset?: Point;
  /** The opacity of what stays behind, as a share of its own. @defaultValue 0.35 */
  draggingAlpha?: number;
  /** Whether a cancelled preview glides back. @defaultValue true */
  animateReturn?: boolean;
}

export const DRAG_ITEM_RULES: Record<keyof DragItemOptions, Rule> = {
  payload: ANY,
  preview: either(FUNCTION, [(it) => it instanceof Runtime.GameObjects.GameObject, 'a GameObject']),
  pivot: POINT,
  offset: POINT,
  draggingAlpha: NUMBER,
  animateReturn: BOOLEAN,
  threshold: AMOUNT,
  longPress: either(BOOLEAN, DURATION),
};
