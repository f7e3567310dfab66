import type { Pauses } from 'phaser-input-system';
import { FUNCTION, oneOf, whole, type Rule } from '../../util/checks';
import { LABEL, withDefaults } from '../checks';
import type { Label } from '../strings';

const INPUT_MODES = ['text', 'numeric', 'decimal', 'email', 'url'] as const;

/** What `kit.askText` and a text field have in common. */
export interface TextSettings {
  /** The most that the text's `length` can be. @defaultValue 256 */
  maxLength?: number;
  /** Shown while there is no text. */
  placeholder?: Label;
  /** Which keyboard a phone shows. @defaultValue 'text' */
  inputMode?: (typeof INPUT_MODES)[number];
  /** The rows of the keyboard for pads, such as `['123', '456', '789']`. @defaultValue `strings.letters` */
  letters?: readonly string[];
  /** Returns why the text will not do, to show that and keep the dialog open. */
  validate?: (text: string) => Label | undefined | false;
  /** A paragraph under the question. */
  message?: Label;
}

/** Options for `kit.askText`. */
export interface TextOptions extends TextSettings {
  /** The text to start with. @defaultValue '' */
  value?: string;
  /** Only this player's pad can answer. */
  player?: number;
  /** Scenes to pause until it is answered, as for a screen. */
  pauses?: Pauses;
}

export const LETTERS: Rule = [
  (rows) =>
    Array.isArray(rows) && !!rows.length && rows.every((it) => it && typeof it === 'string'),
  "a list of rows, such as ['abc', 'def']",
];

/** Checks the options, and fills in those that are left out. */
export function checkTextOptions(
  options?: TextOptions,
): TextOptions & Required<Pick<TextOptions, 'value' | 'maxLength' | 'placeholder' | 'inputMode'>> {
  const defaults = {
    value: '',
    maxLength: 256,
    placeholder: '',
    inputMode: 'text' as const,
    letters: undefined,
    validate: undefined,
    message: '',
    player: undefined,
    pauses: undefined,
  };
  return withDefaults(defaults, options, {
    maxLength: whole(1, 100_000),
    placeholder: LABEL,
    inputMode: oneOf(...INPUT_MODES),
    letters: LETTERS,
    validate: FUNCTION,
    message: LABEL,
  });
}
