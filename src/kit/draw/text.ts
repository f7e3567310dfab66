import type { Theme } from '../theme';

/** A line's height, in font sizes. */
export const LINE_HEIGHT = 1.3;

/** A size in the theme's pixels, and a CSS weight. */
export interface Font {
  size: number;
  weight: number;
}

let ruler: CanvasRenderingContext2D | undefined;

export const cssFont = (theme: Theme, { size, weight }: Font): string =>
  `${weight} ${size}px ${theme.font}`;

export function textWidth(theme: Theme, font: Font, text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d')!;
  ruler.font = cssFont(theme, font);
  return ruler.measureText(text).width;
}

/** Breaks text between words, or inside one that is too long. Past `limit` lines it ends in `…`. */
export function wrap(theme: Theme, font: Font, text: string, width: number, limit = 3): string[] {
  const fits = (line: string): boolean => textWidth(theme, font, line) <= width;
  const lines = [''];
  const append = (piece: string): void => {
    const last = lines.length - 1;
    if (!lines[last] || !piece.trim() || fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  };
  for (const [word] of text.matchAll(/\n|[^\S\n]+|\S{1,200}/gu)) {
    if (word === '\n') lines.push('');
    else if (!word.trim()) append(' ');
    else for (const piece of fits(word) ? [word] : word) append(piece);
    if (lines.length <= limit) continue;
    const letters = [...lines[limit - 1].trimEnd()];
    while (letters.length && !fits(`${letters.join('')}…`)) letters.pop();
    lines.splice(limit - 1, Infinity, `${letters.join('')}…`);
    break;
  }
  return lines.map((line) => line.trim());
}
