import Phaser from 'phaser';
import { Body } from './body';

const breeds = {
  dart: { radius: 15, speed: 135, health: 1, spin: 0 },
  spinner: { radius: 19, speed: 95, health: 2, spin: 4 },
  hulk: { radius: 30, speed: 55, health: 7, spin: -0.8 },
};
export type Breed = keyof typeof breeds;

/** Chases a target, and weaves so that a swarm does not bunch up. */
export class Enemy extends Body {
  health: number;
  private age = 0;

  constructor(
    layer: Phaser.GameObjects.Container,
    readonly breed: Breed,
    private readonly phase: number,
  ) {
    super(layer, breed, breeds[breed].radius);
    this.health = breeds[breed].health;
    this.alpha = 0;
  }

  get points(): number {
    return 50 * breeds[this.breed].health;
  }

  /** With nobody to chase, it circles the middle of the arena. */
  chase(target: Body | undefined, seconds: number): void {
    const { speed, spin } = breeds[this.breed];
    this.age += seconds;
    const weave = 0.7 * Math.sin(1.5 * this.age + this.phase);
    const heading = weave + (target ? Phaser.Math.Angle.BetweenPoints(this, target) : this.orbit());
    this.accelerate(speed * Math.cos(heading), speed * Math.sin(heading), 3, seconds);
    this.glide(seconds);
    this.rotation = spin ? spin * this.age : this.velocity.angle();
    this.alpha += 2 * seconds;
  }

  private orbit(): number {
    // Positive outside the ring that it keeps to, which turns it inwards.
    const excess = Phaser.Math.Clamp((Math.hypot(this.x, this.y) - 400) / 150, -1, 1);
    return Math.atan2(this.y, this.x) + Math.PI / 2 + excess;
  }
}
