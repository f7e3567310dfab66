import { controlLabel } from '../prompts/labels';
import { Action } from '../../core/pipeline/action';
import { checkOptions } from '../../util/checks';
import { length } from '../../util/math';
import { buttonPlace, defaultButtonRadius } from './default-places';
import { drawButton } from './look';
import type { Joystick } from './joystick';
import { BUTTON_RULES, type TouchButtonOptions } from './options';
import { Part } from './skin';
import { TouchWidget } from './touch-widget';

/** A thumb that lands just outside still means it. */
const REACH = 1.2;

/** An on-screen button, in screen space. It needs no assets. */
export class TouchButton extends TouchWidget {
  readonly face: Phaser.GameObjects.GameObject;
  private readonly part: Part;
  private fingers = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly options: TouchButtonOptions = {},
  ) {
    super(scene, checkOptions(options, BUTTON_RULES));
    const { feeds = 'Pad.South' } = options;
    const { feed } = this;
    feed.connect(feeds, 'button');
    this.type = 'TouchButton';
    this.label =
      options.label ??
      (feeds instanceof Action
        ? feeds.definition.label
        : controlLabel(feed.names[0], 'xbox', new Map()));
    this.part = new Part(scene, options.face, drawButton(this.label));
    this.add((this.face = this.part.object));
    this.install({
      name: 'button',
      solid: true,
      hesitates: false,
      distanceTo: (press) => {
        const distance = length(press.x - this.x, press.y - this.y) / (this.radius * REACH);
        // Below zero, so that it comes before any stick whose area it is in.
        return distance <= 1 && this.hears(press) ? distance - 2 : Infinity;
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
    const { placement, widgets, scene } = this;
    const radius = placement.measure(placement.saved.radius) ?? this.designedRadius();
    this.part.fit({ x: radius, y: radius });
    this.setSize(2 * (this.radius = radius), 2 * radius);

    const row = widgets
      .beside<TouchButton>(scene, this.type)
      .filter((it) => it.placement.automatic);
    const largest = Math.max(...row.map((it) => it.designedRadius()));
    const stick = widgets.beside<Joystick>(scene, 'Joystick').find((it) => it.topInCorner);
    const place = buttonPlace(placement.view, largest, row.indexOf(this), stick?.topInCorner);
    this.place(Object.assign(this.home, placement.home(place)));
  }

  /** @internal */
  tick(): void {
    this.fade(this.down);
  }

  private designedRadius(): number {
    return this.placement.measure(this.options.radius) ?? defaultButtonRadius(this.placement.view);
  }

  private addFingers(change: number): void {
    this.fingers += change;
    this.feed.write({ x: Number(this.down), y: 0 });
    this.setScale(this.down ? 0.92 : 1);
    if (change > 0) this.fade(true);
  }
}
