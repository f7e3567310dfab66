import { emptyRect, newPoint } from '../../util/math';
import { locator } from '../../phaser/locator';
import type { GameObject } from '../../phaser/objects';
import type { TopLayer } from '../../phaser/screen-space';
import type { Stage } from '../../phaser/stage';
import type { Focus, Focused } from './focus';
import { Ring, type FocusRingStyle } from './focus-ring';

const box = emptyRect();
const centre = newPoint();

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
      (rings[count++] ??= new Ring(stage.game.scene.systemScene)).surround(
        object,
        box,
        style,
        unit,
      );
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
