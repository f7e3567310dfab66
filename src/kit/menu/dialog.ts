import type { Pauses } from 'phaser-input-system';
import { check, demand } from '../../util/checks';
import { LABEL, withDefaults } from '../checks';
import type { Context } from '../context';
import { $addRow } from '../internal';
import type { Label } from '../strings';
import { Button } from '../widgets/button';
import { Menu, type MenuOptions } from './menu';
import { chunks } from './rows';

/** Options for `kit.choose`. */
export interface DialogOptions {
  /** A paragraph under the question. */
  message?: Label;
  /** Only this player can answer. */
  player?: number;
  /** Scenes to pause until it is answered, as for a screen. */
  pauses?: Pauses;
}

/** Options for `kit.confirm`. */
export interface ConfirmOptions extends DialogOptions {
  /** @defaultValue 'Yes' */
  yes?: Label;
  /** @defaultValue 'No' */
  no?: Label;
  /** Marks Yes as something that cannot be undone, and starts on No. @defaultValue false */
  danger?: boolean;
}

const DEFAULTS: DialogOptions = { message: '', player: undefined, pauses: undefined };

/** A modal menu above all others, which is destroyed once it closes. */
export function createDialog(
  kit: Context,
  title: Label,
  options: DialogOptions = {},
  menuOptions?: MenuOptions,
): Menu {
  const { message, ...rest } = withDefaults(DEFAULTS, options, { message: LABEL });
  const settings = {
    modal: true,
    layer: 'modal',
    actionBar: false,
    ...rest,
    ...menuOptions,
  } as const;
  check('question', title, LABEL);
  const dialog = new Menu(kit, title, settings);
  if (message) dialog.note(message);
  // A microtask later, since it may be closing because it is being destroyed.
  return dialog.once('close', () => void Promise.resolve().then(() => dialog.destroy()));
}

/** Gives the index of the answer, or `undefined` after Back. With `danger`, the first is risky. */
export function choose(
  kit: Context,
  question: Label,
  answers: readonly Label[],
  options?: DialogOptions,
  danger = false,
): Promise<number | undefined> {
  const valid = Array.isArray(answers) && answers.length && answers.every(LABEL[0]);
  demand(valid, 'answers', 'a list of one or more strings', answers);
  const dialog = createDialog(kit, question, options);
  const buttons = answers.map(
    (answer, i) =>
      new Button(kit, dialog, answer, () => dialog.close(i), {
        danger: danger && !i,
        default: danger && i > 0,
      }),
  );
  chunks(buttons, buttons.length % 2 ? 1 : 2).forEach((cells, i) =>
    dialog[$addRow]({ cells, marginTop: i ? 0 : kit.theme.gap }),
  );
  return dialog.open<number>();
}

export function confirm(kit: Context, question: Label, options?: ConfirmOptions): Promise<boolean> {
  const answers: Record<'yes' | 'no', Label> = {
    yes: () => kit.strings.yes,
    no: () => kit.strings.no,
  };
  const defaults = { ...DEFAULTS, ...answers, danger: false };
  const { yes, no, danger, ...rest } = withDefaults(defaults, options, {
    message: LABEL,
    yes: LABEL,
    no: LABEL,
  });
  return choose(kit, question, [yes, no], rest, danger).then((index) => index === 0);
}
