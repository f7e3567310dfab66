import { fold, quote, unknownName } from '../../util/names';
import { DIGITS, DIRECTIONS, LETTERS, MODIFIERS, PAD_BUTTONS } from '../devices/control-names';
import { controls } from '../devices/controls';
import { PRESETS } from './binding';

const properNames = (): string[] => [
  ...Object.keys(MODIFIERS),
  ...PRESETS.keys(),
  ...controls.keys(),
];
const DIGIT_WORDS = 'Zero One Two Three Four Five Six Seven Eight Nine'.split(' ');

const spellings = new Map<string, string>();
const spell = (spelling: string, name: string): void => void spellings.set(fold(spelling), name);

for (const name of properNames()) spell(name, name);

// Phaser's names for keys.
for (const letter of LETTERS) spell(letter, `Key${letter}`);
for (const digit of DIGITS) {
  spell(digit, `Digit${digit}`);
  spell(DIGIT_WORDS[+digit], `Digit${digit}`);
  spell(`Numpad${DIGIT_WORDS[+digit]}`, `Numpad${digit}`);
}
for (const direction of DIRECTIONS) {
  spell(direction, `Arrow${direction}`);
  spell(`Pad.Dpad.${direction}`, `Pad.${direction}`);
}
for (const [spelling, name] of Object.entries({
  Esc: 'Escape',
  Control: 'Ctrl',
  Cmd: 'Meta',
  Plus: 'Equal',
  Quotes: 'Quote',
  Backtick: 'Backquote',
  ForwardSlash: 'Slash',
  OpenBracket: 'BracketLeft',
  ClosedBracket: 'BracketRight',
})) {
  spell(spelling, name);
}

/** The proper name for any accepted spelling. */
export function findName(spelling: string): string | undefined {
  const folded = fold(spelling);
  // A feature may have defined the control after the spellings were listed.
  return spellings.get(folded) ?? properNames().find((it) => fold(it) === folded);
}

/** The same, but it throws for any other text, with a suggestion. */
export function properName(spelling: string): string {
  const name = findName(spelling);
  if (name) return name;
  // A and B change places between makers, so pad buttons go by position.
  const face = /^pad\.?([abxy])$/.exec(fold(spelling));
  const meant = face && `Pad.${PAD_BUTTONS['abxy'.indexOf(face[1])]}`;
  if (meant) throw new Error(`Unknown control ${quote(spelling.trim())}. Did you mean "${meant}"?`);
  throw unknownName('control', spelling.trim(), properNames());
}
