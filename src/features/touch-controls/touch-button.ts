import { Action } from '../../feature';
import { checkOptions } from '../../util/checks';
import { length, type Point } from '../../util/math';
import { promptsId } from '../prompts/api';
import { Controller, type Widget } from './controller';
import { Sprite, drawButton } from './look';
import { BUTTON_RULES, type TouchButtonOptions } from './options';
import { buttonPlace, defaultButtonRadius } from './placement';
import { StickController } from './joystick';
import { TouchWidget } from './touch-widget';

/** How far from its centre a button takes touches, in radii. A thumb often lands just outside. */
const REACH = 1.2;
/** For a game without prompts. The other pad buttons show their own names, such as `LB`. */
const LETTERS: Record<string, string> = { South: 'A', East: 'B', West: 'X', North: 'Y' };

/** An on-screen button, in screen space. It needs no assets. */
export class TouchButton extends TouchWidget {
  readonly face: Phaser.GameObjects.GameObject;

  constructor(scene: Phaser.Scene, options: TouchButtonOptions = {}) {
    let controller!: ButtonController;
    super(
      scene,
      'TouchButton',
      checkOptions(options, BUTTON_RULES).name,
      (widget) => (controller = new ButtonController(widget, options)),
    );
    this.face = controller.face.object;
  }
}

class ButtonController extends Controller<TouchButtonOptions> {
  readonly name = 'button';
  readonly beatsClickables = true;
  readonly face: Sprite;
  private fingers = 0;

  constructor(widget: Widget, options: TouchButtonOptions) {
    super(widget, options);
    const { feeds = 'Pad.South' } = options;
    this.feed.connect(feeds, 'button');
    widget.label =
      options.label ?? (feeds instanceof Action ? feeds.definition.label : this.padLabel());
    this.face = new Sprite(widget.scene, options.face, drawButton(widget.label));
    widget.add(this.face.object);
  }

  get down(): boolean {
    return this.fingers > 0;
  }

  distanceTo(press: Point & { id: number }): number {
    const { x, y, radius } = this.widget;
    const distance = length(press.x - x, press.y - y) / (radius * REACH);
    // Below zero, so that it comes before any stick whose area it is in.
    return distance <= 1 && this.hears(press) ? distance - 2 : Infinity;
  }

  begin(): void {
    this.addFingers(1);
  }

  end(): void {
    this.addFingers(-1);
  }

  cancel(): void {
    if (this.fingers === 1) this.feed.cancel();
    this.addFingers(-1);
  }

  layOut(neighbours: Controller[]): void {
    const { placement, widget } = this;
    const radius = placement.measure(placement.saved.radius) ?? this.designedRadius();
    this.face.fit({ x: radius, y: radius });
    widget.setSize(2 * (widget.radius = radius), 2 * radius);

    const row = neighbours
      .filter((it) => it instanceof ButtonController)
      .filter((it) => it.placement.automatic);
    const largest = Math.max(...row.map((it) => it.designedRadius()));
    const stick = neighbours
      .filter((it) => it instanceof StickController)
      .find((it) => it.topInCorner);
    const place = buttonPlace(placement.view, largest, row.indexOf(this), stick?.topInCorner);
    this.place(Object.assign(widget.home, placement.home(place)));
  }

  update(): void {
    this.fade(this.down);
  }

  private padLabel(): string {
    const [name] = this.feed.names;
    const short = name.split('.').pop()!;
    return this.input.features.find(promptsId)?.controlLabel(name) ?? LETTERS[short] ?? short;
  }

  private designedRadius(): number {
    return this.placement.measure(this.options.radius) ?? defaultButtonRadius(this.placement.view);
  }

  private addFingers(change: number): void {
    this.fingers += change;
    this.feed.write({ x: Number(this.down), y: 0 });
    this.widget.setScale(this.down ? 0.92 : 1);
    if (change > 0) this.fade(true);
  }
}
