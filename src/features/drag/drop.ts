import {
  PINNED,
  gameInputOf,
  isWithin,
  localBounds,
  locator,
  moveToScene,
  toParent,
} from '../../feature';
import { Affine } from '../../util/affine';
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
  const { item, followers } = operation;
  if ([item, ...followers].some((it) => isWithin(area, it))) return false;
  if ((followers.length && isSlot(area, item)) || !takes(area, operation)) return false;
  const occupant = occupantOf(area, item);
  if (!occupant) return true;
  if (!occupant.enabled || occupant.operation || isWithin(item, occupant)) return false;
  // The item's area is not the `source` if the game has moved it during the drag.
  const swap = { item: occupant, payload: occupant.payload, source: area };
  return takes(item.area, Object.assign(Object.create(operation), swap));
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

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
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

/** Moves items that are in an area, as one: to the middle of a slot, to a free place, or just inside. */
function arrange(area: DragArea, items: DragItem[], findPlace: boolean): void {
  const box = items.map(boxOf).reduce(union);
  const inside = localBounds(area, emptyRect());
  const others = area.items.filter((it) => !items.includes(it));
  const corner = isSlot(area, items[0])
    ? { x: -box.width / 2, y: -box.height / 2 }
    : findPlace && firstFreePlace(box, inside, others.map(boxOf));
  const shift = corner
    ? { x: corner.x - box.x, y: corner.y - box.y }
    : nudgeInside(box, inside, newPoint());
  for (const item of items) item.setPosition(item.x + shift.x, item.y + shift.y);
}

/**
 * Moves the first item into the area: to the middle of a slot, whose occupant takes its old place;
 * or to where it was let go; or, with no such place, to the first that is free. The rest follow it.
 */
function dropInto(area: DragArea, items: DragItem[], at: Point | undefined): void {
  const [item] = items;
  const { area: source } = item;
  if (!at && source === area && !isSlot(area, item)) return;
  const occupant = occupantOf(area, item);
  // Phaser keeps defaults on the prototype, where a spread would miss them.
  const old = Object.fromEntries(PLACE.map((key) => [key, item[key]])) as Place;
  const from = new Affine().copy(locator.at().transform(item));
  const offsets = items.map((it) => from.invert(locator.at().transform(it), newPoint()));
  const to = new Affine().enter(item.setPosition(at?.x, at?.y));
  items.forEach((it, i) => {
    put(it, { scene: area.scene, parentContainer: area, ...to.apply(offsets[i], newPoint()) });
  });
  arrange(area, items, !at);
  if (!occupant) return;
  put(occupant, old);
  if (source && occupant.parentContainer === source) arrange(source, [occupant], false);
}

/**
 * Call this before the `dropped` listeners, and its result after them. That makes the default drop,
 * leaving alone what they have moved or destroyed, and returns the areas that it changed.
 */
export function planDrop(
  area: DragArea,
  operation: DragOperation,
  at: Point | undefined,
): () => (DragArea | undefined)[] {
  const { item, followers } = operation;
  const occupant = occupantOf(area, item);
  const homes = [item, ...followers].map((it) => [it, it.scene, it.parentContainer] as const);
  return () => {
    const items = homes.flatMap(([it, scene, parent]) =>
      it.scene === scene && it.parentContainer === parent ? it : [],
    );
    if (items[0] !== item || !area.scene) return [];
    const newcomer = occupantOf(area, item);
    if (newcomer && newcomer !== occupant && !acceptsDrop(area, operation)) return [];
    const changed = [...items.map((it) => it.area), area];
    dropInto(area, items, at);
    return changed;
  };
}
