import type { Point, PointerTarget, TouchRecord } from 'phaser-input-system';
import { SLOP } from '../../util/feel';
import type { Context } from '../context';
import { SkinnedObject } from '../draw/skinned-object';
import { $box, $pointer, $pointerDown, $pointerMove, $pointerUp, $redraw } from '../internal';
import type { Look } from '../skin/kit-skin';

/** CSS pixels that a finger travels before it is dragging: sooner than a list around it scrolls. */
const DRAG_START = SLOP - 2;

/** Something that a pointer can hover over and press. */
export abstract class Pressable extends SkinnedObject {
  /** @internal */
  readonly [$pointer]: PressTarget;

  /** `axis` is the way that it can be dragged. @internal */
  constructor(kit: Context, axis?: 'x' | 'both') {
    super(kit);
    this[$pointer] = new PressTarget(this, axis);
    kit.inputSystem.view.claim(this, this[$pointer]);
  }

  get look(): Look {
    const { touch, isHovered } = this[$pointer];
    return touch ? 'pressed' : isHovered ? 'hover' : 'rest';
  }

  /** @internal */
  [$pointerDown]?(touch: TouchRecord): void;
  /** @internal */
  [$pointerMove]?(touch: TouchRecord): void;
  /** `lifted` is false if the touch was cancelled. @internal */
  [$pointerUp]?(touch: TouchRecord, lifted: boolean): void;
}

/** Follows the mouse over one object, and the one finger or button that presses it. @internal */
export class PressTarget implements PointerTarget {
  readonly name = 'screen';
  touch: TouchRecord | undefined;
  isHovered = false;

  constructor(
    private readonly object: Pressable,
    readonly axis: 'x' | 'both' | undefined,
  ) {}

  begin(touch: TouchRecord): void {
    if (this.touch || this.object.look === 'disabled') return;
    this.touch = touch;
    this.object[$pointerDown]?.(touch);
    this.object[$redraw]();
  }

  move(touch: TouchRecord): void {
    if (touch === this.touch) this.object[$pointerMove]?.(touch);
  }

  end(touch: TouchRecord): void {
    this.release(touch, true);
  }

  cancel(touch: TouchRecord): void {
    this.release(touch, false);
  }

  /** Call on each frame in which the mouse may be over the object. */
  updateHover(): void {
    const { object } = this;
    if (!object.kit.hoverIsStale) return;
    const { device, view, pointer } = object.kit.inputSystem;
    const isHovered = device === 'keyboard' && view.hits(object, pointer);
    if (isHovered === this.isHovered) return;
    this.isHovered = isHovered;
    object[$redraw]();
  }

  /** Whether a touch has travelled far enough, in game pixels, to be a drag. */
  isDrag(travel: number): boolean {
    return Math.abs(travel) > DRAG_START * this.object.kit.inputSystem.view.viewport.pixelSize;
  }

  /** Takes a touch for this object alone, so that it neither scrolls the list nor confirms. */
  win(touch: TouchRecord): void {
    this.object.kit.inputSystem.view.win(touch, this);
  }

  /** How far a point is from the object's left edge, in theme pixels. */
  localX(point: Point): number {
    const { object } = this;
    const { inputSystem, unit } = object.kit;
    return inputSystem.view.toLocal(point, object).x / unit + object[$box].width / 2;
  }

  private release(touch: TouchRecord, lifted: boolean): void {
    if (touch !== this.touch) return;
    this.touch = undefined;
    if (this.object.scene) this.object[$pointerUp]?.(touch, lifted);
    this.object[$redraw]();
  }
}
