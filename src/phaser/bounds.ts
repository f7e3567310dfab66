import { Affine, IDENTITY } from '../util/affine';
import { emptyRect, type Rect } from '../util/math';
import type { GameObject, Visual } from './objects';

/** Replaces `rect` with the upright box around it under a transform. */
export function transformRect(rect: Rect, { a, b, c, d, x, y }: Affine): Rect {
  const { width, height } = rect;
  const left = a * rect.x + c * rect.y + x + Math.min(0, a * width) + Math.min(0, c * height);
  rect.y = b * rect.x + d * rect.y + y + Math.min(0, b * width) + Math.min(0, d * height);
  rect.x = left;
  rect.width = Math.abs(a * width) + Math.abs(c * height);
  rect.height = Math.abs(b * width) + Math.abs(d * height);
  return rect;
}

const placement = new Affine();

/** Takes a box from an object's space up into its parent's. */
export const toParent = (rect: Rect, object: GameObject): Rect =>
  transformRect(rect, placement.copy(IDENTITY).enter(object as Visual));

/** Scratch space for each level of nesting. */
const levels: Rect[] = [];

/** An object's box in its own space: its size, or else its hit area, or else its children's box. */
export function localBounds(target: GameObject, out: Rect, level = 0): Rect {
  const { list, width } = target as Visual;
  if (list && !width && !target.input) return childBounds(list, out, level);
  return ownBounds(target as Visual, out).width || !list ? out : childBounds(list, out, level);
}

function ownBounds(object: Visual, out: Rect): Rect {
  // Phaser does not update a DOMElement's display origin when its size changes.
  if (object.type === 'DOMElement')
    (object as GameObject as Phaser.GameObjects.DOMElement).updateDisplayOrigin();
  const { width, height } = object;
  const area = width
    ? undefined
    : (object.input?.hitArea as Partial<Phaser.Geom.Circle & Rect> | undefined);
  out.x = (area?.left ?? 0) - (object.displayOriginX ?? 0);
  out.y = (area?.top ?? 0) - (object.displayOriginY ?? 0);
  out.width = width || (area?.width ?? area?.diameter ?? 0);
  out.height = height || (area?.height ?? area?.diameter ?? 0);
  return out;
}

function childBounds(list: Visual[], out: Rect, level: number): Rect {
  const rect = (levels[level] ??= emptyRect());
  out.x = out.y = out.width = out.height = 0;
  for (let i = 0; i < list.length; i++) {
    if (!list[i].visible || !localBounds(list[i], rect, level + 1).width) continue;
    toParent(rect, list[i]);
    const first = out.width ? out : rect;
    const right = Math.max(first.x + first.width, rect.x + rect.width);
    const bottom = Math.max(first.y + first.height, rect.y + rect.height);
    out.x = Math.min(first.x, rect.x);
    out.y = Math.min(first.y, rect.y);
    out.width = right - out.x;
    out.height = bottom - out.y;
  }
  return out;
}
