import type { Viewport } from '../util/math';

/** Options that sticks and touch buttons share. */
export interface WidgetOptions {
  /** 0 to 1 is a fraction of the view, above 1 is game pixels, negative counts from the far edge. */
  x?: number;
  y?: number;
  /** The view size that pixel values were chosen for. They then scale with the view. */
  reference?: { width: number; height: number };
  /**
   * `auto` shows it on touch devices while touch is in use. `always` also lets the mouse work it.
   * @defaultValue 'auto'
   */
  show?: 'auto' | 'always';
  /** What a layout chosen by the player is saved under. @defaultValue the name of what it feeds */
  name?: string;
  /** What prompts call it. A button also shows this. */
  label?: string;
  /** Opacity at rest. @defaultValue 0.6 */
  inactiveOpacity?: number;
  /** Opacity while touched. @defaultValue 1 */
  activeOpacity?: number;
}

/** Turns a fraction, a pixel value or a distance from the far edge into game pixels. */
export function resolve(value: number, extent: number, pixelScale: number): number {
  if (value < 0) return extent - resolve(-value, extent, pixelScale);
  return value <= 1 ? value * extent : value * pixelScale;
}

export const pixelScaleOf = (
  { width, height }: Viewport,
  reference: WidgetOptions['reference'],
): number => (reference ? Math.min(width / reference.width, height / reference.height) : 1);

/** A thumb's reach, in CSS pixels, unless the view is too small for two of them. */
export const defaultStickRadius = ({ width, height, pixelSize }: Viewport): number =>
  Math.min(60 * pixelSize, 0.17 * width, 0.2 * height);

/** The gap that default positions leave to the safe area's edge. */
export const defaultMargin = (view: Viewport): number => defaultStickRadius(view) * 0.45;
