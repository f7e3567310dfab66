import type { PadFamily } from 'phaser-input-system';
import { stretch, type Picture } from '../draw/picture';
import { wordsFit, wrap, type WrapOptions } from '../draw/wrap';
import type { Theme } from '../theme';
import { Brush, type Shape } from './brush';
import { defaultGlyph } from './default-glyphs';
import { DEFAULT_PARTS } from './default-parts';
import { BitmapFont, CssFont, type Font } from './fonts';
import { findFrame, framePicture, isPixelArt, usableScale } from './frames';
import type { KitSkin, Look, PartName, SkinFrame, SkinPart } from './kit-skin';

/** A size in theme pixels, and a CSS weight. */
export interface TextStyle {
  size: number;
  weight: number;
  isTitle?: boolean;
}

/** Text that has been fitted to a width. */
export interface TextBlock {
  font: Font;
  lines: string[];
  /** In theme pixels. */
  height: number;
}

interface Size {
  width: number;
  height: number;
}

interface SkinSizes {
  /** Game pixels in a theme pixel. */
  unit: number;
  /** The font size, over 16. */
  sizeFactor: number;
  /** Whether the game chose the unit, and so wants every picture on whole pixels. */
  isFixed: boolean;
}

/** Text is made smaller, down to this share of its size, before a word of it is broken. */
const MIN_TEXT_SCALE = 0.6;

const PART_FALLBACKS: Partial<Record<PartName, PartName>> = { row: 'button', cell: 'button' };

let skinCount = 0;

/** Makes the pictures of one kit at one unit, from the game's skin or else from the default one. */
export class Skin {
  readonly unit: number;
  /** Game pixels in one pixel of a built-in size. */
  readonly detail: number;
  /** Starts every picture's key, so that a new skin shares no texture with the one before. */
  private readonly id = skinCount++;
  private readonly fonts = new Map<string, Font>();

  constructor(
    private readonly scene: Phaser.Scene,
    readonly theme: Theme,
    private readonly given: KitSkin,
    private readonly sizes: SkinSizes,
  ) {
    this.unit = sizes.unit;
    this.detail = sizes.unit * sizes.sizeFactor;
  }

  get hasBitmapFont(): boolean {
    return !!this.given.bitmapFont;
  }

  /** Whether the game has a picture of its own for a part. */
  has(name: PartName): boolean {
    return !!this.givenPart(name);
  }

  hasLook(name: PartName, look: Look): boolean {
    return look !== 'rest' && !!this.givenPart(name)?.[look];
  }

  textColorOn(name: PartName, look: Look): string | undefined {
    return this.givenFrame(name, look)?.textColor;
  }

  /** The picture of a part. `target` is the size that it will be stretched to, in game pixels. */
  part(name: PartName, look: Look = 'rest', target?: Size): Picture {
    const frame = this.givenFrame(name, look);
    if (frame) return this.fromFrame(frame, `skin.${name}`);
    return this.fromShape(DEFAULT_PARTS[name], `${name} ${look}`, look, target);
  }

  /** A part in one piece, at a size in game pixels. */
  whole(name: PartName, size: Size): Picture {
    if (this.has(name)) return stretch(this.part(name), size.width, size.height);
    return this.fromShape({ ...DEFAULT_PARTS[name], corner: undefined }, name, 'rest', size);
  }

  /** The size of a part that is not stretched, in theme pixels. */
  sizeOf(name: PartName): Size {
    const { width, height } = this.part(name);
    return { width: width / this.unit, height: height / this.unit };
  }

  /** The picture of a control, or nothing if it is shown by its name. */
  glyph(control: string, label: string, family: PadFamily): Picture | undefined {
    const { glyphs = {}, bitmapFont } = this.given;
    const frame = glyphs[`${family}:${control}`] ?? glyphs[control];
    if (frame) return this.fromFrame(frame, `skin.glyphs['${control}']`);
    // The default glyphs have letters in a CSS font, and are a blur at the size of a pixel font.
    const shape = bitmapFont ? undefined : defaultGlyph(control, label, family);
    return shape && this.fromShape(shape, `${family} ${control} ${label}`, 'rest');
  }

  font({ size, weight, isTitle }: TextStyle): Font {
    const { theme, given, unit, fonts } = this;
    const bitmap = (isTitle && given.titleFont) || given.bitmapFont;
    const key = `${size} ${weight} ${bitmap}`;
    if (!fonts.has(key)) {
      const options = { fallbackFamily: theme.font, isCrisp: this.sizes.isFixed };
      fonts.set(
        key,
        bitmap
          ? new BitmapFont(this.scene, bitmap, size * unit, options)
          : new CssFont(theme.font, size * unit, weight),
      );
    }
    return fonts.get(key)!;
  }

  /** In theme pixels. */
  textWidth(style: TextStyle, text: string): number {
    return this.font(style).width(text) / this.unit;
  }

  /** Wraps text to a width in theme pixels. If a word is too long, it tries a smaller size first. */
  fit(style: TextStyle, text: string, width = Infinity, options?: WrapOptions): TextBlock {
    const pixels = width * this.unit;
    let font = this.font(style);
    for (let size = style.size - 1; !wordsFit(font, text, pixels); size--) {
      if (size < style.size * MIN_TEXT_SCALE) break;
      font = this.font({ ...style, size });
    }
    const lines = wrap(font, text, pixels, options);
    return { font, lines, height: (lines.length * font.lineHeight) / this.unit };
  }

  /** The picture of one line of text. */
  line(font: Font, text: string, color: string): Picture {
    return this.withId(font.picture(text, color));
  }

  private givenPart(name: PartName): SkinPart | undefined {
    return this.given[name] ?? this.given[PART_FALLBACKS[name] ?? name];
  }

  private givenFrame(name: PartName, look: Look): SkinFrame | undefined {
    const part = this.givenPart(name);
    if (!part) return undefined;
    const { focus, hover = focus, pressed = hover, disabled } = part;
    return { ...part, ...{ rest: undefined, focus, hover, pressed, disabled }[look] };
  }

  private fromFrame(given: SkinFrame, user: string): Picture {
    const frame = findFrame(this.scene, given, user);
    const isCrisp = this.sizes.isFixed || isPixelArt(frame);
    const scale = this.unit * (this.given.scale ?? 1);
    const canRound = isCrisp && (this.given.scale ?? 1) >= 1;
    return this.withId(
      framePicture(frame, given.corner ?? 0, usableScale(scale, canRound), canRound),
    );
  }

  private fromShape(shape: Shape, name: string, look: Look, target?: Size): Picture {
    const { theme } = this;
    const scale = shape.size ? this.detail : this.unit;
    const corner = shape.corner && Math.ceil(shape.corner(theme) * scale);
    // Three pixels of middle, so that smoothing blends them only with their own colour.
    const least = corner === undefined ? Infinity : 2 * corner + 3;
    const [width, height] = [target?.width, target?.height].map((wanted, axis) =>
      wanted ? Math.min(wanted, least) : Math.max(1, Math.round(shape.size![axis] * scale)),
    );
    return this.withId({
      key: `shape ${name} ${width} ${height}`,
      width,
      height,
      corner: corner && corner + 1,
      paint: (context) =>
        shape.draw(new Brush(context, theme, width / scale, height / scale, scale), look),
    });
  }

  private withId(picture: Picture): Picture {
    return { ...picture, key: `${this.id} ${picture.key}` };
  }
}
