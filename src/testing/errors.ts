import { override } from './dom';

/** Takes the page's uncaught errors, until the function returned is called. */
export function catchUncaught(take: (error: unknown) => void): () => void {
  const listener = (event: ErrorEvent): void => {
    event.preventDefault();
    take(event.error ?? new Error(event.message));
  };
  window.addEventListener('error', listener);
  let listening = true;
  return () => {
    // Jest counts these calls to know whether to report errors itself.
    if (listening) window.removeEventListener('error', listener);
    listening = false;
  };
}

/**
 * The plugin reports a callback's error from a microtask, which Vitest puts down to no test. This
 * makes it the window's `error` event everywhere, and keeps it unless a listener prevents that.
 */
export function keepCallbackErrors(kept: unknown[]): () => void {
  const enqueue = queueMicrotask;
  const value = (task: () => void): void =>
    enqueue(() => {
      try {
        task();
      } catch (error) {
        const event = new ErrorEvent('error', { error, message: `${error}`, cancelable: true });
        if (window.dispatchEvent(event)) kept.push(error);
      }
    });
  return override(globalThis, 'queueMicrotask', { value, writable: true });
}
