import type { Direction, Screen, TouchRecord } from 'phaser-input-system';
import { NUMBER, POSITIVE, check, demand } from '../../util/checks';
import { clamp, length } from '../../util/math';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { textWidth } from '../draw/text';
import type { Label } from '../strings';
import { Setting, type Initial } from './setting';
import { INSET, WIDGET_DEFAULTS, type WidgetSettings } from './widget';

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
export class Slider extends Setting<number> {
  private readonly range: Required<SliderSettings>;
  /** The value from before the drag that is under way. */
  private before: number | undefined;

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
    super(kit, screen, label, kit.strings.sliderRole, onChange, range, 'x');
    this.range = range;
    this.start(value);
  }

  override get valueText(): string {
    return this.range.format(this.value);
  }

  /** @internal */
  protected accept(value: number): number {
    check('value', value, NUMBER);
    return clamp(value, this.range.min, this.range.max);
  }

  /** @internal */
  protected activate(): void {}

  /** @internal */
  protected override navigate(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    const { min, step } = this.range;
    // From between two steps, it goes to the next one and not past it.
    const at = +((this.value - min) / step).toFixed(6);
    this.goToStep(direction === 'right' ? Math.floor(at) + 1 : Math.ceil(at) - 1);
    return true;
  }

  /** @internal */
  protected override pressed(touch: TouchRecord): void {
    // A finger may yet turn out to be scrolling the page.
    if (touch.isMouse && this.beganOnTrack(touch)) this.drag(touch);
  }

  /** @internal */
  protected override moved(touch: TouchRecord): void {
    const { travelX, travelY } = touch;
    const sideways = this.hasTravelled(travelX) && Math.abs(travelX) > Math.abs(travelY);
    if (this.before !== undefined || (sideways && this.beganOnTrack(touch))) this.drag(touch);
  }

  /** @internal */
  protected override released(touch: TouchRecord, lifted: boolean): void {
    const { before } = this;
    const tapped = !this.hasTravelled(length(touch.travelX, touch.travelY));
    this.before = undefined;
    if (!lifted && before !== undefined) this.change(before);
    else if (lifted && tapped && this.beganOnTrack(touch)) this.goTo(touch);
  }

  /** @internal */
  protected valueWidth(width: number): number {
    return Math.round(width * 0.58);
  }

  /** @internal */
  protected drawValue(pen: Pen, _left: number, middle: number): void {
    const { accent, track, text, mutedText } = pen.theme;
    const { min, max } = this.range;
    const { left, length } = this.track();
    const filled = (length * (this.value - min)) / (max - min);
    pen.box(left - 3, middle - 3, length + 6, 6).fill(track);
    pen.box(left - 3, middle - 3, filled + 6, 6).fill(accent);
    pen.arc(left + filled, middle, this.touch ? THUMB + 2 : THUMB).fill(text);
    pen.text([this.valueText], pen.width - INSET, middle, this.font, mutedText, 'right');
  }

  private track(): { left: number; length: number } {
    const { min, max, format } = this.range;
    const { width } = this.box;
    const readouts = [min, max].map((it) => textWidth(this.kit.theme, this.font, format(it)));
    const left = width - this.valueWidth(width) + THUMB;
    const right = width - INSET - Math.max(42, ...readouts) - THUMB - 6;
    return { left, length: Math.max(1, right - left) };
  }

  private beganOnTrack({ startX: x, startY: y }: TouchRecord): boolean {
    const { left, length } = this.track();
    return Math.abs(this.across({ x, y }) - left - length / 2) < length / 2 + 2 * THUMB;
  }

  private drag(touch: TouchRecord): void {
    this.before ??= this.value;
    this.seize(touch);
    this.item.focus();
    this.goTo(touch);
  }

  private goTo(touch: TouchRecord): void {
    const { min, max, step } = this.range;
    const { left, length } = this.track();
    const share = (this.across(touch) - left) / length;
    if (share >= 1) this.change(max);
    else this.goToStep(Math.round((share * (max - min)) / step));
  }

  private goToStep(count: number): void {
    // Rounded, so that three steps of 0.1 are 0.3.
    this.change(+(this.range.min + count * this.range.step).toFixed(10) + 0);
  }
}
