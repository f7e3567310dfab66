import { MOUSE_ID, gameInputOf, isInSight, wasRemoved } from '../../feature';
import type { GameInput, Listener, Zone } from '../../feature';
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

/** What a controller knows of the game's other on-screen controls. */
export interface ControllerGroup {
  readonly all: readonly Controller[];
  /** The controls that are on screen together with a scene's own. */
  alongside(scene: Phaser.Scene): Controller[];
  /** The control that a press beside the canvas goes to, if it is beside the canvas. */
  letterboxTaker(press: Press): Controller | undefined;
}

export type Press = Point & { id: number };

/**
 * The workings of an on-screen control: it takes touches, feeds actions and places its widget. They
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
  /** The position, the scale and the opacity that the widget had last, to notice the game's changes. */
  private readonly placed = newPoint();
  protected readonly scale = newPoint();
  private opacity: number;
  /** The opacity that the game has given the widget, in place of `inactiveOpacity`. */
  private gameOpacity: number | undefined = undefined;
  private readonly listener: Listener;

  constructor(
    readonly widget: Widget,
    protected readonly group: ControllerGroup,
    protected readonly options: Options,
  ) {
    this.input = gameInputOf(widget.scene);
    this.feed = new Feed(this.input.processor);
    this.placement = new Placement(options);
    this.listener = { scene: widget.scene, player: 0, byPointer: true };
    this.opacity = widget.alpha = options.inactiveOpacity ?? RESTING_OPACITY;
  }

  /** Whether a finger is on it. */
  abstract get down(): boolean;

  get object(): Widget {
    return this.widget;
  }

  get visible(): boolean {
    const wanted = this.options.show === 'always' || this.input.activity.device === 'touch';
    return !this.hidden && (wanted || this.widget.previewing || this.down);
  }

  get isDrawn(): boolean {
    const { hearing } = this.input;
    const isCovered = hearing.isGrabbed || hearing.blockerOf(0) !== undefined;
    return this.visible && (this.widget.previewing || !isCovered) && !wasRemoved(this.widget);
  }

  /** Whether the game has moved or scaled the widget since it was last laid out. */
  get needsLayout(): boolean {
    const { x, y, scaleX, scaleY } = this.widget;
    const { placed, scale } = this;
    return x !== placed.x || y !== placed.y || scaleX !== scale.x || scaleY !== scale.y;
  }

  /** Whether a finger could work it now. */
  protected get isListening(): boolean {
    const { widget } = this;
    this.followOpacity();
    const isGone = this.hidden || this.gameOpacity === 0 || !widget.scaleX || !widget.scaleY;
    return (
      widget.active &&
      !isGone &&
      !wasRemoved(widget) &&
      isInSight(widget) &&
      !this.input.hearing.refusal(this.listener)
    );
  }

  abstract distanceTo(press: Press): number;

  /** Gives its placement its size and its default place. */
  abstract measure(): void;

  /** Runs once a frame. */
  abstract update(): void;

  /** Runs when who may hear has changed. */
  refresh?(): void;

  isLive(): boolean {
    return this.isListening;
  }

  hears(press: { id: number }): boolean {
    return this.isListening && (press.id !== MOUSE_ID || this.options.show === 'always');
  }

  prepareLayout(view: Viewport, saved: TouchLayout = {}): void {
    const { placed, placement, scale, widget } = this;
    // A floating stick may be away from home, so only the coordinates that the game set count.
    if (widget.x !== placed.x) placement.moved.x = widget.x;
    if (widget.y !== placed.y) placement.moved.y = widget.y;
    scale.x = widget.scaleX;
    scale.y = widget.scaleY;
    placement.view = view;
    placement.saved = saved;
  }

  /** Takes the place and the size that its placement has settled on. */
  abstract applyLayout(): void;

  protected place(at: Point): void {
    this.widget.x = this.placed.x = at.x;
    this.widget.y = this.placed.y = at.y;
  }

  protected vibrate(milliseconds: number | undefined, press: { id: number }): void {
    if (milliseconds && press.id !== MOUSE_ID) navigator.vibrate?.(milliseconds);
  }

  /** Snaps to the active opacity, or eases back to the resting one. */
  protected fade(lit: boolean): void {
    this.followOpacity();
    const { activeOpacity = 1, inactiveOpacity = RESTING_OPACITY } = this.options;
    const target = lit ? activeOpacity : (this.gameOpacity ?? inactiveOpacity);
    const gap = this.opacity - target;
    if (!gap || this.gameOpacity === 0) return;
    const { now, previous } = this.input.clock;
    const left = Math.exp((-FADE_RATE * Math.max(0, now - previous)) / 1000);
    this.opacity = this.widget.alpha = lit || Math.abs(gap) < 0.002 ? target : target + gap * left;
  }

  private followOpacity(): void {
    if (this.widget.alpha !== this.opacity) this.gameOpacity = this.opacity = this.widget.alpha;
  }
}
