import { problemWith, readSaved, writeSaved } from './saved-format';
import type { Place, Report, Saved } from './saved-format';

const SUFFIX = ':fallback';

/**
 * Saved bindings in `localStorage`. Text that cannot be read stays where it is, for a newer game or
 * a person to read. Meanwhile changes go to a fallback key, with a list of what they were.
 */
export class Storage {
  /** The first key whose text is readable or missing. */
  private writeKey: string | undefined;
  /** Fallback keys whose changes the next save takes over. */
  private spentKeys: string[] = [];
  /** The text under the key and under each fallback, as last read or written. */
  private lastSeen = new Map<string, string>();

  constructor(
    readonly key: string,
    private readonly report: Report,
  ) {}

  /**
   * What is stored, unless it has not changed since it was last seen: the file to go by, and then any
   * fallback files that were written before that one was repaired.
   */
  load(): Saved[] | undefined {
    const texts = new Map<string, string>();
    try {
      for (let key = this.key; ; key += SUFFIX) {
        const text = localStorage.getItem(key);
        if (text === null && key !== this.key && localStorage.getItem(key + SUFFIX) === null) break;
        texts.set(key, text ?? '');
      }
    } catch (error) {
      this.writeKey = undefined;
      return this.fail('read', error);
    }
    const { lastSeen } = this;
    const isSame =
      texts.size === lastSeen.size && [...texts].every(([key, text]) => lastSeen.get(key) === text);
    if (this.writeKey && isSame) return;
    this.lastSeen = texts;
    return this.read(texts);
  }

  /** Returns whether it worked. `changed` is what this save adds to the file that was loaded. */
  save(saved: Saved, changed: Place[]): boolean {
    const { writeKey } = this;
    // What could not be looked at must not be written over.
    if (!writeKey) return false;
    try {
      const places = new Map([...saved.pending, ...changed].map((it) => [JSON.stringify(it), it]));
      const pending = writeKey === this.key ? [] : [...places.values()];
      const text = writeSaved(saved, pending);
      // Text past the limits could not be read again, and all that is in it would be out of reach.
      readSaved(text, this.report);
      localStorage.setItem(writeKey, text);
      saved.pending = pending;
      this.lastSeen.set(writeKey, text);
      for (const key of this.spentKeys.splice(0)) {
        localStorage.removeItem(key);
        this.lastSeen.delete(key);
      }
      return true;
    } catch (error) {
      this.fail('written', error);
      return false;
    }
  }

  private read(texts: Map<string, string>): Saved[] {
    const files: Saved[] = [];
    this.writeKey = undefined;
    this.spentKeys = [];
    for (const [key, text] of texts) {
      try {
        const file = text.trim() ? readSaved(text, this.report) : undefined;
        // Version 1 left its fallback behind with no list of changes, so that may be long out of date.
        if (file && (!this.writeKey || file.pending.length)) {
          files.push(file);
          if (this.writeKey) this.spentKeys.push(key);
        }
        this.writeKey ??= key;
      } catch (error) {
        if (!this.writeKey)
          this.report(problemWith(`${(error as Error).message} "${key}" is left as it is.`));
      }
    }
    this.writeKey ??= [...texts.keys()].at(-1) + SUFFIX;
    return files;
  }

  private fail(verb: string, error: unknown): undefined {
    this.report(
      problemWith(`localStorage could not be ${verb} (${error}), so changes last until reload.`),
    );
  }
}
