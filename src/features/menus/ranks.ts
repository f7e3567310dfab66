import type { ScreenBinding } from './screen-binding';
import type { ScreenNode } from './screen-node';

/** Ranks, in the order that a press is offered. The game's handles come below them all. */
const SYSTEM = 4e12;
const HOLD = 3e12;
const PERSISTENT = 2e12;
const SCREENS = 1e12;

/** Each screen has three ranks: from the lowest, navigation, its Back and its other bindings. */
export const navigationRank = (node: ScreenNode, order: ScreenNode[]): number =>
  SCREENS + 3 * (order.length - order.indexOf(node));

/** `order` is the active screens, in routing order. */
export function bindingRank({ node, closes, options }: ScreenBinding, order: ScreenNode[]): number {
  const place = node ? navigationRank(node, order) + (closes ? 1 : 2) : PERSISTENT;
  return options.system ? SYSTEM : options.hold ? HOLD + place / 4 : place;
}
