import Runtime from './runtime';
import { remove } from '../util/list';
import { patch } from './patches/patch';
import { allowDomChildren, hideNestedDomElements } from './patches/dom-elements';
import { PINNED, isPinned, topFirst, type Camera, type GameObject, type Visual } from './objects';

type Renderer = { render(scene: Phaser.Scene, children: GameObject[], camera: Camera): void };

type InputPlugin = Phaser.Input.InputPlugin & Record<'_list' | '_tempZones', GameObject[]>;

/** One scene's objects in screen space, in the order that they are drawn. */
interface Pinned {
  objects: Visual[];
  detach(): void;
}

/** Keeps `objects` in the order of the display list. `places` saves searching that on each frame. */
function arrange(objects: Visual[], places: number[], list: GameObject[]): void {
  for (let i = 0; i < objects.length; i++) {
    const object = objects[i];
    object.cameraFilter = object.parentContainer ? 0 : PINNED;
    const listed = (object.displayList?.list === list ? object : object.displayList) as GameObject;
    if (!listed) places[i] = list.length;
    else if (list[places[i]] !== listed) places[i] = list.indexOf(listed);
    for (let j = i; j > 0 && places[j] < places[j - 1]; j--) {
      objects.splice(j - 1, 2, objects[j], objects[j - 1]);
      places.splice(j - 1, 2, places[j], places[j - 1]);
    }
  }
}

/** Something drawn above every scene. */
export interface TopLayer {
  /** Called just before drawing, when the frame's movement is over. */
  objectsToDraw(): readonly GameObject[];
}

/**
 * Screen space. Pinned objects stay in their scene, but its cameras skip them: one fixed camera
 * draws them after the rest of that scene, and hit-tests them first.
 */
export class Overlay {
  readonly camera: Camera = new Runtime.Cameras.Scene2D.Camera(0, 0, 1, 1);
  readonly topLayers: TopLayer[] = [];
  private readonly scenes = new Map<Phaser.Scene, Pinned>();
  private readonly visible: GameObject[] = [];

  constructor(private readonly game: Phaser.Game) {
    this.camera.roundPixels = game.config.roundPixels;
    patch(game.scene, 'render', (render) => (renderer) => {
      render(renderer);
      hideNestedDomElements(game);
      for (let i = 0; i < this.topLayers.length; i++) {
        this.draw(game.scene.systemScene, this.topLayers[i].objectsToDraw());
      }
    });
  }

  /** Puts an object in screen space for as long as it is not inside a container. */
  pin(object: GameObject): void {
    const { scene } = object;
    const { objects, detach } = this.scenes.get(scene) ?? this.attach(scene);
    if (objects.includes(object as Visual)) return;
    objects.push(object as Visual);
    object.cameraFilter = PINNED;
    allowDomChildren(object, this.camera);
    object.once('destroy', () => {
      remove(objects, object as Visual);
      if (!objects.length) detach();
    });
  }

  private attach(scene: Phaser.Scene): Pinned {
    const { events, displayList } = scene.sys;
    const { input } = scene;
    const objects: Visual[] = [];
    const places: number[] = [];
    const prepare = (): void => arrange(objects, places, displayList.list);
    const draw = (): void => this.draw(scene, objects);
    events.on('prerender', prepare).on('render', draw);
    const unpatch =
      input &&
      patch(
        input,
        'hitTestPointer',
        (hitTest) => (pointer) => this.hitTest(input as InputPlugin, pointer) ?? hitTest(pointer),
      );
    const detach = (): void => {
      events.off('prerender', prepare).off('render', draw);
      unpatch?.();
      this.scenes.delete(scene);
    };
    this.scenes.set(scene, { objects, detach });
    return { objects, detach };
  }

  private hitTest(input: InputPlugin, pointer: Phaser.Input.Pointer): GameObject[] | undefined {
    const pinned = input._list.filter(isPinned);
    const hits: GameObject[] = pinned.length
      ? input.manager.hitTest(pointer, pinned, this.camera, [])
      : pinned;
    if (!hits.length) return;
    pointer.camera = this.camera;
    input._tempZones.push(...hits.filter((it) => it.input!.dropZone));
    return hits.sort(topFirst);
  }

  private draw(scene: Phaser.Scene, objects: readonly GameObject[]): void {
    const { camera, visible, game } = this;
    let count = 0;
    for (let i = 0; i < objects.length; i++) {
      if (!objects[i].parentContainer && objects[i].willRender(camera))
        visible[count++] = objects[i];
    }
    if (!count) return;
    while (visible.length > count) visible.pop();
    const { width, height } = game.scale;
    if (camera.width !== width || camera.height !== height) camera.setSize(width, height);
    camera.scene = scene;
    (camera as unknown as { preRender(): void }).preRender();
    (game.renderer as unknown as Renderer).render(scene, visible, camera);
    // Phaser would sort hits by this list, which only knows the last scene drawn.
    camera.renderList.length = 0;
  }
}
