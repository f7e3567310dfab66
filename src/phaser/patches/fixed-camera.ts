import { isPinned, topFirst, type Camera, type GameObject } from '../objects';
import { preRender } from './camera-state';
import { patch } from './patch';

type Renderer = { render(scene: Phaser.Scene, children: GameObject[], camera: Camera): void };
type InputPlugin = Phaser.Input.InputPlugin & Record<'_list' | '_tempZones', GameObject[]>;

/** Draws objects with a camera that is in no scene's list. Phaser has no public call for this. */
export function drawWith(camera: Camera, scene: Phaser.Scene, objects: GameObject[]): void {
  camera.scene = scene;
  preRender(camera);
  (scene.sys.game.renderer as unknown as Renderer).render(scene, objects, camera);
  // Phaser would sort hits by this list, which only knows the last scene drawn.
  camera.renderList.length = 0;
}

/** Makes a scene hit-test its pinned objects first, with that camera. Returns the function that undoes this. */
export function hitPinnedFirst(scene: Phaser.Scene, camera: Camera): () => void {
  const input = scene.input as InputPlugin;
  return patch(input, 'hitTestPointer', (next) => (pointer) => {
    const pinned = input._list.filter(isPinned);
    const hits: GameObject[] = pinned.length
      ? input.manager.hitTest(pointer, pinned, camera, [])
      : pinned;
    if (!hits.length) return next(pointer);
    pointer.camera = camera;
    input._tempZones.push(...hits.filter((it) => it.input!.dropZone));
    return hits.sort(topFirst);
  });
}
