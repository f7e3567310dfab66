import type { TouchRecord } from '../../core/pointers/touch';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';
import type { DragPreview } from './drag-preview';

/** One drag, from its pick-up to its one `dropped` or `dragcancelled`. Every listener gets it. */
export interface DragOperation<Payload = unknown> {
  readonly payload: Payload;
  readonly item: DragItem<Payload>;
  readonly preview: DragPreview;
  /** The area that the item was in. */
  readonly source: DragArea | undefined;
  /** The area that would take it, or that did. */
  readonly target: DragArea | undefined;
  /** The pointer, or `undefined` for keyboard and pad. */
  readonly touch: TouchRecord | undefined;
  /** Where it is held, in game pixels from the view's top left. */
  readonly x: number;
  readonly y: number;
  /** In a `dropped` listener: leaves the item where it was, for the game to deal with. */
  preventDefault(): void;
  /** Ends the drag with `dragcancelled`. */
  cancel(): void;
}
