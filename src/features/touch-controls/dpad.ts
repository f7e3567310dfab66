import { checkOptions } from '../../util/checks';
import type { Point } from '../../util/math';
import type { ControllerGroup, Widget } from './controller';
import { Direction } from './direction';
import { StickController } from './joystick';
import { Sprite, drawCross, drawPressedCross } from './look';
import { DPAD_RULES, type DpadOptions } from './options';
import { TouchWidget } from './touch-widget';

/** An on-screen d-pad, in screen space. It needs no assets. */
export class Dpad extends TouchWidget {
  /** `x` and `y`, each -1, 0 or 1. */
  readonly value: Readonly<Point>;
  readonly face: Phaser.GameObjects.GameObject;
  readonly #controller: DpadController;

  constructor(scene: Phaser.Scene, options: DpadOptions = {}) {
    let controller!: DpadController;
    super(
      scene,
      'Dpad',
      checkOptions(options, DPAD_RULES).name,
      (widget, group) => (controller = new DpadController(widget, group, options)),
    );
    this.#controller = controller;
    this.value = controller.value;
    this.face = controller.base.object;
  }

  /** Phaser Keys, as a joystick's. */
  createCursorKeys(): Phaser.Types.Input.Keyboard.CursorKeys {
    return this.#controller.createCursorKeys();
  }
}

/** A fixed stick whose value is one of four or eight directions. Its thumb is the pressed face. */
class DpadController extends StickController {
  override readonly value: Direction;
  private readonly pressed: Phaser.GameObjects.Image;
  private readonly showsPressed: boolean;
  private readonly vibration: number | undefined;

  constructor(widget: Widget, group: ControllerGroup, options: DpadOptions) {
    const { feeds = 'Pad.Dpad', label = 'D-pad', deadzone = 0.2, face, pressedFace } = options;
    super(widget, group, { ...options, feeds, label, floating: false, deadzone: 0 }, [
      new Sprite(widget.scene, face, drawCross),
      new Sprite(widget.scene, pressedFace, drawPressedCross),
    ]);
    this.value = new Direction(deadzone, options.directions);
    this.pressed = (this.thumb.object as unknown as Phaser.GameObjects.Image).setVisible(false);
    this.showsPressed = !face || !!pressedFace;
    this.vibration = options.vibrate;
  }

  protected override fitThumb(radius: Point): void {
    this.thumb.fit(radius);
    this.showPressed();
  }

  protected override output(finger: { id: number }): void {
    const { value } = this;
    if (!value.update(this.stick.value)) return;
    this.write();
    this.showPressed();
    if (value.x || value.y) this.vibrate(this.vibration, finger);
  }

  protected override drawThumb(): void {}

  /** Shows the middle ninth of the pressed face, and the ninths from there to the direction held. */
  private showPressed(): void {
    // A container destroys its children before it lets go of its finger.
    if (!this.pressed.active) return;
    const { x, y } = this.value;
    const across = this.pressed.width / 3;
    const down = this.pressed.height / 3;
    this.pressed
      .setVisible(this.showsPressed && !!(x || y))
      .setCrop(x < 0 ? 0 : across, y < 0 ? 0 : down, x ? 2 * across : across, y ? 2 * down : down);
  }
}
