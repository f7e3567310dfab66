import type { Confirm, Screen } from 'phaser-input-system';
import { FUNCTION, check } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { $activate, $background, $box, $drawContent, $fitLabel } from '../internal';
import type { PartName } from '../skin/kit-skin';
import type { TextBlock } from '../skin/skin';
import type { Label } from '../strings';
import { INSET, WIDGET_DEFAULTS, Widget, type WidgetSettings } from './widget';

/** Options for a button. */
export interface ButtonSettings extends WidgetSettings {
  /** Marks something that cannot be undone. @defaultValue false */
  danger?: boolean;
}

/** Calls a function when it is confirmed, clicked or tapped. */
export class Button extends Widget {
  readonly #onPress: (how: Confirm) => unknown;
  readonly #danger: boolean;

  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    onPress: (how: Confirm) => unknown,
    options?: ButtonSettings,
  ) {
    check('onPress', onPress, FUNCTION);
    const settings = withDefaults({ ...WIDGET_DEFAULTS, danger: false }, options);
    super(kit, screen, label, 'buttonRole', settings);
    this.#onPress = onPress;
    this.#danger = settings.danger;
  }

  /** @internal */
  protected get [$background](): PartName {
    return 'button';
  }

  /** @internal */
  protected override [$activate](how: Confirm): void {
    this.#onPress(how);
  }

  /** @internal */
  protected override [$fitLabel](width: number): TextBlock {
    const { kit } = this;
    const style = { size: kit.theme.fontSize, weight: 600 };
    return kit.skin.fit(style, this.label, width - 2 * kit.scaled(INSET));
  }

  /** @internal */
  protected override [$drawContent](pen: Pen): void {
    const { danger, text } = this.kit.theme;
    const label = this[$fitLabel](this[$box].width);
    pen.text(label, pen.width / 2, pen.height / 2, this.#danger ? danger : text);
  }
}
