/** Something in saved bindings that could not be read or written. Nothing stored is lost by it. */
export interface BindingsProblem {
  /** Such as `onFoot.jump`. Absent when the problem is with the whole. */
  readonly entry?: string;
  /** Names the entry and the cause. */
  readonly message: string;
}

export type Report = (problem: BindingsProblem) => void;

/** An entry's name, from its place in the text. */
export const nameOf = (path: string[]): string => path.slice(+(path.length > 1)).join('.');

export function problemWith(cause: unknown, path?: string[]): BindingsProblem {
  const entry = path && nameOf(path);
  const where = path ? `, "${entry!.slice(0, 80)}"` : '';
  return { entry, message: `Saved bindings${where}: ${(cause as Error).message ?? cause}` };
}
