import { isBackKey } from 'phaser-input-system/feature';
import { measureAffine } from '../../util/affine';
import { length, newPoint, type Point } from '../../util/math';
import { isComposing } from '../../util/typing';

/** iOS zooms the page in on a field whose font is smaller than this many CSS pixels. */
const MIN_FONT_SIZE = 16;

/** How the element looks. Sizes are CSS pixels. */
export interface TextLook {
  font: string;
  fontSize: number;
  color: string;
  /** It only takes the typing, and the canvas shows the text. */
  isTransparent: boolean;
}

export interface TextInputOptions {
  value: string;
  maxLength: number;
  onChange(): void;
  onEnter(): void;
  onEscape(): void;
}

/** A real `<input>` over the canvas, so that IME, paste and a phone's keyboard all work. */
export class TextInput {
  readonly element = document.createElement('input');
  /** The keys that went down in it. One that was already held, to open it, must not repeat into it. */
  private readonly pressedKeys = new Set<string>();

  constructor(
    canvas: HTMLCanvasElement,
    private readonly options: TextInputOptions,
  ) {
    const { element } = this;
    const { value, maxLength, onChange } = options;
    Object.assign(element, { value, maxLength, autocomplete: 'off', spellcheck: false });
    element.enterKeyHint = 'done';
    element.dir = 'auto';
    // `all` keeps the page's own rules for inputs away.
    element.style.cssText =
      'all: initial; position: absolute; z-index: 1; left: 0; top: 0; width: 1px; cursor: text; opacity: 0';
    element.addEventListener('keydown', (event) => this.keyDown(event));
    element.addEventListener('compositionend', () => this.changed());
    element.addEventListener('input', (event) =>
      (event as InputEvent).isComposing ? onChange() : this.changed(),
    );
    // Beside the canvas, it goes into fullscreen with it.
    canvas.after(element);
    this.shorten();
  }

  get value(): string {
    return this.element.value;
  }

  /** The start and the end of the selection, which are the same for a caret. */
  get selection(): [start: number, end: number] {
    return [this.element.selectionStart!, this.element.selectionEnd!];
  }

  get hasFocus(): boolean {
    return this.element.matches(':focus');
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  /** Replaces the selection. Returns false if the text would be too long. */
  insert(text: string): boolean {
    const [start, end] = this.selection;
    if (this.value.length - (end - start) + text.length > this.options.maxLength) return false;
    this.element.setRangeText(text, start, end, 'end');
    this.changed();
    return true;
  }

  /** Deletes the selection, or else the character before the caret. Returns false if there is none. */
  backspace(): boolean {
    const [start, end] = this.selection;
    if (start === end) this.element.selectionStart = this.beside(start, -1);
    return end > 0 && this.insert('');
  }

  /** Returns false at the end of the text. */
  moveCaret(by: -1 | 1): boolean {
    const [start, end] = this.selection;
    const to = start === end ? this.beside(start, by) : by < 0 ? start : end;
    this.element.setSelectionRange(to, to);
    return start !== end || to !== start;
  }

  /** Cuts the text to its limit. A browser lets an IME, or a value from a script, go past it. */
  shorten(): void {
    const { value } = this;
    const { maxLength } = this.options;
    // Half of an emoji is not left behind.
    if (value.length > maxLength)
      this.element.value = value.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '');
  }

  /** Covers a box, given by where its top left, top right and bottom left corners are on the page. */
  show(corners: Point[], { font, fontSize, color, isTransparent }: TextLook): void {
    const { element } = this;
    const size = isTransparent ? MIN_FONT_SIZE : fontSize;
    const scale = Math.min(1, size / MIN_FONT_SIZE);
    // The canvas, and any ancestor that the element is positioned against, may be scaled or turned.
    Object.assign(element.style, { display: '', width: '0', height: '0' });
    const toPage = measureAffine((x, y) => {
      element.style.transform = `translate(${x}px, ${y}px)`;
      const { left, top } = element.getBoundingClientRect();
      return { x: left + scrollX, y: top + scrollY };
    });
    const [width, height] = corners
      .slice(1)
      .map(({ x, y }) => length(x - corners[0].x, y - corners[0].y) / scale);
    const [{ x, y }, right, bottom] = corners.map((it) => toPage.invert(it, newPoint()));
    const across = [(right.x - x) / width, (right.y - y) / width];
    const down = [(bottom.x - x) / height, (bottom.y - y) / height];
    Object.assign(element.style, {
      opacity: isTransparent ? '0' : '1',
      font: `500 ${size / scale}px ${font}`,
      color,
      width: `${width}px`,
      height: `${height}px`,
      transform: `matrix(${[...across, ...down, x, y]})`,
      transformOrigin: '0 0',
    });
  }

  hide(): void {
    this.element.blur();
    this.element.style.display = 'none';
  }

  destroy(): void {
    this.element.remove();
  }

  private changed(): void {
    this.shorten();
    this.options.onChange();
  }

  /** The place one character before or after `index`. An emoji takes up two. */
  private beside(index: number, by: -1 | 1): number {
    const { value } = this;
    const character = by < 0 ? [...value.slice(0, index)].at(-1) : [...value.slice(index)][0];
    return index + by * (character?.length ?? 0);
  }

  private keyDown(event: KeyboardEvent): void {
    const { key, code, repeat } = event;
    if (isBackKey(event)) return;
    // Phaser would give the key to the game, and would keep a key that it has captured from typing.
    event.stopPropagation();
    if (isComposing(event)) return;
    if (!repeat) this.pressedKeys.add(code);
    const isCommand = key === 'Enter' || key === 'Escape' || key === 'Tab';
    if (isCommand || !this.pressedKeys.has(code)) event.preventDefault();
    if (key === 'Enter' && !repeat) this.options.onEnter();
    if (key === 'Escape' && !repeat) this.options.onEscape();
  }
}
