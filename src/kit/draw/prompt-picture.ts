import type { PromptInfo } from 'phaser-input-system';
import type { Theme } from '../theme';
import { glyphOf, type Glyph } from './glyphs';
import type { Pen } from './pen';

const PLUS: Glyph = {
  width: 12,
  draw: (pen) => pen.text(['+'], 0, 0, { size: 14, weight: 600 }, pen.theme.mutedText),
};
const SPACING = 2;

/** A prompt's glyphs in a row. */
export class PromptPicture {
  /** In the theme's pixels, and 0 if there is nothing to press. */
  readonly width: number;
  private readonly glyphs: Glyph[];

  constructor(theme: Theme, { parts, family, separator }: PromptInfo) {
    this.glyphs = parts.flatMap(({ control, label }, i) => [
      ...(i && separator === '+' ? [PLUS] : []),
      glyphOf(theme, control, label, family),
    ]);
    const total = this.glyphs.reduce((sum, glyph) => sum + glyph.width + SPACING, 0);
    this.width = Math.max(0, total - SPACING);
  }

  /** Draws it around `x`, `y`. */
  draw(pen: Pen, x: number, y: number, scale = 1): void {
    const { context } = pen;
    let left = -this.width / 2;
    for (const glyph of this.glyphs) {
      context.save();
      context.translate(x + (left + glyph.width / 2) * scale, y);
      context.scale(scale, scale);
      glyph.draw(pen);
      context.restore();
      left += glyph.width + SPACING;
    }
  }
}
