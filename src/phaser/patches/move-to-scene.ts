import { remove } from '../../util/list';
import { subtree, type GameObject } from '../objects';

type InputLists = {
  _list: GameObject[];
  _pendingInsertion: GameObject[];
  _draggable: GameObject[];
};

/** Phaser has no call for this: an object's place in each list belongs to its scene. */
export function moveToScene(root: GameObject, scene: Phaser.Scene): void {
  const { updateList } = root.scene.sys;
  root.parentContainer?.remove(root);
  root.removeFromDisplayList();
  for (const object of subtree(root)) {
    const from = object.scene.input as unknown as InputLists | undefined;
    const to = scene.input as unknown as InputLists;
    for (const list of ['_list', '_pendingInsertion', '_draggable'] as const) {
      if (from && remove(from[list], object)) to[list].push(object);
    }
    object.removeFromUpdateList();
    object.scene = scene;
    object.addToUpdateList();
  }
  // Until it has caught up, the old list would destroy them when its scene stops.
  updateList.update();
}
