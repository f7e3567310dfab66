import { PAD_BUTTONS } from '../devices/control-names';
import { inWords } from './action-map';
import { PRESETS, type Binding } from './binding';

/** Whose names a pad's buttons go by. */
export type PadFamily = 'xbox' | 'playstation' | 'switch';

/** By `Gamepad.id`, which browsers fill with the maker's USB number or the product's name. */
export const familyOf = (id = ''): PadFamily =>
  /xbox|xinput|045e/i.test(id)
    ? 'xbox'
    : /054c|^54c-|dualshock|dualsense|playstation|^wireless controller/i.test(id)
      ? 'playstation'
      : /057e|^57e-|nintendo|joy-?con|pro controller/i.test(id)
        ? 'switch'
        : 'xbox';

/** In the order of the standard mapping. */
const PAD_LABELS: Record<PadFamily, string> = {
  xbox: 'A B X Y LB RB LT RT View Menu LS RS',
  playstation: 'Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3',
  switch: 'B A Y X L R ZL ZR − + LS RS',
};

const LABELS = new Map(
  Object.entries({
    Escape: 'Esc',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Backquote: '`',
    Comma: ',',
    Period: '.',
    Slash: '/',
    'Mouse.Move': 'Mouse',
    'Touch.Press': 'Touch',
  }),
);

/** The words that players know one control by. */
export function controlLabel(
  name: string,
  family: PadFamily,
  legends: Map<string, string>,
): string {
  const button = name.startsWith('Pad.') ? (PAD_BUTTONS as string[]).indexOf(name.slice(4)) : -1;
  return (
    legends.get(name) ??
    LABELS.get(name) ??
    PAD_LABELS[family].split(' ')[button] ??
    inWords(
      name
        .replace(/^Pad\.(Dpad|(?=Up|Down|(Left|Right)$))/, 'Dpad.')
        .replace(/^(Key|Digit|Pad\.|Gesture\.|System\.|Mouse\.(?=Wheel))/, '')
        .replace(/^Mouse\.(Left|Right|Middle)/, '$1 click')
        .replace(/^(Shift|Control|Alt|Meta)(Left|Right)/, '$2 $1')
        .replace(/([a-z])(\d)/, '$1 $2')
        .replace(/\.+/g, ' ')
        .trim(),
    ).replace('Dpad', 'D-pad')
  );
}

/** The controls to show for a binding in its proper form, and what goes between them. */
export function shownControls(binding: Binding): { names: string[]; separator: string } {
  const parts = binding === 'WASD' ? PRESETS.get(binding) : binding;
  if (typeof parts === 'object') return { names: Object.values(parts), separator: '/' };
  return { names: parts!.split('+').filter((name) => name[0] !== '!'), separator: '+' };
}
