import { DragArea, type DragAreaOptions } from '../features/drag/drag-area';
import { DragItem } from '../features/drag/drag-item';
import type { DragItemOptions } from '../features/drag/item-options';
import { Joystick } from '../features/touch-controls/joystick';
import type { JoystickOptions, TouchButtonOptions } from '../features/touch-controls/options';
import { TouchButton } from '../features/touch-controls/touch-button';
import { Screen } from '../features/menus/screen';
import type { ScreenOptions } from '../features/menus/screen-options';
import type { GameObject } from './objects';

/** What the plugin adds to `this.add`. */
export interface InputSystemFactories {
  /** A virtual joystick. The first feeds `Pad.LeftStick`, and the second `Pad.RightStick`. */
  joystick(options?: JoystickOptions): Joystick;
  /** An on-screen button. */
  touchButton(options?: TouchButtonOptions): TouchButton;
  /** A menu, a dialog or a HUD: a Container that is hidden until it is pushed or activated. */
  screen(options?: ScreenOptions): Screen;
  /** A drop target, centred on `x`, `y`. */
  dragArea<Payload = unknown>(
    x: number,
    y: number,
    width: number,
    height: number,
    options?: DragAreaOptions<Payload>,
  ): DragArea<Payload>;
  /** Something to pick up. `content` is placed relative to it. */
  dragItem<Payload = unknown>(
    x: number,
    y: number,
    content: GameObject | GameObject[],
    options?: DragItemOptions<Payload>,
  ): DragItem<Payload>;
}

type Constructor = new (scene: Phaser.Scene, ...rest: never[]) => GameObject;

const CLASSES: Record<keyof InputSystemFactories, Constructor> = {
  joystick: Joystick,
  touchButton: TouchButton,
  screen: Screen,
  dragArea: DragArea,
  dragItem: DragItem,
};

/** Factories are shared by every game on the page, so each finds its game through its scene. */
export function registerFactories(manager: Phaser.Plugins.PluginManager): void {
  for (const [name, Class] of Object.entries(CLASSES)) {
    manager.registerGameObject(name, function (this: { scene: Phaser.Scene }, ...rest: never[]) {
      return this.scene.sys.add.existing(new Class(this.scene, ...rest));
    });
  }
}
