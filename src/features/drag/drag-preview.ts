import Runtime from '../../phaser/runtime';
import type { Affine } from '../../util/affine';
import { length, type Point } from '../../util/math';
import type { GameObject } from '../../phaser/objects';

const RETURN_TIME = 150;

/**
 * What follows the pointer, above every scene. It draws the item's own content a second time, so
 * it is a true likeness of anything and copies nothing. Previews are reused: when a drag ends,
 * one loses its listeners, and destroys whatever was added to it.
 */
export class DragPreview extends Runtime.GameObjects.Container {
  /** @internal */
  inUse = false;
  private returning: { from: Point; to: Point; since: number } | undefined;

  /** @internal */
  constructor(scene: Phaser.Scene) {
    super(scene);
    this.type = 'DragPreview';
    this.stow();
  }

  /** Takes on the content's look, at the size and angle that it has in the view. @internal */
  show(content: GameObject[], { a, b, c, d, x, y }: Affine, alpha: number): void {
    const scaleX = length(a, b);
    this.inUse = true;
    // Not through `add`: the content stays the item's.
    this.list = [...content];
    this.setPosition(x, y)
      .setRotation(Math.atan2(b, a))
      .setScale(scaleX, (a * d - b * c) / scaleX);
    this.setAlpha(alpha).setVisible(true);
  }

  /** @internal */
  returnTo({ x, y }: Point, now: number): void {
    this.returning = { from: { x: this.x, y: this.y }, to: { x, y }, since: now };
  }

  /** Moves it on its way back. False once it has arrived. @internal */
  glide(now: number): boolean {
    const { from, to, since } = this.returning!;
    const left = Math.max(0, 1 - Math.abs(now - since) / RETURN_TIME) ** 2;
    this.setPosition(to.x + (from.x - to.x) * left, to.y + (from.y - to.y) * left);
    return left > 0;
  }

  /** @internal */
  stow(): void {
    const added = this.list.filter((child) => child.parentContainer === this);
    for (const child of added) child.destroy();
    this.list = [];
    this.inUse = false;
    this.setVisible(false).removeAllListeners();
  }

  /** @internal */
  override preDestroy(): void {
    this.stow();
    super.preDestroy();
  }
}
