import Phaser from 'phaser';
import type { Scope } from 'phaser-input-system';
import { Body } from './body';
import { shotsOf, speedOf } from './gear';
import type { Tank } from './tank';
import type { World } from './world';

const nothing = (): void => {};

/** A player's ship. It emits `jolt`, with a strength up to 1, for what the player should feel. */
export class Pilot extends Body {
  /** Where it is asked to go, at most 1 long. */
  readonly thrust = new Phaser.Math.Vector2();
  aim = -Math.PI / 2;
  /** How far boarding has got, from 0 to 1. */
  boarding = 0;
  tank: Tank | undefined;
  /** Its named timers are the cooldowns. They pause with the scene, and end with the pilot. */
  private readonly timers: Scope;

  constructor(
    private readonly world: World,
    readonly player: number,
  ) {
    super(world.layer, `pilot${player}`, 16);
    this.timers = this.scene.inputSystem.scope(this);
    this.once('destroy', () => this.tank && (this.tank.driver = undefined));
  }

  get canBoard(): boolean {
    return !this.world.tank.driver && this.touches(this.world.tank, 70);
  }

  get canDash(): boolean {
    return !this.timers.isRunning('recharge');
  }

  /** Whether enemies break on it and do no harm. */
  get isRamming(): boolean {
    return this.tank?.boosting ?? this.timers.isRunning('dash');
  }

  board(): boolean {
    if (!this.canBoard) return false;
    this.tank = this.world.tank;
    this.tank.driver = this;
    this.boarding = 0;
    this.setVisible(false).emit('jolt', 0.5);
    return true;
  }

  leave(): void {
    this.tank = this.world.tank.driver = undefined;
    this.setVisible(true).velocity.setToPolar(this.aim, 700);
  }

  dash(): void {
    this.timers.delay('dash', 220, nothing);
    this.timers.delay('recharge', 600, nothing);
    this.velocity.setToPolar(this.thrust.length() ? this.thrust.angle() : this.aim, 1300);
    this.world.effects.burst(this, `pilot${this.player}`);
  }

  fire(): void {
    if (!this.timers.delay('reload', this.tank ? 380 : 130, nothing)) return;
    if (this.tank) {
      this.world.shoot(this, this.aim, 'shell');
      this.world.effects.shake(4);
      this.emit('jolt', 0.6);
      return;
    }
    const count = shotsOf(this.world.loadout);
    for (let shot = 0; shot < count; shot++) {
      this.world.shoot(this, this.aim + 0.11 * (shot - (count - 1) / 2), `bolt${this.player}`);
    }
  }

  step(seconds: number): void {
    if (this.thrust.length()) this.world.effects.trail(this, `pilot${this.player}`);
    if (this.tank) return;
    const speed = 280 * speedOf(this.world.loadout);
    this.accelerate(this.thrust.x * speed, this.thrust.y * speed, 9, seconds);
    this.glide(seconds);
    this.rotation = Phaser.Math.Angle.RotateTo(this.rotation, this.aim, 24 * seconds);
  }
}
