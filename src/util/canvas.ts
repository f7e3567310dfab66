import type { Rect } from './math';

/** Begins the path of a box with rounded corners. Safari has `roundRect` only from version 16. */
export function roundedBox(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  radius: number,
): void {
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  context.beginPath();
  context.moveTo(x + width / 2, y);
  context.arcTo(x + width, y, x + width, y + height, corner);
  context.arcTo(x + width, y + height, x, y + height, corner);
  context.arcTo(x, y + height, x, y, corner);
  context.arcTo(x, y, x + width, y, corner);
  context.closePath();
}
