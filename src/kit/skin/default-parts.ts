import type { Theme } from '../theme';
import type { Brush, Shape } from './brush';
import { FACE, GLYPH_SIZE } from './default-glyphs';
import type { Look, PartName } from './kit-skin';

const rounded = ({ radius }: Theme): number => radius + 2;

const surfaceColor = (theme: Theme, look: Look): string =>
  theme[look === 'rest' || look === 'disabled' ? 'surface' : look];

const surface: Shape = {
  corner: rounded,
  draw: (brush, look) => brush.whole().fill(surfaceColor(brush.theme, look)),
};

/** A line with round ends. */
const bar = (color: 'track' | 'accent', thickness: number): Shape => ({
  size: [thickness + 3, thickness],
  corner: () => thickness / 2,
  draw: (brush) => brush.whole(0, thickness / 2).fill(brush.theme[color]),
});

const tab = (color: 'border' | 'accent'): Shape => ({
  corner: (theme) => Math.max(3, rounded(theme)),
  draw(brush, look) {
    const { theme, width, height } = brush;
    const line = Math.min(3, Math.ceil(theme.fontSize * 0.18));
    if (look !== 'rest') surface.draw(brush, look);
    brush.box(-width / 2, height / 2 - line, width, line).fill(theme[color]);
  },
});

const toggle = (on: boolean): Shape => ({
  size: [44, 24],
  draw(brush) {
    const { accent, onAccent, track, mutedText } = brush.theme;
    brush.whole(0, 12).fill(on ? accent : track);
    brush.arc(on ? 10 : -10, 0, 8.5).fill(on ? onAccent : mutedText);
  },
});

const arrow = (way: number): Shape => ({
  size: [10, 16],
  draw: (brush) =>
    brush.line(0, 0, [-3 * way, -6, 3 * way, 0, -3 * way, 6]).stroke(brush.theme.accent, 2.5),
});

const touchHandle = (selected: boolean): Shape => ({
  draw(brush: Brush, look: Look) {
    const { theme, width, context } = brush;
    const color = selected ? theme.accent : theme.text;
    context.globalAlpha = look === 'pressed' ? 0.35 : look === 'hover' ? 0.2 : 0.08;
    brush.arc(0, 0, width / 2 - 2).fill(color);
    context.globalAlpha = 1;
    if (!selected) context.setLineDash([5, 7]);
    brush.stroke(color, selected ? 3 : 2);
  },
});

/** The default skin: every part, painted in the theme's colours. */
export const DEFAULT_PARTS: Record<PartName, Shape> = {
  backdrop: { corner: () => 0, draw: (brush) => brush.whole(-1, 0).fill(brush.theme.backdrop) },
  panel: {
    corner: (theme) => 2 * theme.radius + 2,
    draw(brush) {
      const { radius, panel, border } = brush.theme;
      brush.whole(0.5, 2 * radius).fill(panel);
      brush.stroke(border);
    },
  },
  button: surface,
  row: surface,
  cell: surface,
  barEntry: {
    corner: rounded,
    draw: (brush, look) =>
      look === 'rest' ? brush.whole().fill(brush.theme.panel) : surface.draw(brush, look),
  },
  tab: tab('border'),
  currentTab: tab('accent'),
  toggleOn: toggle(true),
  toggleOff: toggle(false),
  sliderTrack: bar('track', 6),
  sliderFill: bar('accent', 6),
  sliderThumb: {
    size: [22, 22],
    draw: (brush, look) => brush.arc(0, 0, look === 'pressed' ? 11 : 9).fill(brush.theme.text),
  },
  leftArrow: arrow(-1),
  rightArrow: arrow(1),
  resetIcon: {
    size: [20, 20],
    draw(brush) {
      brush.arc(0, 0, 7.5, -0.8 * Math.PI, 0.85 * Math.PI).stroke(brush.theme.text, 2);
      brush.line(-7, -3, [0, -5, 0, 0, 5, 0]).stroke(brush.theme.text, 2);
    },
  },
  clearIcon: {
    size: [16, 16],
    draw(brush) {
      for (const way of [-1, 1])
        brush.line(0, 0, [-5.5, -5.5 * way, 5.5, 5.5 * way]).stroke(brush.theme.text, 2);
    },
  },
  stickArea: {
    draw: (brush) =>
      brush
        .arc(0, 0, brush.width / 2 - 1)
        .fill(brush.theme.track)
        .stroke(brush.theme.border),
  },
  deadZone: { draw: (brush) => brush.arc(0, 0, brush.width / 2).fill(brush.theme.pressed) },
  stickDot: {
    size: [10, 10],
    draw: (brush, look) =>
      brush
        .arc(0, 0, look === 'pressed' ? 4.5 : 2.5)
        .fill(brush.theme[look === 'pressed' ? 'accent' : 'text']),
  },
  slot: {
    corner: (theme) => rounded(theme) + 1,
    draw(brush, look) {
      const { focus, accent, track, border } = brush.theme;
      if (look === 'hover') brush.whole(1).fill(focus).stroke(accent, 2);
      else brush.whole(0.5).fill(track).stroke(border);
    },
  },
  textBox: {
    corner: rounded,
    draw: (brush) => brush.whole(0.5).fill(brush.theme.track).stroke(brush.theme.border),
  },
  caret: { size: [2, 2], draw: (brush) => brush.whole(-1, 0).fill(brush.theme.accent) },
  selection: { size: [2, 2], draw: (brush) => brush.whole(-1, 0).fill(brush.theme.pressed) },
  meter: bar('accent', 4),
  scrollBar: { size: [4, 4], draw: (brush) => brush.whole(-1, 0).fill('rgba(154,163,184,0.7)') },
  // The plugin draws the default ring, around the game's own items as well.
  focusRing: { draw() {} },
  key: {
    size: [GLYPH_SIZE, GLYPH_SIZE],
    draw(brush) {
      const { theme, width, height } = brush;
      brush.whole(0, 5).fill(theme.key).fill('rgba(0,0,0,0.35)');
      brush.box(-width / 2, -height / 2, width, height - 3, 5).fill(theme.key);
    },
  },
  padButton: {
    size: [GLYPH_SIZE + 2, 24],
    draw: (brush) => brush.whole(1.25, 11).fill(FACE).stroke(brush.theme.mutedText, 1.5),
  },
  touchHandle: touchHandle(false),
  currentTouchHandle: touchHandle(true),
};
