import type { Refusal } from '../core/pipeline/compiled-binding';
import { GAME_POINTERS, type Hearing, type Listener } from './hearing';
import { isRunning, isShown, type GameObject } from './objects';

const ABOVE_BLOCKERS: Listener = { aboveBlockers: true };
const BLOCKER_POINTERS: Listener = { aboveBlockers: true, player: 0 };

/**
 * Why pointers cannot work an object. An object in a menu works even while its scene is paused.
 * `byOwner` asks about the menu's own player, and not about pointers.
 */
export function objectRefusal(
  hearing: Hearing,
  object: GameObject,
  byOwner = false,
): Refusal | undefined {
  const { blockers } = hearing;
  if (!byOwner && hearing.isLocked('pointer', object.scene)) return 'locked';
  for (let i = 0; i < blockers.length; i++) {
    const reached = blockers[i].reaches?.(object, byOwner);
    if (reached !== undefined)
      return (
        hearing.refusal(byOwner ? ABOVE_BLOCKERS : BLOCKER_POINTERS) ??
        (reached ? undefined : 'blocked')
      );
  }
  return hearing.refusal(GAME_POINTERS) ?? (isRunning(object.scene) ? undefined : 'paused');
}

/** Whether an object can be both seen and worked. */
export const isOperable = (hearing: Hearing, object: GameObject, byOwner = false): boolean =>
  isShown(object) && !objectRefusal(hearing, object, byOwner);
