import { attempt } from '../../util/callbacks';
import { newPoint, type Point } from '../../util/math';
import type { ActionDefinition } from '../actions/definition';
import { applyDeadZone } from '../actions/modifiers';
import type { ActiveBinding } from './compiled-binding';

const part = newPoint();

/**
 * Merges what reached an action into one value. Each direction takes its strongest push, so two
 * keys for "up" are no faster than one, and by default opposites cancel. Relative controls add on top.
 */
export function merge(
  definition: ActionDefinition,
  active: ActiveBinding[],
  injected: Point | undefined,
  out: Point,
): void {
  const isButton = definition.shape === 'button';
  let left = 0;
  let right = 0;
  let up = 0;
  let down = 0;
  let relativeX = 0;
  let relativeY = 0;
  let square = false;
  // The push that wins on each axis, if opposites do not cancel. `active` is in order of arrival.
  let winnerX = 0;
  let winnerY = 0;
  const { opposite } = definition.options;

  for (let i = injected ? -1 : 0; i < active.length; i++) {
    if (i < 0) {
      part.x = injected!.x;
      part.y = injected!.y;
    } else {
      const { carrier, binding } = active[i];
      const { direction } = binding.combination;
      part.x = carrier.x;
      part.y = carrier.y;
      if (isButton) {
        part.x = Math.min(1, Math.sqrt(part.x * part.x + part.y * part.y)) || 1;
        part.y = 0;
      } else if (carrier.control.relative) {
        relativeX += part.x;
        relativeY += part.y;
        continue;
      } else if (carrier.device.usesDeadZone) applyDeadZone(part, definition.deadZone);
      if (direction) {
        part.y = part.x * direction[1];
        part.x *= direction[0];
      }
      square ||= carrier.device.square;
    }
    left = Math.max(left, -part.x);
    right = Math.max(right, part.x);
    up = Math.max(up, -part.y);
    down = Math.max(down, part.y);
    if (opposite === 'last' || (opposite === 'first' && !winnerX)) winnerX = part.x || winnerX;
    if (opposite === 'last' || (opposite === 'first' && !winnerY)) winnerY = part.y || winnerY;
  }

  const x = (winnerX < 0 ? 0 : right) - (winnerX > 0 ? 0 : left);
  const y = (winnerY < 0 ? 0 : down) - (winnerY > 0 ? 0 : up);
  const shrink = square ? 1 : Math.max(1, Math.sqrt(x * x + y * y));
  out.x = x / shrink + relativeX;
  out.y = y / shrink + relativeY;
  const { modifiers } = definition;
  for (let i = 0; i < modifiers.length && (out.x || out.y); i++) attempt(modifiers[i], out);
}
