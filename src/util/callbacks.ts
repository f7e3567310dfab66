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

/** A value, or a function that gives it. */
export const read = <T>(source: T | (() => T)): T =>
  typeof source === 'function' ? (source as () => T)() : source;
