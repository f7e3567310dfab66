import Phaser from 'phaser';
import type { ActionsOf } from 'phaser-input-system';
import { cameraControls } from './actions';

/** The zoom and the turn that the player has asked for, by fingers, trackpad, wheel or d-pad. */
export class CameraInput {
  zoom = 1;
  turn = 0;
  private readonly actions: ActionsOf<typeof cameraControls>;

  constructor({ inputSystem }: Phaser.Scene) {
    this.actions = inputSystem.use(cameraControls).actions;
    inputSystem.gestures
      .on('pinch', ({ ratio }) => this.zoomBy(ratio))
      .on('rotate', ({ deltaAngle }) => (this.turn += deltaAngle));
  }

  update(seconds: number): void {
    const { wheel, dpad } = this.actions;
    this.zoomBy(Math.exp(-0.12 * wheel.y - dpad.y * seconds));
    this.turn += 0.12 * wheel.x + 1.5 * dpad.x * seconds;
  }

  private zoomBy(ratio: number): void {
    this.zoom = Phaser.Math.Clamp(this.zoom * ratio, 0.5, 2.2);
  }
}
