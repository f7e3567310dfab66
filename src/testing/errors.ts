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

/** Whether one of the test's own `error` listeners prevents the default. */
function isExpected(error: unknown): boolean {
  const event = new ErrorEvent('error', { error, message: `${error}`, cancelable: true });
  let prevented = false;
  // While it is there, Jest's and Vitest's own listeners keep out of it.
  const last = (): void => {
    prevented = event.defaultPrevented;
    event.preventDefault();
  };
  window.addEventListener('error', last);
  window.dispatchEvent(event);
  window.removeEventListener('error', last);
  return prevented;
}

/**
 * The plugin throws a callback's error from a microtask, which Vitest puts down to no test. This
 * also keeps such errors, to be thrown again from within the test.
 */
export function keepCallbackErrors(kept: unknown[]): () => void {
  const enqueue = queueMicrotask;
  const value = (task: () => void): void =>
    enqueue(() => {
      try {
        task();
      } catch (error) {
        if (isExpected(error)) return;
        kept.push(error);
        throw error;
      }
    });
  return override(globalThis, 'queueMicrotask', { value, writable: true });
}
