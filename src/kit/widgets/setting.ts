import type { Screen } from 'phaser-input-system';
import { FUNCTION, check } from '../../util/checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import type { Label } from '../strings';
import { INSET, Widget, type WidgetSettings } from './widget';

/** A value to start with, or a function that is asked for it whenever the widget is laid out. */
export type Initial<T> = T | (() => T);

/** A widget with a label on the left and a value on the right. */
export abstract class Setting<T> extends Widget {
  private current!: T;
  private getter: (() => T) | undefined;
  private justChanged = false;

  /** @internal */
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    role: string,
    private readonly onChange: (value: T) => void,
    settings: WidgetSettings,
    axis?: 'x',
  ) {
    check('onChange', onChange, FUNCTION);
    super(kit, screen, label, role, settings, axis);
  }

  /** Setting it does not call `onChange`. */
  get value(): T {
    return this.current;
  }

  set value(value: T) {
    this.current = this.accept(value);
    this.redraw();
  }

  override resize(width: number, height: number): this {
    // Some things, such as a volume or fullscreen, take a moment to follow a change.
    if (this.getter && !this.justChanged) this.current = this.accept(this.getter());
    this.justChanged = false;
    return super.resize(width, height);
  }

  /** The last step of construction. A bad value leaves nothing behind. @internal */
  protected start(initial: Initial<T>): void {
    this.getter = typeof initial === 'function' ? (initial as () => T) : undefined;
    try {
      this.value = this.getter ? this.getter() : (initial as T);
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** The player has chosen a value. @internal */
  protected change(value: T): void {
    const before = this.current;
    this.value = value;
    if (this.current === before) return;
    this.justChanged = true;
    this.kit.invalidate();
    this.onChange(this.current);
  }

  /** @internal */
  protected override labelWidth(width: number): number {
    return width - this.valueWidth(width) - INSET - 8;
  }

  /** @internal */
  protected override depicts(): unknown {
    return [super.depicts(), typeof this.current === 'object' || String(this.current)];
  }

  /** @internal */
  protected drawFace(pen: Pen): void {
    pen.text(this.lines(), INSET, pen.height / 2, this.font, pen.theme.text, 'left');
    this.drawValue(pen, pen.width - this.valueWidth(this.box.width), pen.height / 2);
  }

  /** The nearest value that it can hold. Throws if there is none. @internal */
  protected abstract accept(value: T): T;
  /** From where the value starts to the right edge. @internal */
  protected abstract valueWidth(width: number): number;
  /** @internal */
  protected abstract drawValue(pen: Pen, left: number, middle: number): void;
}
