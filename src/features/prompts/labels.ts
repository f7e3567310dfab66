import { PAD_BUTTONS } from '../../core/devices/control-names';
import { inWords } from '../../util/names';
import { PRESETS, type Binding } from '../../core/actions/binding';

/** Whose names a pad's buttons go by. */
export type PadFamily = 'xbox' | 'playstation' | 'switch';

/**
 * By `Gamepad.id`. Chrome gives the maker's USB number as `Vendor: 054c`, Firefox as a leading
 * `054c-`, and Safari as `54c-` or not at all, which leaves only the product's name.
 */
export const familyOf = (id = ''): PadFamily =>
  /x-?box|xinput|vendor: 045e/i.test(id)
    ? 'xbox'
    : /vendor: 054c|^0?54c-|dualshock|dualsense|playstation|\bps[345]|^wireless con/i.test(id)
      ? 'playstation'
      : /vendor: 057e|^0?57e-|nintendo|joy-?con|^pro controller/i.test(id)
        ? 'switch'
        : 'xbox';

/** In the order of the standard mapping. The d-pad's four are the same on all. */
const PAD_LABELS: Record<PadFamily, string> = {
  xbox: 'A B X Y LB RB LT RT View Menu LS RS     Xbox',
  playstation: 'Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3     PS',
  switch: 'B A Y X L R ZL ZR − + LS RS     Home',
};

/** A numpad key is `Num` and one of these, or its digit. */
const LABELS: Record<string, string> = {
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
  IntlBackslash: '<',
  IntlRo: 'Ro',
  IntlYen: '¥',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  ContextMenu: 'Menu',
  MediaPlayPause: 'Play/pause',
  'Mouse.Move': 'Mouse',
  'Mouse.Wheel': 'Mouse wheel',
  'Touch.Press': 'Touch',
};

/** The words that players know one control by. */
export function controlLabel(
  name: string,
  family: PadFamily,
  legends: Map<string, string>,
): string {
  const label = (part: string): string => controlLabel(part, family, legends);
  const button = PAD_BUTTONS.findIndex((it) => name === `Pad.${it}`);
  const known = legends.get(name) || LABELS[name] || PAD_LABELS[family].split(' ')[button];
  if (known) return known;

  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)/.exec(name) ?? [];
  if (side) return `${side} ${label(modifier === 'Control' ? 'Ctrl' : modifier)}`;
  const [, stem, axis] = /(.+)\.([XY])$/.exec(name) ?? [];
  if (axis) return `${label(stem)} ${axis === 'X' ? 'left/right' : 'up/down'}`;
  // Pads and the system's own settings count from 1.
  const [, raw, index, sign = ''] = /(Button|Axis)(\d+)\.?(.)?/.exec(name) ?? [];
  if (raw) return `${raw} ${+index + 1}${sign && (sign === 'P' ? '+' : '−')}`;
  const [, numpad] = /Numpad(.+)/.exec(name) ?? [];
  if (numpad) return `Num ${LABELS[numpad] ?? numpad}`;
  return inWords(
    name
      .replace(/^Pad\.(?=Up|Down|(Left|Right)$)/, 'Dpad.')
      .replace(/^(Key|Digit|Pad\.|Gesture\.|System\.|Mouse\.(?=Wheel))/, '')
      .replace(/^Mouse\.(Left|Right|Middle)/, '$1 click')
      .replace('.', ' '),
  ).replace('Dpad', 'D-pad');
}

/** The controls to show for a binding in its proper form, and what goes between them. */
export function shownControls(binding: Binding): { names: string[]; separator: string } {
  const parts = binding === 'WASD' ? PRESETS.get(binding) : binding;
  if (typeof parts === 'object') return { names: Object.values(parts), separator: '/' };
  return { names: parts!.split('+').filter((name) => name[0] !== '!'), separator: '+' };
}
