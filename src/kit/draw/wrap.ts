import type { Font } from '../skin/fonts';

/** Scripts that put no spaces between words, so that a line can end after any letter. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}';
const TOKENS = new RegExp(
  `\\n|[^\\S\\n]+|[${UNSPACED}][\\p{M}\\p{Pe}\\p{Po}]{0,8}|[^\\s${UNSPACED}]{1,200}`,
  'gu',
);
/** No line holds more characters than this, so longer text is never measured whole. */
const MAX_LINE = 400;

/** How text is fitted into a box. */
export interface WrapOptions {
  /** Past this many lines, the text ends in `…`. @defaultValue 3 */
  maxLines?: number;
  /** A word that is too long ends in `…`, and does not go on in the next line. */
  keepWords?: boolean;
}

/** Whether every word of a text fits in `width` game pixels. */
export function wordsFit(font: Font, text: string, width: number): boolean {
  const start = text.slice(0, MAX_LINE);
  return (
    font.width(start) <= width || (start.match(TOKENS) ?? []).every((it) => font.width(it) <= width)
  );
}

/** Breaks text into lines of at most `width` game pixels. */
export function wrap(
  font: Font,
  text: string,
  width: number,
  { maxLines = 3, keepWords = false }: WrapOptions = {},
): string[] {
  const fits = (line: string): boolean => font.width(line) <= width;
  if (text.length < MAX_LINE && !text.includes('\n') && fits(text)) return [text.trim()];

  const shorten = (line: string): string => {
    const letters = [...line.trimEnd()];
    while (letters.length && !fits(`${letters.join('')}…`)) letters.pop();
    return `${letters.join('')}…`;
  };
  const lines = [''];
  const append = (piece: string): void => {
    const last = lines.length - 1;
    if (!lines[last] || !piece.trim() || fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  };
  for (const [token] of text.matchAll(TOKENS)) {
    if (token === '\n') lines.push('');
    else if (!token.trim()) append(' ');
    else if (fits(token)) append(token);
    else if (keepWords) append(shorten(token));
    else for (const letter of token) append(letter);
    if (lines.length <= maxLines) continue;
    lines.splice(maxLines - 1, Infinity, shorten(lines[maxLines - 1]));
    break;
  }
  return lines.map((line) => line.trim());
}
