import Runtime from '../phaser';

let serial = 0;

/** An Image that draws its own texture, so it needs no assets and is smooth on every renderer. */
export class Painting extends Runtime.GameObjects.Image {
  private key = '';

  constructor(scene: Phaser.Scene, x = 0, y = 0) {
    super(scene, x, y, '__DEFAULT');
    const { textures } = scene.sys;
    this.once('destroy', () => this.key && textures.remove(this.key));
  }

  /** Replaces the picture. `draw` works in game pixels, with 0, 0 at the centre. */
  paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): this {
    const { textures } = this.scene.sys;
    const old = this.key;
    this.key = `input-system-${serial++}`;
    // Even sizes keep the centre on a pixel boundary.
    const even = (size: number): number => 2 * Math.max(1, Math.ceil(size / 2));
    const texture = textures.createCanvas(this.key, even(width), even(height))!;
    texture.context.translate(texture.width / 2, texture.height / 2);
    draw(texture.context);
    texture.refresh();
    this.setTexture(this.key);
    if (old) textures.remove(old);
    return this;
  }
}
