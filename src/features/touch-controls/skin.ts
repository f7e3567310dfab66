import Runtime from '../../phaser/runtime';
import { emptyRect, type Point } from '../../util/math';
import { localBounds } from '../../phaser/bounds';
import type { GameObject, Visual } from '../../phaser/objects';
import { Painting } from '../../phaser/painting';
import type { Draw } from './look';

/** A texture key, or any GameObject. It is centred, and scaled to fit if it has a size. */
export type Skin = string | GameObject;

/** A base, a thumb or a button's face: the game's skin, or else the default look. */
export class Part {
  readonly object: Visual;
  private size = '';

  constructor(
    scene: Phaser.Scene,
    private readonly skin: Skin | undefined,
    private readonly draw: Draw,
  ) {
    if (typeof skin === 'string' && !scene.sys.textures.exists(skin)) {
      throw new Error(`There is no texture "${skin}". Load it before making the control.`);
    }
    const object =
      typeof skin === 'string'
        ? new Runtime.GameObjects.Image(scene, 0, 0, skin)
        : (skin ?? new Painting(scene));
    (object as Partial<Phaser.GameObjects.Image>).setOrigin?.(0.5);
    this.object = Object.assign(object as Visual, { x: 0, y: 0 });
  }

  /** The default look is drawn again at its exact size, so that it is never stretched. */
  fit(radius: Point): void {
    const { object, size } = this;
    const { x, y } = radius;
    if (size === (this.size = `${x} ${y}`)) return;
    if (!this.skin) {
      const painting = object as GameObject as Painting;
      painting.paint(2 * x + 2, 2 * y + 2, (context) => this.draw(context, radius));
      return;
    }
    const { width, height } = localBounds(object, emptyRect());
    if (!width || !height) return;
    // Only an ellipse may change a skin's proportions.
    const longest = x === y ? Math.max(width, height) : 0;
    object.scaleX = (2 * x) / (longest || width);
    object.scaleY = (2 * y) / (longest || height);
  }
}
