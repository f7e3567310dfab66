import { controlLabel } from '../../actions/labels';
import { Action } from '../../pipeline/action';
import { ANY, POSITIVE, checkOptions } from '../../util/errors';
import { emptyRect, length } from '../../util/math';
import type { Visual } from '../../view/objects';
import type { FeedTarget } from '../feed';
import { defaultMargin, defaultStickRadius, type WidgetOptions } from '../placement';
import { Joystick } from './joystick';
import { createPart, drawButton, fitPart, type Skin } from './look';
import { TouchWidget, WIDGET_RULES } from './touch-widget';

/** A thumb that lands just outside still means it. */
const REACH = 1.2;
/** Between default places, in radii. */
const SPACING = 2.5;
/** Half of the smallest comfortable target, in CSS pixels. */
const MIN_RADIUS = 22;

/** Options for `this.add.touchButton`. */
export interface TouchButtonOptions extends WidgetOptions {
  /** A pad button or an action. @defaultValue 'Pad.South' */
  feeds?: FeedTarget;
  /** Game pixels, or up to 1, a fraction of the view's shorter side. @defaultValue 36 CSS pixels */
  radius?: number;
  /** Replaces the default look. */
  face?: Skin;
}

/** An on-screen button, in screen space. It needs no assets. */
export class TouchButton extends TouchWidget {
  readonly face: Phaser.GameObjects.GameObject;
  private fingers = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly options: TouchButtonOptions = {},
  ) {
    super(scene, checkOptions(options, { ...WIDGET_RULES, radius: POSITIVE, face: ANY }));
    const { feeds = 'Pad.South' } = options;
    const { feed } = this;
    feed.connect(feeds, 'button');
    this.type = 'TouchButton';
    this.label =
      options.label ??
      (feeds instanceof Action
        ? feeds.definition.label
        : controlLabel(feed.names[0], 'xbox', new Map()));
    this.add((this.face = createPart(scene, options.face)));
    this.install({
      name: 'button',
      area: emptyRect(),
      solid: true,
      hesitates: false,
      distanceTo: (press) => {
        const distance = length(press.x - this.x, press.y - this.y) / (this.radius * REACH);
        // Below zero, so that it comes before any stick whose area it is in.
        return distance <= 1 && this.hears(press) ? distance - 1 : Infinity;
      },
      isLive: () => this.isListening(),
      begin: () => this.addFingers(1),
      end: () => this.addFingers(-1),
      cancel: () => {
        if (this.fingers === 1) feed.cancel();
        this.addFingers(-1);
      },
    });
  }

  get down(): boolean {
    return this.fingers > 0;
  }

  /** @internal */
  layOut(): void {
    const { options, widgets, home, scene } = this;
    const view = this.stage.viewport;
    const usual = Math.max(MIN_RADIUS * view.pixelSize, defaultStickRadius(view) * 0.6);
    const radius = this.measure(this.saved.radius ?? options.radius) ?? usual;
    if (radius !== this.radius)
      fitPart(this.face as Visual, { x: radius, y: radius }, drawButton(this.label));
    this.radius = radius;

    // By default they fill two staggered columns in the corner, above the right-hand stick if any.
    const others = widgets.all.filter((it) => it.scene === scene || !it.scene.sys.isSleeping());
    const stick = others.find((it) => it instanceof Joystick && it.onRight);
    const place = others
      .filter((it) => it instanceof TouchButton && it.options.x === undefined)
      .indexOf(this);
    const margin = defaultMargin(view);
    const floor = stick
      ? stick.home.y - stick.height / 2 - margin / 2
      : view.height - view.insets.bottom - margin;
    const column = Math.max(0, place) % 2;
    this.placeHome({
      x: view.width - view.insets.right - margin - radius - column * SPACING * usual,
      y:
        floor -
        radius -
        (Math.max(0, place) >> 1) * SPACING * usual -
        (stick ? 0 : (1 - column) * 0.6 * usual),
    });
    this.setSize(2 * radius, 2 * radius).setPosition(home.x, home.y);
  }

  /** @internal */
  tick(): void {
    this.fade(this.down);
  }

  /** @internal */
  protected get held(): boolean {
    return this.down;
  }

  private addFingers(change: number): void {
    this.fingers += change;
    this.feed.write({ x: Number(this.down), y: 0 });
    this.setScale(this.down ? 0.92 : 1);
    this.fade(change > 0 || this.down);
  }
}
