import type { PadFamily } from 'phaser-input-system';
import type { Brush, Shape } from './brush';

/** The height of every glyph, for a 16-pixel font. */
export const GLYPH_SIZE = 26;
/** The dark face of a pad's button. */
export const FACE = '#0d1018';

type Glyph = Required<Pick<Shape, 'size'>> & { draw(brush: Brush): void };

const FACE_BUTTONS = ['Pad.South', 'Pad.East', 'Pad.West', 'Pad.North'];
const FACE_COLORS: Record<PadFamily, string[]> = {
  xbox: ['#6fdc7c', '#ff7a72', '#62aeff', '#ffd54a'],
  playstation: ['#8fb5ff', '#ff7a72', '#f59ade', '#5fe0bd'],
  switch: Array(4).fill('#fff'),
};
const PLAYSTATION_SHAPES: ((brush: Brush) => Brush)[] = [
  (brush) => brush.line(0, 0, [-5, -5, 5, 5, 0, 0, -5, 5, 5, -5]),
  (brush) => brush.arc(0, 0, 6),
  (brush) => brush.box(-5, -5, 10, 10, 0),
  (brush) => brush.line(0, 0, [0, -6.5, 6, 4, -6, 4, 0, -6.5]),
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

function eachWay(brush: Brush, turns: number[], draw: () => void): void {
  for (const turn of turns) {
    brush.context.save();
    brush.context.rotate((turn * Math.PI) / 2);
    draw();
    brush.context.restore();
  }
}

const disc = (brush: Brush): Brush =>
  brush
    .arc(0, 0, GLYPH_SIZE / 2 - 1)
    .fill(FACE)
    .stroke(brush.theme.mutedText, 1.5);

const faceButton = (index: number, label: string, family: PadFamily): Glyph => ({
  size: [GLYPH_SIZE, GLYPH_SIZE],
  draw(brush) {
    const color = FACE_COLORS[family][index];
    disc(brush);
    if (family === 'playstation') PLAYSTATION_SHAPES[index](brush).stroke(color, 2);
    else brush.letter(label, 14, color);
  },
});

/** Puts an arrow beside a glyph, for one direction or one axis of it. */
const pointing = (glyph: Glyph, turns: number[] | undefined): Glyph =>
  turns
    ? {
        size: [glyph.size[0] + 18, GLYPH_SIZE],
        draw(brush) {
          brush.context.translate(-9, 0);
          glyph.draw(brush);
          brush.context.translate(glyph.size[0] / 2 + 10, 0);
          eachWay(brush, turns, () =>
            brush.line(0, 0, [-6, 0, 6, 0, 2.5, -3.5, 6, 0, 2.5, 3.5]).stroke(brush.theme.key, 1.8),
          );
        },
      }
    : glyph;

const stick = (side: string): Glyph => ({
  size: [GLYPH_SIZE, GLYPH_SIZE],
  draw(brush) {
    disc(brush).arc(0, 0, 8).fill(brush.theme.key).letter(side, 11, brush.theme.keyText);
  },
});

const dpad = (turns = [0, 1, 2, 3]): Glyph => ({
  size: [GLYPH_SIZE, GLYPH_SIZE],
  draw(brush) {
    const arm = [4.5, -4.5, 12, -4.5, 12, 4.5, 4.5, 4.5];
    brush.box(-12, -4.5, 24, 9, 0).fill(FACE).box(-4.5, -12, 9, 24, 0).fill(FACE);
    eachWay(brush, [0, 1, 2, 3], () => brush.line(0, 0, arm).stroke(brush.theme.mutedText, 1.2));
    eachWay(brush, turns, () => brush.line(0, 0, arm).fill('#fff').stroke('#fff', 1.2));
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
  size: [22, GLYPH_SIZE],
  draw(brush) {
    const { context, theme } = brush;
    const body = (): Brush => brush.box(-9, -12, 18, 24, 9);
    context.save();
    body().fill(FACE).context.clip();
    brush.line(0, -1, [-9, 0, 9, 0, 0, 0, 0, -11]).stroke(theme.key, 1.2);
    if (MOUSE_PARTS[part]) brush.box(...MOUSE_PARTS[part], 1).fill(theme.accent);
    context.restore();
    body().stroke(theme.key, 1.5);
  },
});

/** The picture of a mouse, a stick, a d-pad or a face button. Other controls are shown by name. */
export function defaultGlyph(control: string, label: string, family: PadFamily): Glyph | undefined {
  const [device, part, way] = control.split('.');
  if (control.includes('+')) return undefined;
  if (device === 'Mouse' && (part === 'Move' || MOUSE_PARTS[part]))
    return pointing(mouse(part), TURNS[way ?? (part === 'Wheel' && 'Y')]);
  if (device !== 'Pad') return undefined;
  if (FACE_BUTTONS.includes(control))
    return faceButton(FACE_BUTTONS.indexOf(control), label, family);
  if (part.endsWith('Stick')) return pointing(stick(part[0]), TURNS[way]);
  return part === 'Dpad' || TURNS[part] ? dpad(TURNS[way ?? part]) : undefined;
}
