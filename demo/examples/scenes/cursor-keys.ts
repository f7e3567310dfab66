import Phaser from 'phaser';
import { drawHero, say, walk } from '../art';

export default class CursorKeys extends Phaser.Scene {
  hero!: Phaser.GameObjects.Image;
  cursors!: Phaser.Types.Input.Keyboard.CursorKeys;

  create(): void {
    this.hero = drawHero(this);

    // These two lines replace this.input.keyboard.createCursorKeys().
    const stick = this.add.joystick({ show: 'always' });
    this.cursors = stick.createCursorKeys();
  }

  override update(_time: number, delta: number): void {
    const { left, right, up, down } = this.cursors;
    const x = Number(right.isDown) - Number(left.isDown);
    const y = Number(down.isDown) - Number(up.isDown);
    walk(this.hero, { x, y }, delta * 0.3);
    say(this, `left ${left.isDown}   right ${right.isDown}`);
  }
}
