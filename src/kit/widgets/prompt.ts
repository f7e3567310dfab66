import type { PromptInfo, PromptOptions, PromptTarget } from 'phaser-input-system';
import { between, check } from '../../util/checks';
import type { Context } from '../context';
import { GLYPH_SIZE } from '../draw/glyphs';
import type { Pen } from '../draw/pen';
import { PromptPicture } from '../draw/prompt-picture';
import { Tile } from '../draw/tile';

/** Options for `kit.prompt`. */
export interface PromptImageOptions extends PromptOptions {
  /** Its height in CSS pixels. @defaultValue 26 */
  size?: number;
}

/** An Image of what to press. It follows the device in use, the pad's family and rebinding. */
export class Prompt extends Tile {
  /** What it shows now. */
  info!: PromptInfo;
  private readonly size: number;
  private readonly options: PromptOptions;

  /** @internal */
  constructor(
    kit: Context,
    private target: PromptTarget,
    { size = GLYPH_SIZE, ...options }: PromptImageOptions = {},
  ) {
    super(kit);
    check('size', size, between(1, 512));
    this.size = size;
    this.options = options;
    this.setTarget(target);
    kit.listen(this, 'layout', () => this.setTarget(this.target));
  }

  /** Shows another action or binding. */
  setTarget(target: PromptTarget): this {
    this.info = this.kit.describe(target, this.options);
    this.target = target;
    const { width } = new PromptPicture(this.kit.theme, this.info);
    return this.resize((Math.max(1, width) * this.size) / GLYPH_SIZE, this.size);
  }

  /** @internal */
  protected depicts(): unknown {
    return this.info;
  }

  /** @internal */
  protected draw(pen: Pen): void {
    const picture = new PromptPicture(pen.theme, this.info);
    picture.draw(pen, pen.width / 2, pen.height / 2, this.size / GLYPH_SIZE);
  }
}
