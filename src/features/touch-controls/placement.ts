import type { TouchLayout } from '../rebinding/touch-layout';
import type { Point, Viewport } from '../../util/math';

/** Where a stick or a touch button is. */
export interface PlacementOptions {
  /** 0 to 1 is a fraction of the view, above 1 is game pixels, negative counts from the far edge. */
  x?: number;
  y?: number;
  /** The view size that pixel values were chosen for. They then scale with the view. */
  reference?: { width: number; height: number };
}

/** Turns the game's options, and the player's layout over them, into game pixels. */
export class Placement {
  view!: Viewport;
  saved: TouchLayout = {};
  /** Where the game has put it since, as by `setPosition`. */
  moved: Point | undefined;

  constructor(private readonly options: PlacementOptions) {}

  /** Whether the game has left its place to the defaults. */
  get automatic(): boolean {
    return this.options.x === undefined || this.options.y === undefined;
  }

  update(view: Viewport, saved: TouchLayout = {}): void {
    if (JSON.stringify(saved) !== JSON.stringify(this.saved)) this.moved = undefined;
    this.view = view;
    this.saved = saved;
  }

  /** A position or a size. Without `along`, a fraction is of the view's shorter side. */
  measure(value: number | undefined, along?: 'width' | 'height'): number | undefined {
    if (!value) return value;
    const { view } = this;
    const { reference } = this.options;
    const extent = along ? view[along] : Math.min(view.width, view.height);
    const scale = reference
      ? Math.min(view.width / reference.width, view.height / reference.height)
      : 1;
    const size = Math.abs(value) * (Math.abs(value) <= 1 ? extent : scale);
    return value < 0 ? extent - size : size;
  }

  /** Its place by the game's options alone. */
  designed(fallback: Point): Point {
    return this.locate(this.options, fallback);
  }

  home(fallback: Point): Point {
    return this.moved ?? this.locate(this.saved, this.designed(fallback));
  }

  private locate({ x, y }: Partial<Point>, fallback: Point): Point {
    return {
      x: this.measure(x, 'width') ?? fallback.x,
      y: this.measure(y, 'height') ?? fallback.y,
    };
  }
}
