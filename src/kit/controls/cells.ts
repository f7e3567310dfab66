import type { PromptInfo, Screen } from 'phaser-input-system';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { PromptPicture } from '../draw/prompt-picture';
import { wrap } from '../draw/text';
import { Button } from '../widgets/button';

/** Below this, key caps are harder to read than the same thing in words. */
const LEAST_SCALE = 0.7;

/** A button whose label is only for screen readers. */
abstract class PictureButton extends Button {
  override heightFor(): number {
    return this.kit.theme.rowHeight;
  }
}

/** Shows one binding, and starts its capture. */
export class BindingCell extends PictureButton {
  constructor(
    kit: Context,
    screen: Screen,
    label: string,
    private readonly prompt: () => PromptInfo | undefined,
    onPress: () => unknown,
  ) {
    super(kit, screen, label, onPress);
  }

  override get valueText(): string {
    return this.prompt()?.label || this.kit.strings.unbound;
  }

  protected override depicts(): unknown {
    return [this.look, this.prompt()];
  }

  protected override drawFace(pen: Pen): void {
    const { theme, width, height } = pen;
    const prompt = this.prompt();
    const picture = prompt && new PromptPicture(theme, prompt);
    const scale = picture ? Math.min(1, (width - 10) / picture.width) : 0;
    if (scale >= LEAST_SCALE) return picture!.draw(pen, width / 2, height / 2, scale);
    const font = { size: 13, weight: prompt ? 600 : 400 };
    const words = prompt?.separator === '/' && prompt.parts.map((it) => it.label).join(' ');
    const lines = wrap(theme, font, words || this.valueText, width - 8, 2);
    pen.text(lines, width / 2, height / 2, font, prompt ? theme.text : theme.mutedText);
  }
}

/** An anticlockwise arrow. */
export class ResetButton extends PictureButton {
  protected override drawFace(pen: Pen): void {
    const x = pen.width / 2;
    const y = pen.height / 2;
    pen.arc(x, y, 7.5, -0.8 * Math.PI, 0.85 * Math.PI).stroke(pen.theme.text, 2);
    pen.line(x - 7, y - 3, [0, -5, 0, 0, 5, 0]).stroke(pen.theme.text, 2);
  }
}
