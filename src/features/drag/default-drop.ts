import { emptyRect, newPoint, type Point, type Rect } from '../../util/math';
import { localBounds, toParent } from '../../phaser/bounds';
import { moveToScene } from '../../phaser/patches/move-to-scene';
import { PINNED } from '../../phaser/objects';
import { stageOf } from '../../phaser/stage';
import { firstFreePlace, nudgeInside } from './landing';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';

/** An item's box in the space of its parent. */
const boxOf = (item: DragItem): Rect => toParent(localBounds(item, emptyRect()), item);

function isSlot(area: DragArea, item: DragItem): boolean {
  const { width, height } = boxOf(item);
  return area.options.slot ?? (area.width < 2 * width && area.height < 2 * height);
}

/** The item that a drop would push out of a slot. */
export const occupantOf = (area: DragArea, item: DragItem): DragItem | undefined =>
  isSlot(area, item) ? area.items.find((other) => other !== item) : undefined;

const PLACE = [
  'scene',
  'parentContainer',
  'displayList',
  'x',
  'y',
  'scrollFactorX',
  'scrollFactorY',
  'cameraFilter',
  'depth',
] as const;

/** Where an object is: enough to put another there. */
type Place = Pick<DragItem, 'scene'> & Partial<Pick<DragItem, (typeof PLACE)[number]>>;

function put(item: DragItem, place: Place): void {
  const { scene, parentContainer, scrollFactorX = 1, cameraFilter = 0, depth = 0 } = place;
  if (item.scene !== scene) moveToScene(item, scene);
  if (parentContainer) parentContainer.add(item).bringToTop(item);
  else {
    item.parentContainer?.remove(item);
    item.addToDisplayList(place.displayList).setDepth(depth);
  }
  item.setPosition(place.x, place.y).setScrollFactor(scrollFactorX, place.scrollFactorY);
  item.cameraFilter = cameraFilter;
  if (cameraFilter === PINNED) stageOf(scene).overlay.pin(item);
}

/** Moves an item that is in an area to the middle of a slot, to a free place, or just inside. */
function arrange(area: DragArea, item: DragItem, findPlace: boolean): void {
  const box = boxOf(item);
  const inside = localBounds(area, emptyRect());
  const corner = isSlot(area, item)
    ? { x: -box.width / 2, y: -box.height / 2 }
    : findPlace && firstFreePlace(box, inside, area.items.filter((it) => it !== item).map(boxOf));
  const shift = corner
    ? { x: corner.x - box.x, y: corner.y - box.y }
    : nudgeInside(box, inside, newPoint());
  item.setPosition(item.x + shift.x, item.y + shift.y);
}

/**
 * Moves the item into the area: to the middle of a slot, whose occupant takes its old place; or
 * to where it was let go; or, with no such place, to the first that is free.
 */
export function dropInto(area: DragArea, item: DragItem, at: Point | undefined): void {
  const { area: source } = item;
  if (!at && source === area && !isSlot(area, item)) return;
  const occupant = occupantOf(area, item);
  // Phaser keeps defaults on the prototype, where a spread would miss them.
  const old = Object.fromEntries(PLACE.map((key) => [key, item[key]])) as Place;
  put(item, { scene: area.scene, parentContainer: area, ...at });
  arrange(area, item, !at);
  if (!occupant) return;
  put(occupant, old);
  if (source && occupant.parentContainer === source) arrange(source, occupant, false);
}
