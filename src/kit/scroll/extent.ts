type GameObject = Phaser.GameObjects.GameObject;

/** What is read from a child. Each kind of GameObject has only some of it. */
export type Child = GameObject &
  Phaser.GameObjects.Components.Transform &
  Phaser.GameObjects.Components.Visible & {
    width?: number;
    height?: number;
    displayOriginX?: number;
    displayOriginY?: number;
    list?: Child[];
  };

/** Scratch space for each level of nesting. */
const levels: Extent[] = [];

/** How far an object reaches, by its edges. */
export class Extent {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** False if some part has no size, as with Graphics, and so may be drawn anywhere. */
  certain = true;

  /** Measures an object in its own space: by its size, or else by its visible children. */
  of(object: Child, level = 0): this {
    const { width = 0, height = 0, list } = object;
    this.left = -(object.displayOriginX ?? 0);
    this.top = -(object.displayOriginY ?? 0);
    this.right = this.left + width;
    this.bottom = this.top + height;
    this.certain = !!(width || list);
    if (width || !list) return this;

    const inner = (levels[level] ??= new Extent());
    let first = true;
    for (let i = 0; i < list.length; i++) {
      if (!list[i].visible) continue;
      inner.of(list[i], level + 1).leave(list[i]);
      this.left = first ? inner.left : Math.min(this.left, inner.left);
      this.top = first ? inner.top : Math.min(this.top, inner.top);
      this.right = first ? inner.right : Math.max(this.right, inner.right);
      this.bottom = first ? inner.bottom : Math.max(this.bottom, inner.bottom);
      this.certain &&= inner.certain;
      first = false;
    }
    return this;
  }

  /** Goes from an object's space up into its parent's. */
  leave({ x = 0, y = 0, rotation, scaleX = 1, scaleY = 1 }: Child): this {
    const sin = rotation ? Math.sin(rotation) : 0;
    const cos = rotation ? Math.cos(rotation) : 1;
    const midX = ((this.left + this.right) / 2) * scaleX;
    const midY = ((this.top + this.bottom) / 2) * scaleY;
    const halfX = ((this.right - this.left) / 2) * scaleX;
    const halfY = ((this.bottom - this.top) / 2) * scaleY;
    const reachX = Math.abs(halfX * cos) + Math.abs(halfY * sin);
    const reachY = Math.abs(halfX * sin) + Math.abs(halfY * cos);
    this.left = x + midX * cos - midY * sin - reachX;
    this.top = y + midX * sin + midY * cos - reachY;
    this.right = this.left + 2 * reachX;
    this.bottom = this.top + 2 * reachY;
    return this;
  }
}
