import { clamp, type Point, type Rect } from '../util/math';
import { topFirst, type GameObject } from './objects';

const hitsIn = (scene: Phaser.Scene, { x, y }: Point): GameObject[] =>
  scene.input?.isActive() ? [...scene.input.hitTestPointer({ x, y } as Phaser.Input.Pointer)] : [];

/** The interactive objects that Phaser would give a press at a point to, the top one first. */
export function interactivesAt(game: Phaser.Game, point: Point): GameObject[] {
  const hits = game.scene.scenes.flatMap((scene) => hitsIn(scene, point)).sort(topFirst);
  return hits.filter(
    ({ scene }, i) =>
      (scene === hits[0].scene || !game.input.globalTopOnly) &&
      (scene !== hits[i - 1]?.scene || !scene.input.topOnly),
  );
}

/** Whether the game would do something about a press on this interactive object. */
const isClickable = (object: GameObject): boolean =>
  object.input!.draggable ||
  ['down', 'up'].some(
    (end) =>
      object.listenerCount(`pointer${end}`) || object.scene.input.listenerCount(`gameobject${end}`),
  );

/** Whether it can be hit all over the part of `area` that is in view. */
function isBackground(object: GameObject, area?: Rect): boolean {
  const { scene } = object;
  const { width, height } = scene.sys.scale;
  const box = area ?? { x: 0, y: 0, width, height };
  return [0, 1, 2, 3].every((corner) => {
    const x = clamp(box.x + box.width * (corner & 1), 1, width - 1);
    const y = clamp(box.y + box.height * (corner >> 1), 1, height - 1);
    return hitsIn(scene, { x, y }).includes(object);
  });
}

/** The first of these that takes a press, and is no background to `area`. @defaultValue the view */
export const clickableIn = (hits: GameObject[], area?: Rect): GameObject | undefined =>
  hits.find((it) => isClickable(it) && !isBackground(it, area));
