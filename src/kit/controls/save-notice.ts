import type { Context } from '../context';

/**
 * Gives the warning to show about saved bindings, or nothing. It reads the list of problems, since
 * a listener for them would silence the developer's warning in the console.
 */
export function saveNotice({ inputSystem: { bindings }, strings }: Context): () => string {
  const known = bindings.problems.length;
  return () => {
    if (bindings.problems.length > known) return strings.saveFailed;
    return known ? strings.loadFailed : '';
  };
}
