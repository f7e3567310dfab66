import type { DeviceEvent } from '../devices/device-queue';
import type { Contender } from '../pipeline/pointers';
import { remove } from '../util/list';
import type { Point } from '../util/math';
import { locator } from './locator';
import { parentOf, topFirst, type GameObject } from './objects';

/** A contender for the touches that begin on a GameObject. */
export interface PointerTarget extends Contender {
  /** Whether a pinch may take the finger from it before it has won. */
  readonly yields?: boolean;
  isLive?(): boolean;
  /** The mouse has moved onto it. */
  hover?(): void;
  /** Having this keeps the wheel, in notches, from everything else while the mouse is over it. */
  wheel?(turn: Pick<DeviceEvent, 'x' | 'y' | 'dx' | 'dy'>): void;
}

const isLive = (target: PointerTarget): boolean => target.isLive?.() !== false;

/** The GameObjects that want pointers: menu items, things to drag, things that scroll. */
export class Targets {
  private readonly byObject = new Map<GameObject, PointerTarget[]>();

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
    const hits: GameObject[] = [];
    locator.at(point);
    for (const object of this.byObject.keys()) if (locator.hits(object)) hits.push(object);
    return hits.sort(topFirst).find((object) => this.byObject.get(object)!.some(isLive));
  }

  /** The live targets of an object and of the containers around it, innermost first. */
  around(object: GameObject | undefined): PointerTarget[] {
    if (!object) return [];
    return [...(this.byObject.get(object) ?? []).filter(isLive), ...this.around(parentOf(object))];
  }
}
