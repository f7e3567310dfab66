import type { DeviceEvent } from '../core/devices/device-queue';
import type { Point, Viewport } from '../util/math';
import Runtime from './runtime';

type ScaleManager = Phaser.Scale.ScaleManager & {
  transformXY?(x: number, y: number, out: Point): void;
};

/** A hidden canvas has no size, and so no scale. */
const usable = (scale: number): number => (scale > 0 && scale < Infinity ? scale : 1);

export const pixelSizeOf = (scale: ScaleManager): number => usable(scale.displayScale.x);

/** Turns a page position and a movement in CSS pixels into game pixels, in place, as Phaser does. */
export function pageToView(scale: ScaleManager, event: DeviceEvent): void {
  event.dx *= pixelSizeOf(scale);
  event.dy *= usable(scale.displayScale.y);
  if (scale.transformXY) return scale.transformXY(event.x, event.y, event);
  event.x = scale.transformX(event.x);
  event.y = scale.transformY(event.y);
}

export function measureViewport({ scale, canvas }: Phaser.Game): Viewport {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = `position:fixed;padding:${['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`).join(' ')}`;
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(probe);
  probe.remove();
  const { left, right, top, bottom } = canvas.getBoundingClientRect();
  const pixelSize = pixelSizeOf(scale);
  // ENVELOP crops the canvas for good. In other modes, what is off the screen can be scrolled to.
  const leastGap = scale.scaleMode === Runtime.Scale.ENVELOP ? -Infinity : 0;
  const inset = (padding: string, gap: number): number =>
    Math.max(0, (parseFloat(padding) || 0) - Math.max(leastGap, gap)) * pixelSize;
  const insets = {
    left: inset(paddingLeft, left),
    right: inset(paddingRight, innerWidth - right),
    top: inset(paddingTop, top),
    bottom: inset(paddingBottom, innerHeight - bottom),
  };
  return { width: scale.width, height: scale.height, pixelSize, insets };
}
