import { Affine } from '../../util/affine';
import { emptyRect, type Point, type Rect } from '../../util/math';
import { localBounds, transformRect } from '../../view/bounds';
import { moveToScene } from '../../view/move-to-scene';
import { firstFreePlace, nudgeInside } from '../landing';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';

/** An item's box in the space of its parent. */
const boxOf = (item: DragItem): Rect =>
  transformRect(localBounds(item, emptyRect()), new Affine().enter(item));

function isSlot(area: DragArea, item: DragItem): boolean {
  const { width, height } = boxOf(item);
  return area.options.slot ?? (area.width < 2 * width && area.height < 2 * height);
}

/** The item that a drop would push out of a slot. */
export const occupantOf = (area: DragArea, item: DragItem): DragItem | undefined =>
  isSlot(area, item) ? area.items.find((other) => other !== item) : undefined;

function put(
  item: DragItem,
  scene: Phaser.Scene,
  parent: Phaser.GameObjects.Container | null,
  { x, y }: Point,
): void {
  if (item.scene !== scene) moveToScene(item, scene);
  if (parent) parent.add(item).bringToTop(item);
  else {
    item.parentContainer?.remove(item);
    item.addToDisplayList();
  }
  item.setPosition(x, y);
}

/**
 * Moves the item into the area: to the middle of a slot, whose occupant takes its old place; or
 * to where it was let go; or, with no such place, to the first that is free.
 */
export function dropInto(area: DragArea, item: DragItem, at: Point | undefined): void {
  const { scene, parentContainer, x, y } = item;
  const occupant = occupantOf(area, item);
  const slot = isSlot(area, item);
  if (!at && !slot && item.area === area) return;
  put(item, area.scene, area, at ?? { x: 0, y: 0 });
  if (occupant) put(occupant, scene, parentContainer, { x, y });

  const box = boxOf(item);
  const inside = localBounds(area, emptyRect());
  const others = area.items.filter((other) => other !== item).map(boxOf);
  const corner = slot
    ? { x: -box.width / 2, y: -box.height / 2 }
    : !at && firstFreePlace(box, inside, others);
  const shift = corner
    ? { x: corner.x - box.x, y: corner.y - box.y }
    : nudgeInside(box, inside, { x: 0, y: 0 });
  item.setPosition(item.x + shift.x, item.y + shift.y);
}
