import type { Screen } from 'phaser-input-system';
import { BOOLEAN, check } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { $activate, $change, $drawValue, $initValue, $validate, $valueWidth } from '../internal';
import type { Label } from '../strings';
import { ValueWidget, type Initial } from './value-widget';
import { INSET, WIDGET_DEFAULTS, type WidgetSettings } from './widget';

/** An on and off switch. */
export class Toggle extends ValueWidget<boolean> {
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    value: Initial<boolean>,
    onChange: (on: boolean) => void,
    options?: WidgetSettings,
  ) {
    const settings = withDefaults(WIDGET_DEFAULTS, options);
    super(kit, screen, label, 'toggleRole', onChange, settings);
    this[$initValue](value);
  }

  override get valueText(): string {
    return this.value ? this.kit.strings.on : this.kit.strings.off;
  }

  /** @internal */
  protected [$validate](value: boolean): boolean {
    check('value', value, BOOLEAN);
    return value;
  }

  /** @internal */
  protected override [$activate](): void {
    this[$change](!this.value, 'adjust');
  }

  /** @internal */
  protected [$valueWidth](): number {
    return this.kit.skin.sizeOf('toggleOn').width + this.kit.scaled(INSET);
  }

  /** @internal */
  protected [$drawValue](pen: Pen, left: number, middle: number): void {
    const { width } = this.kit.skin.sizeOf('toggleOn');
    pen.icon(this.value ? 'toggleOn' : 'toggleOff', left + width / 2, middle, this.look);
  }
}
