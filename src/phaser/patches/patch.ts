type Method = (...args: never[]) => unknown;

/** Wraps one object's method, leaving its class alone. Returns the function that undoes this. */
export function patch<T extends object, K extends keyof T>(
  target: T,
  name: K,
  wrap: (original: T[K]) => T[K],
): () => void {
  const original = target[name];
  target[name] = wrap((original as Method).bind(target) as T[K]);
  return () => void (target[name] = original);
}
