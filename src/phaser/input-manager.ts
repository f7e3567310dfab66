import type { Camera, GameObject } from './objects';

export type Pointer = Phaser.Input.Pointer;

/** The private part of Phaser's InputManager that its DOM listeners call. */
export interface InputManager {
  pointers: Pointer[];
  pointersTotal: number;
  addPointer(count: number): unknown[];
  onTouchStart(event: TouchEvent): void;
  onMouseDown(event: MouseEvent): void;
  onMouseMove(event: MouseEvent): void;
  onMouseUp(event: MouseEvent): void;
  onMouseWheel(event: MouseEvent): void;
  updateInputPlugins(type: number, pointers: Pointer[]): void;
  hitTest(
    pointer: Pointer,
    objects: GameObject[],
    camera: Camera,
    out?: GameObject[],
  ): GameObject[];
}
