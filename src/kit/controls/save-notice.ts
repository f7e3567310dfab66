import type { ActionMap, BindingsProblem } from 'phaser-input-system';
import type { Context } from '../context';

/**
 * Gives the warning to show about saved bindings, or nothing. It reads the list of problems, since
 * a listener for them would silence the developer's warning in the console.
 */
export function saveNotice(kit: Context, maps: readonly ActionMap[] = []): () => string {
  const { bindings } = kit.inputSystem;
  const ids = maps.flatMap(({ actions }) =>
    Object.values(actions).map(({ id }) => id.toLowerCase()),
  );
  const matters = ({ entry }: BindingsProblem): boolean =>
    !entry || ids.some((id) => `.${entry.toLowerCase()}`.endsWith(`.${id}`));
  // A failed save stays on the list after a later one has worked, and was no failure to read.
  const known = bindings.problems;
  return () => {
    if (bindings.unsaved) return kit.strings.saveFailed;
    return known.some(matters) && bindings.problems.some(matters) ? kit.strings.loadFailed : '';
  };
}
