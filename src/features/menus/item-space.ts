import { locator } from '../../phaser/locator';
import { closest, isShown, parentOf, type GameObject, type Visual } from '../../phaser/objects';
import type { ItemSpace } from './item-search';

const isEnabled = (object: GameObject): boolean => object.active && object.input?.enabled !== false;
const clips = (object: Visual): boolean => !!object.clipsInput;

/** Where GameObjects are, for focus. */
export const itemSpace: ItemSpace = {
  isUsable: (object: GameObject) => isEnabled(object) && isShown(object),
  begin: () => void locator.at(),
  bounds: (object: GameObject, out) => isEnabled(object) && locator.bounds(object, out),
  regionOf: (object: GameObject) => closest(parentOf(object), clips),
};
