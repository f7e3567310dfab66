import type { Screen } from 'phaser-input-system';
import { BOOLEAN, check } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import type { Label } from '../strings';
import { Setting, type Initial } from './setting';
import { INSET, WIDGET_DEFAULTS, type WidgetSettings } from './widget';

const TRACK = 44;

/** An on and off switch. */
export class Toggle extends Setting<boolean> {
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    value: Initial<boolean>,
    onChange: (on: boolean) => void,
    options?: WidgetSettings,
  ) {
    const settings = withDefaults(WIDGET_DEFAULTS, options);
    super(kit, screen, label, kit.strings.toggleRole, onChange, settings);
    this.start(value);
  }

  override get valueText(): string {
    return this.value ? this.kit.strings.on : this.kit.strings.off;
  }

  /** @internal */
  protected accept(value: boolean): boolean {
    check('value', value, BOOLEAN);
    return value;
  }

  /** @internal */
  protected activate(): void {
    this.change(!this.value);
  }

  /** @internal */
  protected valueWidth(): number {
    return TRACK + INSET;
  }

  /** @internal */
  protected drawValue(pen: Pen, left: number, middle: number): void {
    const { accent, onAccent, track, mutedText } = pen.theme;
    pen.box(left, middle - 12, TRACK, 24, 12).fill(this.value ? accent : track);
    pen.arc(left + (this.value ? TRACK - 12 : 12), middle, 8.5);
    pen.fill(this.value ? onAccent : mutedText);
  }
}
