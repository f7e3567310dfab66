import type { Binding } from '../../core/actions/binding';
import type { ActionDefinition } from '../../core/actions/definition';
import { Overrides } from './overrides';
import type { Report } from './problem';
import { ProblemLog } from './problem-log';
import type { Saved } from './saved-format';

/** Holds the overrides that are in force in one game, and says when they change. */
export class BindingStore {
  /** Goes up with each change. */
  revision = 0;
  /** The player's own, or a sandbox's. */
  overrides: Overrides;
  private readonly own: Overrides;

  constructor(
    private readonly onChange: () => void,
    private readonly report: Report,
  ) {
    this.overrides = this.own = new Overrides(new ProblemLog(report));
  }

  /** The same list for as long as it does not change. */
  current(definition: ActionDefinition): readonly Binding[] {
    return this.overrides.bindings(definition);
  }

  useStorage(key: string): void {
    if (this.own.useStorage(key)) this.changed();
  }

  edit(change: (overrides: Overrides) => void): void {
    if (this.overrides.edit(() => change(this.overrides))) this.changed();
  }

  /** Puts what `read` gives in force, away from storage, until the function returned is called. */
  sandbox(read: (report: Report) => Saved): () => void {
    const sandbox = new Overrides(new ProblemLog(this.report));
    sandbox.replace(read(sandbox.problems.note));
    this.overrides = sandbox;
    this.changed();
    return () => {
      if (this.overrides === sandbox) this.overrides = this.own;
      this.changed();
    };
  }

  private changed(): void {
    this.revision++;
    this.onChange();
  }
}
