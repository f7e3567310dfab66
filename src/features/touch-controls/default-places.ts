import type { Point, Viewport } from '../../util/math';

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
