import type { Visual } from '../../phaser/objects';
import { ClippedContainer } from '../../phaser/patches/clipped-container';
import { Cull } from './cull';
import { DomClip } from './dom-clip';

/** A scroll view's content. It skips the children that are far out of view, and cuts off DOM elements too. */
export class Pane extends ClippedContainer {
  private readonly cull = new Cull();
  private readonly domClip = new DomClip(this);

  protected beforeDraw(): void {
    const { width, height } = this.parentContainer;
    const left = -width / 2 - this.x;
    const top = -height / 2 - this.y;
    this.cull.outside(this.list as Visual[], left, top, left + width, top + height);
  }

  protected afterDraw(): void {
    this.cull.undo();
    this.domClip.update();
  }
}
