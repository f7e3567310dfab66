import Runtime from '../../phaser';
import type { Affine } from '../../util/affine';
import { length, type Point } from '../../util/math';
import type { GameObject } from '../../view/objects';

const RETURN_TIME = 150;

/**
 * What follows the pointer, above every scene. It draws the item's own content a second time, so
 * it is a true likeness of anything and copies nothing. Previews are reused, and lose their
 * listeners when a drag ends.
 */
export class DragPreview extends Runtime.GameObjects.Container {
  private returning: { from: Point; to: Point; since: number } | undefined;

  /** @internal */
  constructor(scene: Phaser.Scene) {
    super(scene);
    this.type = 'DragPreview';
    this.exclusive = false;
    this.stow();
  }

  /** Takes on the content's look, at the size and angle that it has in the view. @internal */
  show(content: GameObject[], { a, b, c, d, x, y }: Affine): void {
    const scaleX = length(a, b);
    this.list = content;
    this.setPosition(x, y)
      .setRotation(Math.atan2(b, a))
      .setScale(scaleX, (a * d - b * c) / scaleX);
    this.setAlpha(1).setVisible(true).setActive(true);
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
    this.list = [];
    this.setVisible(false).setActive(false).removeAllListeners();
  }
}
