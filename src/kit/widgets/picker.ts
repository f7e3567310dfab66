import type { Confirm, Direction, Screen, TouchRecord } from 'phaser-input-system';
import { demand } from '../../util/checks';
import { withDefaults } from '../checks';
import { TOUCH_TARGET, type Context } from '../context';
import type { Pen } from '../draw/pen';
import { wrap } from '../draw/text';
import type { Label } from '../strings';
import { Setting, type Initial } from './setting';
import { WIDGET_DEFAULTS, type WidgetSettings } from './widget';

/** The room that an arrow is drawn in. */
const ARROW = 32;

/** Options for a picker. */
export interface PickerSettings<T> extends WidgetSettings {
  /** The words for a choice. @defaultValue the choice as a string */
  format?: (choice: T) => string;
}

/** One of a few choices. Left, right and its arrows go through them, and round. */
export class Picker<T = string> extends Setting<T> {
  private readonly choices: readonly T[];
  private readonly format: (choice: T) => string;
  /** Which way the latest click or tap asked to go. */
  private way = 1;

  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    choices: readonly T[],
    value: Initial<NoInfer<T>>,
    onChange: (choice: T) => void,
    options?: PickerSettings<T>,
  ) {
    demand(Array.isArray(choices) && choices.length, 'choices', 'a list of one or more', choices);
    const all = withDefaults({ ...WIDGET_DEFAULTS, format: String }, options);
    super(kit, screen, label, kit.strings.pickerRole, onChange, all);
    this.choices = [...choices];
    this.format = all.format;
    this.start(value);
  }

  override get valueText(): string {
    return this.format(this.value);
  }

  /** @internal */
  protected accept(value: T): T {
    const { choices, format } = this;
    if (!choices.includes(value))
      demand(false, 'value', `one of ${choices.map((it) => format(it)).join(', ')}`, value);
    return value;
  }

  /** @internal */
  protected override pressed(touch: TouchRecord): void {
    const { width } = this.box;
    const fromArrow = this.across(touch) - (width - this.valueWidth(width) + ARROW / 2);
    this.way = Math.abs(fromArrow) < TOUCH_TARGET * 0.75 ? -1 : 1;
  }

  /** @internal */
  protected activate({ pointer }: Confirm): void {
    this.turn(pointer ? this.way : 1);
  }

  /** @internal */
  protected override navigate(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    this.turn(direction === 'left' ? -1 : 1);
    return true;
  }

  /** @internal */
  protected valueWidth(width: number): number {
    return Math.round(width * 0.58) + 10;
  }

  /** @internal */
  protected drawValue(pen: Pen, left: number, middle: number): void {
    const { theme, width } = pen;
    const right = width - 4;
    const lines = wrap(theme, this.font, this.valueText, right - left - 2 * ARROW, 2);
    pen.line(left + ARROW / 2, middle, [3, -6, -3, 0, 3, 6]).stroke(theme.accent, 2.5);
    pen.line(right - ARROW / 2, middle, [-3, -6, 3, 0, -3, 6]).stroke(theme.accent, 2.5);
    pen.text(lines, (left + right) / 2, middle, this.font, theme.text);
  }

  private turn(by: number): void {
    const { choices } = this;
    this.change(choices.at((choices.indexOf(this.value) + by) % choices.length)!);
  }
}
