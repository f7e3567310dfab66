import Runtime from '../phaser';
import { remove } from '../util/list';
import { patch } from '../util/patch';
import { PINNED, isPinned, topFirst, type Camera, type GameObject, type Visual } from './objects';

type Renderer = { render(scene: Phaser.Scene, children: GameObject[], camera: Camera): void };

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
  private readonly scenes = new Map<Phaser.Scene, { objects: Visual[]; detach(): void }>();
  private readonly visible: GameObject[] = [];

  constructor(private readonly game: Phaser.Game) {
    this.camera.roundPixels = game.config.roundPixels;
    patch(game.scene, 'render', (render) => (renderer) => {
      render(renderer);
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
    object.once('destroy', () => {
      remove(objects, object as Visual);
      if (!objects.length) detach();
    });
  }

  private attach(scene: Phaser.Scene): { objects: Visual[]; detach(): void } {
    const { events, input } = scene.sys as Phaser.Scenes.Systems & {
      input?: Phaser.Input.InputPlugin;
    };
    const objects: Visual[] = [];
    const prepare = (): void => {
      for (let i = 0; i < objects.length; i++) {
        objects[i].cameraFilter = objects[i].parentContainer ? 0 : PINNED;
        if (i && objects[i].depth < objects[i - 1].depth) objects.sort((a, b) => a.depth - b.depth);
      }
    };
    const draw = (): void => this.draw(scene, objects);
    events.on('prerender', prepare).on('render', draw);
    const unpatch =
      input &&
      patch(
        input,
        'hitTestPointer',
        (hitTest) => (pointer) => this.hitTest(input, pointer) ?? hitTest(pointer),
      );
    const detach = (): void => {
      events.off('prerender', prepare).off('render', draw);
      unpatch?.();
      this.scenes.delete(scene);
    };
    this.scenes.set(scene, { objects, detach });
    return { objects, detach };
  }

  private hitTest(
    input: Phaser.Input.InputPlugin,
    pointer: Phaser.Input.Pointer,
  ): GameObject[] | undefined {
    const pinned = (input as unknown as { _list: GameObject[] })._list.filter(isPinned);
    const hits: GameObject[] = pinned.length
      ? input.manager.hitTest(pointer, pinned, this.camera, [])
      : pinned;
    if (!hits.length) return;
    pointer.camera = this.camera;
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
    visible.length = count;
    const { width, height } = game.scale;
    if (camera.width !== width || camera.height !== height) camera.setSize(width, height);
    camera.scene = scene;
    (camera as unknown as { preRender(): void }).preRender();
    (game.renderer as unknown as Renderer).render(scene, visible, camera);
    // Phaser would sort hits by this list, which only knows the last scene drawn.
    camera.renderList.length = 0;
  }
}
