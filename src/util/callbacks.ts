/** Any eventemitter3 emitter: ours, or a Phaser GameObject. */
export interface Emitter {
  listenerCount(event: never): number;
}

interface Listener {
  fn(payload: unknown): void;
  context: unknown;
  once: boolean;
}

interface EmitterInternals {
  _events: Record<string, Listener | Listener[] | undefined>;
  removeListener(event: string, fn: unknown, context: unknown, once: boolean): void;
}

/** Reports an error as uncaught without unwinding the caller. */
export function reportUncaught(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** Runs a game's callback. One that throws is reported, and gives `undefined`. */
export function attempt<A, R>(callback: ((argument: A) => R) | undefined, argument?: A): R | void {
  try {
    return callback?.(argument as A);
  } catch (error) {
    reportUncaught(error);
  }
}

function notify(emitter: EmitterInternals, event: string, to: Listener, payload: unknown): void {
  if (to.once) emitter.removeListener(event, to.fn, to.context, true);
  try {
    to.fn.call(to.context, payload);
  } catch (error) {
    reportUncaught(error);
  }
}

/**
 * Like `emit`, but a listener that throws cannot keep the event from the others.
 * eventemitter3's public `listeners` drops contexts and allocates, so this reads its table.
 */
export function emitSafely(emitter: Emitter, event: string, payload?: unknown): void {
  const internals = emitter as unknown as EmitterInternals;
  const listeners = internals._events[event];
  if (Array.isArray(listeners)) {
    for (let i = 0, count = listeners.length; i < count; i++) {
      notify(internals, event, listeners[i], payload);
    }
  } else if (listeners) notify(internals, event, listeners, payload);
}
