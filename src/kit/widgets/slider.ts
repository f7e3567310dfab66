import type { Confirm, Direction, Point, Screen, TouchRecord } from 'phaser-input-system';
import { NUMBER, POSITIVE, check, demand } from '../../util/checks';
import { clamp } from '../../util/math';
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
  $pointerMove,
  $pointerUp,
  $validate,
  $valueWidth,
} from '../internal';
import type { Label } from '../strings';
import { ValueWidget, valueStyle, type Initial } from './value-widget';
import { INSET, WIDGET_DEFAULTS, type WidgetSettings } from './widget';

/** The room that is left for the thumb at each end of the track. */
const THUMB = 9;

/** Options for a slider. */
export interface SliderSettings extends WidgetSettings {
  /** @defaultValue 0 */
  min?: number;
  /** @defaultValue 1 */
  max?: number;
  /** @defaultValue a twentieth of the range */
  step?: number;
  /** @defaultValue a percentage if `max` is 1, and otherwise the number */
  format?: (value: number) => string;
}

/** A number in a range. Left and right move it a step, and a pointer drags or taps it. */
export class Slider extends ValueWidget<number> {
  readonly #range: Required<Omit<SliderSettings, keyof WidgetSettings>>;
  /** Set during a drag, to go back to if the drag is cancelled. */
  #valueBeforeDrag: number | undefined;
  /** Where the latest touch began, if that was on the track. */
  #pressedAt: Point | undefined;

  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    value: Initial<number>,
    onChange: (value: number) => void,
    options: SliderSettings = {},
  ) {
    const { min = 0, max = 1 } = options;
    const format = (it: number): string => (max === 1 ? `${Math.round(it * 100)}%` : `${it}`);
    const defaults = { ...WIDGET_DEFAULTS, min: 0, max: 1, step: (max - min) / 20, format };
    const range = withDefaults(defaults, options);
    demand(max > min, 'max', `more than ${min}`, max);
    check('step', range.step, POSITIVE);
    super(kit, screen, label, 'sliderRole', onChange, range, 'x');
    this.#range = range;
    this[$initValue](value);
  }

  override get valueText(): string {
    return this.#range.format(this.value);
  }

  /** @internal */
  protected [$validate](value: number): number {
    check('value', value, NUMBER);
    return clamp(value, this.#range.min, this.#range.max);
  }

  /** @internal */
  protected override [$navigate](direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    const { min, step } = this.#range;
    // A change replaces this.
    this.kit.inputSystem.ui.feedback('edge');
    // From between two steps, it goes to the next one and not past it.
    const at = +((this.value - min) / step).toFixed(6);
    this.#goToStep(direction === 'right' ? Math.floor(at) + 1 : Math.ceil(at) - 1);
    return true;
  }

  /** @internal */
  override [$pointerDown](touch: TouchRecord): void {
    const start = { x: touch.startX, y: touch.startY };
    this.#pressedAt = this.#isOnTrack(start) ? start : undefined;
    // A finger may yet turn out to be scrolling the page.
    if (touch.isMouse && this.#pressedAt) this.#drag(touch);
  }

  /** @internal */
  protected override [$activate]({ pointer }: Confirm): void {
    // There is nothing to confirm. A tap on the label only brings the focus.
    this.kit.inputSystem.ui.feedback(pointer ? 'move' : 'edge');
    if (pointer && this.#pressedAt) this.#goTo(this.#pressedAt);
  }

  /** @internal */
  override [$pointerMove](touch: TouchRecord): void {
    const { travelX, travelY } = touch;
    const sideways = this[$pointer].isDrag(travelX) && Math.abs(travelX) > Math.abs(travelY);
    if (this.#valueBeforeDrag !== undefined || (sideways && this.#pressedAt)) this.#drag(touch);
  }

  /** @internal */
  override [$pointerUp](_touch: TouchRecord, lifted: boolean): void {
    const before = this.#valueBeforeDrag;
    this.#valueBeforeDrag = undefined;
    if (!lifted && before !== undefined) this[$change](before);
  }

  /** @internal */
  protected [$valueWidth](width: number): number {
    return Math.round(width * 0.58);
  }

  /** @internal */
  protected [$drawValue](pen: Pen, _left: number, middle: number): void {
    const { kit, look } = this;
    const { min, max } = this.#range;
    const { left, length } = this.#track();
    const filled = (length * (this.value - min)) / (max - min);
    const drawBar = (name: 'sliderTrack' | 'sliderFill', width: number): void => {
      const { height } = kit.skin.sizeOf(name);
      const box = { x: left - height / 2, y: middle - height / 2, width: width + height, height };
      pen.part(name, box, look);
    };
    drawBar('sliderTrack', length);
    drawBar('sliderFill', filled);
    pen.icon('sliderThumb', left + filled, middle, look);
    const readout = kit.skin.fit(valueStyle(kit), this.valueText);
    pen.text(readout, pen.width - kit.scaled(INSET), middle, kit.theme.mutedText, 'right');
  }

  #track(): { left: number; length: number } {
    const { min, max, format } = this.#range;
    const { width } = this[$box];
    const { kit } = this;
    const readouts = [min, max].map((it) => kit.skin.textWidth(valueStyle(kit), format(it)));
    const left = width - this[$valueWidth](width) + kit.scaled(THUMB);
    const right = width - Math.max(kit.scaled(42), ...readouts) - kit.scaled(INSET + THUMB + 6);
    return { left, length: Math.max(1, right - left) };
  }

  #isOnTrack(point: Point): boolean {
    const { left, length } = this.#track();
    return (
      Math.abs(this[$pointer].localX(point) - left - length / 2) <
      length / 2 + this.kit.scaled(2 * THUMB)
    );
  }

  #drag(touch: TouchRecord): void {
    this.#valueBeforeDrag ??= this.value;
    this[$pointer].win(touch);
    this.item.focus();
    this.#goTo(touch);
  }

  #goTo(point: Point): void {
    const { min, max, step } = this.#range;
    const { left, length } = this.#track();
    const share = (this[$pointer].localX(point) - left) / length;
    if (share >= 1) this[$change](max, 'adjust');
    else this.#goToStep(Math.round((share * (max - min)) / step));
  }

  #goToStep(count: number): void {
    // Rounded, so that three steps of 0.1 are 0.3.
    this[$change](+(this.#range.min + count * this.#range.step).toFixed(10) + 0, 'adjust');
  }
}
