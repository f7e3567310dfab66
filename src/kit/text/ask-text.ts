import { gameInputOf } from 'phaser-input-system/feature';
import { read } from '../../util/callbacks';
import { demand } from '../../util/checks';
import { beginPrivateInput } from '../../util/private-input';
import { LABEL } from '../checks';
import type { Context } from '../context';
import { $addRow, $beforeLayout, $isHidden, $wantedWidth } from '../internal';
import { createDialog } from '../menu/dialog';
import type { Label } from '../strings';
import { Button } from '../widgets/button';
import { Note } from '../widgets/note';
import { ScreenKeyboard } from './screen-keyboard';
import { TextBox } from './text-box';
import { TextInput } from './text-input';
import { checkTextOptions, type TextOptions } from './text-options';

/** Opens a dialog with a text box. Gives the text, or `undefined` if the player goes back. */
export function askText(
  kit: Context,
  question: Label,
  options?: TextOptions,
): Promise<string | undefined> {
  const { value, maxLength, placeholder, inputMode, letters, validate, message, ...rest } =
    checkTextOptions(options);
  const { inputSystem } = kit;
  const { game } = kit.scene;
  // A phone's keyboard covers the lower half of the view.
  const align = inputSystem.device === 'touch' ? 'top' : 'center';
  const dialog = createDialog(kit, question, rest, { align, actionBar: true });

  const submit = (): void => {
    input.shorten();
    const problem = validate?.(input.value);
    const wanted = 'a message if the text will not do, and otherwise nothing';
    demand(!problem || LABEL[0](problem), 'validate()', wanted, problem);
    inputSystem.ui.feedback(problem ? 'refused' : 'confirm');
    if (problem) dialog.notice.text = problem;
    else dialog.close(input.value);
  };
  const cancel = (): void => {
    inputSystem.ui.feedback('back');
    dialog.close();
  };
  // The element's keys do not pass through the plugin, which would see to this.
  const ifEnabled = (act: () => void) => (): unknown =>
    inputSystem.ui.enabled && dialog.enabled && act();
  const input = new TextInput(game.canvas, {
    value,
    maxLength,
    onChange: () => (dialog.notice.text = ''),
    onEnter: ifEnabled(submit),
    onEscape: ifEnabled(cancel),
  });
  if (message) dialog[$addRow]({ cells: [new Note(kit, message, 'text')] }, true);
  dialog[$addRow]({ cells: [new TextBox(kit, dialog, input)], isRequired: true }, true);
  const buttons = [
    new Button(kit, dialog, () => kit.strings.ok, submit),
    new Button(kit, dialog, () => kit.strings.cancel, cancel),
  ];
  dialog[$addRow]({ cells: buttons });

  let keyboard: ScreenKeyboard | undefined;
  const followDevice = (): void => {
    const usesPad = deviceOf(kit, rest.player) === 'gamepad';
    const { element } = input;
    element.setAttribute('aria-label', String(read(question)));
    element.placeholder = String(read(placeholder));
    // A phone with a pad would otherwise raise its own keyboard as well.
    element.inputMode = usesPad ? 'none' : inputMode;
    dialog.actionBar![$isHidden] = !usesPad;
    if (usesPad === !!keyboard) return;
    for (const button of buttons) button.visible = !usesPad;
    keyboard?.destroy();
    keyboard = usesPad
      ? new ScreenKeyboard(dialog, input, letters ?? kit.strings.letters, submit)
      : undefined;
    dialog[$wantedWidth] = keyboard?.width ?? 0;
    keyboard?.focus();
  };
  dialog[$beforeLayout] = followDevice;
  // It gets the focus back after a click or another dialog. A phone's keyboard may stay put away.
  kit.listen(dialog, 'step', () => {
    const isFree = document.activeElement === document.body;
    if (isFree && dialog.isActivated && inputSystem.device !== 'touch') input.focus();
  });

  let endPrivateInput: (() => void) | undefined;
  const stepAside = (): void => {
    endPrivateInput?.();
    endPrivateInput = undefined;
    input.hide();
  };
  dialog
    .on('activate', () => (endPrivateInput ??= beginPrivateInput(game)))
    .on('deactivate', stepAside)
    .once('close', stepAside)
    .once('close', gameInputOf(kit.scene).devices.adopt(input.element))
    .once('close', () => input.destroy());
  const answer = dialog.open<string>();
  followDevice();
  // iOS raises its keyboard only for a `focus` inside the tap's own event.
  input.focus();
  return answer;
}

const deviceOf = ({ inputSystem }: Context, player: number | undefined): string =>
  player === undefined ? inputSystem.device : inputSystem.prompt('Space', { player }).device;
