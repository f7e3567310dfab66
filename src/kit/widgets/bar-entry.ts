import type { ActionBarEntry, TouchRecord } from 'phaser-input-system';
import { TOUCH_TARGET, type Context } from '../context';
import type { Pen } from '../draw/pen';
import { PromptPicture } from '../draw/prompt-picture';
import { textWidth, wrap, type Font } from '../draw/text';
import { Plate } from '../draw/tile';
import { Pressable } from './pressable';

const INSET = 10;
const METER = 4;

/** One entry of an action bar. It can be clicked or tapped, and never takes the focus. */
export class BarEntry extends Pressable {
  /** Shows a hold. It is stretched, so that progress paints nothing. @internal */
  readonly meter: Plate;
  /** How far a hold has got, by a key, a button or a pointer. */
  progress = 0;
  private pressedAt: number | undefined;

  /** @internal */
  constructor(
    kit: Context,
    public entry: ActionBarEntry,
  ) {
    super(kit);
    this.meter = new Plate(kit, (pen) => pen.whole(0, 2).fill(pen.theme.accent));
    this.meter.setOrigin(0, 1).setVisible(false);
    this.once('destroy', () => this.meter.destroy());
  }

  /** @internal */
  naturalWidth(): number {
    const label = textWidth(this.kit.theme, this.font, this.entry.label);
    return Math.max(TOUCH_TARGET, Math.ceil(this.labelLeft + label + this.inset) + 1);
  }

  /** Call once it has its size and its place. @internal */
  placeMeter(): void {
    const { meter, kit } = this;
    if (!this.entry.binding.options.hold) return;
    meter.resize(this.box.width - 2 * INSET, METER);
    meter.setPosition(this.x - meter.width / 2, this.y + this.height / 2 - Math.round(kit.unit));
  }

  /** @internal */
  tick(): void {
    const { binding } = this.entry;
    const { hold } = binding.options;
    this.followMouse();
    if (!hold) return;
    const held = this.pressedAt === undefined ? 0 : (this.kit.time - this.pressedAt) / hold;
    const progress = Math.min(1, Math.max(held, binding.progress));
    if (progress !== this.progress) {
      this.meter.scaleX = this.progress = progress;
      this.meter.visible = progress > 0;
    }
    if (held < 1) return;
    this.pressedAt = undefined;
    binding.invoke();
  }

  /** @internal */
  protected override pressed(): void {
    this.pressedAt = this.kit.time;
  }

  /** @internal */
  protected override moved(touch: TouchRecord): void {
    if (!this.kit.inputSystem.view.hits(this, touch)) this.pressedAt = undefined;
  }

  /** @internal */
  protected override released(touch: TouchRecord, lifted: boolean): void {
    const { binding } = this.entry;
    this.pressedAt = undefined;
    if (lifted && !binding.options.hold && this.kit.inputSystem.view.hits(this, touch))
      binding.invoke();
  }

  /** @internal */
  protected depicts(): unknown {
    return [this.look, this.entry.label, this.kit.translate(this.entry.prompt)];
  }

  /** @internal */
  protected draw(pen: Pen): void {
    const { theme, height } = pen;
    const { picture, labelLeft, font } = this;
    // With no prompt, as on a touch screen, it has to look like a button.
    if (this.look !== 'rest' || !picture.width) pen.whole().fill(this.surface);
    else pen.whole().fill(theme.panel);
    picture.draw(pen, INSET + picture.width / 2, height / 2);
    const lines = wrap(theme, font, this.entry.label, this.box.width - labelLeft - this.inset, 1);
    pen.text(lines, labelLeft, height / 2, font, theme.text, 'left');
  }

  private get font(): Font {
    return { size: this.kit.theme.fontSize - 1, weight: 500 };
  }

  private get picture(): PromptPicture {
    return new PromptPicture(this.kit.theme, this.kit.translate(this.entry.prompt));
  }

  private get inset(): number {
    return this.entry.prompt.parts.length ? INSET : INSET + 4;
  }

  private get labelLeft(): number {
    const { width } = this.picture;
    return this.inset + (width && width + 7);
  }
}
