import type { ActionDefinition, Binding } from '../../feature';
import type { TouchLayout } from './api';
import { UNDECLARED, pathOf, readBindings, readLayout, reader } from './readings';
import type { ProblemLog, Reader } from './readings';
import { Saved, keyOf, type Entry } from './saved-format';
import { Storage } from './storage';

/** What differs from the defaults, kept in step with storage. Nothing unreadable is dropped. */
export class Overrides {
  saved = new Saved();
  private storage: Storage | undefined;
  /** Changes that storage does not have yet. `undefined` is an entry that was taken out. */
  private readonly unsaved = new Map<string, Entry | undefined>();
  private readonly checkedMaps = new WeakSet<object>();
  private changed = false;

  constructor(readonly problems: ProblemLog) {}

  get hasUnsaved(): boolean {
    return !!this.storage && this.unsaved.size > 0;
  }

  bindings(definition: ActionDefinition): readonly Binding[] {
    const { id, siblings, defaults } = definition;
    const { entries } = this.saved;
    if (!id || !entries.size) return defaults;
    // Its map may have been declared after the entries were read.
    if (!this.checkedMaps.has(siblings)) this.problems.check(this.saved);
    this.checkedMaps.add(siblings);
    const entry = entries.get(keyOf(pathOf(definition)));
    return (entry && readBindings(entry, definition).value) ?? defaults;
  }

  layout(name: string): TouchLayout | undefined {
    const entry = this.saved.entries.get(keyOf(['layout', name]));
    return entry && readLayout(entry).value;
  }

  /** Makes changes on top of what another tab may have saved. Returns whether anything differs. */
  edit(change: () => void): boolean {
    this.changed = this.load(false);
    change();
    if (this.changed) this.save();
    return this.changed;
  }

  /** Sets an entry, or without a value takes it out. `read` is for the one that it replaces. */
  set(path: string[], value: unknown, read: Reader): void {
    this.put(keyOf(path), value ? { path, text: JSON.stringify(value) } : undefined, read);
  }

  /** Takes `next` in place of every entry that has, or may yet have, an effect. */
  replace(next: Saved): void {
    const read = reader();
    for (const [key, old] of this.saved.entries) {
      if (next.entries.has(key)) continue;
      if (read(old).value || read(old).as === UNDECLARED) this.put(key, undefined, read);
    }
    for (const [key, entry] of next.entries) this.put(key, entry, read);
    for (const text of next.kept) this.saved.kept.add(text);
    this.changed = true;
    this.problems.check(this.saved);
  }

  /** Returns whether the key is a new one. */
  useStorage(key: string): boolean {
    if (key === this.storage?.key) return false;
    if (this.storage) {
      // Another key is another player's profile, so nothing carries over.
      this.saved = new Saved();
      this.unsaved.clear();
      this.problems.forget();
    }
    this.storage = new Storage(key, this.problems.note);
    this.load(true);
    if (this.unsaved.size) this.save();
    return true;
  }

  private put(key: string, entry: Entry | undefined, read: Reader): void {
    const { saved } = this;
    const old = saved.entries.get(key);
    if (old?.text === entry?.text) return;
    if (old && !read(old).value) saved.keep(old);
    if (entry) saved.entries.set(key, entry);
    else saved.entries.delete(key);
    this.unsaved.set(key, entry);
    this.changed = true;
  }

  /** Changes made before the first load were made blind, so there what is stored wins. */
  private load(first: boolean): boolean {
    const stored = this.storage?.load();
    if (!stored) return false;
    const read = reader();
    for (const text of this.saved.kept) stored.kept.add(text);
    this.saved = stored;
    for (const [key, entry] of this.unsaved) {
      if (first && stored.entries.has(key)) this.unsaved.delete(key);
      else this.put(key, entry, read);
    }
    this.problems.check(stored);
    return true;
  }

  private save(): void {
    if (this.storage?.save(this.saved)) this.unsaved.clear();
  }
}
