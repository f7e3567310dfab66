import { Extent, type Child } from './extent';

/** Phaser draws an object only if its `renderFlags` are exactly its own four. */
const CULLED = 16;
/** Allows for outlines and shadows, which lie outside an object's size. */
const MARGIN = 32;

const extent = new Extent();

/** Keeps what is far out of a window from being drawn, without touching `visible`. */
export class Cull {
  private readonly culled: (Child | undefined)[] = [];
  private count = 0;

  /** The window is given in the space of `list`. Lasts until `undo`. */
  outside(list: Child[], left: number, top: number, right: number, bottom: number): void {
    for (let i = 0; i < list.length; i++) {
      const child = list[i];
      if (!child.visible) continue;
      extent.of(child).leave(child);
      const apart =
        extent.right < left - MARGIN ||
        extent.left > right + MARGIN ||
        extent.bottom < top - MARGIN ||
        extent.top > bottom + MARGIN;
      if (apart && extent.certain) {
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
