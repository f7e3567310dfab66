import { emptyRect } from '../../util/math';
import { localBounds, toParent } from '../../phaser/bounds';
import { isWithin, parentOf, type GameObject } from '../../phaser/objects';
import { domElementOf } from '../../phaser/patches/dom-elements';

const box = emptyRect();

/** Cuts DOM elements off at the edges of a scroll view. They are not on the canvas, so no mask does. */
export class DomClip {
  private readonly clipped = new Set<HTMLElement>();

  constructor(private readonly content: GameObject) {}

  /** Call once the content is drawn, which is when Phaser shows and places its DOM elements. */
  update(): void {
    const { content, clipped } = this;
    const first = content.scene.game.domContainer?.firstElementChild;
    if (!first && !clipped.size) return;
    for (const node of clipped) {
      const element = domElementOf(node);
      if (element && isWithin(element, content)) continue;
      node.style.clipPath = '';
      clipped.delete(node);
    }
    for (
      let node = first as HTMLElement | null;
      node;
      node = node.nextElementSibling as HTMLElement | null
    ) {
      const element = domElementOf(node);
      if (!element || !isWithin(element, content)) continue;
      clipped.add(node);
      clip(element, node.style);
    }
  }
}

function clip(element: GameObject, style: CSSStyleDeclaration): void {
  // The share of the element that is cut off on each side, by any scroll view that it is in.
  let [top, right, bottom, left] = [0, 0, 0, 0];
  localBounds(element, box);
  for (let it = element, parent = parentOf(it); parent; it = parent, parent = parentOf(it)) {
    toParent(box, it);
    if (!parent.clipsInput) continue;
    const [reachX, reachY] = [parent.width! / 2, parent.height! / 2];
    top = Math.max(top, (-reachY - box.y) / box.height);
    right = Math.max(right, (box.x + box.width - reachX) / box.width);
    bottom = Math.max(bottom, (box.y + box.height - reachY) / box.height);
    left = Math.max(left, (-reachX - box.x) / box.width);
  }
  // An uncut side reaches outwards, to keep the outline that the browser draws around a field.
  const sides = [top, right, bottom, left].map((it) => (it > 0 ? `${100 * it}%` : '-8px'));
  style.clipPath = `inset(${sides.join(' ')})`;
  if (top + bottom >= 1 || left + right >= 1) style.display = 'none';
}
