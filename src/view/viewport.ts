import type { Point, Viewport } from '../util/math';

type ScaleManager = Phaser.Scale.ScaleManager & {
  transformXY?(x: number, y: number, out: Point): void;
};

/** A hidden canvas has no size, and so no scale. */
export const pixelSizeOf = ({ displayScale }: ScaleManager): number =>
  displayScale.x > 0 && displayScale.x < Infinity ? displayScale.x : 1;

/** Turns a page position into game pixels, in place, just as Phaser does. */
export function pageToView(scale: ScaleManager, point: Point): void {
  if (scale.transformXY) return scale.transformXY(point.x, point.y, point);
  point.x = scale.transformX(point.x);
  point.y = scale.transformY(point.y);
}

export function measureViewport({ scale, canvas }: Phaser.Game): Viewport {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = `position:fixed;padding:${['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`).join(' ')}`;
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(probe);
  probe.remove();
  const { left, right, top, bottom } = canvas.getBoundingClientRect();
  const pixelSize = pixelSizeOf(scale);
  const inset = (padding: string, gap: number): number =>
    Math.max(0, (parseFloat(padding) || 0) - Math.max(0, gap)) * pixelSize;
  const insets = {
    left: inset(paddingLeft, left),
    right: inset(paddingRight, innerWidth - right),
    top: inset(paddingTop, top),
    bottom: inset(paddingBottom, innerHeight - bottom),
  };
  return { width: scale.width, height: scale.height, pixelSize, insets };
}
