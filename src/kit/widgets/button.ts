import type { Confirm, Screen } from 'phaser-input-system';
import { FUNCTION, check } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import type { Font } from '../draw/text';
import type { Label } from '../strings';
import { WIDGET_DEFAULTS, Widget, type WidgetSettings } from './widget';

/** Options for a button. */
export interface ButtonSettings extends WidgetSettings {
  /** Marks something that cannot be undone. @defaultValue false */
  danger?: boolean;
}

/** Calls a function when it is confirmed, clicked or tapped. */
export class Button extends Widget {
  private readonly danger: boolean;

  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    private readonly onPress: (how: Confirm) => unknown,
    options?: ButtonSettings,
  ) {
    check('onPress', onPress, FUNCTION);
    const all = withDefaults({ ...WIDGET_DEFAULTS, danger: false }, options);
    super(kit, screen, label, kit.strings.buttonRole, all);
    this.danger = all.danger;
  }

  /** @internal */
  protected override get font(): Font {
    return { ...super.font, weight: 600 };
  }

  /** @internal */
  protected activate(how: Confirm): void {
    this.onPress(how);
  }

  /** @internal */
  protected drawFace(pen: Pen): void {
    const color = this.danger ? pen.theme.danger : pen.theme.text;
    pen.text(this.lines(), pen.width / 2, pen.height / 2, this.font, color);
  }
}
