// What a game sees of drag and drop. Items, areas and operations all refer to one another.
import { Runtime, closest, gameInputOf, parentOf } from '../../feature';
import type { FeatureId, GameObject, TouchRecord } from '../../feature';
import { AMOUNT, ANY, BOOLEAN, DURATION, FUNCTION, NUMBER, POINT } from '../../util/checks';
import {
  POSITIVE,
  checkOptions,
  checkSize,
  demand,
  either,
  oneOf,
  type Rule,
} from '../../util/checks';
import { toArray } from '../../util/list';
import type { Point } from '../../util/math';
import type { DragPreview } from './drag-preview';

/** One drag, from its pick-up to its one `dropped` or `dragcancelled`. Every listener gets it. */
export interface DragOperation<Payload = unknown> {
  readonly payload: Payload;
  readonly item: DragItem<Payload>;
  /** The other items that move with it. */
  readonly followers: readonly DragItem<Payload>[];
  readonly preview: DragPreview;
  /** The area that the item was in. */
  readonly source: DragArea | undefined;
  /** The area that would take it, or that did. */
  readonly target: DragArea | undefined;
  /** The pointer, or `undefined` for keyboard and pad. */
  readonly touch: TouchRecord | undefined;
  /** Where it is held, in game pixels from the view's top left. */
  readonly x: number;
  readonly y: number;
  /** In a `dropped` listener: leaves the item where it was, for the game to deal with. */
  preventDefault(): void;
  /** Ends the drag with `dragcancelled`. */
  cancel(): void;
}

/** When a touch on an item becomes a drag. */
export interface PickUpOptions {
  /** CSS pixels that the pointer must move. @defaultValue 8 */
  threshold?: number;
  /**
   * Picks up after holding still, and not by moving. A number is milliseconds; `true` is 500.
   * With `'touch'`, a finger holds for 500, and the mouse picks up by moving.
   */
  longPress?: boolean | number | 'touch';
  /** Whether a ring fills up during a hold. To draw your own, use `holdprogress`. @defaultValue true */
  holdRing?: boolean;
}

/** Options for `this.add.dragItem`. */
export interface DragItemOptions<Payload = unknown> extends PickUpOptions {
  /** What the item stands for. */
  payload?: Payload;
  /**
   * What to show in place of its likeness. A function is called once, at the first drag.
   * The item takes the object over, and destroys it with itself.
   */
  preview?: GameObject | ((item: DragItem<Payload>) => GameObject);
  /** The point of the preview that is held, from 0 to 1. @defaultValue where it was grabbed */
  pivot?: Point;
  /** Moves the preview away from the pointer, in game pixels. */
  offset?: Point;
  /** The opacity of what stays behind, as a share of its own. @defaultValue 0.35 */
  draggingAlpha?: number;
  /** Whether a cancelled preview glides back. @defaultValue true */
  animateReturn?: boolean;
  /** The other items that move with it, such as the cards on top. It is asked at each pick-up. */
  followers?: (item: DragItem<Payload>) => readonly DragItem<Payload>[];
  /**
   * Where it is dropped: on the area under the pointer, or on the accepting area that the item
   * covers most of. @defaultValue 'pointer'
   */
  dropBy?: 'pointer' | 'overlap';
}

/** Options for `this.add.dragArea`. */
export interface DragAreaOptions<Payload = unknown> {
  /** Whether it takes this drop. @defaultValue it takes everything */
  accepts?: (operation: DragOperation<Payload>) => boolean;
  /** Keeps the drags of its items inside it. @defaultValue false */
  confine?: boolean;
  /**
   * Holds one item, centred, and swaps it for the next.
   * @defaultValue true if there is no room for two
   */
  slot?: boolean;
  /** For screen readers. */
  label?: string;
}

const isObject = (value: unknown): value is GameObject =>
  value instanceof Runtime.GameObjects.GameObject;

const isArea = (object: GameObject): boolean => object instanceof DragArea;

