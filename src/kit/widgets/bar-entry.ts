import type { ActionBarEntry, TouchRecord } from 'phaser-input-system';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import type { Picture } from '../draw/picture';
import { Decoration } from '../draw/skinned-object';
import {
  $box,
  $draw,
  $naturalWidth,
  $pointer,
  $pointerDown,
  $pointerMove,
  $pointerUp,
  $step,
} from '../internal';
import { promptPicture } from '../skin/prompt-picture';
import type { TextStyle } from '../skin/skin';
import { Pressable } from './pressable';

const INSET = 10;

/** One entry of an action bar. It can be clicked or tapped, and never takes the focus. */
export class BarEntry extends Pressable {
  entry: ActionBarEntry;
  /** How far a hold has got, from 0 to 1, by a key, a button or a pointer. */
  progress = 0;
  /** Shows a hold. It is scaled, so that progress redraws nothing. */
  readonly #meter: Decoration;
  #pressedAt: number | undefined;

  /** @internal */
  constructor(kit: Context, entry: ActionBarEntry) {
    super(kit);
    this.entry = entry;
    this.#meter = new Decoration(kit, (pen) => pen.background('meter')).setVisible(false);
    this.add(this.#meter);
  }

  /** The words that it shows. */
  get label(): string {
    return this.entry.label;
  }

  override resize(width: number, height: number): this {
    const { kit } = this;
    super.resize(width, height);
    if (!this.entry.binding.options.hold) return this;
    const meter = this.#meter;
    meter.resize(width - 2 * kit.scaled(INSET), kit.skin.sizeOf('meter').height);
    meter.y = (this.height - meter.height) / 2 - Math.round(kit.unit);
    return this;
  }

  /** @internal */
  [$naturalWidth](): number {
    const { kit } = this;
    const label = kit.skin.textWidth(this.#style, this.label);
    return Math.max(kit.minTarget, Math.ceil(this.#labelLeft + label + this.#inset) + 1);
  }

  /** @internal */
  [$step](): void {
    const { binding } = this.entry;
    const { hold } = binding.options;
    this[$pointer].updateHover();
    if (!hold) return;
    const held = this.#pressedAt === undefined ? 0 : (this.kit.time - this.#pressedAt) / hold;
    const progress = Math.min(1, Math.max(held, binding.progress));
    if (progress !== this.progress) {
      const meter = this.#meter;
      meter.scaleX = this.progress = progress;
      meter.x = (meter.width * (progress - 1)) / 2;
      meter.visible = progress > 0;
    }
    if (held < 1) return;
    this.#pressedAt = undefined;
    binding.invoke({ feedback: true });
  }

  /** @internal */
  override [$pointerDown](): void {
    this.#pressedAt = this.kit.time;
  }

  /** @internal */
  override [$pointerMove](touch: TouchRecord): void {
    if (!this.kit.inputSystem.view.hits(this, touch)) this.#pressedAt = undefined;
  }

  /** @internal */
  override [$pointerUp](touch: TouchRecord, lifted: boolean): void {
    const { binding } = this.entry;
    this.#pressedAt = undefined;
    if (lifted && !binding.options.hold && this.kit.inputSystem.view.hits(this, touch))
      binding.invoke({ feedback: true });
  }

  /** @internal */
  protected [$draw](pen: Pen): void {
    const { kit } = this;
    const prompt = this.#prompt;
    const left = this.#labelLeft;
    const room = this[$box].width - left - this.#inset;
    const label = kit.skin.fit(this.#style, this.label, room, { maxLines: 1 });
    // With no prompt, as on a touch screen, it has to look like a button.
    if (!prompt.width) pen.background('button', this.look);
    // The default background has the colour of the default panel, and would show on any other.
    else if (this.look !== 'rest' || kit.skin.has('barEntry') || !kit.skin.has('panel'))
      pen.background('barEntry', this.look);
    pen.picture(prompt, this.#inset + prompt.width / kit.unit / 2, pen.height / 2);
    pen.text(label, left, pen.height / 2, kit.theme.text, 'left');
  }

  get #style(): TextStyle {
    return { size: this.kit.theme.fontSize - 1, weight: 500 };
  }

  get #prompt(): Picture {
    return promptPicture(this.kit.skin, this.kit.translate(this.entry.prompt));
  }

  get #inset(): number {
    return this.kit.scaled(this.entry.prompt.parts.length ? INSET : INSET + 4);
  }

  get #labelLeft(): number {
    const width = this.#prompt.width / this.kit.unit;
    return this.#inset + (width && width + this.kit.scaled(7));
  }
}
