/** Something in saved bindings that could not be read or written. Nothing stored is lost by it. */
export interface BindingsProblem {
  /** Such as `onFoot.jump`. Absent when the problem is with the whole. */
  readonly entry?: string;
  /** Names the entry and the cause. */
  readonly message: string;
}

export const problemWith = (entry: string | undefined, cause: unknown): BindingsProblem => ({
  entry,
  message: `Saved bindings${entry ? `, "${entry}"` : ''}: ${(cause as Error).message ?? cause}`,
});
