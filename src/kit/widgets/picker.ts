import type { Confirm, Direction, Screen, TouchRecord } from 'phaser-input-system';
import { demand } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import {
  $activate,
  $box,
  $change,
  $drawValue,
  $initValue,
  $navigate,
  $pointer,
  $pointerDown,
  $validate,
  $valueWidth,
} from '../internal';
import type { Label } from '../strings';
import { ValueWidget, valueStyle, type Initial } from './value-widget';
import { WIDGET_DEFAULTS, type WidgetSettings } from './widget';

/** The room that an arrow is drawn in. */
const ARROW = 32;

/** Options for a picker. */
export interface PickerSettings<T> extends WidgetSettings {
  /** The words for a choice. @defaultValue the choice as a string */
  format?: (choice: T) => string;
}

/** One of a few choices. Left, right and its arrows go through them, and wrap around. */
export class Picker<T = string> extends ValueWidget<T> {
  readonly #choices: readonly T[];
  readonly #format: (choice: T) => string;
  /** -1 if the latest click or tap was on the left arrow, and otherwise 1. */
  #pointerDirection = 1;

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
    super(kit, screen, label, 'pickerRole', onChange, all);
    this.#choices = [...choices];
    this.#format = all.format;
    this[$initValue](value);
  }

  override get valueText(): string {
    return this.#format(this.value);
  }

  /** @internal */
  protected [$validate](value: T): T {
    const choices = this.#choices;
    if (!choices.includes(value))
      demand(false, 'value', `one of ${choices.map((it) => this.#format(it)).join(', ')}`, value);
    return value;
  }

  /** @internal */
  override [$pointerDown](touch: TouchRecord): void {
    const { width } = this[$box];
    const leftArrow = width - this[$valueWidth](width) + this.kit.scaled(ARROW) / 2;
    const distance = Math.abs(this[$pointer].localX(touch) - leftArrow);
    this.#pointerDirection = distance < this.kit.minTarget * 0.75 ? -1 : 1;
  }

  /** @internal */
  protected override [$activate]({ pointer }: Confirm): void {
    this.#turn(pointer ? this.#pointerDirection : 1);
  }

  /** @internal */
  protected override [$navigate](direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    this.#turn(direction === 'left' ? -1 : 1);
    return true;
  }

  /** @internal */
  protected [$valueWidth](width: number): number {
    return Math.round(width * 0.58) + this.kit.scaled(10);
  }

  /** @internal */
  protected [$drawValue](pen: Pen, left: number, middle: number): void {
    const { kit, look } = this;
    const arrow = kit.scaled(ARROW);
    const right = pen.width - kit.scaled(4);
    const room = right - left - 2 * arrow;
    const text = kit.skin.fit(valueStyle(kit), this.valueText, room, { maxLines: 2 });
    pen.icon('leftArrow', left + arrow / 2, middle, look);
    pen.icon('rightArrow', right - arrow / 2, middle, look);
    pen.text(text, (left + right) / 2, middle, kit.theme.text);
  }

  #turn(by: number): void {
    const choices = this.#choices;
    this[$change](choices.at((choices.indexOf(this.value) + by) % choices.length)!, 'adjust');
  }
}
