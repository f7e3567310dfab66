import { roundedBox } from '../../util/canvas';
import type { Theme } from '../theme';
import { BASELINE } from './fonts';
import type { Look } from './kit-skin';

/** Paints the shapes of the default skin on a canvas, with 0, 0 at the centre. */
export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly theme: Theme,
    readonly width: number,
    readonly height: number,
    /** Canvas pixels in one of the brush's. */
    private readonly scale: number,
  ) {
    context.scale(scale, scale);
    context.translate(width / 2, height / 2);
    context.lineCap = context.lineJoin = 'round';
  }

  /** The path of a rounded box, for `fill` or `stroke`. */
  box(x: number, y: number, width: number, height: number, radius = this.theme.radius): this {
    roundedBox(this.context, { x, y, width, height }, radius);
    return this;
  }

  /** The path of the whole canvas, less `inset` all round. */
  whole(inset = 0, radius?: number): this {
    const [width, height] = [this.width - 2 * inset, this.height - 2 * inset];
    return this.box(-width / 2, -height / 2, width, height, radius);
  }

  arc(x: number, y: number, radius: number, from = 0, to = 2 * Math.PI): this {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), from, to);
    return this;
  }

  /** The path through points, given as x and y in turn, relative to `x`, `y`. */
  line(x: number, y: number, points: number[]): this {
    this.context.beginPath();
    for (let i = 0; i < points.length; i += 2)
      this.context.lineTo(x + points[i], y + points[i + 1]);
    return this;
  }

  fill(color: string): this {
    this.context.fillStyle = color;
    this.context.fill();
    return this;
  }

  stroke(color: string, width = 1): this {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke();
    return this;
  }

  /** Writes a letter or two in the centre. */
  letter(text: string, size: number, color: string): this {
    const { context, scale } = this;
    context.font = `700 ${size}px ${this.theme.font}`;
    context.fillStyle = color;
    context.textAlign = 'center';
    context.fillText(text, 0, Math.round(size * BASELINE * scale) / scale);
    return this;
  }
}

/** A part or a glyph of the default skin. */
export interface Shape {
  /** Its own size, for a 16-pixel font. Without one, it takes the size of what it is behind. */
  size?: [width: number, height: number];
  /** The edge that is not stretched: in the pixels of `size`, or else in theme pixels. */
  corner?: (theme: Theme) => number;
  draw(brush: Brush, look: Look): unknown;
}
