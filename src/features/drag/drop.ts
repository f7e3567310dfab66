import { PINNED, gameInputOf, isWithin, localBounds, moveToScene, toParent } from '../../feature';
import { attempt } from '../../util/callbacks';
import { clamp, emptyRect, newPoint, type Point, type Rect } from '../../util/math';
import type { DragArea, DragItem, DragOperation } from './drag-objects';

/** An item's box in the space of its parent. */
const boxOf = (item: DragItem): Rect => toParent(localBounds(item, emptyRect()), item);

function isSlot(area: DragArea, item: DragItem): boolean {
  const { width, height } = boxOf(item);
  return area.options.slot ?? (area.width < 2 * width && area.height < 2 * height);
}

/** The item that a drop would push out of a slot. */
const occupantOf = (area: DragArea, item: DragItem): DragItem | undefined =>
  isSlot(area, item) ? area.items.find((other) => other !== item) : undefined;

const takes = (area: DragArea | undefined, operation: DragOperation): boolean =>
  !area?.options.accepts || !!attempt(area.options.accepts, operation);

/** Whether an area takes the item, and any item that this would push out has somewhere to go. */
export function acceptsDrop(area: DragArea, operation: DragOperation): boolean {
  if (isWithin(area, operation.item) || !takes(area, operation)) return false;
  const item = occupantOf(area, operation.item);
  if (!item) return true;
  const swap: DragOperation = Object.create(operation);
  return (
    item.enabled &&
    !item.operation &&
    !isWithin(operation.item, item) &&
    takes(operation.source, Object.assign(swap, { item, payload: item.payload, source: area }))
  );
}

const along = (start: number, size: number, areaStart: number, areaSize: number): number =>
  size > areaSize
    ? areaStart + (areaSize - size) / 2 - start
    : clamp(start, areaStart, areaStart + areaSize - size) - start;

/** The least movement that brings `box` inside `area`, or if it is too large, centres it. */
export function nudgeInside(box: Rect, area: Rect, out: Point): Point {
  out.x = along(box.x, box.width, area.x, area.width);
  out.y = along(box.y, box.height, area.y, area.height);
  return out;
}

const intersects = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The top left of the first place, in reading order, where `box` fits among `others`. */
function firstFreePlace({ width, height }: Rect, area: Rect, others: Rect[]): Point | undefined {
  const gap = Math.max(1, Math.min(width, height) / 8);
  for (let y = area.y + gap; y + height <= area.y + area.height; y += height + gap) {
    for (let x = area.x + gap; x + width <= area.x + area.width; x += width + gap) {
      if (!others.some((other) => intersects({ x, y, width, height }, other))) return { x, y };
    }
  }
  return undefined;
}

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
  if (cameraFilter === PINNED) gameInputOf(scene).view.pin(item);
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
