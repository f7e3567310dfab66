import { roundedBox } from '../../util/canvas';
import type { Theme } from '../theme';
import { LINE_HEIGHT, cssFont, type Font } from './text';

/** Draws on a canvas in the theme's pixels, with 0, 0 at the top left. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly theme: Theme,
    readonly width: number,
    readonly height: number,
    /** Canvas pixels in one of the theme's. */
    private readonly unit: number,
  ) {
    context.scale(unit, unit);
    context.translate(-width / 2, -height / 2);
    context.lineCap = context.lineJoin = 'round';
  }

  /** The path of a rounded box, for `fill` or `stroke`. */
  box(x: number, y: number, width: number, height: number, radius = this.theme.radius): this {
    roundedBox(this.context, { x, y, width, height }, radius);
    return this;
  }

  /** The path of the whole canvas, less `inset` all round. */
  whole(inset = 0, radius?: number): this {
    return this.box(inset, inset, this.width - 2 * inset, this.height - 2 * inset, radius);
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

  /** Writes lines whose middle is at `y`. */
  text(
    lines: string[],
    x: number,
    y: number,
    font: Font,
    color: string,
    align: CanvasTextAlign = 'center',
  ): this {
    const { context, unit } = this;
    context.font = cssFont(this.theme, font);
    context.fillStyle = color;
    context.textAlign = align;
    lines.forEach((line, i) => {
      const middle = y + (i - (lines.length - 1) / 2) * font.size * LINE_HEIGHT;
      // Centres the capitals, on a baseline that falls between two rows of pixels.
      context.fillText(line, x, Math.round((middle + font.size * 0.36) * unit) / unit);
    });
    return this;
  }
}
