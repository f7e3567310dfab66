import type { PromptInfo, Screen } from 'phaser-input-system';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { $background, $drawContent, $heightFor } from '../internal';
import type { PartName } from '../skin/kit-skin';
import { promptPicture, scalePicture } from '../skin/prompt-picture';
import type { Label } from '../strings';
import { Button } from '../widgets/button';

/** Below this, key caps are harder to read than the same thing in words. */
const MIN_SCALE = 0.7;

/** A button whose label is only for screen readers. */
abstract class PictureButton extends Button {
  override [$heightFor](): number {
    return this.kit.rowHeight;
  }

  protected override get [$background](): PartName {
    return 'cell';
  }
}

/** Shows one binding, and starts its capture. */
export class BindingCell extends PictureButton {
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    private readonly prompt: () => PromptInfo | undefined,
    onPress: () => unknown,
  ) {
    super(kit, screen, label, onPress);
  }

  override get valueText(): string {
    return this.prompt()?.label || this.kit.strings.unbound;
  }

  protected override [$drawContent](pen: Pen): void {
    const { kit } = this;
    const { skin, theme } = kit;
    const { width, height } = pen;
    const prompt = this.prompt();
    const picture = prompt && promptPicture(skin, prompt);
    const scale = picture ? ((width - kit.scaled(10)) * kit.unit) / picture.width : 0;
    if (scale >= 1) return pen.picture(picture!, width / 2, height / 2);
    // Pixel art cannot be made smaller.
    if (scale >= MIN_SCALE && !picture!.isCrisp)
      return pen.picture(scalePicture(picture!, scale), width / 2, height / 2);

    const style = { size: kit.scaled(13), weight: prompt ? 600 : 400 };
    const words = prompt?.separator === '/' && prompt.parts.map((it) => it.label).join(' ');
    const maxLines = height * kit.unit >= 2 * skin.font(style).lineHeight ? 2 : 1;
    const text = skin.fit(style, words || this.valueText, width - kit.scaled(8), { maxLines });
    pen.text(text, width / 2, height / 2, prompt ? theme.text : theme.mutedText);
  }
}

/** Puts one action's bindings back to their defaults. */
export class ResetButton extends PictureButton {
  protected override [$drawContent](pen: Pen): void {
    pen.icon('resetIcon', pen.width / 2, pen.height / 2, this.look);
  }
}
