import type { InputSystemPlugin } from 'phaser-input-system';
import { newPoint } from '../../util/math';

/** Tells focus that a pointer gave from focus that keys, a pad or the game gave. */
export class PointerWatch {
  private readonly last = newPoint();

  constructor(private readonly input: InputSystemPlugin) {}

  /** Call at the end of each step. */
  settle(): void {
    this.last.x = this.input.pointer.x;
    this.last.y = this.input.pointer.y;
  }

  /** Whether a pointer is pressing on the object, or has moved onto it in this step. */
  isOn(object: Phaser.GameObjects.GameObject): boolean {
    const { pointer, touches, view } = this.input;
    const moved = pointer.x !== this.last.x || pointer.y !== this.last.y;
    return [...touches, ...(moved ? [pointer] : [])].some((point) => view.hits(object, point));
  }
}
