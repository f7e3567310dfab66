type Method = (...args: unknown[]) => unknown;

/**
 * Wraps one object's method, and leaves its class alone. Returns the function that undoes this. If
 * another plugin has wrapped the method since, that wrapper stays, and ours only passes calls on.
 */
export function patch<T extends object, K extends keyof T>(
  target: T,
  name: K,
  wrap: (next: T[K]) => T[K],
): () => void {
  const own = Object.hasOwn(target, name) ? (target[name] as Method) : undefined;
  // Looked up on each call, in case another plugin patches the class later.
  const next: Method = (...args) =>
    (own ?? Object.getPrototypeOf(target)[name]).apply(target, args);
  let current = wrap(next as T[K]) as Method;
  const wrapper = ((...args) => current(...args)) as Method as T[K];
  target[name] = wrapper;
  return () => {
    current = next;
    if (target[name] !== wrapper) return;
    if (own) target[name] = own as T[K];
    else delete target[name];
  };
}
