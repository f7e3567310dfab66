import type { GameObject } from '../../feature';
import type { Picker, PickerOptions } from './api';
import { FocusItem } from './focus-item';
import type { Menus } from './menus';
import { ScreenNode, nodeAround } from './screen-node';

/** A picker is a screen with no GameObject, so navigation, the ring and Back work as in any menu. */
export function createPicker<T extends GameObject>(
  menus: Menus,
  { origin, title, choices, onPick, onCancel }: PickerOptions<T>,
): Picker<T> {
  const { focus, tree } = menus;
  const parent = nodeAround(origin) ?? focus.of()?.node;
  const node = new ScreenNode(
    { title: () => title, parentNode: () => parent, presence: () => 'running', changed() {} },
    { back: true },
  );
  node.trapsFocus = true;
  menus.addScreen(node, parent?.cancelLabel ?? 'Cancel', onCancel);
  for (const { object, ...options } of choices)
    focus.add(new FocusItem(focus, node, object, onPick, options));
  return {
    get focused() {
      const item = focus.of(node.player);
      return item?.node === node ? (item.object as T) : undefined;
    },
    player: parent?.player,
    open: () => tree.activate(node, false),
    close: () => menus.removeScreen(node),
  };
}
