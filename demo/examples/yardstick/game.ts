// The art and the rules. Nothing here knows of a device, a binding or a menu.
import Phaser from 'phaser';
import { colors, drawHero, label, paint, tile } from '../art';

type Image = Phaser.GameObjects.Image;
type Point = { x: number; y: number };
type Orders = { heading: Point; firing: boolean; dash: boolean };

export const weapons = [
  { name: 'Blaster', color: colors.yellow, reload: 180, angles: [0] },
  { name: 'Spread', color: colors.green, reload: 420, angles: [-0.3, 0, 0.3] },
  { name: 'Twin', color: colors.violet, reload: 260, angles: [-0.08, 0.08] },
];
export type Weapon = (typeof weapons)[number];

export const state = { score: 0, pace: 0.4, weapon: weapons[0] as Weapon | undefined };

const SHORT_SIDE = 800;
const FIELD = 700;
const ENEMIES = 6;
const SPAWN_DISTANCE = 560;

function viewSize(): { width: number; height: number } {
  const scale = SHORT_SIDE / Math.min(innerWidth, innerHeight);
  return { width: Math.round(innerWidth * scale), height: Math.round(innerHeight * scale) };
}

export const display: Phaser.Types.Core.GameConfig = {
  parent: 'view',
  audio: { noAudio: true },
  backgroundColor: colors.night,
  scale: { mode: Phaser.Scale.FIT, ...viewSize() },
};

function travel(object: Image, distance: number): void {
  object.x += Math.cos(object.rotation) * distance;
  object.y += Math.sin(object.rotation) * distance;
}

const near = (a: Point, b: Point, reach: number): boolean =>
  Phaser.Math.Distance.BetweenPoints(a, b) < reach;

export class Arena extends Phaser.Scene {
  ship!: Image;
  shots: Image[] = [];
  enemies: Image[] = [];
  private reloading = 0;
  private dashing = 0;

  constructor() {
    super('arena');
  }

  init(): void {
    const floor = this.add.graphics().lineStyle(2, 0x1d2540);
    for (let at = -FIELD; at <= FIELD; at += 100) {
      floor.lineBetween(at, -FIELD, at, FIELD).lineBetween(-FIELD, at, FIELD, at);
    }
    floor.lineStyle(6, 0x3b4775).strokeRect(-FIELD, -FIELD, 2 * FIELD, 2 * FIELD);
    const enemy = paint(this, 'enemy', 48, 48, (pen) => {
      pen.fillStyle = colors.red;
      pen.fill(new Path2D('M48 24 4 4 14 24 4 44Z'));
    });
    this.ship = drawHero(this, 0, 0).setDepth(1);
    this.enemies = Array.from({ length: ENEMIES }, () => this.respawn(this.add.image(0, 0, enemy)));
    this.cameras.main.startFollow(this.ship, false, 0.1, 0.1);
  }

  face({ x, y }: Point): void {
    this.ship.rotation = Math.atan2(y, x);
  }

  lookAt(target: Point): void {
    this.ship.rotation = Phaser.Math.Angle.BetweenPoints(this.ship, target);
  }

  zoomBy(ratio: number): void {
    this.cameras.main.zoom = Phaser.Math.Clamp(this.cameras.main.zoom * ratio, 0.5, 2.5);
  }

  advance(delta: number, { heading, firing, dash }: Orders): void {
    const { ship } = this;
    this.dashing = dash ? 160 : this.dashing - delta;
    this.reloading -= delta;
    const stride = delta * (this.dashing > 0 ? 1.2 : 0.35);
    ship.x = Phaser.Math.Clamp(ship.x + heading.x * stride, -FIELD, FIELD);
    ship.y = Phaser.Math.Clamp(ship.y + heading.y * stride, -FIELD, FIELD);
    ship.alpha = this.dashing > 0 ? 0.5 : 1;
    if (firing && state.weapon && this.reloading <= 0) this.shoot(state.weapon);

    for (const shot of this.shots) travel(shot, delta);
    for (const enemy of this.enemies) this.chase(enemy, delta);
    while (this.shots[0] && !near(this.shots[0], ship, 2 * FIELD)) this.shots.shift()?.destroy();
  }

  private shoot({ name, color, reload, angles }: Weapon): void {
    this.reloading = reload;
    const bolt = paint(this, `${name} bolt`, 28, 8, (pen) => {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 28, 8);
    });
    const { x, y, rotation } = this.ship;
    this.shots.push(...angles.map((it) => this.add.image(x, y, bolt).setRotation(rotation + it)));
  }

  private chase(enemy: Image, delta: number): void {
    enemy.rotation = Phaser.Math.Angle.BetweenPoints(enemy, this.ship);
    travel(enemy, delta * 0.25 * state.pace);
    const shot = this.shots.find((it) => it.visible && near(it, enemy, 32));
    if (!shot && !near(enemy, this.ship, 44)) return;
    shot?.setVisible(false);
    state.score = Math.max(0, state.score + (shot ? 10 : -10));
    const burst = this.add.circle(enemy.x, enemy.y, 20, shot ? 0xffd166 : 0xff6b81);
    const onComplete = (): void => burst.destroy();
    this.tweens.add({ targets: burst, scale: 3, alpha: 0, duration: 250, onComplete });
    this.respawn(enemy);
  }

  private respawn(enemy: Image): Image {
    const { x, y } = Phaser.Math.RandomXY(new Phaser.Math.Vector2(), SPAWN_DISTANCE);
    return enemy.setPosition(this.ship.x + x, this.ship.y + y);
  }
}

export class Dashboard extends Phaser.Scene {
  pauseIcon!: Phaser.GameObjects.Container;
  bagIcon!: Phaser.GameObjects.Container;
  private readout!: Phaser.GameObjects.Text;

  constructor() {
    super({ key: 'hud', active: true });
  }

  init(): void {
    this.readout = label(this, 28, 72, '', 32).setOrigin(0, 0.5);
    this.pauseIcon = tile(this, 0, 72, 'Pause', 140, 96);
    this.bagIcon = tile(this, 0, 72, 'Bag', 140, 96);
    addEventListener('resize', () => {
      const { width, height } = viewSize();
      this.scale.getParentBounds(); // or Phaser fits the new size into the old window
      this.scale.setGameSize(width, height);
    });
  }

  override update(): void {
    this.readout.text = `Score ${state.score}  ·  ${state.weapon?.name ?? 'Unarmed'}`;
    this.pauseIcon.x = this.scale.width - 94;
    this.bagIcon.x = this.scale.width - 250;
  }

  icon({ name, color, angles }: Weapon): Image {
    const key = paint(this, name, 128, 128, (pen) => {
      Object.assign(pen, { strokeStyle: color, lineWidth: 12, lineCap: 'round' });
      for (const it of angles) pen.stroke(new Path2D(`M${64 + it * 110} 20 ${64 + it * 40} 108`));
    });
    return this.add.image(0, 0, key).setScale(0.4).setName(name);
  }
}
