import type { Contender, WheelTurn } from '../core/pointers/touch';
import { remove } from '../util/list';
import type { Point } from '../util/math';
import { locator } from './locator';
import { parentOf, topFirst, type GameObject } from './objects';

/** A contender for the touches that begin on a GameObject. */
export interface PointerTarget extends Contender {
  /** Whether a pinch may take the finger from it before it has won. */
  readonly yields?: boolean;

  /** The mouse has moved onto it. */
  hover?(): void;
  /** Having this keeps the wheel, in notches, from everything else while the mouse is over it. */
  wheel?(turn: WheelTurn): void;
}

const isLive = (target: PointerTarget): boolean => target.isLive?.() !== false;

/** The GameObjects that want pointers: menu items, things to drag, things that scroll. */
export class Targets {
  private readonly byObject = new Map<GameObject, PointerTarget[]>();
  /** The top object found so far, during `at`. */
  private top: GameObject | undefined;

  /** Lasts until the object is destroyed, or the function returned is called. */
  add(object: GameObject, target: PointerTarget): () => void {
    let targets = this.byObject.get(object);
    if (!targets) {
      this.byObject.set(object, (targets = []));
      object.once('destroy', () => this.byObject.delete(object));
    }
    targets.push(target);
    return () => void remove(targets, target);
  }

  /** The top object at a point that has a live target. */
  at(point: Point): GameObject | undefined {
    if (!this.byObject.size) return;
    locator.at(point);
    this.top = undefined;
    this.byObject.forEach(this.consider, this);
    const { top } = this;
    this.top = undefined;
    return top;
  }

  /** The live targets of an object and of the containers around it, innermost first. */
  around(object: GameObject | undefined): PointerTarget[] {
    if (!object) return [];
    return [...(this.byObject.get(object) ?? []).filter(isLive), ...this.around(parentOf(object))];
  }

  private consider(targets: PointerTarget[], object: GameObject): void {
    if (!locator.hits(object) || !targets.some(isLive)) return;
    if (!this.top || topFirst(object, this.top) < 0) this.top = object;
  }
}
