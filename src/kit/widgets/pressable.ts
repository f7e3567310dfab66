import type { Point, PointerTarget, TouchRecord } from 'phaser-input-system';
import { SLOP } from '../../util/feel';
import type { Context } from '../context';
import { Tile } from '../draw/tile';

/** Which of its looks a widget has. */
export type Look = 'rest' | 'focus' | 'hover' | 'pressed' | 'disabled';

/** CSS pixels that a finger travels before it is dragging: sooner than a list around it scrolls. */
const DRAG_START = SLOP - 2;

/** A tile that a pointer can hover over and press. */
export abstract class Pressable extends Tile {
  /** The finger or the mouse that is pressing it. @internal */
  protected touch: TouchRecord | undefined;
  /** @internal */
  protected hovered = false;
  private readonly target: PointerTarget;

  /** `axis` is the way that it can be dragged. @internal */
  constructor(kit: Context, axis?: 'x' | 'both') {
    super(kit);
    const ifMine = (then: (touch: TouchRecord) => void) => (touch: TouchRecord) => {
      if (touch === this.touch) then(touch);
    };
    const letGo = (lifted: boolean): ((touch: TouchRecord) => void) =>
      ifMine((touch) => {
        this.touch = undefined;
        if (this.scene) this.released?.(touch, lifted);
        this.redraw();
      });
    this.target = {
      name: 'screen',
      axis,
      begin: (touch) => {
        if (this.touch || this.look === 'disabled') return;
        this.touch = touch;
        this.pressed?.(touch);
        this.redraw();
      },
      move: ifMine((touch) => this.moved?.(touch)),
      end: letGo(true),
      cancel: letGo(false),
    };
    kit.inputSystem.view.claim(this, this.target);
  }

  get look(): Look {
    return this.touch ? 'pressed' : this.hovered ? 'hover' : 'rest';
  }

  /** The colour of its background. @internal */
  protected get surface(): string {
    const { look, kit } = this;
    return kit.theme[look === 'rest' || look === 'disabled' ? 'surface' : look];
  }

  /** Call on each frame that the mouse may be over it. @internal */
  followMouse(): void {
    if (!this.kit.stirred) return;
    const { device, view, pointer } = this.kit.inputSystem;
    const hovered = device === 'keyboard' && view.hits(this, pointer);
    if (hovered === this.hovered) return;
    this.hovered = hovered;
    this.redraw();
  }

  /** Whether a touch has gone far enough along one axis to be a drag. @internal */
  protected hasTravelled(travel: number): boolean {
    return Math.abs(travel) > DRAG_START * this.kit.inputSystem.view.viewport.pixelSize;
  }

  /** Keeps a touch from the list that it is in, and from confirming. @internal */
  protected seize(touch: TouchRecord): void {
    this.kit.inputSystem.view.win(touch, this.target);
  }

  /** How far a point is from its left edge, in the theme's pixels. @internal */
  protected across(point: Point): number {
    return this.kit.inputSystem.view.toLocal(point, this).x / this.kit.unit + this.box.width / 2;
  }

  /** @internal */
  protected pressed?(touch: TouchRecord): void;
  /** @internal */
  protected moved?(touch: TouchRecord): void;
  /** `lifted` is false if the touch was cancelled. @internal */
  protected released?(touch: TouchRecord, lifted: boolean): void;
}
