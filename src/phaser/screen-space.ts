import { remove } from '../util/list';
import {
  PINNED,
  closest,
  isPinned,
  parentOf,
  rootOf,
  wasRemoved,
  type Camera,
  type GameObject,
  type Visual,
} from './objects';
import { fadeOf } from './patches/camera-state';
import { allowDomChildren, hideDomElements } from './patches/dom-elements';
import { drawWith, hitPinnedFirst } from './patches/fixed-camera';
import Runtime from './runtime';

/** Something drawn above every scene. */
export interface TopLayer {
  /** Called just before drawing, when the frame's movement is over. */
  objectsToDraw(): readonly GameObject[];
}

/** Sorts `objects` into the order of the display list. `places` saves searching that list on each frame. */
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

const isHidden = (object: Visual): boolean => !object.visible || !object.alpha;

function isDrawn({ sys: { settings } }: Phaser.Scene): boolean {
  const { LOADING, SLEEPING } = Runtime.Scenes;
  return settings.visible && settings.status >= LOADING && settings.status < SLEEPING;
}

/**
 * Pinned objects stay in their scene, but its cameras skip them. One fixed camera draws them after
 * the rest of that scene, and hit-tests them first.
 */
export class ScreenSpace {
  readonly topLayers: TopLayer[] = [];
  /** Pinned objects that are drawn with another scene's, and that scene. */
  readonly guests = new Map<GameObject, Phaser.Scene>();
  /** Pinned objects that came after their scene's current fade began. */
  private readonly unfaded = new WeakMap<Camera, WeakSet<GameObject>>();
  private readonly camera: Camera = new Runtime.Cameras.Scene2D.Camera(0, 0, 1, 1);
  /** Each scene's pinned objects, in the order that they are drawn. */
  private readonly scenes = new Map<Phaser.Scene, { objects: Visual[]; detach(): void }>();
  private readonly visible: GameObject[] = [];
  /** The scene that is drawn last, and so draws the top layers. */
  private topScene: Phaser.Scene | undefined;

  constructor(private readonly game: Phaser.Game) {
    this.camera.roundPixels = game.config.roundPixels;
    game.events.on('prerender', this.findTopScene, this);
  }

  /** Puts an object in screen space for as long as it is not inside a container. */
  pin(object: GameObject): void {
    const { scene } = object;
    const { objects, detach } = this.scenes.get(scene) ?? this.attach(scene);
    if (objects.includes(object as Visual)) return;
    objects.push(object as Visual);
    object.cameraFilter = PINNED;
    this.skipCurrentFade(object);
    if (this.game.domContainer) allowDomChildren(object, this.camera);
    object.once('destroy', () => {
      remove(objects, object as Visual);
      this.guests.delete(object);
      if (!objects.length) detach();
    });
  }

  skipCurrentFade(object: GameObject): void {
    const { unfaded } = this;
    const camera = object.scene.sys.cameras.main;
    const fade = camera?.fadeEffect;
    // What a scene makes in `create` fades in with it, whichever call comes first.
    if (
      !fade ||
      !(fade.direction ? fade.isRunning || fade.isComplete : fade.isRunning && fade.progress)
    )
      return;
    if (!unfaded.has(camera)) {
      const reset = (): unknown => unfaded.set(camera, new WeakSet());
      camera.on('camerafadeoutstart', reset).on('camerafadeinstart', reset);
      reset();
    }
    unfaded.get(camera)!.add(object);
  }

  /** How much of a pinned object shows through the fade of its scene's main camera, from 0 to 1. */
  brightnessOf(object: GameObject): number {
    return this.fadesWithScene(object) ? 1 - fadeOf(object.scene.sys.cameras.main) : 1;
  }

  fadesWithScene(object: GameObject): boolean {
    const { sys } = object.scene;
    const camera = sys.cameras.main;
    const fade = camera?.fadeEffect;
    if (!fade || !(fade.isRunning || fade.isComplete)) return false;
    const { width, height } = this.game.scale;
    const isExempt =
      // One half of a split screen does not fade what both share.
      camera.width * camera.height < 0.75 * width * height ||
      // A paused scene may never finish fading in.
      (!fade.direction && sys.isPaused() && !fade.progress) ||
      this.unfaded.get(camera)?.has(object);
    return !isExempt;
  }

  private attach(scene: Phaser.Scene): { objects: Visual[]; detach(): void } {
    const { events, displayList } = scene.sys;
    const objects: Visual[] = [];
    const places: number[] = [];
    const prepare = (): void => arrange(objects, places, displayList.list);
    const draw = (): void => this.drawPinned(scene, objects);
    events.on('prerender', prepare).on('render', draw);
    // The top layers must be drawn after this, so they subscribe again.
    this.setTopScene(undefined);
    const unpatch = scene.input && hitPinnedFirst(scene, this.camera);
    const detach = (): void => {
      events.off('prerender', prepare).off('render', draw);
      unpatch?.();
      this.scenes.delete(scene);
    };
    this.scenes.set(scene, { objects, detach });
    return { objects, detach };
  }

  private findTopScene(): void {
    const { scenes } = this.game.scene;
    let index = scenes.length - 1;
    while (index >= 0 && !isDrawn(scenes[index])) index--;
    this.setTopScene(scenes[index]);
  }

  private setTopScene(scene: Phaser.Scene | undefined): void {
    if (scene === this.topScene) return;
    this.topScene?.sys?.events?.off('render', this.drawTopLayers, this);
    this.topScene = scene;
    scene?.sys.events.on('render', this.drawTopLayers, this);
  }

  /** Phaser hides a DOMElement with its parent, but leaves it as it was if that parent is not drawn at all. */
  private readonly wasSkipped = (element: GameObject): boolean =>
    !!closest(parentOf(element), isHidden) ||
    (isPinned(element) && (wasRemoved(element) || !this.brightnessOf(rootOf(element))));

  private drawTopLayers(): void {
    const { game, topLayers } = this;
    hideDomElements(game, this.wasSkipped);
    for (let i = 0; i < topLayers.length; i++)
      this.draw(game.scene.systemScene, topLayers[i].objectsToDraw());
  }

  /** Neighbours that are equally bright are drawn together. */
  private drawPinned(scene: Phaser.Scene, own: Visual[]): void {
    const { guests } = this;
    let objects = own;
    if (guests.size) {
      const visiting = [...guests.keys()].filter((it) => guests.get(it) === scene) as Visual[];
      objects = [...own.filter((it) => !guests.has(it)), ...visiting];
      objects.sort((a, b) => a.depth - b.depth);
    }
    for (let from = 0, to = 0; from < objects.length; from = to) {
      const brightness = this.brightnessOf(objects[from]);
      while (++to < objects.length && this.brightnessOf(objects[to]) === brightness);
      this.camera.alpha = brightness;
      if (brightness) this.draw(scene, objects, from, to);
    }
    this.camera.alpha = 1;
  }

  private draw(
    scene: Phaser.Scene,
    objects: readonly GameObject[],
    from = 0,
    to = objects.length,
  ): void {
    const { camera, visible } = this;
    let count = 0;
    for (let i = from; i < to; i++) {
      const object = objects[i];
      if (object.parentContainer || !object.willRender(camera)) continue;
      // What the top layers draw is on no display list.
      if (scene === this.game.scene.systemScene || !wasRemoved(object)) visible[count++] = object;
    }
    if (!count) return;
    while (visible.length > count) visible.pop();
    const { width, height } = this.game.scale;
    if (camera.width !== width || camera.height !== height) camera.setSize(width, height);
    drawWith(camera, scene, visible);
  }
}
