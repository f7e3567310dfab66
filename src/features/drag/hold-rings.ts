import { Runtime, type GameInput, type TopLayer, type TouchRecord } from '../../feature';

/** In CSS pixels. The ring is wider than the fingertip inside it. */
const RADIUS = 36;
const THICKNESS = 5;
/** It fades in over this many milliseconds, so that a tap does not flash it. */
const FADE_IN = 150;
const TOP = -Math.PI / 2;

/** Draws a filling ring around each pointer that will pick an item up if it keeps still. */
export class HoldRings implements TopLayer {
  private readonly holds = new Map<TouchRecord, number>();
  private readonly drawn: Phaser.GameObjects.Graphics[] = [];

  constructor(private readonly input: GameInput) {}

  /** `progress` is from 0 to 1. */
  show(touch: TouchRecord, progress: number): void {
    this.holds.set(touch, progress);
    if (this.drawn.length) return;
    this.drawn.push(new Runtime.GameObjects.Graphics(this.input.game.scene.systemScene));
    this.input.view.addTopLayer(this);
  }

  hide(touch: TouchRecord): void {
    this.holds.delete(touch);
  }

  objectsToDraw(): Phaser.GameObjects.Graphics[] {
    this.drawn[0].visible = this.holds.size > 0;
    if (this.holds.size) this.draw(this.drawn[0].clear());
    return this.drawn;
  }

  private draw(graphics: Phaser.GameObjects.Graphics): void {
    const { clock, pointers } = this.input;
    const [radius, thickness] = [RADIUS * pointers.pixelSize, THICKNESS * pointers.pixelSize];
    for (const [{ x, y, beginTime }, progress] of this.holds) {
      const alpha = Math.min(1, Math.max(0, clock.now - beginTime) / FADE_IN);
      graphics.lineStyle(1.8 * thickness, 0x000000, 0.5 * alpha).strokeCircle(x, y, radius);
      graphics.lineStyle(thickness, 0xffffff, 0.25 * alpha).strokeCircle(x, y, radius);
      graphics.lineStyle(thickness, 0xffffff, alpha).beginPath();
      graphics.arc(x, y, radius, TOP, TOP + 2 * Math.PI * progress).strokePath();
    }
  }
}
