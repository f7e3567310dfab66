import Phaser from 'phaser';
import { Body } from './body';
import type { Pilot } from './pilot';

/** Slow to turn, but well armoured, and its shells go through everything. */
export class Tank extends Body {
  driver: Pilot | undefined;
  boosting = false;
  readonly turret: Body;

  constructor(layer: Phaser.GameObjects.Container) {
    super(layer, 'tank', 42);
    this.turret = new Body(layer, 'turret', 0);
    this.setPosition(150, -90).setRotation(-0.5);
    this.turret.rotation = this.rotation;
  }

  step(seconds: number): void {
    const { driver, turret } = this;
    const throttle = driver?.thrust.length() ?? 0;
    if (driver && throttle) {
      this.rotation = Phaser.Math.Angle.RotateTo(this.rotation, driver.thrust.angle(), 4 * seconds);
    }
    const speed = driver && this.boosting ? 520 : 230 * throttle;
    this.accelerate(speed * Math.cos(this.rotation), speed * Math.sin(this.rotation), 4, seconds);
    this.glide(seconds);
    turret.copyPosition(this).setRotation(driver?.aim ?? turret.rotation);
    driver?.copyPosition(this);
  }
}
