import { Affine, IDENTITY } from '../util/affine';
import { contains, emptyRect, newPoint, type Point, type Rect } from '../util/math';
import { localBounds, transformRect } from './bounds';
import { cameraTransform } from './camera';
import { PINNED, isInSight, parentOf, type Camera, type GameObject, type Visual } from './objects';

const box = emptyRect();
const local = newPoint();

function isInside(object: Visual, point: Point): boolean {
  localBounds(object, box);
  const x = point.x - box.x;
  const y = point.y - box.y;
  return x >= 0 && y >= 0 && x <= box.width && y <= box.height && box.width > 0;
}

/**
 * Finds where objects are in the view, through containers, cameras and screen space. Within one
 * query, a run of objects with the same parent shares the work of finding that parent.
 */
class Locator {
  private readonly point = newPoint();
  private hasPoint = false;
  /** The last object whose surroundings were worked out. */
  private lastObject: Visual | undefined = undefined;
  private readonly parent = new Affine();
  private readonly pointInParent = newPoint();
  private readonly scrollFactor = newPoint();
  private shown = false;
  private reachable = false;
  private clipped = false;
  private readonly own = new Affine();

  /** Starts a query: about one point of the view, or without one, about where things are. */
  at(point?: Point): this {
    this.lastObject = undefined;
    this.hasPoint = !!point;
    if (point) {
      this.point.x = point.x;
      this.point.y = point.y;
    }
    return this;
  }

  /** Whether the point is on the object, and the object can be seen there. */
  hits(target: GameObject): boolean {
    const object = this.enter(target);
    if (!this.reachable) return false;
    const { pointInParent } = this;
    if (object.rotation) this.own.copy(IDENTITY).enter(object).invert(pointInParent, local);
    else {
      const { width } = object;
      local.x = (pointInParent.x - object.x) / object.scaleX;
      // Nearly everything is ruled out here, before the slower checks.
      if (width && Math.abs(local.x) > width + Math.abs(object.displayOriginX!)) return false;
      local.y = (pointInParent.y - object.y) / object.scaleY;
    }
    return isInside(object, local) && object.visible;
  }

  /** From the object's space to the view. The result is reused. */
  transform(target: GameObject): Affine {
    const object = this.enter(target);
    return this.own.copy(this.parent).enter(object);
  }

  /** Writes the object's upright box in the view. False if it is hidden. */
  bounds(object: GameObject, out: Rect): boolean {
    transformRect(localBounds(object, out), this.transform(object));
    return this.shown && (object as Visual).visible;
  }

  /** Whether the point is outside a clipping container around the object. */
  isClipped(object: GameObject): boolean {
    this.enter(object);
    return this.clipped;
  }

  private enter(target: GameObject): Visual {
    const object = target as Visual;
    const { lastObject } = this;
    if (
      !lastObject ||
      lastObject.parentContainer !== object.parentContainer ||
      lastObject.displayList !== object.displayList ||
      lastObject.cameraFilter !== object.cameraFilter ||
      lastObject.scrollFactorX !== object.scrollFactorX ||
      lastObject.scrollFactorY !== object.scrollFactorY
    ) {
      this.locateParent(object);
    }
    return object;
  }

  private locateParent(object: Visual): void {
    const { scrollFactor } = this;
    const parent = parentOf(object);
    let root = object;
    let ignoredBy = 0;
    scrollFactor.x = scrollFactor.y = 1;
    for (let it: Visual | undefined = object; it; it = parentOf(it)) {
      scrollFactor.x *= it.scrollFactorX ?? 1;
      scrollFactor.y *= it.scrollFactorY ?? 1;
      if (it.cameraFilter !== PINNED) ignoredBy |= it.cameraFilter;
      root = it;
    }
    this.lastObject = object;
    this.shown = !!(parent ?? object.displayList) && isInSight(object);
    this.reachable = this.shown;
    this.parent.copy(IDENTITY);
    if (root.cameraFilter !== PINNED && object.scene) {
      const camera = this.cameraFor(object.scene, ignoredBy);
      cameraTransform(camera ?? object.scene.sys.cameras.main, scrollFactor, this.parent);
      this.reachable &&= !!camera;
    }
    this.clipped = false;
    if (parent) this.descend(parent);
    this.reachable &&= !this.clipped;
    this.parent.invert(this.point, this.pointInParent);
  }

  private descend(container: Visual): void {
    const parent = parentOf(container);
    if (parent) this.descend(parent);
    this.parent.enter(container);
    if (container.clipsInput && this.hasPoint) {
      this.clipped ||= !isInside(container, this.parent.invert(this.point, local));
    }
  }

  /** The top camera that draws it at the point, or without one, the first that draws it at all. */
  private cameraFor(scene: Phaser.Scene, ignoredBy: number): Camera | undefined {
    const { cameras } = scene.sys.cameras;
    for (let i = 0; i < cameras.length; i++) {
      const camera = cameras[this.hasPoint ? cameras.length - 1 - i : i];
      if (!camera.visible || ignoredBy & camera.id) continue;
      if (!this.hasPoint || (camera.inputEnabled && contains(camera, this.point.x, this.point.y)))
        return camera;
    }
    return undefined;
  }
}

/** Queries are short and never overlap, so one locator serves them all. */
export const locator = new Locator();
