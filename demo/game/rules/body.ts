import Phaser from 'phaser';
import { DETAIL } from '../art/paint';

/** From the middle of the arena to each wall. */
export const ARENA_EXTENT = 768;

/** A round thing that glides about the arena. */
export class Body extends Phaser.GameObjects.Image {
  readonly velocity = new Phaser.Math.Vector2();

  constructor(
    layer: Phaser.GameObjects.Container,
    texture: string,
    readonly radius: number,
  ) {
    super(layer.scene, 0, 0, texture);
    layer.add(this.setScale(1 / DETAIL));
  }

  touches(other: Body, reach = 0): boolean {
    return Phaser.Math.Distance.BetweenPoints(this, other) < this.radius + other.radius + reach;
  }

  /** Eases its velocity towards x, y. The higher the grip, the sooner it gets there. */
  accelerate(x: number, y: number, grip: number, seconds: number): void {
    const share = 1 - Math.exp(-grip * seconds);
    this.velocity.x += (x - this.velocity.x) * share;
    this.velocity.y += (y - this.velocity.y) * share;
  }

  /** Moves it, and says whether it met a wall. */
  glide(seconds: number): boolean {
    const limit = ARENA_EXTENT - this.radius;
    this.x = Phaser.Math.Clamp(this.x + this.velocity.x * seconds, -limit, limit);
    this.y = Phaser.Math.Clamp(this.y + this.velocity.y * seconds, -limit, limit);
    return Math.abs(this.x) === limit || Math.abs(this.y) === limit;
  }
}
