import { type Camera, type GameObject } from '../objects';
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

/** Hides the DOMElements that pass a test, for this frame. Call it once Phaser has shown and placed them. */
export function hideDomElements(
  { domContainer }: Phaser.Game,
  test: (element: GameObject) => boolean,
): void {
  for (let node = domContainer?.firstElementChild; node; node = node.nextElementSibling) {
    const element = domElementOf(node);
    if (element && test(element)) (node as HTMLElement).style.display = 'none';
  }
}
