import { closest, parentOf, type Camera, type GameObject } from '../objects';
import { patch } from './patch';

/**
 * A DOMElement calls its parent's `willRender` with no camera. That throws if the parent has a
 * camera filter, as all pinned objects do.
 */
export function allowDomChildren(object: GameObject, camera: Camera): void {
  patch(object, 'willRender', (willRender) => (given) => willRender(given ?? camera));
}

/** Phaser hides a DOMElement with its parent, but not with the containers around that parent. */
export function hideNestedDomElements({ domContainer }: Phaser.Game): void {
  for (let node = domContainer?.firstElementChild; node; node = node.nextElementSibling) {
    const { phaser: element, style } = node as HTMLElement & { phaser?: GameObject };
    if (element && closest(parentOf(element), isHidden)) style.display = 'none';
  }
}

const isHidden = (object: { visible: boolean; alpha: number }): boolean =>
  !object.visible || !object.alpha;
