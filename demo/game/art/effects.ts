import Phaser from 'phaser';
import type { Point } from 'phaser-input-system';
import { settings } from '../settings';
import { DETAIL } from './paint';
import { glows, hex, palette } from './palette';

type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;
type EmitterConfig = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

const SPARKS = { None: 0, Few: 8, Many: 26 };

/** Sparks, trails, shake and the boarding ring. None of it touches the rules. */
export class Effects {
  private readonly emitters: Record<string, Record<'sparks' | 'trail' | 'blast', Emitter>> = {};
  private readonly ring: Phaser.GameObjects.Graphics;
  private tremor = 0;

  constructor(private readonly layer: Phaser.GameObjects.Container) {
    const { add } = layer.scene;
    const emitter = (texture: string, config: EmitterConfig): Emitter => {
      const made = add.particles(0, 0, texture, { emitting: false, blendMode: 'ADD', ...config });
      layer.add(made);
      return made;
    };
    const scale = { start: 1 / DETAIL, end: 0 };
    for (const key of Object.keys(glows)) {
      this.emitters[key] = {
        sparks: emitter(`${key}-spark`, { scale, speed: { min: 30, max: 300 }, lifespan: 650 }),
        trail: emitter(`${key}-spark`, { scale, speed: { min: 0, max: 30 }, lifespan: 600 }),
        blast: emitter(`${key}-blast`, {
          scale: { start: 0.2 / DETAIL, end: 1.1 / DETAIL, ease: 'Cubic.Out' },
          alpha: { start: 1, end: 0 },
          lifespan: 450,
        }),
      };
    }
    layer.add((this.ring = add.graphics()));
  }

  burst({ x, y }: Point, glow: string): void {
    this.emitters[glow].blast.emitParticleAt(x, y, 1);
    const count = SPARKS[settings.sparks];
    if (count) this.emitters[glow].sparks.emitParticleAt(x, y, count);
  }

  trail({ x, y }: Point, glow: string): void {
    if (SPARKS[settings.sparks]) this.emitters[glow].trail.emitParticleAt(x, y, 1);
  }

  shake(strength: number): void {
    if (settings.shake) this.tremor = Math.max(this.tremor, strength);
  }

  update(seconds: number, tank: Point, boarding: number): void {
    // The picture shakes and the camera does not, so the mouse's aim stays steady.
    const jitter = (): number => Phaser.Math.FloatBetween(-this.tremor, this.tremor);
    this.layer.setPosition(jitter(), jitter());
    this.tremor *= Math.exp(-12 * seconds);

    this.ring.clear().lineStyle(5, hex(palette.gold));
    if (boarding)
      this.ring
        .beginPath()
        .arc(tank.x, tank.y, 70, 0, 2 * Math.PI * boarding)
        .strokePath();
  }
}