const itemRules = (): Record<keyof DragItemOptions, Rule> => ({
  payload: ANY,
  preview: either(FUNCTION, [isObject, 'a GameObject']),
  pivot: POINT,
  offset: POINT,
  draggingAlpha: NUMBER,
  animateReturn: BOOLEAN,
  threshold: AMOUNT,
  longPress: either(oneOf(true, false, 'touch'), DURATION),
  holdRing: BOOLEAN,
  followers: FUNCTION,
  dropBy: oneOf('pointer', 'overlap'),
});

/** What makes a game's items and areas work. It is kept out of them, since games subclass them. */
export interface DragRegistry {
  addItem(item: DragItem): { readonly drag: DragOperation | undefined; destroy(): void };
  addArea(area: DragArea): void;
  /** An item or an area has a new parent. */
  moved(object: GameObject): void;
}

export const dragId: FeatureId<DragRegistry> = { name: 'dragFeature' };

const registryOf = (scene: Phaser.Scene): DragRegistry =>
  gameInputOf(scene).features.get(dragId, 'Drag and drop');

/**
 * Something to pick up. It emits `dragdetected`, then `dragmove`, then one `dropped` or
 * `dragcancelled`. Inside a screen it is focusable, and confirming picks it up.
 */
export class DragItem<Payload = unknown> extends Runtime.GameObjects.Container {
  payload: Payload;
  /** A disabled item takes no focus, and cannot be picked up. Disabling it cancels its drag. */
  enabled = true;
  readonly options: DragItemOptions;
  readonly #pickUp: ReturnType<DragRegistry['addItem']>;

  /** `content` is placed relative to the item, so make it at 0, 0. */
  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    content: GameObject | GameObject[],
    options: DragItemOptions<Payload> = {},
  ) {
    super(scene, x, y);
    this.options = checkOptions(options as DragItemOptions, itemRules());
    const isContent = toArray(content).every((child) => isObject(child) && child.scene);
    demand(isContent, 'content', 'GameObjects, such as this.add.image(0, 0, key)', content);
    this.type = 'DragItem';
    this.payload = options.payload as Payload;
    this.#pickUp = registryOf(scene).addItem(this as DragItem);
    this.add(content);
  }

  /** The area that it is in. */
  get area(): DragArea<Payload> | undefined {
    return closest<DragArea<Payload>>(parentOf(this), isArea);
  }

  /** The drag that it leads or follows, while there is one. */
  get operation(): DragOperation<Payload> | undefined {
    return this.#pickUp.drag as DragOperation<Payload> | undefined;
  }

  override addedToScene(): void {
    registryOf(this.scene).moved(this);
  }

  override preDestroy(): void {
    // A `dragcancelled` listener often destroys its item, which Phaser cannot do twice at once.
    this.ignoreDestroy = true;
    this.#pickUp.destroy();
    super.preDestroy();
  }
}

/**
 * A drop target, centred on its position. It emits `itementer`, `itemleave` and `dropped` for
 * what it accepts, `refuseenter` and `refuseleave` for what it does not, and `dragdetected`,
 * `dragmove` and `dragcancelled` for its own items. `change` follows a drop that moved an item
 * in or out.
 */
export class DragArea<Payload = unknown> extends Runtime.GameObjects.Container {
  readonly options: DragAreaOptions;

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    width: number,
    height: number,
    options: DragAreaOptions<Payload> = {},
  ) {
    super(scene, x, y);
    checkSize(width, height, POSITIVE);
    this.options = checkOptions(options as DragAreaOptions, {
      accepts: FUNCTION,
      confine: BOOLEAN,
      slot: BOOLEAN,
      label: ANY,
    });
    this.type = 'DragArea';
    this.setSize(width, height);
    registryOf(scene).addArea(this as DragArea);
  }

  override addedToScene(): void {
    registryOf(this.scene).moved(this);
  }

  /** The items directly inside it. */
  get items(): DragItem<Payload>[] {
    return this.list.filter((child) => child instanceof DragItem) as DragItem<Payload>[];
  }

  override preDestroy(): void {
    // Its items go first, and one of their listeners may destroy it again.
    this.ignoreDestroy = true;
    super.preDestroy();
  }
}
