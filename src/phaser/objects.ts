import type { Placed } from '../util/affine';

export type GameObject = Phaser.GameObjects.GameObject;
export type Camera = Phaser.Cameras.Scene2D.Camera;

/** What the plugin reads from a GameObject. Each kind has only some of it. */
export type Visual = GameObject &
  Placed & {
    visible: boolean;
    alpha: number;
    depth: number;
    width?: number;
    height?: number;
    displayOriginX?: number;
    displayOriginY?: number;
    scrollFactorX: number;
    scrollFactorY: number;
    list?: Visual[];
    /** On a Container: nothing inside can be hit outside its size. */
    clipsInput?: boolean;
    /** It shows its own focus, and that of anything inside it, so the plugin draws no ring. */
    drawsFocusRing?: boolean;
  };

/** The `cameraFilter` of an object in screen space: hidden from all of the scene's cameras. */
export const PINNED = -1;

export const parentOf = (object: GameObject): Visual | undefined =>
  (object.parentContainer as unknown as Visual | null) ?? undefined;

/** The object itself, or its nearest ancestor, that passes a test. */
export function closest<T extends GameObject = Visual>(
  object: GameObject | undefined,
  test: (object: Visual) => boolean,
): T | undefined {
  while (object && !test(object as Visual)) object = parentOf(object);
  return object as T | undefined;
}

export function rootOf(object: GameObject): Visual {
  while (object.parentContainer) object = object.parentContainer;
  return object as Visual;
}

export const isPinned = (object: GameObject): boolean => rootOf(object).cameraFilter === PINNED;

export const isWithin = (object: GameObject, ancestor: GameObject): boolean =>
  !!closest(object, (other) => other === ancestor);

/** Whether everything that it is in is visible: its containers, its layer and its scene. */
export function isInSight(object: GameObject): boolean {
  const parent = parentOf(object);
  if (parent) return isShown(parent);
  const list = object.displayList as Phaser.GameObjects.Layer | null;
  return list?.visible !== false && !!object.scene?.sys.settings.visible;
}

/** Whether it and everything that it is in are visible. */
export const isShown = (object: GameObject): boolean =>
  (object as Visual).visible && isInSight(object);

/** Whether a scene is getting steps, or is about to. */
export const isRunning = (scene: Phaser.Scene | undefined): boolean => !!scene?.sys.canInput();

/** Whether a scene is neither running, paused nor asleep. */
export const hasStopped = (scene: Phaser.Scene): boolean =>
  !isRunning(scene) && !scene.sys.isPaused() && !scene.sys.isSleeping();

/** Where each object was last found in its display list, which saves searching that on each frame. */
const places = new WeakMap<GameObject, number>();

/**
 * Whether the game has taken an object, or what it is in, off the display list since an earlier
 * call. The list itself is read, because `children.removeAll(true)` does not tell the objects.
 */
export function wasRemoved(object: GameObject): boolean {
  const root = rootOf(object);
  const list = root.displayList?.list;
  const last = places.get(root);
  if (last !== undefined && list?.[last] === root) return false;
  const place = list?.lastIndexOf(root) ?? -1;
  if (place >= 0) places.set(root, place);
  return place < 0 && last !== undefined;
}

/**
 * Destroys an object when its scene stops. Phaser does so only for what is on the display list then,
 * and keeps what an `async create()` makes afterwards for the scene's next run.
 */
export function destroyWithScene(object: GameObject): void {
  const { events } = object.scene.sys;
  const event = hasStopped(object.scene) ? 'start' : 'shutdown';
  const destroy = (): void => object.destroy();
  events.once(event, destroy);
  object.once('destroy', () => events.off(event, destroy));
}

/** An object and all that is inside it. */
export const subtree = (object: GameObject): Visual[] => [
  object as Visual,
  ...((object as Visual).list ?? []).flatMap(subtree),
];

function drawOrder(object: GameObject): number[] {
  const root = rootOf(object);
  const { scene, displayList } = root;
  const layer = displayList !== scene.sys.displayList && (displayList as unknown as Visual | null);
  const outer = layer || root;
  const order = [scene.game.scene.getIndex(scene), Number(isPinned(root)), outer.depth];
  order.push(scene.sys.displayList.getIndex(outer));
  if (layer) order.push(root.depth, displayList.getIndex(root));
  const inner: number[] = [];
  for (let it = object; it.parentContainer; it = it.parentContainer) {
    inner.unshift(it.parentContainer.getIndex(it));
  }
  return [...order, ...inner];
}

/** Sorts what is drawn on top first, across scenes, without needing a rendered frame. */
export function topFirst(a: GameObject, b: GameObject): number {
  const orderA = drawOrder(a);
  const orderB = drawOrder(b);
  const split = orderA.findIndex((value, i) => value !== orderB[i]);
  return split < 0 || split >= orderB.length
    ? orderB.length - orderA.length
    : orderB[split] - orderA[split];
}

/** The words that show in a Text, a BitmapText, or a Container of them. */
export function textIn(object: GameObject): string {
  const { visible, list = [], text } = object as Visual & { text?: unknown };
  if (!visible) return '';
  return typeof text === 'string' ? text : list.map(textIn).join(' ').trim();
}
