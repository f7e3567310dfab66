import type { GameObject, Visual } from '../../phaser/objects';
import type { Stage } from '../../phaser/stage';
import { FocusItem, type Confirm, type ItemOptions } from './focus-item';
import type { ScreenNode } from './screen-node';
import { ItemTarget } from './item-target';
import { Screens, nodeAround } from './menus';

const items = new WeakMap<GameObject, FocusItem<GameObject>>();

/** Makes an object an item of a screen, in place of any item that it was, until it is destroyed. */
export function addItem<T extends GameObject>(
  stage: Stage,
  node: ScreenNode,
  object: T,
  onConfirm: ((how: Confirm) => void) | undefined,
  options: ItemOptions = {},
): FocusItem<T> {
  items.get(object)?.remove();
  const screens = stage.service(Screens);
  const item = new FocusItem(screens.router.focus, node, object, onConfirm, { ...options });
  const untarget = stage.targets.add(object, new ItemTarget(screens, item));
  item.onRemove = (): void => {
    untarget();
    items.delete(object);
    object.off('destroy', item.remove, item);
  };
  object.once('destroy', item.remove, item);
  items.set(object, item);
  screens.router.focus.add(item);
  return item;
}

/** Makes items of an object, and of those inside it, that are focusable by nature. */
export function addNaturalItems(stage: Stage, node: ScreenNode, object: GameObject): void {
  if (object.type === 'DragItem' && nodeAround(object) === node) {
    const old = items.get(object);
    if (old?.node !== node)
      addItem(stage, node, object, old?.onConfirm, old?.options).focusedAt ||= old?.focusedAt ?? 0;
  }
  (object as Visual).list?.forEach((child) => addNaturalItems(stage, node, child));
}
