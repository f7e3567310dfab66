import type Phaser from 'phaser';
import { palette } from './palette';

/** Texture pixels to a unit of size: enough to stay sharp on a dense screen. */
export const DETAIL = 2;

type Pen = CanvasRenderingContext2D;

/** Makes a texture. `draw` has 0, 0 at the centre. Colours are painted in, as Canvas has no tint. */
export function paint(
  scene: Phaser.Scene,
  key: string,
  [width, height = width]: [number, number?],
  draw: (pen: Pen) => void,
): void {
  const texture = scene.textures.createCanvas(key, width * DETAIL, height * DETAIL)!;
  texture.context.setTransform(DETAIL, 0, 0, DETAIL, texture.width / 2, texture.height / 2);
  draw(texture.context);
  texture.refresh();
}

/** Draws an SVG path as a neon tube: a dark body, a halo and a white-hot core. */
export function neon(pen: Pen, path: string, color: string, width = 3): void {
  const shape = new Path2D(path);
  pen.save();
  pen.lineJoin = pen.lineCap = 'round';
  for (pen.fillStyle of [palette.ink, `${color}38`]) pen.fill(shape);
  pen.strokeStyle = pen.shadowColor = color;
  pen.lineWidth = width;
  for (pen.shadowBlur of [14 * DETAIL, 5 * DETAIL]) pen.stroke(shape);
  pen.strokeStyle = '#ffffffd0';
  pen.lineWidth = width / 3;
  pen.stroke(shape);
  pen.restore();
}

/** A soft pool of light. `color` has two digits of opacity at its end. */
export function light(pen: Pen, x: number, y: number, radius: number, color: string): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, `${color.slice(0, 7)}00`);
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** The path of a regular polygon, or with an inner radius, a star. */
export function polygon(corners: number, radius: number, inner = radius): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, reach] = [(2 * Math.PI * corner) / corners, corner % 2 ? inner : radius];
    return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
  });
  return `M${points.join('L')}Z`;
}
