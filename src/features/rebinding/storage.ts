import { problemWith, readSaved, writeSaved, type Report, type Saved } from './saved-format';

/**
 * Saved bindings in `localStorage`. Text that cannot be read stays where it is, for a newer game
 * or a person to read, and changes go to a second key beside it.
 */
export class Storage {
  private writeKey: string | undefined;
  private lastSeen: string | null | undefined;

  constructor(
    readonly key: string,
    private readonly report: Report,
  ) {}

  /** What is stored, unless that is nothing or has not changed since it was last seen. */
  load(): Saved | undefined {
    try {
      if (this.writeKey && localStorage.getItem(this.writeKey) === this.lastSeen) return;
      for (let key = this.key; ; key += ':fallback') {
        const text = (this.lastSeen = localStorage.getItem(key));
        this.writeKey = key;
        if (!text?.trim()) return;
        try {
          return readSaved(text, this.report);
        } catch (error) {
          this.report(problemWith(`${(error as Error).message} "${key}" is left as it is.`));
        }
      }
    } catch (error) {
      this.writeKey = undefined;
      return this.fail('read', error);
    }
  }

  /** Returns whether it worked. */
  save(saved: Saved): boolean {
    // What could not be looked at must not be written over.
    if (!this.writeKey) return false;
    try {
      const text = writeSaved(saved);
      // Text past the limits could not be read again, and all that is in it would be out of reach.
      readSaved(text, this.report);
      localStorage.setItem(this.writeKey, text);
      this.lastSeen = text;
      return true;
    } catch (error) {
      this.fail('written', error);
      return false;
    }
  }

  private fail(verb: string, error: unknown): undefined {
    this.report(
      problemWith(`localStorage could not be ${verb} (${error}), so changes last until reload.`),
    );
  }
}
