import type { Pointers } from '../core/pointers/pointers';
import type { TouchRecord } from '../core/pointers/touch';
import { enlist } from '../util/list';
import { emptyRect, type Point, type Rect, type Viewport } from '../util/math';
import { viewToWorld } from './camera';
import type { Hearing } from './hearing';
import { locator } from './locator';
import { isOperable } from './object-hearing';
import type { Camera, GameObject } from './objects';
import type { PointerRouter } from './pointer-router';
import { ScreenSpace, type TopLayer } from './screen-space';
import type { PointerTarget } from './targets';
import type { ViewportWatcher } from './viewport';

/** What `viewFeature` adds to `this.inputSystem`. */
export interface ViewMembers {
  /** Screen space, hit testing and pointer ownership, for making widgets. */
  readonly view: View;
}

/** Screen space, hit testing and pointer ownership. Points are game pixels from the view's top left. */
export class View {
  private simulated: Viewport | undefined;
  private ownSpace: ScreenSpace | undefined;

  /** @internal */
  constructor(
    private readonly game: Phaser.Game,
    private readonly router: PointerRouter,
    private readonly pointers: Pointers,
    private readonly hearing: Hearing,
    private readonly watcher: ViewportWatcher,
  ) {}

  /** The view's size, scale and safe area. It is a new object after each resize, and whenever the safe area changes. */
  get viewport(): Viewport {
    return this.simulated ?? this.watcher.viewport;
  }

  /** Lays everything out for this viewport, as a replay must. Without one, for the real one again. */
  simulate(viewport?: Viewport): void {
    this.simulated = viewport;
  }

  /** Puts an object in screen space: drawn once, over its scene, whatever the cameras do. */
  pin<T extends GameObject>(object: T): T {
    this.space.pin(object);
    return object;
  }

  /** Pinned objects fade with their scene's main camera. This keeps one out of a fade that has begun. */
  skipCurrentFade(object: GameObject): void {
    this.space.skipCurrentFade(object);
  }

  /** Whether its scene's main camera has a fade that applies to a pinned object. */
  fadesWithScene(object: GameObject): boolean {
    return this.space.fadesWithScene(object);
  }

  /** How much of a pinned object shows through that fade, from 0 to 1. */
  brightnessOf(object: GameObject): number {
    return this.space.brightnessOf(object);
  }

  /** Draws a pinned object among those of another scene, by depth. Pass its own scene to undo this. */
  drawWithScene(object: GameObject, scene: Phaser.Scene): void {
    if (scene === object.scene) this.space.guests.delete(object);
    else this.space.guests.set(object, scene);
  }

  /** Draws an object that is on no display list above every scene, until it is destroyed. */
  showOnTop<T extends GameObject>(object: T): T {
    const objects = [object.removeFromDisplayList()];
    object.once('destroy', this.addTopLayer({ objectsToDraw: () => objects }));
    return object;
  }

  /** Draws a changing list of objects above every scene, until the function returned is called. */
  addTopLayer(layer: TopLayer): () => void {
    return enlist(this.space.topLayers, layer);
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
    return viewToWorld(point, camera, out);
  }

  /**
   * Makes `target` a contender for touches that begin on an object or on a target inside it,
   * while it is visible and no menu covers it. Give each object a target of its own. Returns the
   * function that ends this.
   */
  claim(object: GameObject, target: PointerTarget): () => void {
    const { isLive } = target;
    target.isLive = (): boolean =>
      isOperable(this.hearing, object) && isLive?.call(target) !== false;
    target.immediate ??= true;
    const removeTarget = this.router.addTarget(object, target);
    return () => {
      removeTarget();
      target.isLive = isLive;
      for (const touch of this.pointers.touches) this.pointers.withdraw(touch, target);
    };
  }

  /** Gives a touch to one of its contenders, and cancels the others. */
  win(touch: TouchRecord, target: PointerTarget): void {
    this.pointers.win(touch, target);
  }

  /** Cancels one contender's part in a touch, and leaves the touch to the others. */
  withdraw(touch: TouchRecord, target: PointerTarget): void {
    this.pointers.withdraw(touch, target);
  }

  private get space(): ScreenSpace {
    return (this.ownSpace ??= new ScreenSpace(this.game));
  }
}
