import { Runtime, gameInputOf, type Camera } from '../../feature';
import { newPoint, type Point } from '../../util/math';
import type { Controller, ControllerGroup, Widget } from './controller';
import { touchControlsId } from './touch-controls';

/** What a joystick, a d-pad and a touch button have in common. */
export abstract class TouchWidget extends Runtime.GameObjects.Container {
  /** What prompts call it. */
  label = '';
  /** Its resting place, in game pixels. */
  readonly home: Readonly<Point> = newPoint();
  /** Half its width, in game pixels. */
  radius = 0;
  /** Draws it even while a menu covers the game or touch is not in use, as a layout editor needs. */
  previewing = false;
  readonly #controller: Controller;

  /** @internal */
  constructor(
    scene: Phaser.Scene,
    type: string,
    name: string | undefined,
    createController: (widget: Widget, group: ControllerGroup) => Controller,
  ) {
    const controls = gameInputOf(scene).features.get(touchControlsId, type);
    super(scene);
    this.type = type;
    const controller = (this.#controller = createController(this, controls));
    this.name = name ?? controls.defaultNameOf(controller);
    // This comes last, so that bad options leave nothing behind.
    controls.add(controller);
  }

  /** Whether a finger is on it. */
  get down(): boolean {
    return this.#controller.down;
  }

  /** False while `show: 'auto'` hides it. Setting it to false also turns it off. @internal */
  // @ts-expect-error Phaser declares its accessor as a field.
  override get visible(): boolean {
    return this.#controller.visible;
  }

  /** @internal */
  override set visible(visible: boolean) {
    const controller = this.#controller;
    if (controller.hidden === !visible) return;
    controller.hidden = !visible;
    controller.input.refresh();
  }

  /** The `x` and `y` for `bindings.setLayout` that put it at a place. They count from the nearest corner. */
  layoutAt(place: Point): Point {
    return this.#controller.placement.fromCorner(place);
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return super.willRender(camera) && this.#controller.isDrawn;
  }
}
