import type { Screen } from 'phaser-input-system';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { $background, $drawContent, $fitLabel, $heightFor } from '../internal';
import type { PartName } from '../skin/kit-skin';
import { promptPicture, scalePicture } from '../skin/prompt-picture';
import type { TextBlock } from '../skin/skin';
import type { Label } from '../strings';
import { Button } from '../widgets/button';
import type { Place, Rebinder } from './rebinder';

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
    private readonly rebinder: Rebinder,
    readonly place: Place,
    onPress: () => unknown,
  ) {
    super(kit, screen, label, onPress);
  }

  override get valueText(): string {
    const { rebinder, place } = this;
    const { strings } = this.kit;
    if (!rebinder.canUse(place.device)) return '';
    const lacking = place.device === 'keyboard' ? strings.needsKey : strings.needsButton;
    return (
      rebinder.promptAt(place)?.label || (rebinder.isLacking(place) ? lacking : strings.unbound)
    );
  }

  protected override [$drawContent](pen: Pen): void {
    const { kit } = this;
    const { skin, theme } = kit;
    const { width, height } = pen;
    const prompt = this.rebinder.promptAt(this.place);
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
    const color = prompt ? 'text' : this.rebinder.isLacking(this.place) ? 'danger' : 'mutedText';
    pen.text(text, width / 2, height / 2, theme[color]);
  }
}

/** Resets an action, or clears one of its bindings. */
export class IconButton extends PictureButton {
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    private readonly icon: PartName,
    onPress: () => unknown,
  ) {
    super(kit, screen, label, onPress);
  }

  protected override [$drawContent](pen: Pen): void {
    pen.icon(this.icon, pen.width / 2, pen.height / 2, this.look);
  }
}

/** Shows one player's controls. It takes the focus, since the page may be in a tab of its own. */
export class PlayerTab extends Button {
  isCurrent = false;

  protected override get [$background](): PartName {
    return this.isCurrent ? 'currentTab' : 'tab';
  }

  protected override [$fitLabel](width: number): TextBlock {
    const { kit } = this;
    return kit.skin.fit(
      { size: kit.theme.fontSize, weight: 600 },
      this.label,
      width - kit.scaled(6),
      { keepWords: true },
    );
  }

  protected override [$drawContent](pen: Pen): void {
    const { text, mutedText } = this.kit.theme;
    pen.text(
      this[$fitLabel](pen.width),
      pen.width / 2,
      pen.height / 2,
      this.isCurrent ? text : mutedText,
    );
  }
}
