import { reportUncaught } from '../../util/callbacks';

/** An entry in the private listener table of eventemitter3, which Phaser's emitters are. */
interface Subscription {
  fn(payload: unknown): void;
  context: unknown;
  once: boolean;
}

/**
 * Emits an event on a GameObject. A listener that throws is reported as uncaught, and the others
 * still get the event. The public `listeners()` cannot do this, since it drops their contexts.
 */
export function emitSafely(
  object: Phaser.Events.EventEmitter,
  event: string,
  payload?: unknown,
): void {
  const found = (object as unknown as { _events: Record<string, Subscription | Subscription[]> })
    ._events[event];
  if (!Array.isArray(found)) return found && notify(object, event, found, payload);
  for (let i = 0, count = found.length; i < count; i++) notify(object, event, found[i], payload);
}

function notify(
  object: Phaser.Events.EventEmitter,
  event: string,
  { fn, context, once }: Subscription,
  payload: unknown,
): void {
  if (once) object.removeListener(event, fn, context, true);
  try {
    fn.call(context, payload);
  } catch (error) {
    reportUncaught(error);
  }
}
