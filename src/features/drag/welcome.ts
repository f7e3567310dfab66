import { attempt } from '../../util/callbacks';
import { isWithin } from '../../phaser/objects';
import { occupantOf } from './default-drop';
import type { DragArea } from './drag-area';
import type { DragOperation } from './operation';

const takes = (area: DragArea | undefined, operation: DragOperation): boolean =>
  !area?.options.accepts || !!attempt(area.options.accepts, operation);

/** Whether an area takes the item, and any item that this would push out has somewhere to go. */
export function isWelcome(area: DragArea, operation: DragOperation): boolean {
  if (isWithin(area, operation.item) || !takes(area, operation)) return false;
  const item = occupantOf(area, operation.item);
  if (!item) return true;
  const swap: DragOperation = Object.create(operation);
  return (
    item.enabled &&
    !item.drag &&
    !isWithin(operation.item, item) &&
    takes(operation.source, Object.assign(swap, { item, payload: item.payload, source: area }))
  );
}
