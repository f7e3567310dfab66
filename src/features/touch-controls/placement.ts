import type { Point, Viewport } from '../../util/math';
import type { TouchLayout } from '../rebinding/api';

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

/** Between the centres of neighbouring buttons, in radii. */
const SPACING = 2.5;

/** A thumb's reach, in CSS pixels, unless the view is too small for two of them. */
export const defaultStickRadius = ({ width, height, pixelSize, insets }: Viewport): number =>
  Math.min(
    60 * pixelSize,
    0.17 * (width - insets.left - insets.right),
    0.2 * (height - insets.top - insets.bottom),
  );

/** Never less than 44 CSS pixels across, the smallest comfortable target. */
export const defaultButtonRadius = (view: Viewport): number =>
  Math.max(22 * view.pixelSize, 0.6 * defaultStickRadius(view));

/** The gap that default places leave to the safe area's edge. */
const marginOf = (view: Viewport): number => 0.45 * defaultStickRadius(view);

/** A place in a bottom corner of the safe area. */
export function cornerPlace(view: Viewport, radius: Point, onRight: boolean): Point {
  const { width, height, insets } = view;
  const across = marginOf(view) + radius.x;
  return {
    x: onRight ? width - insets.right - across : insets.left + across,
    y: height - insets.bottom - marginOf(view) - radius.y,
  };
}

/**
 * Buttons fill two columns from the bottom right corner, or from above a stick whose top is at
 * `stickTop`. Where two rows would not fit, they fill four columns.
 */
export function buttonPlace(
  view: Viewport,
  radius: number,
  index: number,
  stickTop?: number,
): Point {
  const { x, y } = cornerPlace(view, { x: radius, y: radius }, true);
  const step = SPACING * radius;
  const bottom = stickTop === undefined ? y : stickTop - marginOf(view) / 2 - radius;
  const columns = bottom - step - radius < view.insets.top ? 4 : 2;
  const column = index % columns;
  // A thumb sweeps an arc, so the outer column is a little higher.
  const lift = stickTop === undefined && !column ? 0.6 * radius : 0;
  return { x: x - column * step, y: bottom - Math.floor(index / columns) * step - lift };
}
