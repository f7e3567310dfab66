import type { Bindable, ScreenBinding } from 'phaser-input-system';
import { $addRow, $background, $fitLabel, $heightFor } from '../internal';
import type { Menu } from '../menu/menu';
import type { PartName } from '../skin/kit-skin';
import type { TextBlock } from '../skin/skin';
import type { Label } from '../strings';
import { Button } from '../widgets/button';
import type { TextInput } from './text-input';

/** The side of a key, and the room between keys. Only a pad uses them, so they can be small. */
const KEY_SIZE = 36;
const KEY_GAP = 4;
/** Room for the action bar's four entries in one line. */
const MIN_WIDTH = 460;

class Key extends Button {
  override [$heightFor](): number {
    return Math.max(
      Math.min(this.kit.theme.rowHeight, this.kit.scaled(KEY_SIZE)),
      Math.ceil(1.5 * this.kit.theme.fontSize),
    );
  }

  protected override get [$background](): PartName {
    return 'cell';
  }

  protected override [$fitLabel](width: number): TextBlock {
    const style = { size: this.kit.theme.fontSize, weight: 600 };
    return this.kit.skin.fit(style, this.label, width, { maxLines: 1, keepWords: true });
  }
}

/** The rows of keys with which a pad types, and the buttons that are short cuts for some of them. */
export class ScreenKeyboard {
  /** The width that its longest row would like, in theme pixels. */
  readonly width: number;
  private readonly keys: Key[] = [];
  private readonly bindings: ScreenBinding[] = [];
  /** The next letter is a capital, as the first letter of a name is. */
  private isShifted: boolean;

  constructor(
    private readonly dialog: Menu,
    private readonly input: TextInput,
    letters: readonly string[],
    submit: () => void,
  ) {
    const { kit } = dialog;
    const { ui } = kit.inputSystem;
    const rows = letters.map((row) => [...row.normalize()]);
    const hasCapitals = letters.some((row) => row !== row.toUpperCase());
    this.isShifted = !input.value;
    this.width = kit.scaled(
      Math.max(MIN_WIDTH, ...rows.map((row) => row.length * (KEY_SIZE + KEY_GAP))),
    );
    for (const row of rows)
      this.addRow(
        row.map((letter) => [() => this.cased(letter), () => this.type(this.cased(letter))]),
      );

    const commands = {
      shift: () => (this.isShifted = !this.isShifted),
      space: () => this.type(' '),
      delete: () => input.backspace() || ui.feedback('refused'),
      ok: submit,
    };
    const names = ['shift', 'space', 'delete', 'ok'] as const;
    this.addRow(
      names.slice(hasCapitals ? 0 : 1).map((name) => [() => kit.strings[name], commands[name]]),
    );
    const bind = (button: Bindable, name: (typeof names)[number]): ScreenBinding =>
      dialog.bind(button, commands[name], {
        label: () => kit.strings[name],
        event: name === 'delete' ? 'repeat' : 'press',
      });
    const moveCaret = (by: -1 | 1) => (): void =>
      ui.feedback(input.moveCaret(by) ? 'move' : 'edge');
    this.bindings.push(
      bind('Pad.Start', 'ok'),
      bind('Pad.North', 'space'),
      bind('Pad.West', 'delete'),
      dialog.bind('Pad.LB', moveCaret(-1), { event: 'repeat' }),
      dialog.bind('Pad.RB', moveCaret(1), { event: 'repeat' }),
    );
  }

  focus(): void {
    this.keys[0].item.focus();
  }

  destroy(): void {
    for (const key of this.keys) key.destroy();
    for (const binding of this.bindings) binding.remove();
  }

  private addRow(keys: [label: Label, onPress: () => unknown][]): void {
    const { dialog } = this;
    const cells = keys.map(([label, onPress]) => new Key(dialog.kit, dialog, label, onPress));
    this.keys.push(...cells);
    dialog[$addRow]({ cells, gap: Math.min(dialog.kit.theme.gap, dialog.kit.scaled(KEY_GAP)) });
  }

  /** A letter such as ß has a capital of two letters, and is left as it is. */
  private cased(letter: string): string {
    const capital = letter.toUpperCase();
    return this.isShifted && capital.length === letter.length ? capital : letter;
  }

  private type(text: string): void {
    if (!this.input.insert(text)) this.dialog.kit.inputSystem.ui.feedback('refused');
    else if (text.trim()) this.isShifted = false;
  }
}
