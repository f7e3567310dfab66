import { viewFeature, type Feature, type GameObject } from '../../feature';
import { DragArea, DragItem } from './drag-objects';
import type { DragAreaOptions, DragItemOptions, DragOperation } from './drag-objects';
import { menusId } from '../menus/api';
import { Drags } from './drags';

export type {
  DragAreaOptions,
  DragItemOptions,
  DragOperation,
  PickUpOptions,
} from './drag-objects';
export { DragArea, DragItem };
export { DragPreview } from './drag-preview';

/** What `dragFeature` adds to `this.inputSystem`. */
export interface DragMembers {
  /** The drags under way, in all scenes. */
  readonly drags: readonly DragOperation[];
}

/** What `dragFeature` adds to `this.add`. */
export interface DragFactories {
  /** A drop target, centred on its position. */
  dragArea<Payload = unknown>(
    x: number,
    y: number,
    width: number,
    height: number,
    options?: DragAreaOptions<Payload>,
  ): DragArea<Payload>;
  /** Something to pick up. `content` is placed relative to the item, so make it at 0, 0. */
  dragItem<Payload = unknown>(
    x: number,
    y: number,
    content: GameObject | GameObject[],
    options?: DragItemOptions<Payload>,
  ): DragItem<Payload>;
}

/** Drag and drop by pointer. With `menusFeature`, also by keyboard and pad. */
export const dragFeature: Feature<Drags> = {
  name: 'dragFeature',
  needs: [viewFeature],
  worksWith: [menusId],
  setup: (input) => new Drags(input),
  members: { drags: ({ active }) => active },
  factories: { dragArea: DragArea, dragItem: DragItem },
};
