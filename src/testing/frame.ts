import type { Camera, GameObject, Visual } from '../phaser/objects';
import { preRender } from '../phaser/patches/camera-state';

function listAsDrawn(camera: Camera, objects: GameObject[]): void {
  for (const object of objects) {
    if (!object.willRender(camera)) continue;
    camera.renderList.push(object);
    listAsDrawn(camera, (object as Visual).list ?? []);
  }
}

/** Runs one frame without drawing it. */
export function runFrame(game: Phaser.Game, time: number, delta: number): void {
  Object.assign(game.loop, { now: time, time, delta, frame: game.loop.frame + 1 });
  game.headlessStep(time, delta);
  // Drawing is where cameras follow their targets, and Phaser learns which object is on top.
  for (const { sys } of game.scene.scenes) {
    sys.displayList.depthSort();
    for (const camera of sys.cameras.cameras) {
      preRender(camera);
      listAsDrawn(camera, sys.displayList.list);
    }
  }
}
