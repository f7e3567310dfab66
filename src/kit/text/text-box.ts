import type { Screen } from 'phaser-input-system';
import { viewToPage } from 'phaser-input-system/feature';
import Runtime from '../../phaser/runtime';
import { clamp } from '../../util/math';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { SkinnedObject } from '../draw/skinned-object';
import { $box, $draw, $heightFor, $redraw } from '../internal';
import type { Font } from '../skin/fonts';
import { valueStyle } from '../widgets/value-widget';
import { INSET } from '../widgets/widget';
import type { TextInput } from './text-input';

type Rectangle = Phaser.Geom.Rectangle;

const { Clone, Equals } = Runtime.Geom.Rectangle;

/**
 * The box that text is typed in. The browser draws the text, with its own caret and selection,
 * unless the skin has a bitmap font or the element is not in use.
 */
export class TextBox extends SkinnedObject {
  /** The index of the first character that is drawn, when the text is wider than the box. */
  private firstShown = 0;
  /** What was last drawn and where the element was last put, to tell when either has changed. */
  private drawn = { drawsText: false, start: 0, end: 0, value: '' };
  private placed: { isTransparent: boolean; box: Rectangle; canvas: Rectangle } | undefined;
  private readonly box = new Runtime.Geom.Rectangle();

  constructor(
    kit: Context,
    private readonly screen: Screen,
    private readonly textInput: TextInput,
  ) {
    super(kit);
    kit.listen(this, 'step', () => this.follow());
    textInput.element.addEventListener('click', (event) => this.placeCaret(event));
  }

  [$heightFor](): number {
    return this.kit.rowHeight;
  }

  override resize(width: number, height: number): this {
    this.placed = undefined;
    return super.resize(width, height);
  }

  protected [$draw](pen: Pen): void {
    const { kit, textInput, font, inset } = this;
    const { unit, theme } = kit;
    const { value, element } = textInput;
    pen.background('textBox');
    if (!this.drawsText) return;

    const [start, end] = textInput.selection;
    const room = (pen.width - 2 * inset) * unit;
    const shown = this.scrollTo(element.selectionDirection === 'backward' ? start : end, room);
    const xOf = (index: number): number =>
      inset + font.width(shown.slice(0, Math.max(0, index - this.firstShown))) / unit;
    const height = font.lineHeight / unit;
    const y = (pen.height - height) / 2;
    const caret = kit.skin.sizeOf('caret').width;
    if (start < end)
      pen.part('selection', { x: xOf(start), y, width: xOf(end) - xOf(start), height });
    else pen.part('caret', { x: xOf(start) - caret / 2, y, width: caret, height });
    const line = value
      ? shown
      : kit.skin.fit(valueStyle(kit), element.placeholder, room / unit, { maxLines: 1 }).lines[0];
    const color = value ? theme.text : theme.mutedText;
    pen.text({ font, lines: [line], height }, inset, pen.height / 2, color, 'left');
  }

  private get font(): Font {
    return this.kit.skin.font(valueStyle(this.kit));
  }

  private get inset(): number {
    return this.kit.scaled(INSET);
  }

  private get drawsText(): boolean {
    return this.kit.skin.hasBitmapFont || !this.screen.isActivated || !this.textInput.hasFocus;
  }

  /** Scrolls the least that shows the caret, and returns the text that fits in `room` game pixels. */
  private scrollTo(caret: number, room: number): string {
    const { font } = this;
    const { value } = this.textInput;
    const fits = (from: number, to: number): boolean => font.width(value.slice(from, to)) <= room;
    let first = caret;
    while (first > Math.min(this.firstShown, caret) && fits(first - 1, caret)) first--;
    let last = caret;
    while (last < value.length && fits(first, last + 1)) last++;
    // After a deletion, earlier text comes back into the spare room.
    while (first > 0 && last === value.length && fits(first - 1, last)) first--;
    this.firstShown = first;
    return value.slice(first, last);
  }

  /** The browser would go by its own font, which is not the one that the player sees. */
  private placeCaret({ offsetX }: MouseEvent): void {
    const { element, value, selection } = this.textInput;
    if (!this.kit.skin.hasBitmapFont || selection[0] !== selection[1]) return;
    const x = (offsetX / element.offsetWidth) * (this[$box].width - 2 * this.inset) * this.kit.unit;
    let index = this.firstShown;
    for (const character of value.slice(index)) {
      const before = this.font.width(value.slice(this.firstShown, index));
      if (before + this.font.width(character) / 2 > x) break;
      index += character.length;
    }
    element.setSelectionRange(index, index);
  }

  /** Browsers differ in which events tell of a moved caret, so this looks on each frame. */
  private follow(): void {
    const { textInput, drawsText, drawn } = this;
    const { selectionStart: start, selectionEnd: end, value } = textInput.element;
    const hasMoved = start !== drawn.start || end !== drawn.end;
    if (hasMoved || value !== drawn.value || drawsText !== drawn.drawsText) {
      this.drawn = { drawsText, start: start!, end: end!, value };
      this[$redraw]();
    }
    if (this.screen.isActivated) this.placeElement(drawsText);
    else this.placed = undefined;
  }

  private placeElement(isTransparent: boolean): void {
    const { kit, placed, box } = this;
    const { view } = kit.inputSystem;
    view.bounds(this, box);
    const canvas = kit.scene.scale.canvasBounds;
    const isStill = placed && Equals(placed.box, box) && Equals(placed.canvas, canvas);
    if (isStill && placed.isTransparent === isTransparent) return;
    this.placed = { isTransparent, box: Clone(box), canvas: Clone(canvas) };

    const { x, y, width, height } = box;
    const inset = clamp(this.inset * kit.unit, 0, width / 2);
    const corners = [
      { x: x + inset, y },
      { x: x + width - inset, y },
      { x: x + inset, y: y + height },
    ].map((corner) => viewToPage(kit.scene.scale, corner));
    const { font, fontSize, text } = kit.theme;
    this.textInput.show(corners, {
      font,
      fontSize: (fontSize * kit.unit) / view.viewport.pixelSize,
      color: kit.skin.textColorOn('textBox', 'rest') ?? text,
      isTransparent,
    });
  }
}
