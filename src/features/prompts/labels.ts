import { PAD_BUTTONS, controls, heldModifiers } from '../../feature';
import { inWords } from '../../util/names';
import type { PadFamily } from './api';

/**
 * By `Gamepad.id`. Chrome gives the maker's USB number as `Vendor: 054c`, Firefox as a leading
 * `054c-`, and Safari as `54c-` or not at all, which leaves only the product's name. A family's own
 * name serves as an id too.
 */
export const familyOf = (id = ''): PadFamily =>
  /x-?box|xinput|vendor: 045e/i.test(id)
    ? 'xbox'
    : /vendor: 054c|^0?54c-|dualshock|dualsense|playstation|\bps[345]|^wireless con/i.test(id)
      ? 'playstation'
      : /vendor: 057e|^0?57e-|nintendo|^switch$|joy-?con|^pro controller/i.test(id)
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
  const { root } = controls.get(name) ?? {};
  const known = legends.get(name) || LABELS[name] || PAD_LABELS[family].split(' ')[button];
  if (known) return known;

  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(name) ?? [];
  if (side) return `${side} ${label(modifier === 'Control' ? 'Ctrl' : modifier)}`;
  const [, stem, axis] = /(.+)\.([XY])$/.exec(name) ?? [];
  if (axis) return `${label(stem)} ${axis === 'X' ? 'left/right' : 'up/down'}`;
  if (root?.label) return root.label + name.slice(root.name.length).replace('.', ' ').toLowerCase();
  // Players count from 1, as the system's own pad settings do.
  const [, raw, index, sign = ''] = /^Pad\.(Button|Axis)(\d+)\.?(.)?/.exec(name) ?? [];
  if (raw) return `${raw} ${+index + 1}${sign && (sign === 'P' ? '+' : '−')}`;
  const [, numpad] = /^Numpad(.+)/.exec(name) ?? [];
  if (numpad) return `Num ${LABELS[numpad] ?? numpad}`;
  return inWords(
    name
      .replace(/^Pad\.(?=Up|Down|(Left|Right)$)/, 'Dpad.')
      .replace(/^((Key|Digit)(?=.$)|(Pad|Gesture|Motion|System)\.|Mouse\.(?=Wheel))/, '')
      .replace(/^Mouse\.(Left|Right|Middle)/, '$1 click')
      .replaceAll('.', ' '),
  ).replace('Dpad', 'D-pad');
}

type WithLayout = { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };

/** Keyboards for other scripts carry Latin letters too, and players know game keys by those. */
const LEGEND = /^[\p{sc=Latin}\p{P}\p{S}]$/u;

/** What is printed on each key, by code: asked of the browser, or else learnt as keys are pressed. */
export function watchLegends(signal: AbortSignal, onChange: () => void): Map<string, string> {
  const legends = new Map<string, string>();
  if (/Mac|iP/.test(navigator.platform)) legends.set('Meta', 'Cmd').set('Alt', 'Option');
  else if (/Win/.test(navigator.platform)) legends.set('Meta', 'Win');

  /** Notes a key's legend. Returns whether its label changed. */
  const learn = (code: string, key: string): boolean => {
    // Some layouts put the digits on the shifted level, but everyone calls those keys by them.
    if (!LEGEND.test(key) || /^(Digit|Numpad|$)/.test(code)) return false;
    const legend = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
    const known = legends.get(code) ?? code.replace('Key', '');
    legends.set(code, legend);
    return legend !== known;
  };
  (navigator as WithLayout).keyboard?.getLayoutMap?.().then(
    (layout) => [...layout].filter((entry) => learn(...entry)).length && onChange(),
    // Refused in frames that are not allowed the keyboard map.
    () => {},
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const shifted = heldModifiers(event).length || event.getModifierState?.('AltGraph');
    if (!event.isComposing && !shifted && learn(event.code, event.key)) onChange();
  };
  window.addEventListener('keydown', onKeyDown, { signal, capture: true, passive: true });
  return legends;
}
