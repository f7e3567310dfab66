import { read } from '../../util/callbacks';
import { check } from '../../util/checks';
import { LABEL } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { SkinnedObject } from '../draw/skinned-object';
import { $box, $draw, $heightFor, $isParagraph } from '../internal';
import type { TextBlock } from '../skin/skin';
import type { Label } from '../strings';

interface Style {
  /** Its size, as a share of the theme's `fontSize`. The title has a size of its own. */
  scale: number;
  weight: number;
  color: 'text' | 'mutedText' | 'accent' | 'danger';
  /** Aligns it to the left, this far in. Without this, it is centred. */
  indent?: number;
  maxLines: number;
}

const STYLES = {
  title: { scale: 1, weight: 700, color: 'text', maxLines: 3 },
  text: { scale: 1, weight: 400, color: 'mutedText', maxLines: 40 },
  heading: { scale: 0.9, weight: 700, color: 'accent', indent: 2, maxLines: 2 },
  column: { scale: 0.85, weight: 600, color: 'mutedText', maxLines: 2 },
  label: { scale: 1, weight: 500, color: 'text', indent: 2, maxLines: 3 },
  detail: { scale: 0.95, weight: 400, color: 'mutedText', indent: 16, maxLines: 3 },
  notice: { scale: 0.85, weight: 500, color: 'danger', maxLines: 3 },
} satisfies Record<string, Style>;

/** A view with a side shorter than this gets a smaller title. */
const SMALL_VIEW = 440;

/** Text that cannot be focused. It wraps, and takes no room while it is empty. */
export class Note extends SkinnedObject {
  readonly #style: Style;
  #text: Label;

  /** @internal */
  constructor(kit: Context, text: Label, style: keyof typeof STYLES) {
    check('text', text, LABEL);
    super(kit);
    this.#text = text;
    this.#style = STYLES[style];
    this.once('destroy', () => kit.invalidate());
  }

  get text(): string {
    return String(read(this.#text));
  }

  set text(text: Label) {
    check('text', text, LABEL);
    this.#text = text;
    this.kit.invalidate();
  }

  /** @internal */
  get [$isParagraph](): boolean {
    return this.#style === STYLES.text;
  }

  /** @internal */
  [$heightFor](width: number): number {
    return this.text ? Math.ceil(this.#fit(width).height) + this.kit.scaled(4) : 0;
  }

  /** @internal */
  protected [$draw](pen: Pen): void {
    const { kit } = this;
    const { indent, color } = this.#style;
    const x = indent ? kit.scaled(indent) : pen.width / 2;
    const text = this.#fit(this[$box].width);
    pen.text(text, x, pen.height / 2, kit.theme[color], indent ? 'left' : 'center');
  }

  #fit(width: number): TextBlock {
    const { kit } = this;
    const { scale, weight, indent = 0, maxLines } = this.#style;
    const isTitle = this.#style === STYLES.title;
    const size = Math.round(isTitle ? this.#titleSize() : kit.theme.fontSize * scale);
    // A paragraph may hold an address or a code, of which no letter can be left out.
    const keepWords = !this[$isParagraph] && this.#style !== STYLES.notice;
    const room = width - kit.scaled(indent);
    return kit.skin.fit({ size, weight, isTitle }, this.text, room, { maxLines, keepWords });
  }

  #titleSize(): number {
    const { kit } = this;
    const { width, height } = kit.safeArea;
    return kit.theme.titleSize * (Math.min(width, height) < kit.scaled(SMALL_VIEW) ? 0.85 : 1);
  }
}
