import { Runtime, isShown, locator } from '../../feature';
import type { GameInput, GameObject, TopLayer } from '../../feature';
import type { Affine } from '../../util/affine';
import { remove } from '../../util/list';
import { length, type Point } from '../../util/math';

const RETURN_TIME = 150;

/**
 * What follows the pointer, above every scene. It draws the item's own content a second time, so
 * it is a true likeness of anything and copies nothing. Previews are reused: when a drag ends,
 * one loses its listeners, and destroys whatever was added to it.
 */
export class DragPreview extends Runtime.GameObjects.Container {
  override type = 'DragPreview';

  override preDestroy(): void {
    empty(this);
    super.preDestroy();
  }
}

/** Gives the borrowed content back, and destroys what the game added. */
function empty(preview: DragPreview): void {
  for (const child of preview.list.filter((it) => it.parentContainer === preview)) child.destroy();
  preview.list = [];
  preview.setVisible(false).removeAllListeners();
}

/** A game's previews: those in use, those gliding back to their items, and the spare ones. */
export class PreviewPool implements TopLayer {
  private readonly shown: DragPreview[] = [];
  private readonly spare: DragPreview[] = [];
  private readonly returning: {
    preview: DragPreview;
    item: GameObject;
    from: Point;
    since: number;
  }[] = [];

  constructor(private readonly input: GameInput) {}

  /** A preview that draws `content`, at the size and angle that a transform gives it. */
  take(content: GameObject[], { a, b, c, d, x, y }: Affine): DragPreview {
    const spare = this.spare.pop();
    const preview = spare?.scene ? spare : new DragPreview(this.input.game.scene.systemScene);
    const scaleX = length(a, b);
    this.shown.push(preview);
    // Not through `add`: the content stays the item's.
    preview.list = [...content];
    preview.setPosition(x, y).setRotation(Math.atan2(b, a));
    return preview.setScale(scaleX, (a * d - b * c) / scaleX).setVisible(true);
  }

  recycle(preview: DragPreview): void {
    empty(preview);
    if (remove(this.shown, preview)) this.spare.push(preview);
  }

  /** Glides a preview back to its item, and then recycles it. */
  returnTo(preview: DragPreview, item: GameObject): void {
    const from = { x: preview.x, y: preview.y };
    this.returning.push({ preview, item, from, since: this.input.clock.now });
  }

  stopReturning(item: GameObject): void {
    const glide = this.returning.find((it) => it.item === item);
    if (glide && remove(this.returning, glide)) this.recycle(glide.preview);
  }

  update(): void {
    for (let i = this.returning.length - 1; i >= 0; i--) {
      const { preview, item, from, since } = this.returning[i];
      const left = Math.max(0, 1 - Math.abs(this.input.clock.now - since) / RETURN_TIME) ** 2;
      const { x, y } = locator.at().transform(item);
      preview.setPosition(x + (from.x - x) * left, y + (from.y - y) * left);
      if (!left || !isShown(item)) this.stopReturning(item);
    }
  }

  objectsToDraw(): DragPreview[] {
    return this.shown;
  }
}
