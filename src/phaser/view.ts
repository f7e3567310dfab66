import type { TouchRecord } from '../core/pointers/touch';
import { Affine } from '../util/affine';
import { enlist } from '../util/list';
import { emptyRect, type Point, type Rect, type Viewport } from '../util/math';
import { cameraTransform } from './camera';
import { locator } from './locator';
import type { Camera, GameObject } from './objects';
import type { Stage } from './stage';
import type { PointerTarget } from './targets';

const transform = new Affine();
const WORLD: Point = { x: 1, y: 1 };

/** Screen space, hit testing and pointer ownership. Points are game pixels from the view's top left. */
export class View {
  /** @internal */
  constructor(private readonly stage: Stage) {}

  /** The view's size, scale and safe area. It is a new object after each resize. */
  get viewport(): Viewport {
    return this.stage.viewport;
  }

  /** Lays everything out for this viewport, as a replay must. Without one, for the real one again. */
  simulate(viewport?: Viewport): void {
    this.stage.simulated = viewport;
  }

  /** Puts an object in screen space: drawn once, over its scene, whatever the cameras do. */
  pin<T extends GameObject>(object: T): T {
    this.stage.overlay.pin(object);
    return object;
  }

  /** Draws an object that is on no display list above every scene, until it is destroyed. */
  showOnTop<T extends GameObject>(object: T): T {
    const objects = [object.removeFromDisplayList()];
    object.once('destroy', enlist(this.stage.overlay.topLayers, { objectsToDraw: () => objects }));
    return object;
  }

  /** An object's upright box in the view. */
  bounds(object: GameObject, out: Rect = emptyRect()): Rect {
    locator.at().bounds(object, out);
    return out;
  }

  /** Whether a point is on an object. Outside a Container with `clipsInput`, it never is. */
  hits(object: GameObject, point: Point): boolean {
    return locator.at(point).hits(object);
  }

  /** A point in an object's own space. */
  toLocal(point: Point, object: GameObject, out: Point = { x: 0, y: 0 }): Point {
    return locator.at(point).transform(object).invert(point, out);
  }

  /** A point in a camera's world. */
  toWorld(point: Point, camera: Camera, out: Point = { x: 0, y: 0 }): Point {
    return cameraTransform(camera, WORLD, transform).invert(point, out);
  }

  /**
   * Makes `target` a contender for touches that begin on an object or on a target inside it,
   * while it is visible and no menu covers it. Give each object a target of its own. Returns the
   * function that ends this.
   */
  claim(object: GameObject, target: PointerTarget): () => void {
    return this.stage.claim(object, target);
  }

  /** Gives a touch to one of its contenders, and cancels the others. */
  win(touch: TouchRecord, target: PointerTarget): void {
    this.stage.pipeline.pointers.win(touch, target);
  }

  /** Takes a contender out of the running for a touch. */
  withdraw(touch: TouchRecord, target: PointerTarget): void {
    this.stage.pipeline.pointers.withdraw(touch, target);
  }
}
