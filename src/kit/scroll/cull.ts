import { emptyRect } from '../../util/math';
import { localBounds, toParent } from '../../phaser/bounds';
import type { Visual } from '../../phaser/objects';

/** Phaser draws an object only if its `renderFlags` are exactly its own four. */
const CULLED = 16;
/** Allows for outlines and shadows, which lie outside an object's size. */
const MARGIN = 32;

const box = emptyRect();

/** False if some part has no size, as with Graphics, and so may be drawn anywhere. */
const isSized = ({ visible, width, list }: Visual): boolean =>
  !visible || !!width || !!list?.every(isSized);

/** Keeps what is far out of a window from being drawn, without touching `visible`. */
export class Cull {
  private readonly culled: (Visual | undefined)[] = [];
  private count = 0;

  /** The window is given in the space of `list`. Lasts until `undo`. */
  outside(list: Visual[], left: number, top: number, right: number, bottom: number): void {
    for (let i = 0; i < list.length; i++) {
      const child = list[i];
      if (!child.visible) continue;
      toParent(localBounds(child, box), child);
      const apart =
        box.x + box.width < left - MARGIN ||
        box.x > right + MARGIN ||
        box.y + box.height < top - MARGIN ||
        box.y > bottom + MARGIN;
      if (apart && isSized(child)) {
        child.renderFlags |= CULLED;
        this.culled[this.count++] = child;
      } else if (child.list && !child.rotation && child.scaleX === 1 && child.scaleY === 1) {
        this.outside(child.list, left - child.x, top - child.y, right - child.x, bottom - child.y);
      }
    }
  }

  undo(): void {
    while (this.count) {
      this.culled[--this.count]!.renderFlags &= ~CULLED;
      this.culled[this.count] = undefined;
    }
  }
}
