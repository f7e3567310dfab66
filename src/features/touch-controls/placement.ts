import type { Circle } from '../../util/circles';
import { drawingPixelSize } from '../../util/feel';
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
  readonly moved: Partial<Point> = {};
  /** Where it would be, and how large, if the player had changed nothing. */
  designed!: Circle;
  /** Where it is to rest. */
  home!: Circle;
  /** The player's size for it, divided by the game's. */
  zoom = 1;

  constructor(private readonly options: PlacementOptions) {}

  /** Whether the game has left its place to the defaults. */
  get automatic(): boolean {
    return this.options.x === undefined || this.options.y === undefined;
  }

  /** Whether the player has moved or resized it. */
  get isSaved(): boolean {
    return (this.saved.x ?? this.saved.y ?? this.saved.radius) !== undefined;
  }

  /** Game pixels in one pixel of its options. */
  private get scale(): number {
    const { reference } = this.options;
    const { width, height } = this.view;
    return reference ? Math.min(width / reference.width, height / reference.height) : 1;
  }

  /** A position or a size. Without `along`, a fraction is of the view's shorter side. */
  toPixels(value: number | undefined, along?: 'width' | 'height'): number | undefined {
    if (!value) return value;
    const { view } = this;
    const extent = along ? view[along] : Math.min(view.width, view.height);
    const size = Math.abs(value) * (Math.abs(value) <= 1 ? extent : this.scale);
    return value < 0 ? extent - size : size;
  }

  /** A place in the units of its options, counted from the nearest corner. */
  fromCorner({ x, y }: Point): Point {
    // Values up to 1 would be read as fractions.
    const units = (pixels: number): number => Math.max(2, +(pixels / this.scale).toFixed(2));
    const fromEdge = (at: number, size: number): number =>
      at > size / 2 ? -units(size - at) : units(at);
    return { x: fromEdge(x, this.view.width), y: fromEdge(y, this.view.height) };
  }

  /** Works out `designed`, `zoom` and `home`. Returns its place by the game's options alone. */
  design(defaultPlace: Point, radius: Point): Point {
    const { width, height, insets } = this.view;
    const given = this.locate(this.options, defaultPlace);
    const longest = Math.max(radius.x, radius.y);
    const room = Math.min(width - insets.left - insets.right, height - insets.top - insets.bottom);
    const saved = this.toPixels(this.saved.radius);
    this.zoom = saved ? Math.min(saved / radius.x, room / 2 / longest) || 0 : 1;
    this.designed = { ...given, ...this.moved, radius: longest };
    this.home = { ...this.locate(this.saved, this.designed), radius: longest * this.zoom };
    return given;
  }

  private locate({ x, y }: Partial<Point>, fallback: Point): Point {
    return {
      x: this.toPixels(x, 'width') ?? fallback.x,
      y: this.toPixels(y, 'height') ?? fallback.y,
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
  Math.max(22 * drawingPixelSize(view), 0.6 * defaultStickRadius(view));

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
