import { closest, parentOf, type Camera, type GameObject } from '../objects';
import { patch } from './patch';

/**
 * A DOMElement calls its parent's `willRender` with no camera. That throws if the parent has a
 * camera filter, as all pinned objects do.
 */
export function allowDomChildren(object: GameObject, camera: Camera): void {
  patch(object, 'willRender', (willRender) => (given) => willRender(given ?? camera));
}

/** The DOMElement that a child of the game's DOM container belongs to. */
export const domElementOf = (node: Element & { phaser?: GameObject }): GameObject | undefined =>
  node.phaser;

/** Phaser hides a DOMElement with its parent, but not with the containers around that parent. */
export function hideNestedDomElements({ domContainer }: Phaser.Game): void {
  for (let node = domContainer?.firstElementChild; node; node = node.nextElementSibling) {
    const element = domElementOf(node);
    if (element && closest(parentOf(element), isHidden))
      (node as HTMLElement).style.display = 'none';
  }
}

const isHidden = (object: { visible: boolean; alpha: number }): boolean =>
  !object.visible || !object.alpha;
