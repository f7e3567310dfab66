import Runtime from '../../phaser';
import { emptyRect, type Point } from '../../util/math';
import { locator } from '../../view/locator';
import { rootOf, type GameObject } from '../../view/objects';
import type { TopLayer } from '../../view/overlay';
import type { Stage } from '../../view/stage';
import type { Focused } from '../focus';

/** How the focus ring looks. Sizes are CSS pixels. */
export interface FocusRingStyle {
  /** @defaultValue 0xffd54a */
  color?: number;
  /** @defaultValue 3 */
  width?: number;
  /** The gap around the item. @defaultValue 5 */
  padding?: number;
  /** @defaultValue 10 */
  radius?: number;
}

interface Ring {
  graphics: Phaser.GameObjects.Graphics;
  width: number;
  height: number;
  style: FocusRingStyle;
}

const box = emptyRect();
const centre: Point = { x: 0, y: 0 };

/** Draws a ring around each focused item, while its player is using keys or a pad. */
export class FocusRings implements TopLayer {
  style: FocusRingStyle | false = {};
  private readonly rings: Ring[] = [];
  private readonly objects: GameObject[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly trees: Focused[],
  ) {
    stage.overlay.topLayers.push(this);
  }

  objectsToDraw(): GameObject[] {
    const { rings, trees, style } = this;
    for (let i = 0; i < rings.length; i++) rings[i].graphics.visible = false;
    for (let i = 0; i < trees.length && style; i++) {
      const { cursor, root } = trees[i];
      const object = cursor.item?.object as GameObject | undefined;
      const navigating = !!root.player || this.stage.pipeline.activity.navigating;
      if (!object?.scene || !navigating || !locator.at().bounds(object, box)) continue;
      centre.x = box.x + box.width / 2;
      centre.y = box.y + box.height / 2;
      if (!locator.at(centre).isClipped(object)) this.place(this.ring(i), object, style);
    }
    return this.objects;
  }

  private ring(index: number): Ring {
    while (this.rings.length <= index) {
      const graphics = new Runtime.GameObjects.Graphics(
        this.stage.game.scene.systemScene,
      ).setVisible(false);
      this.objects.push(graphics);
      this.rings.push({ graphics, width: -1, height: -1, style: {} });
    }
    return this.rings[index];
  }

  private place(ring: Ring, object: GameObject, style: FocusRingStyle): void {
    const { graphics } = ring;
    graphics.visible = true;
    graphics.x = box.x;
    graphics.y = box.y;
    graphics.alpha = rootOf(object).alpha;
    if (
      Math.abs(ring.width - box.width) + Math.abs(ring.height - box.height) < 0.1 &&
      ring.style === style
    )
      return;
    Object.assign(ring, { width: box.width, height: box.height, style });
    const { color = 0xffd54a, width = 3, padding = 5, radius = 10 } = style;
    const { pixelSize } = this.stage.viewport;
    const gap = padding * pixelSize;
    const corner = Math.min(radius * pixelSize, box.width / 2 + gap, box.height / 2 + gap);
    graphics.clear();
    // The dark edge keeps it visible on a light background.
    for (const [size, tint] of [
      [width + 2, 0x10141f],
      [width, color],
    ]) {
      graphics
        .lineStyle(size * pixelSize, tint)
        .strokeRoundedRect(-gap, -gap, box.width + 2 * gap, box.height + 2 * gap, corner);
    }
  }
}
