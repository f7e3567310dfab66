import { problemWith, type BindingsProblem } from './problem';
import { Saved, readSaved, writeSaved } from './saved-format';

/**
 * Saved bindings in `localStorage`. Text that cannot be read stays where it is, for a newer game
 * or a person to read, and changes go to a second key beside it.
 */
export class Storage {
  private writeKey: string | undefined;
  private lastSeen: string | null | undefined;

  constructor(
    readonly key: string,
    private readonly report: (problem: BindingsProblem) => void,
  ) {}

  /** What is stored, unless that is nothing or has not changed since it was last seen. */
  load(): Saved | undefined {
    try {
      if (this.writeKey && localStorage.getItem(this.writeKey) === this.lastSeen) return;
      for (let key = this.key; ; key += ':fallback') {
        const text = (this.lastSeen = localStorage.getItem(key));
        this.writeKey = key;
        if (text === null) return;
        try {
          return text.trim() ? readSaved(text, this.report) : new Saved();
        } catch (error) {
          this.report(
            problemWith(undefined, `${(error as Error).message} "${key}" is left as it is.`),
          );
        }
      }
    } catch (error) {
      this.writeKey = undefined;
      return this.fail('read', error);
    }
  }

  save(saved: Saved): void {
    // What could not be looked at must not be written over.
    if (!this.writeKey) return;
    try {
      const text = writeSaved(saved);
      localStorage.setItem(this.writeKey, text);
      this.lastSeen = text;
    } catch (error) {
      this.fail('written', error);
    }
  }

  private fail(verb: string, error: unknown): undefined {
    const cause = `localStorage could not be ${verb} (${error}), so changes last until reload.`;
    this.report(problemWith(undefined, cause));
  }
}
