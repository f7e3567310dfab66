import { emptyRect, newPoint, type Rect } from '../../util/math';
import { locator } from '../../view/locator';
import { rootOf, type GameObject } from '../../view/objects';
import type { TopLayer } from '../../view/overlay';
import { Painting } from '../../view/painting';
import type { Stage } from '../../view/stage';
import type { Focus, Focused } from '../focus';

/** How the focus ring looks. Sizes are CSS pixels. */
export interface FocusRingStyle {
  /** @defaultValue 0xffd54a */
  color?: number;
  /** @defaultValue 3 */
  width?: number;
  /** The gap around the item. @defaultValue 6 */
  padding?: number;
  /** @defaultValue 8 */
  radius?: number;
}

/** A ring around more game pixels than this is painted smaller, and stretched. */
const MAX_SIZE = 2000;

const box = emptyRect();
const centre = newPoint();

const differs = (a: Rect, b: Rect): boolean =>
  Math.abs(a.width - b.width) + Math.abs(a.height - b.height) > 0.5;

/** One ring. It is a picture, since a Graphics is triangulated again on every frame. */
class Ring extends Painting {
  /** The size of box that it was painted for, and of the one on the last frame. */
  private readonly painted = emptyRect();
  private readonly last = emptyRect();
  private around: GameObject | undefined;
  private look: FocusRingStyle | undefined;
  private unit = 0;

  surround(object: GameObject, style: FocusRingStyle, unit: number): void {
    const { painted, last } = this;
    // While an item grows or pulses, the ring is only stretched.
    const settled = object !== this.around || !differs(last, box);
    last.width = box.width;
    last.height = box.height;
    this.around = object;
    if (style !== this.look || unit !== this.unit || (settled && differs(painted, box)))
      this.repaint(style, unit);
    this.scaleX = 1 + (box.width - Math.min(painted.width, MAX_SIZE)) / this.width;
    this.scaleY = 1 + (box.height - Math.min(painted.height, MAX_SIZE)) / this.height;
    this.x = centre.x;
    this.y = centre.y;
    this.alpha = rootOf(object).alpha;
    this.visible = true;
  }

  private repaint(style: FocusRingStyle, unit: number): void {
    const { color = 0xffd54a, width = 3, padding = 6, radius = 8 } = style;
    const [w, h] = [box.width, box.height].map((it) => Math.min(it, MAX_SIZE) + 2 * padding * unit);
    const corner = Math.max(0, Math.min(radius * unit, w / 2, h / 2));
    const margin = (width + 16) * unit;
    const css = `#${color.toString(16).padStart(6, '0')}`;
    Object.assign(this.painted, box);
    this.look = style;
    this.unit = unit;
    this.paint(w + margin, h + margin, (context) => {
      context.moveTo(0, -h / 2);
      context.arcTo(w / 2, -h / 2, w / 2, 0, corner);
      context.arcTo(w / 2, h / 2, 0, h / 2, corner);
      context.arcTo(-w / 2, h / 2, -w / 2, 0, corner);
      context.arcTo(-w / 2, -h / 2, 0, -h / 2, corner);
      context.closePath();
      // A glow for dark backgrounds, and a dark edge for light ones.
      context.shadowColor = `${css}99`;
      context.shadowBlur = 7 * unit;
      context.strokeStyle = '#10141f';
      context.lineWidth = (width + 2) * unit;
      context.stroke();
      context.shadowBlur = 0;
      // The glow must not tint the item.
      context.globalCompositeOperation = 'destination-out';
      context.fill();
      context.globalCompositeOperation = 'source-over';
      context.stroke();
      context.strokeStyle = css;
      context.lineWidth = width * unit;
      context.stroke();
    });
  }
}

/** Draws a ring around each focused item, while its player is using keys or a pad. */
export class FocusRings implements TopLayer {
  style: FocusRingStyle | false = {};
  private readonly rings: Ring[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly focus: Focus,
  ) {
    stage.overlay.topLayers.push(this);
  }

  objectsToDraw(): GameObject[] {
    const { rings, style, stage } = this;
    const { trees } = this.focus;
    let count = 0;
    for (let i = 0; i < trees.length && style; i++) {
      const object = trees[i].cursor.item?.object as GameObject | undefined;
      if (!object?.scene || !this.isInUse(trees[i]) || !locator.at().bounds(object, box)) continue;
      centre.x = box.x + box.width / 2;
      centre.y = box.y + box.height / 2;
      if (locator.at(centre).isClipped(object)) continue;
      // A game with large pixels cannot draw a finer line.
      const unit = Math.max(stage.viewport.pixelSize, 0.5);
      (rings[count++] ??= new Ring(stage.game.scene.systemScene)).surround(object, style, unit);
    }
    while (count < rings.length) rings[count++].visible = false;
    return rings;
  }

  private isInUse(tree: Focused): boolean {
    const { focus } = this;
    const { navigating, lastUsed } = this.stage.pipeline.activity;
    // Only player 0 has pointers.
    if (tree.player) return true;
    return navigating && (focus.treeOf(0) === tree || focus.treeOf(lastUsed?.player) === tree);
  }
}
