import Runtime from './runtime';

let serial = 0;

/** Even sizes keep the centre on a pixel boundary. */
const even = (size: number): number => 2 * Math.max(1, Math.ceil(size / 2));

/** An Image that draws its own texture, so it needs no assets and is smooth on every renderer. */
export class Painting extends Runtime.GameObjects.Image {
  #texture: Phaser.Textures.CanvasTexture | undefined;

  constructor(scene: Phaser.Scene, x = 0, y = 0) {
    super(scene, x, y, '__DEFAULT');
    const { textures } = scene.sys;
    this.once('destroy', () => this.#texture && textures.remove(this.#texture));
  }

  /** Replaces the picture. `draw` works in game pixels, with 0, 0 at the centre. */
  paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): this {
    const { textures } = this.scene.sys;
    const [across, down] = [even(width), even(height)];
    const old = this.#texture;
    const fits = old?.width === across && old.height === down;
    const picture = fits ? old : textures.createCanvas(`input-system-${serial++}`, across, down)!;
    // Setting a canvas's size clears it, and all of its context's settings.
    if (fits) picture.canvas.width = across;
    picture.context.translate(across / 2, down / 2);
    draw(picture.context);
    this.#texture = picture.refresh();
    this.setTexture(picture.key);
    if (old && !fits) textures.remove(old);
    return this;
  }
}
