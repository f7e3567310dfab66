import { localBounds, locator, transformRect, type GameObject } from '../../feature';
import { Affine, IDENTITY, type Placed } from '../../util/affine';
import { emptyRect, newPoint, type Point } from '../../util/math';
import type { DragItemOptions } from './drag-objects';
import { invert } from './drag-preview';
import { nudgeInside } from './drop';

const box = emptyRect();
const inside = emptyRect();
const point = newPoint();
const transform = new Affine();

/** The point by which a preview is held, and which it follows. */
export class DragAnchor implements Point {
  x = 0;
  y = 0;
  private readonly toOrigin = newPoint();

  constructor(
    private readonly preview: GameObject & Placed,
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
    this.toOrigin.x = preview.x - held.x + (offset?.x ?? 0);
    this.toOrigin.y = preview.y - held.y + (offset?.y ?? 0);
  }

  /** Goes as near to a point as `bounds` allows. Returns whether it moved. */
  moveTo(to: Point, bounds: GameObject | undefined): boolean {
    const { preview, toOrigin, x, y } = this;
    preview.x = to.x + toOrigin.x;
    preview.y = to.y + toOrigin.y;
    this.x = to.x;
    this.y = to.y;
    if (bounds) this.confine(bounds);
    return Math.abs(x - this.x) + Math.abs(y - this.y) > 1e-6;
  }

  /** Works in the area's own space, so that a rotated area confines as it looks. */
  private confine(bounds: GameObject): void {
    const { preview } = this;
    const space = locator.at().transform(bounds);
    const { a, b, c, d } = space;
    invert(space, transform);
    transformRect(localBounds(preview, box), transform.enter(preview));
    nudgeInside(box, localBounds(bounds, inside), point);
    this.x += a * point.x + c * point.y;
    this.y += b * point.x + d * point.y;
    preview.x = this.x + this.toOrigin.x;
    preview.y = this.y + this.toOrigin.y;
  }
}
