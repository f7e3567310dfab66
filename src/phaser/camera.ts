import { Affine, IDENTITY, type Placed } from '../util/affine';
import { newPoint, type Point } from '../util/math';
import type { Camera } from './objects';
import { rotationOf } from './patches/camera-state';

const placed: Placed = { rotation: 0, scaleX: 1, scaleY: 1, x: 0, y: 0 };
const scroll = newPoint();

/**
 * From a camera's world to the view. Worked out from its settings, because its own matrix is a
 * frame old, and means different things in Phaser 3 and 4.
 */
export function cameraTransform(camera: Camera, scrollFactor: Point, out: Affine): Affine {
  const originX = camera.width * camera.originX;
  const originY = camera.height * camera.originY;
  placed.x = camera.x + originX;
  placed.y = camera.y + originY;
  placed.rotation = rotationOf(camera);
  placed.scaleX = camera.zoomX;
  placed.scaleY = camera.zoomY;
  out.copy(IDENTITY).enter(placed);
  scroll.x = -originX - camera.scrollX * scrollFactor.x;
  scroll.y = -originY - camera.scrollY * scrollFactor.y;
  out.apply(scroll, out);
  return out;
}

const transform = new Affine();
const WORLD: Point = { x: 1, y: 1 };

export const viewToWorld = (point: Point, camera: Camera, out: Point): Point =>
  cameraTransform(camera, WORLD, transform).invert(point, out);
