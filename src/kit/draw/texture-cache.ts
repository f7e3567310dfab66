import Runtime from '../../phaser/runtime';
import { toCanvas, type Picture } from './picture';

type Image = Phaser.GameObjects.Image;

interface Entry {
  pictureKey: string;
  texture: Phaser.Textures.Texture;
  users: number;
}

let textureCount = 0;

/** Keeps one texture for each picture, for as long as some Image shows that picture. */
export class TextureCache {
  private readonly entries = new Map<string, Entry>();
  private readonly shownBy = new WeakMap<Image, Entry>();
  private readonly unused = new Set<Entry>();

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /** The texture of a picture. It is kept until `image` is destroyed or asks for another. */
  acquire(image: Image, picture: Picture): Phaser.Textures.Texture {
    const entry = this.entries.get(picture.key) ?? this.create(picture);
    if (this.shownBy.has(image)) this.release(image);
    else image.once('destroy', () => this.release(image));
    entry.users++;
    this.unused.delete(entry);
    this.shownBy.set(image, entry);
    return entry.texture;
  }

  /** Called once a frame, so that a texture can pass from one Image to another within a frame. */
  removeUnused(): void {
    if (!this.unused.size) return;
    for (const entry of this.unused) this.remove(entry);
  }

  destroy(): void {
    for (const entry of this.entries.values()) this.remove(entry);
  }

  private create(picture: Picture): Entry {
    // A CanvasTexture would keep a second copy of the pixels.
    const canvas = toCanvas(picture) as unknown as HTMLImageElement;
    const texture = this.textures.addImage(`input-system-kit-${textureCount++}`, canvas)!;
    if (picture.isCrisp) texture.setFilter(Runtime.Textures.FilterMode.NEAREST);
    const entry = { pictureKey: picture.key, texture, users: 0 };
    this.entries.set(picture.key, entry);
    return entry;
  }

  private release(image: Image): void {
    const entry = this.shownBy.get(image)!;
    if (--entry.users === 0) this.unused.add(entry);
  }

  private remove(entry: Entry): void {
    this.entries.delete(entry.pictureKey);
    this.unused.delete(entry);
    if (this.textures.exists(entry.texture.key)) this.textures.remove(entry.texture);
  }
}
