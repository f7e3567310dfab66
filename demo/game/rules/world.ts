import Phaser from 'phaser';
import { Effects } from '../art/effects';
import { addFloor } from '../art/floor';
import { ARENA_EXTENT, Body } from './body';
import { Enemy, type Breed } from './enemy';
import { damageOf, type Loadout } from './gear';
import { Pilot } from './pilot';
import { Tank } from './tank';

const MAX_ENEMIES = 60;
const BREEDS: Breed[] = ['dart', 'dart', 'dart', 'spinner', 'spinner', 'hulk'];

/** The rules of one run. All chance comes from the seed, so the same input gives the same game. */
export class World {
  readonly layer: Phaser.GameObjects.Container;
  readonly effects: Effects;
  readonly tank: Tank;
  readonly pilots = new Set<Pilot>();
  readonly enemies = new Set<Enemy>();
  readonly shots = new Set<Body>();
  readonly loadout: Loadout = { weapon: 0, engine: 0, shield: 0 };
  score = 0;
  wave = 0;
  /** Shared by the players, from 1 down to 0. */
  hull = 1;
  private readonly random: Phaser.Math.RandomDataGenerator;

  constructor(scene: Phaser.Scene, seed: string) {
    this.random = new Phaser.Math.RandomDataGenerator([seed]);
    this.layer = scene.add.container();
    addFloor(this.layer, ARENA_EXTENT);
    this.effects = new Effects(this.layer);
    this.tank = new Tank(this.layer);
  }

  addPilot(player: number): Pilot {
    const [first] = this.pilots;
    const pilot = new Pilot(this, player).setPosition(first ? first.x - 70 : 0, first?.y ?? 0);
    this.pilots.add(pilot.once('destroy', () => this.pilots.delete(pilot)));
    this.effects.burst(pilot, `pilot${player}`);
    return pilot;
  }

  addWave(): void {
    const { random, enemies } = this;
    const [centre = Phaser.Math.Vector2.ZERO] = this.pilots;
    this.hull = Math.min(1, this.hull + 0.04);
    const count = Math.min(7 + 2 * ++this.wave, MAX_ENEMIES - enemies.size);
    for (let made = 0; made < count; made++) {
      const enemy = new Enemy(this.layer, random.pick(BREEDS), random.rotation());
      const angle = random.rotation();
      const distance = random.between(450, 750);
      // Wrapped, so that none appears on top of a pilot who is beside a wall.
      const inside = (at: number): number => Phaser.Math.Wrap(at, -ARENA_EXTENT, ARENA_EXTENT);
      enemy.x = inside(centre.x + distance * Math.cos(angle));
      enemy.y = inside(centre.y + distance * Math.sin(angle));
      enemies.add(enemy);
    }
  }

  shoot(from: Body, angle: number, texture: string): void {
    const shot = new Body(this.layer, texture, texture === 'shell' ? 26 : 6);
    shot.copyPosition(from).setRotation(angle).setBlendMode(Phaser.BlendModes.ADD);
    shot.velocity.setToPolar(angle, 900);
    shot.glide(0.03);
    this.shots.add(shot);
  }

  step(seconds: number): void {
    for (const pilot of this.pilots) pilot.step(seconds);
    this.tank.step(seconds);
    for (const shot of this.shots) if (shot.glide(seconds)) this.spend(shot);
    for (const enemy of this.enemies) {
      const pilot = this.nearestPilot(enemy);
      enemy.chase(pilot, seconds);
      this.collide(enemy, pilot);
    }
    this.effects.update(seconds, this.tank, this.nearestPilot(this.tank)?.boarding ?? 0);
  }

  private collide(enemy: Enemy, pilot: Pilot | undefined): void {
    for (const shot of this.shots) {
      if (!shot.touches(enemy)) continue;
      const isShell = shot.texture.key === 'shell';
      enemy.health -= isShell ? enemy.health : 1;
      enemy.velocity.setToPolar(shot.rotation, 120);
      enemy.alpha = 0.4;
      if (!isShell) this.spend(shot);
    }
    if (pilot && enemy.touches(pilot.tank ?? pilot)) {
      enemy.health = 0;
      if (!pilot.isRamming) this.hurt(pilot);
    }
    if (enemy.health > 0) return;
    this.score += enemy.points;
    this.effects.burst(enemy, enemy.breed);
    this.effects.shake(3);
    this.enemies.delete(enemy);
    enemy.destroy();
  }

  private hurt(pilot: Pilot): void {
    this.hull = Math.max(0, this.hull - (pilot.tank ? 0.03 : 0.08) * damageOf(this.loadout));
    this.effects.shake(14);
    pilot.emit('jolt', 1);
  }

  private spend(shot: Body): void {
    this.shots.delete(shot);
    shot.destroy();
  }

  private nearestPilot(to: Body): Pilot | undefined {
    const distance = Phaser.Math.Distance.BetweenPoints;
    let nearest: Pilot | undefined;
    for (const pilot of this.pilots) {
      if (!nearest || distance(pilot, to) < distance(nearest, to)) nearest = pilot;
    }
    return nearest;
  }
}
