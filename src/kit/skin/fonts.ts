import { toCanvas, type Picture } from '../draw/picture';
import { findFrame, isPixelArt, usableScale } from './frames';

type Letter = Phaser.Types.GameObjects.BitmapText.BitmapFontCharacterData & { xAdvance: number };

/** What Phaser's cache holds for a bitmap font. */
interface BitmapFontEntry {
  data: { size: number; lineHeight: number; retroFont?: boolean; chars: Record<number, Letter> };
  texture: string;
  frame?: string | null;
  fromAtlas?: boolean;
}

/** A typeface at one size. Its measurements are game pixels. */
export interface Font {
  readonly lineHeight: number;
  width(text: string): number;
  /** One line of text, centred in its picture. */
  picture(text: string, color: string): Picture;
}

/** A CSS font's line height, and the distance from the middle of its capitals to its baseline. */
const LINE_HEIGHT = 1.3;
export const BASELINE = 0.36;

const MAX_CACHED_WIDTHS = 4000;

let ruler: CanvasRenderingContext2D | undefined;

/** A font that the browser draws. */
export class CssFont implements Font {
  readonly lineHeight: number;
  private readonly css: string;
  /** Each layout measures every label again. */
  private readonly widths = new Map<string, number>();

  constructor(
    family: string,
    private readonly size: number,
    weight: number,
  ) {
    this.css = `${weight} ${size}px ${family}`;
    this.lineHeight = size * LINE_HEIGHT;
  }

  width(text: string): number {
    const { widths } = this;
    if (!widths.has(text)) {
      if (widths.size >= MAX_CACHED_WIDTHS) widths.clear();
      ruler ??= document.createElement('canvas').getContext('2d')!;
      ruler.font = this.css;
      widths.set(text, ruler.measureText(text).width);
    }
    return widths.get(text)!;
  }

  picture(text: string, color: string): Picture {
    const { css, size } = this;
    // The margins hold accents, and letters that lean out of their box.
    const width = Math.ceil(this.width(text) + size / 3);
    const height = 2 * Math.ceil(0.8 * size);
    return {
      key: `text ${css} ${color} ${text}`,
      width,
      height,
      paint(context) {
        context.font = css;
        context.fillStyle = color;
        context.textAlign = 'center';
        context.fillText(text, width / 2, Math.round(height / 2 + size * BASELINE));
      },
    };
  }
}

function findBitmapFont(scene: Phaser.Scene, key: string): BitmapFontEntry {
  const entry = scene.sys.cache.bitmapFont.get(key) as BitmapFontEntry | undefined;
  if (entry) return entry;
  throw new Error(
    `The skin uses the bitmap font "${key}", which is not loaded. Load it in preload().`,
  );
}

/** The size that a bitmap font was drawn at. A RetroFont's `size` is its width, so it will not do. */
export function bitmapFontSize(scene: Phaser.Scene, key: string): number {
  const { size, lineHeight, retroFont } = findBitmapFont(scene, key).data;
  return (!retroFont && Math.abs(size)) || lineHeight;
}

/** A letter of the bitmap font, or a character that it lacks, and where it starts in the line. */
interface PlacedLetter {
  letter: Letter | string;
  x: number;
}

/** One of the game's bitmap fonts. Phaser's BitmapText cannot be tinted under Canvas. */
export class BitmapFont implements Font {
  readonly lineHeight: number;
  private readonly letters: Record<number, Letter | undefined>;
  private readonly frame: Phaser.Textures.Frame;
  private readonly scale: number;
  private readonly isCrisp: boolean;
  /** Draws the characters that the bitmap font lacks, so that a player's name is still readable. */
  private readonly fallback: CssFont;

  constructor(
    scene: Phaser.Scene,
    private readonly key: string,
    size: number,
    options: { fallbackFamily: string; isCrisp: boolean },
  ) {
    const { data, texture, frame, fromAtlas } = findBitmapFont(scene, key);
    const ownSize = bitmapFontSize(scene, key);
    const name = fromAtlas && frame ? frame : '__BASE';
    this.frame = findFrame(scene, { texture, frame: name }, `The bitmap font "${key}"`);
    this.letters = data.chars;
    this.isCrisp = options.isCrisp || isPixelArt(this.frame);
    this.scale = usableScale(size / ownSize, this.isCrisp);
    this.lineHeight = data.lineHeight * this.scale;
    this.fallback = new CssFont(options.fallbackFamily, ownSize * this.scale, 400);
  }

  width(text: string): number {
    return this.layOut(text).width;
  }

  picture(text: string, color: string): Picture {
    const { isCrisp } = this;
    const line = this.layOut(text);
    const margin = Math.ceil(this.lineHeight / 4);
    const width = Math.ceil(line.width) + 2 * margin;
    const height = Math.ceil(this.lineHeight) + 2 * margin;
    const paintWhite = (context: CanvasRenderingContext2D): void => {
      context.translate(margin, margin);
      for (const letter of line.letters) this.paintLetter(context, letter);
    };
    return {
      key: `text ${this.key} ${this.scale} ${color} ${text}`,
      width,
      height,
      isCrisp,
      paint(context) {
        const white = toCanvas({ width, height, isCrisp, paint: paintWhite });
        context.drawImage(tint(white, color), 0, 0);
      },
    };
  }

  private layOut(text: string): { letters: PlacedLetter[]; width: number } {
    const letters: PlacedLetter[] = [];
    let x = 0;
    let previous = 0;
    for (const character of this.letters[this.codeOf('…')] ? text : text.replaceAll('…', '...')) {
      const code = this.codeOf(character);
      const letter = this.letters[code];
      x += ((letter?.kerning as Record<number, number>)?.[previous] ?? 0) * this.scale;
      letters.push({ letter: letter ?? character, x });
      x += letter ? letter.xAdvance * this.scale : Math.ceil(this.fallback.width(character));
      previous = code;
    }
    return { letters, width: x };
  }

  /** The code to draw a character with. Many pixel fonts have only capitals, or only small letters. */
  private codeOf(character: string): number {
    const codes = [character, character.toUpperCase(), character.toLowerCase()].map((it) =>
      it.codePointAt(0)!,
    );
    return codes.find((code) => this.letters[code]) ?? codes[0];
  }

  private paintLetter(context: CanvasRenderingContext2D, { letter, x }: PlacedLetter): void {
    const { frame, scale } = this;
    if (typeof letter === 'string') {
      const picture = this.fallback.picture(letter, '#fff');
      const left = Math.round(x + (this.fallback.width(letter) - picture.width) / 2);
      context.drawImage(
        toCanvas(picture),
        left,
        Math.round((this.lineHeight - picture.height) / 2),
      );
    } else if (letter.width && letter.height) {
      const { width, height, xOffset, yOffset } = letter;
      context.drawImage(
        frame.source.image as CanvasImageSource,
        frame.cutX + letter.x,
        frame.cutY + letter.y,
        width,
        height,
        x + xOffset * scale,
        yOffset * scale,
        width * scale,
        height * scale,
      );
    }
  }
}

/** Multiplies by a colour, as Phaser's tint does, so that a font's dark outline stays dark. */
function tint(source: HTMLCanvasElement, color: string): HTMLCanvasElement {
  const { width, height } = source;
  return toCanvas({
    width,
    height,
    paint(context) {
      context.drawImage(source, 0, 0);
      context.globalCompositeOperation = 'multiply';
      context.fillStyle = color;
      context.fillRect(0, 0, width, height);
      context.globalCompositeOperation = 'destination-in';
      context.drawImage(source, 0, 0);
    },
  });
}
