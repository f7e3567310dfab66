import { Painting } from 'phaser-input-system';
import type { Context } from '../context';
import { Pen } from './pen';

/** An Image that the kit paints, once for each size and state, at the canvas's own resolution. */
export abstract class Tile extends Painting {
  /** Its size in the theme's pixels. @internal */
  readonly box = { width: 0, height: 0 };
  /** In a list, it is painted only once this is true. @internal */
  isInSight: (() => boolean) | undefined;
  private painted = '';

  /** @internal */
  constructor(protected readonly kit: Context) {
    super(kit.liveScene());
  }

  /** Sets its size, in the theme's pixels. */
  resize(width: number, height: number): this {
    Object.assign(this.box, { width, height });
    this.redraw();
    return this;
  }

  /** Paints it if that was put off. @internal */
  catchUp(): void {
    if (!this.painted) this.redraw();
  }

  /** @internal */
  protected redraw(): void {
    const { kit, box } = this;
    if (!this.scene || box.width <= 0 || box.height <= 0) return;
    const { unit } = kit;
    const [width, height] = [kit.pixels(box.width), kit.pixels(box.height)];
    if (this.isInSight?.() === false) {
      this.painted = '';
      return void this.setSize(width, height).updateDisplayOrigin();
    }
    const picture = JSON.stringify([box, unit, kit.revision, this.depicts()]);
    if (picture === this.painted) return;
    this.painted = picture;
    this.paint(width, height, (context) =>
      this.draw(new Pen(context, kit.theme, width / unit, height / unit, unit)),
    );
  }

  /** All that `draw` depends on, apart from the size and the theme. @internal */
  protected abstract depicts(): unknown;

  /** @internal */
  protected abstract draw(pen: Pen): void;
}

/** A tile that always shows the same thing. */
export class Plate extends Tile {
  constructor(
    kit: Context,
    protected readonly draw: (pen: Pen) => void,
  ) {
    super(kit);
  }

  protected depicts(): void {}
}
