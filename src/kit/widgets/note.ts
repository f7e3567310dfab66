import { check } from '../../util/checks';
import { LABEL } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { LINE_HEIGHT, wrap, type Font } from '../draw/text';
import { Tile } from '../draw/tile';
import { read, type Label } from '../strings';

interface Style {
  /** Of the theme's font size. */
  scale: number;
  weight: number;
  color: 'text' | 'mutedText' | 'accent' | 'danger';
  /** Left-aligned, this far in. Without it, centred. */
  indent?: number;
  /** The most lines that it takes. */
  limit: number;
}

const STYLES = {
  title: { scale: 0, weight: 700, color: 'text', limit: 3 },
  // Keeps a texture within what every GPU takes.
  text: { scale: 1, weight: 400, color: 'mutedText', limit: 40 },
  heading: { scale: 0.9, weight: 700, color: 'accent', indent: 2, limit: 2 },
  column: { scale: 0.85, weight: 600, color: 'mutedText', limit: 2 },
  label: { scale: 1, weight: 500, color: 'text', indent: 2, limit: 3 },
  detail: { scale: 0.95, weight: 400, color: 'mutedText', indent: 16, limit: 3 },
  notice: { scale: 0.85, weight: 500, color: 'danger', limit: 3 },
} satisfies Record<string, Style>;

/** Words that cannot be focused. They wrap, and take no room while empty. */
export class Note extends Tile {
  private readonly style: Style;

  /** @internal */
  constructor(
    kit: Context,
    private source: Label,
    style: keyof typeof STYLES,
  ) {
    check('text', source, LABEL);
    super(kit);
    this.style = STYLES[style];
    this.once('destroy', () => kit.invalidate());
  }

  get text(): string {
    return String(read(this.source));
  }

  set text(text: Label) {
    check('text', text, LABEL);
    this.source = text;
    this.kit.invalidate();
  }

  /** @internal */
  get isParagraph(): boolean {
    return this.style === STYLES.text;
  }

  override resize(width: number, height: number): this {
    // An empty note must still be painted, to lose its old words.
    return super.resize(width, Math.max(1, height));
  }

  /** @internal */
  heightFor(width: number): number {
    return this.text ? Math.ceil(this.lines(width).length * this.font.size * LINE_HEIGHT) + 4 : 0;
  }

  /** @internal */
  protected depicts(): unknown {
    return this.text;
  }

  /** @internal */
  protected draw(pen: Pen): void {
    const { indent, color } = this.style;
    const x = indent ?? pen.width / 2;
    const lines = this.lines(this.box.width);
    pen.text(lines, x, pen.height / 2, this.font, pen.theme[color], indent ? 'left' : 'center');
  }

  private get font(): Font {
    const { theme, safeArea } = this.kit;
    const { scale, weight } = this.style;
    const titleSize =
      theme.titleSize * (Math.min(safeArea.width, safeArea.height) < 440 ? 0.85 : 1);
    return { size: Math.round(scale ? theme.fontSize * scale : titleSize), weight };
  }

  private lines(width: number): string[] {
    const { indent = 0, limit } = this.style;
    return wrap(this.kit.theme, this.font, this.text, width - indent, limit);
  }
}
