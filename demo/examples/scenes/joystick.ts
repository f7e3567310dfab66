import Phaser from 'phaser';
import type { Joystick } from 'phaser-input-system';
import { drawHero, say, walk } from '../art';

export default class Sticks extends Phaser.Scene {
  hero!: Phaser.GameObjects.Image;
  move!: Joystick;
  turn!: Joystick;

  create(): void {
    this.hero = drawHero(this, 360, 280);
    // By default a stick shows only on a touch screen. 'always' lets the mouse work it too.
    this.move = this.add.joystick({ show: 'always' });
    this.turn = this.add.joystick({ show: 'always', floating: false, deadzone: 0.3 });
  }

  override update(_time: number, delta: number): void {
    const { hero, move, turn } = this;
    walk(hero, move.value, delta * 0.4);
    if (turn.down) hero.rotation = Math.atan2(turn.value.y, turn.value.x);
    say(this, `${move.value.x.toFixed(2)}, ${move.value.y.toFixed(2)}   ${move.phase}`);
  }
}
