import type { Screen } from 'phaser-input-system';
import { FUNCTION, check } from '../../util/checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import {
  $background,
  $box,
  $change,
  $drawContent,
  $drawValue,
  $fitLabel,
  $initValue,
  $redraw,
  $validate,
  $valueWidth,
} from '../internal';
import type { PartName } from '../skin/kit-skin';
import type { TextBlock, TextStyle } from '../skin/skin';
import type { Label } from '../strings';
import { INSET, Widget, type Role, type WidgetSettings } from './widget';

/** A value to start with, or a function that is asked for it whenever the widget is laid out. */
export type Initial<T> = T | (() => T);

/** The text of a label, and of the value beside it. */
export const valueStyle = ({ theme }: Context): TextStyle => ({
  size: theme.fontSize,
  weight: 500,
});

/** A widget with a label on the left and a value on the right. */
export abstract class ValueWidget<T> extends Widget {
  readonly #onChange: (value: T) => void;
  #value!: T;
  #getValue: (() => T) | undefined;
  #justChanged = false;

  /** @internal */
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    role: Role,
    onChange: (value: T) => void,
    settings: WidgetSettings,
    axis?: 'x',
  ) {
    check('onChange', onChange, FUNCTION);
    super(kit, screen, label, role, settings, axis);
    this.#onChange = onChange;
  }

  /** Setting it does not call `onChange`. */
  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = this[$validate](value);
    this[$redraw]();
  }

  override resize(width: number, height: number): this {
    // Some values, such as a volume or fullscreen, take a moment to follow a change.
    if (this.#getValue && !this.#justChanged) this.#value = this[$validate](this.#getValue());
    this.#justChanged = false;
    return super.resize(width, height);
  }

  /** The last step of a subclass's constructor. A bad value destroys the widget, and throws. @internal */
  protected [$initValue](initial: Initial<T>): void {
    this.#getValue = typeof initial === 'function' ? (initial as () => T) : undefined;
    try {
      this.#value = this[$validate](this.#getValue ? this.#getValue() : (initial as T));
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** The player has chosen a value. `feedback` is posted if that is a change. @internal */
  protected [$change](value: T, feedback?: 'adjust'): void {
    const before = this.#value;
    this.value = value;
    if (this.#value === before) return;
    if (feedback) this.kit.inputSystem.ui.feedback(feedback, this);
    this.#justChanged = true;
    this.kit.invalidate();
    this.#onChange(this.#value);
  }

  /** @internal */
  protected get [$background](): PartName {
    return 'row';
  }

  /** @internal */
  protected override [$fitLabel](width: number): TextBlock {
    const { kit } = this;
    const room = width - this[$valueWidth](width) - kit.scaled(INSET + 8);
    return kit.skin.fit(valueStyle(kit), this.label, room);
  }

  /** @internal */
  protected override [$drawContent](pen: Pen): void {
    const { kit } = this;
    const { width } = this[$box];
    pen.text(this[$fitLabel](width), kit.scaled(INSET), pen.height / 2, kit.theme.text, 'left');
    this[$drawValue](pen, pen.width - this[$valueWidth](width), pen.height / 2);
  }

  /** Returns the nearest value that it can hold, and throws if there is none. @internal */
  protected abstract [$validate](value: T): T;
  /** The distance from where the value starts to the right edge. @internal */
  protected abstract [$valueWidth](width: number): number;
  /** @internal */
  protected abstract [$drawValue](pen: Pen, left: number, middle: number): void;
}
