import { Runtime, isShown, locator } from '../../feature';
import type { GameInput, GameObject, TopLayer } from '../../feature';
import { Affine, IDENTITY } from '../../util/affine';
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

/** Writes the transform that undoes another. */
export function invert(space: Affine, out: Affine): Affine {
  const { a, b, c, d } = space;
  const determinant = a * d - b * c;
  out.a = d / determinant;
  out.b = -b / determinant;
  out.c = -c / determinant;
  out.d = a / determinant;
  space.invert(IDENTITY, out);
  return out;
}

/** Gives a preview the position, size and angle that a transform describes. */
function place(preview: DragPreview, { a, b, c, d, x, y }: Affine): DragPreview {
  const scaleX = length(a, b);
  preview.setPosition(x, y).setRotation(Math.atan2(b, a));
  return preview.setScale(scaleX, (a * d - b * c) / scaleX);
}

/** Dims objects. The function returned undoes it, except where the game has since set an alpha. */
export function dim(objects: readonly { alpha: number }[], share: number): () => void {
  const before = objects.map((it) => it.alpha);
  for (const object of objects) object.alpha *= share;
  const dimmed = objects.map((it) => it.alpha);
  return () =>
    objects.forEach((it, i) => {
      if (it.alpha === dimmed[i]) it.alpha = before[i];
    });
}

/** A preview on its way back to its items, the first of which leads. */
interface Glide {
  preview: DragPreview;
  items: readonly GameObject[];
  from: Point;
  since: number;
  undim(): void;
}

/** A game's previews: those in use, those gliding back to their items, and the spare ones. */
export class PreviewPool implements TopLayer {
  private readonly shown: DragPreview[] = [];
  private readonly spare: DragPreview[] = [];
  private readonly glides: Glide[] = [];

  constructor(private readonly input: GameInput) {}

  /** A preview that draws `content`, placed in the view by a transform. */
  take(content: GameObject[], transform: Affine): DragPreview {
    const spare = this.spare.pop();
    const preview = spare?.scene ? spare : new DragPreview(this.input.game.scene.systemScene);
    this.shown.push(preview);
    // Not through `add`: the content stays the item's.
    preview.list = [...content];
    return place(preview, transform).setVisible(true);
  }

  /** Adds another item's content to a preview, where a transform places it in the view. */
  addFollower(preview: DragPreview, content: GameObject[], transform: Affine): void {
    const follower = place(new DragPreview(preview.scene), transform);
    const toPreview = invert(new Affine().enter(preview), new Affine());
    preview.add(place(follower, toPreview.enter(follower)));
    follower.list = [...content];
  }

  recycle(preview: DragPreview): void {
    empty(preview);
    if (remove(this.shown, preview)) this.spare.push(preview);
  }

  /** Glides a preview back, and then recycles it. Items that were unseen stay so until then, so that only one shows. */
  returnTo(preview: DragPreview, items: Phaser.GameObjects.Container[], alphaShare: number): void {
    const from = { x: preview.x, y: preview.y };
    const undim = dim(items, alphaShare ? 1 : 0);
    this.glides.push({ preview, items, from, since: this.input.clock.now, undim });
  }

  stopReturning(item: GameObject): void {
    const glide = this.glides.find(({ items }) => items.includes(item));
    if (!glide) return;
    remove(this.glides, glide);
    glide.undim();
    this.recycle(glide.preview);
  }

  update(): void {
    for (let i = this.glides.length - 1; i >= 0; i--) {
      const { preview, items, from, since } = this.glides[i];
      const left = Math.max(0, 1 - Math.abs(this.input.clock.now - since) / RETURN_TIME) ** 2;
      const { x, y } = locator.at().transform(items[0]);
      preview.setPosition(x + (from.x - x) * left, y + (from.y - y) * left);
      if (!left || !isShown(items[0])) this.stopReturning(items[0]);
    }
  }

  objectsToDraw(): DragPreview[] {
    return this.shown;
  }
}
