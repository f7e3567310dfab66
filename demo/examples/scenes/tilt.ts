import Phaser from 'phaser';
import { actionMap, vector, type Action } from 'phaser-input-system';
import { drawHero, say, walk } from '../art';

// Not every device has a sensor, so give the action other bindings too.
const marble = actionMap('marble', { roll: vector(['Motion.Tilt', 'Arrows', 'Pad.LeftStick']) });

const HINTS = {
  off: '',
  waiting: 'No tilt yet. Tap, or use the arrows',
  denied: 'Tilt was refused. Use the stick',
  on: 'Tilt the phone. Tap to make it level',
};

export default class Tilt extends Phaser.Scene {
  hero!: Phaser.GameObjects.Image;
  roll!: Action;

  create(): void {
    this.hero = drawHero(this);
    this.roll = this.inputSystem.use(marble).actions.roll;
    this.add.joystick({ floating: false, radius: 70 });
    this.inputSystem.on('touchend', () => this.inputSystem.tilt.recenter());
  }

  override update(_time: number, delta: number): void {
    walk(this.hero, this.roll, delta * 0.5);
    say(this, HINTS[this.inputSystem.tilt.status]);
  }
}
