import type { PadFamily } from 'phaser-input-system';
import type { Theme } from '../theme';
import type { Pen } from './pen';
import { textWidth } from './text';

/** The height of every glyph, in the theme's pixels. */
export const GLYPH_SIZE = 26;
const HALF = GLYPH_SIZE / 2;
const KEY_FONT = { size: 13, weight: 700 };
const SMALL_FONT = { size: 11, weight: 700 };

/** A picture of one control. It is drawn around 0, 0. */
export interface Glyph {
  width: number;
  draw(pen: Pen): void;
}

const FACE_BUTTONS = ['Pad.South', 'Pad.East', 'Pad.West', 'Pad.North'];
const FACE = '#0d1018';
const FACE_COLORS: Record<PadFamily, string[]> = {
  xbox: ['#6fdc7c', '#ff7a72', '#62aeff', '#ffd54a'],
  playstation: ['#8fb5ff', '#ff7a72', '#f59ade', '#5fe0bd'],
  switch: Array(4).fill('#fff'),
};
const PLAYSTATION_SHAPES: ((pen: Pen) => Pen)[] = [
  (pen) => pen.line(0, 0, [-5, -5, 5, 5, 0, 0, -5, 5, 5, -5]),
  (pen) => pen.arc(0, 0, 6),
  (pen) => pen.box(-5, -5, 10, 10, 0),
  (pen) => pen.line(0, 0, [0, -6.5, 6, 4, -6, 4, 0, -6.5]),
];
/** Quarter turns from pointing right. */
const TURNS: Record<string, number[]> = {
  Right: [0],
  Down: [1],
  Left: [2],
  Up: [3],
  X: [0, 2],
  Y: [1, 3],
};

function eachWay(pen: Pen, turns: number[], draw: () => void): void {
  for (const turn of turns) {
    pen.context.save();
    pen.context.rotate((turn * Math.PI) / 2);
    draw();
    pen.context.restore();
  }
}

const keyCap = (label: string, width: number): Glyph => ({
  width,
  draw(pen) {
    const { key, keyText } = pen.theme;
    pen.box(-width / 2, -HALF, width, GLYPH_SIZE, 5).fill(key);
    pen.fill('rgba(0,0,0,0.35)');
    pen.box(-width / 2, -HALF, width, GLYPH_SIZE - 3, 5).fill(key);
    pen.text([label], 0, -1.5, KEY_FONT, keyText);
  },
});

const pill = (label: string, width: number): Glyph => ({
  width,
  draw(pen) {
    pen.box(1 - width / 2, -10.5, width - 2, 21, 10.5);
    pen.fill(FACE).stroke(pen.theme.mutedText, 1.5).text([label], 0, 0, SMALL_FONT, '#fff');
  },
});

const disc = (pen: Pen): Pen =>
  pen
    .arc(0, 0, HALF - 1)
    .fill(FACE)
    .stroke(pen.theme.mutedText, 1.5);

const faceButton = (index: number, label: string, family: PadFamily): Glyph => ({
  width: GLYPH_SIZE,
  draw(pen) {
    const color = FACE_COLORS[family][index];
    disc(pen);
    if (family === 'playstation') PLAYSTATION_SHAPES[index](pen).stroke(color, 2);
    else pen.text([label], 0, 0, { size: 14, weight: 700 }, color);
  },
});

/** Puts an arrow beside a glyph, for one direction or one axis of it. */
const pointing = (glyph: Glyph, turns: number[] | undefined): Glyph =>
  turns
    ? {
        width: glyph.width + 18,
        draw(pen) {
          pen.context.translate(-9, 0);
          glyph.draw(pen);
          pen.context.translate(glyph.width / 2 + 10, 0);
          eachWay(pen, turns, () =>
            pen.line(0, 0, [-6, 0, 6, 0, 2.5, -3.5, 6, 0, 2.5, 3.5]).stroke(pen.theme.key, 1.8),
          );
        },
      }
    : glyph;

const stick = (side: string): Glyph => ({
  width: GLYPH_SIZE,
  draw(pen) {
    disc(pen).arc(0, 0, 8).fill(pen.theme.key).text([side], 0, 0, SMALL_FONT, pen.theme.keyText);
  },
});

const dpad = (turns = [0, 1, 2, 3]): Glyph => ({
  width: GLYPH_SIZE,
  draw(pen) {
    const arm = [4.5, -4.5, 12, -4.5, 12, 4.5, 4.5, 4.5];
    pen.box(-12, -4.5, 24, 9, 0).fill(FACE).box(-4.5, -12, 9, 24, 0).fill(FACE);
    eachWay(pen, [0, 1, 2, 3], () => pen.line(0, 0, arm).stroke(pen.theme.mutedText, 1.2));
    eachWay(pen, turns, () => pen.line(0, 0, arm).fill('#fff').stroke('#fff', 1.2));
  },
});

/** What to light on a mouse, as a box. */
const MOUSE_PARTS: Record<string, [number, number, number, number]> = {
  Left: [-9, -12, 9, 11],
  Right: [0, -12, 9, 11],
  Middle: [-2.5, -10, 5, 10],
  Wheel: [-2.5, -10, 5, 10],
};

const mouse = (part: string): Glyph => ({
  width: 22,
  draw(pen) {
    const { context, theme } = pen;
    const body = (): Pen => pen.box(-9, -12, 18, 24, 9);
    context.save();
    body().fill(FACE).context.clip();
    pen.line(0, -1, [-9, 0, 9, 0, 0, 0, 0, -11]).stroke(theme.key, 1.2);
    if (MOUSE_PARTS[part]) pen.box(...MOUSE_PARTS[part], 1).fill(theme.accent);
    context.restore();
    body().stroke(theme.key, 1.5);
  },
});

/** The key cap, mouse, stick, d-pad or button for a control. An on-screen control has no name. */
export function glyphOf(theme: Theme, control: string, label: string, family: PadFamily): Glyph {
  const [device, part, way] = control.split('.');
  const width = Math.max(GLYPH_SIZE, Math.ceil(textWidth(theme, KEY_FONT, label)) + 13);
  if (control.includes('+')) return keyCap(label, width);
  if (device === 'Mouse' && (part === 'Move' || MOUSE_PARTS[part]))
    return pointing(mouse(part), TURNS[way ?? (part === 'Wheel' && 'Y')]);
  if (device !== 'Pad') return (control && !part ? keyCap : pill)(label, width);
  if (FACE_BUTTONS.includes(control))
    return faceButton(FACE_BUTTONS.indexOf(control), label, family);
  if (part.endsWith('Stick')) return pointing(stick(part[0]), TURNS[way]);
  if (part === 'Dpad' || TURNS[part]) return dpad(TURNS[way ?? part]);
  return pill(label, width + 2);
}
