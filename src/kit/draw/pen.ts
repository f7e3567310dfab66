import type { Rect } from 'phaser-input-system';
import type { Context } from '../context';
import { SnappedImage } from '../../phaser/patches/snapped-image';
import type { Look, PartName } from '../skin/kit-skin';
import type { TextBlock } from '../skin/skin';
import { slices, type Picture } from './picture';

const DISABLED_ALPHA = 0.4;

/**
 * Shows parts of the skin and lines of text in a Container, as Images of shared textures.
 * Positions are theme pixels from the Container's top left, and land on whole game pixels.
 */
export class Pen {
  private readonly images: SnappedImage[] = [];
  /** How many of the images the drawing under way has used. */
  private used = 0;
  private alpha = 1;
  /** The colour that the background asks for, in place of the theme's. */
  private textColor: string | undefined;

  constructor(
    private readonly kit: Context,
    private readonly container: Phaser.GameObjects.Container,
  ) {}

  get width(): number {
    return this.container.width / this.kit.unit;
  }

  get height(): number {
    return this.container.height / this.kit.unit;
  }

  /** Replaces what the Container shows with what `draw` adds. */
  redraw(draw?: (pen: Pen) => void): void {
    this.used = 0;
    this.alpha = 1;
    this.textColor = undefined;
    draw?.(this);
    for (const image of this.images.splice(this.used)) image.destroy();
  }

  /** Fills the Container with a part. If it is disabled, what follows is dimmed. */
  background(name: PartName, look: Look = 'rest'): void {
    const { skin } = this.kit;
    const dimmed = look === 'disabled' ? DISABLED_ALPHA : 1;
    this.alpha = skin.hasLook(name, look) ? 1 : dimmed;
    this.part(name, { x: 0, y: 0, width: this.width, height: this.height }, look);
    this.textColor = skin.textColorOn(name, look);
    this.alpha = dimmed;
  }

  /** Stretches a part over a box. */
  part(name: PartName, box: Rect, look: Look = 'rest'): void {
    const { unit, skin } = this.kit;
    const [left, top] = [Math.round(box.x * unit), Math.round(box.y * unit)];
    const width = Math.round((box.x + box.width) * unit) - left;
    const height = Math.round((box.y + box.height) * unit) - top;
    if (width > 0 && height > 0)
      this.show(skin.part(name, look, { width, height }), left, top, width, height);
  }

  /** Shows a part at its own size, centred on `x`, `y`. */
  icon(name: PartName, x: number, y: number, look: Look = 'rest'): void {
    this.picture(this.kit.skin.part(name, look), x, y);
  }

  /** Shows a picture, centred on `x`, `y`. */
  picture(picture: Picture, x: number, y: number): void {
    const { unit } = this.kit;
    const { width, height } = picture;
    const [left, top] = [Math.round(x * unit - width / 2), Math.round(y * unit - height / 2)];
    if (width) this.show(picture, left, top, width, height);
  }

  /** Shows lines of text whose middle is at `y`. */
  text(
    { font, lines }: TextBlock,
    x: number,
    y: number,
    color: string,
    align: 'left' | 'center' | 'right' = 'center',
  ): void {
    const { unit, skin } = this.kit;
    const side = { left: 1, center: 0, right: -1 }[align];
    lines.forEach((line, i) => {
      if (!line) return;
      const centre = x + (side * font.width(line)) / 2 / unit;
      const middle = y + ((i - (lines.length - 1) / 2) * font.lineHeight) / unit;
      this.picture(skin.line(font, line, this.textColor ?? color), centre, middle);
    });
  }

  /** The skin's own focus ring, if it has one. The default ring is drawn by the plugin. */
  focusRing(): void {
    if (!this.kit.skin.has('focusRing')) return;
    this.part('focusRing', { x: 0, y: 0, width: this.width, height: this.height });
  }

  private show(picture: Picture, left: number, top: number, width: number, height: number): void {
    const { container } = this;
    for (const y of slices(picture.height, height, picture.corner)) {
      for (const x of slices(picture.width, width, picture.corner)) {
        const image = this.nextImage();
        const texture = this.kit.textures.acquire(image, picture);
        const frame = `${x.from} ${y.from} ${x.size} ${y.size}`;
        if (!texture.has(frame)) texture.add(frame, 0, x.from, y.from, x.size, y.size);
        image
          .setTexture(texture.key, frame)
          .setOrigin(0)
          .setPosition(left + x.to - container.width / 2, top + y.to - container.height / 2)
          .setScale(x.length / x.size, y.length / y.size)
          .setAlpha(this.alpha);
      }
    }
  }

  private nextImage(): SnappedImage {
    const { images, container } = this;
    const index = this.used++;
    // The game may have emptied the Container. What it adds stays on top of these.
    if (!images[index]?.parentContainer) {
      images[index]?.destroy();
      images[index] = new SnappedImage(container.scene);
      container.addAt(images[index], index);
    }
    return images[index];
  }
}
