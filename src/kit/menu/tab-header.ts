import type { TouchRecord } from 'phaser-input-system';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { wrap } from '../draw/text';
import { read, type Label } from '../strings';
import { Pressable } from '../widgets/pressable';
import type { Page } from './page';

/** A tab's name, to click or tap. Keys and pads turn the pages without focusing it. */
export class TabHeader extends Pressable {
  constructor(
    kit: Context,
    private readonly source: Label,
    private readonly page: Page,
    private readonly select: () => void,
  ) {
    super(kit);
  }

  get label(): string {
    return String(read(this.source));
  }

  heightFor(): number {
    return this.kit.theme.rowHeight;
  }

  protected override released(touch: TouchRecord, lifted: boolean): void {
    if (lifted && this.kit.inputSystem.view.hits(this, touch)) this.select();
  }

  protected depicts(): unknown {
    return [this.look, this.label, this.page.isOpen];
  }

  protected draw(pen: Pen): void {
    const { theme, width, height } = pen;
    const font = { size: theme.fontSize, weight: 600 };
    const current = this.page.isOpen;
    if (this.look !== 'rest') pen.whole().fill(this.surface);
    const lines = wrap(theme, font, this.label, width - 6, 2);
    pen.text(lines, width / 2, height / 2 - 1, font, current ? theme.text : theme.mutedText);
    pen.box(0, height - 3, width, 3).fill(current ? theme.accent : theme.border);
  }
}
