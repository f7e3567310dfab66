import { Affine, IDENTITY } from '../../util/affine';
import { emptyRect, newPoint, type Point } from '../../util/math';
import { localBounds, transformRect } from '../../phaser/bounds';
import { locator } from '../../phaser/locator';
import { nudgeInside } from './landing';
import type { DragArea } from './drag-area';
import type { DragPreview } from './drag-preview';
import type { DragItemOptions } from './item-options';

const box = emptyRect();
const inside = emptyRect();
const point = newPoint();
const transform = new Affine();

/** How a preview is held: it is the point that the preview follows. */
export class Grip implements Point {
  x = 0;
  y = 0;
  /** From this point to the preview's origin. */
  private readonly reach = newPoint();

  constructor(
    private readonly preview: DragPreview,
    grabbed: Point | undefined,
    { pivot, offset }: DragItemOptions,
  ) {
    const { x = 0.5, y = 0.5 } = pivot ?? {};
    localBounds(preview, box);
    box.x += box.width * x;
    box.y += box.height * y;
    const held =
      grabbed && !pivot ? grabbed : transform.copy(IDENTITY).enter(preview).apply(box, point);
    this.x = held.x;
    this.y = held.y;
    this.reach.x = preview.x - held.x + (offset?.x ?? 0);
    this.reach.y = preview.y - held.y + (offset?.y ?? 0);
  }

  /** Goes as near to a point as the fence allows, and says whether that was any movement. */
  moveTo(to: Point, fence: DragArea | undefined): boolean {
    const { preview, reach, x, y } = this;
    preview.x = to.x + reach.x;
    preview.y = to.y + reach.y;
    this.x = to.x;
    this.y = to.y;
    if (fence) this.confine(fence);
    return Math.abs(x - this.x) + Math.abs(y - this.y) > 1e-6;
  }

  /** Works in the area's own space, so that a rotated area confines as it looks. */
  private confine(fence: DragArea): void {
    const { preview } = this;
    const space = locator.at().transform(fence);
    const { a, b, c, d } = space;
    const determinant = a * d - b * c;
    transform.a = d / determinant;
    transform.b = -b / determinant;
    transform.c = -c / determinant;
    transform.d = a / determinant;
    space.invert(IDENTITY, transform);
    transformRect(localBounds(preview, box), transform.enter(preview));
    nudgeInside(box, localBounds(fence, inside), point);
    this.x += a * point.x + c * point.y;
    this.y += b * point.x + d * point.y;
    preview.x = this.x + this.reach.x;
    preview.y = this.y + this.reach.y;
  }
}
