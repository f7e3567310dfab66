import {
  MOUSE_ID,
  gameInputOf,
  isInSight,
  type GameInput,
  type Listener,
  type Zone,
} from '../../feature';
import { newPoint, type Point, type Viewport } from '../../util/math';
import type { TouchLayout } from '../rebinding/api';
import { Feed } from './feed';
import type { WidgetOptions } from './options';
import { Placement } from './placement';

/** Each second, the opacity's distance from its resting value shrinks by `exp(-FADE_RATE)`. */
const FADE_RATE = 3;
const RESTING_OPACITY = 0.6;

/** The GameObject that a controller works. */
export interface Widget extends Phaser.GameObjects.Container {
  label: string;
  radius: number;
  readonly home: Point;
  readonly previewing: boolean;
}

/**
 * The workings of a stick or a button: it takes touches, feeds actions and places its widget. They
 * are kept apart from the widget, so that a game's subclass cannot override them by accident.
 */
export abstract class Controller<Options extends WidgetOptions = WidgetOptions> implements Zone {
  abstract readonly name: string;
  abstract readonly beatsClickables: boolean;
  readonly input: GameInput;
  readonly feed: Feed;
  readonly placement: Placement;
  /** By the game, and not by `show: 'auto'`. */
  hidden = false;
  /** Where it last put its widget. */
  private readonly placed = newPoint();
  private readonly listener: Listener;

  constructor(
    readonly widget: Widget,
    protected readonly options: Options,
  ) {
    this.input = gameInputOf(widget.scene);
    this.feed = new Feed(this.input.processor);
    this.placement = new Placement(options);
    this.listener = { scene: widget.scene, player: 0 };
    widget.alpha = options.inactiveOpacity ?? RESTING_OPACITY;
  }

  /** Whether a finger is on it. */
  abstract get down(): boolean;

  get visible(): boolean {
    const wanted = this.options.show === 'always' || this.input.activity.device === 'touch';
    return !this.hidden && (wanted || this.widget.previewing || this.down);
  }

  get isDrawn(): boolean {
    return this.visible && (this.widget.previewing || this.input.hearing.pointersReachGame);
  }

  /** Whether the game has set the widget's position since it was last placed. */
  get wasMoved(): boolean {
    return this.widget.x !== this.placed.x || this.widget.y !== this.placed.y;
  }

  abstract distanceTo(press: Point & { id: number }): number;

  /** Sets its size and its home. `neighbours` are the controls on screen with it, itself included. */
  abstract layOut(neighbours: Controller[]): void;

  /** Runs once a frame. */
  abstract update(): void;

  isLive(): boolean {
    const { widget } = this;
    return (
      widget.active &&
      !this.hidden &&
      isInSight(widget) &&
      !this.input.hearing.refusal(this.listener)
    );
  }

  prepareLayout(view: Viewport, saved: TouchLayout | undefined): void {
    const { placed, placement } = this;
    const { x, y, home } = this.widget;
    // A floating stick may be away from home, so only the coordinates that the game set count.
    if (this.wasMoved)
      placement.moved = { x: x === placed.x ? home.x : x, y: y === placed.y ? home.y : y };
    placement.update(view, saved);
  }

  protected hears(press: { id: number }): boolean {
    return this.isLive() && (press.id !== MOUSE_ID || this.options.show === 'always');
  }

  protected place(at: Point): void {
    this.widget.x = this.placed.x = at.x;
    this.widget.y = this.placed.y = at.y;
  }

  /** Snaps to the active opacity, or eases back to the resting one. */
  protected fade(lit: boolean): void {
    const { activeOpacity = 1, inactiveOpacity = RESTING_OPACITY } = this.options;
    const target = lit ? activeOpacity : inactiveOpacity;
    const gap = this.widget.alpha - target;
    if (!gap) return;
    const { now, previous } = this.input.clock;
    const left = Math.exp((-FADE_RATE * Math.max(0, now - previous)) / 1000);
    this.widget.alpha = lit || Math.abs(gap) < 0.002 ? target : target + gap * left;
  }
}
