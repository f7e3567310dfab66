import type { BindingsProblem, Report } from './problem';
import { UNDECLARED, reader } from './readings';
import type { Saved } from './saved-format';

/** Tells the game about each problem with an entry once, and about the others each time. */
export class ProblemLog {
  /** Problems with the text or the storage. Those with entries are in their readings. */
  private readonly notes = new Map<string, BindingsProblem>();
  private readonly told = new Set<string>();

  constructor(private readonly report: Report) {}

  readonly note: Report = (problem) => {
    this.notes.set(problem.message, problem);
    this.tell(problem);
  };

  /** A map that is not declared may yet be, by a later scene, so that is no news. */
  check(saved: Saved): void {
    for (const { as, problem } of [...saved.entries.values()].map(reader())) {
      if (problem && as !== UNDECLARED) this.tell(problem);
    }
  }

  list(saved: Saved): BindingsProblem[] {
    return [...this.notes.values(), ...problemsIn(saved)];
  }

  forget(): void {
    this.notes.clear();
    this.told.clear();
  }

  private tell(problem: BindingsProblem): void {
    if (problem.entry === undefined || !this.told.has(problem.message)) this.report(problem);
    this.told.add(problem.message);
  }
}

export const problemsIn = (saved: Saved): BindingsProblem[] =>
  [...saved.entries.values()].map(reader()).flatMap(({ problem }) => problem ?? []);
