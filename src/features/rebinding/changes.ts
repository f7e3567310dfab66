import type { ActionDefinition } from '../../feature';
import { isSameData } from '../../util/checks';
import type { AdjustableOptions, BindingsEntry } from './entries';
import { Reader, idsOf, namesIn, readForAction } from './readings';
import type { ActionSection, Fields, ProblemLog } from './readings';
import { Saved, keyOf, problemWith, splitPath, type Entry, type Place } from './saved-format';
import { Storage } from './storage';

/** The most that is carried along without being understood. More could leave no room for real changes. */
const MAX_UNREAD_LENGTH = 100_000;
const MAX_UNREAD_COUNT = 1000;

interface Entries {
  bindings: BindingsEntry;
  options: AdjustableOptions;
}

/** Where an action's entry is, and then where it was under each former name. */
const pathsOf = (section: ActionSection, action: ActionDefinition, player?: number): string[][] =>
  idsOf(action).map((id) => [
    ...(player === undefined ? [] : ['players', `${player}`]),
    section,
    ...namesIn(id),
  ]);

const knownKeys = new WeakMap<ActionDefinition, Record<ActionSection, string[][]>>();

/** The keys of those paths. They are kept, since each change looks up every action. */
function keysOf(section: ActionSection, action: ActionDefinition, player?: number): string[] {
  if (!knownKeys.has(action)) knownKeys.set(action, { bindings: [], options: [] });
  const byPlayer = knownKeys.get(action)![section];
  return (byPlayer[(player ?? -1) + 1] ??= pathsOf(section, action, player).map(keyOf));
}

/** What players have changed, kept in step with storage. */
export class Changes {
  saved = new Saved();
  private storage: Storage | undefined;
  /** The places that storage does not have yet. */
  private readonly unsaved = new Map<string, Place>();
  private readonly checkedMaps = new WeakSet<object>();
  private reader = new Reader();
  private changed = false;

  constructor(readonly problems: ProblemLog) {}

  get hasUnsaved(): boolean {
    return !!this.storage && this.unsaved.size > 0;
  }

  /** The players who have changes of their own. */
  get players(): number[] {
    const numbers = [...this.saved.entries.values()].map(({ path }) => Number(splitPath(path)[0]));
    return [...new Set(numbers)].filter((it) => it >= 0 && Number.isInteger(it));
  }

  /** The value of a `layout` or `pads` entry. */
  at(path: string[]): Fields | undefined {
    const entry = this.saved.entries.get(keyOf(path));
    return entry && this.reader.read(entry).value;
  }

  /** One player's changes to an action, or without a player, everyone's. */
  of<S extends ActionSection>(
    section: S,
    action: ActionDefinition,
    player?: number,
  ): Entries[S] | undefined {
    if (!this.saved.entries.size) return;
    // Its map may have been declared after the entries were read.
    if (!this.checkedMaps.has(action.siblings)) {
      this.problems.check(this.saved);
      this.checkedMaps.add(action.siblings);
    }
    for (const key of keysOf(section, action, player)) {
      const entry = this.saved.entries.get(key);
      if (entry) return readForAction(entry, section, action).value as Entries[S];
    }
    return undefined;
  }

  /** Makes changes on top of what another tab may have saved. Returns whether anything differs. */
  edit(change: () => void): boolean {
    const loaded = this.load(false);
    change();
    if (this.changed) this.save();
    return loaded || this.changed;
  }

  /** Sets a whole entry, or without a value takes it out. */
  set(path: string[], value?: object): void {
    const key = keyOf(path);
    if (this.put(key, value && { path, text: JSON.stringify(value) })) this.markUnsaved([key]);
  }

  /** Sets some fields of an entry. A field that is `undefined` is taken out. */
  update(path: string[], fields: object, old = this.at(path)): void {
    const key = keyOf(path);
    if (!old) this.set(path);
    const differing = Object.entries(fields).filter(
      ([name, value]) => !isSameData(value, old?.[name]),
    );
    if (!differing.length) return;
    const text = JSON.stringify({ ...old, ...fields });
    this.put(key, text === '{}' ? undefined : { path, text }, !!old);
    for (const [name] of differing) this.markUnsaved([key, name]);
  }

  /** The same for an action. What was saved under a former name moves to its present one. */
  updateAction<S extends ActionSection>(
    section: S,
    action: ActionDefinition,
    player: number | undefined,
    fields: Entries[S],
  ): void {
    const [path, ...formerPaths] = pathsOf(section, action, player);
    const old = this.of(section, action, player) as Fields | undefined;
    if (old && !this.saved.entries.has(keyOf(path))) this.set(path, old);
    for (const former of formerPaths) this.set(former);
    this.update(path, fields, old);
  }

  removeAction(section: ActionSection, action: ActionDefinition, player?: number): void {
    for (const path of pathsOf(section, action, player)) this.set(path);
  }

  /** Takes out the chosen entries, if they have an effect or may yet have one. */
  clear(isChosen: (path: string[]) => boolean): void {
    for (const entry of [...this.saved.entries.values()]) {
      const { value, isWaiting } = this.reader.read(entry);
      if ((value || isWaiting) && isChosen(entry.path)) this.set(entry.path);
    }
  }

  /** Takes `next` in place of every entry that has an effect or may yet have one. */
  replace(next: Saved): void {
    this.clear((path) => !next.entries.has(keyOf(path)));
    for (const [key, entry] of next.entries) if (this.put(key, entry)) this.markUnsaved([key]);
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

  /** Returns whether anything differs. An entry that had no effect moves to `kept`. */
  private put(key: string, entry: Entry | undefined, wasRead = false): boolean {
    const { saved } = this;
    const old = saved.entries.get(key);
    if (old?.text === entry?.text) return false;
    if (old && !wasRead && this.reader.read(old).problem) saved.keep(old);
    if (entry) saved.entries.set(key, entry);
    else saved.entries.delete(key);
    return true;
  }

  private markUnsaved(place: Place): void {
    this.unsaved.set(JSON.stringify(place), place);
    this.changed = true;
  }

  /** Returns whether storage had changed. */
  private load(isFirst: boolean): boolean {
    this.changed = false;
    this.reader = new Reader();
    const files = this.storage?.load();
    if (!files?.length) return false;
    const mine = this.saved;
    // Changes made before the first load were made without seeing it, so there what is stored wins.
    const places = [...this.unsaved.values()].filter(
      ([key]) => !isFirst || !files.some(({ entries }) => entries.has(key)),
    );
    this.unsaved.clear();
    this.saved = files[0];
    for (const fallback of files.slice(1)) this.copy(fallback, fallback.pending);
    this.copy(mine, places);
    this.problems.check(this.saved);
    return true;
  }

  /** Takes these places from another version of the file, and leaves the rest as it is. */
  private copy(from: Saved, places: Place[]): void {
    for (const text of from.kept) this.saved.kept.add(text);
    for (const place of places) {
      const [key, field] = place;
      this.markUnsaved(place);
      const entry = from.entries.get(key);
      const path = (entry ?? this.saved.entries.get(key))?.path;
      if (!field) this.put(key, entry);
      else if (path)
        this.update(path, { [field]: entry && this.reader.read(entry).value?.[field] });
    }
  }

  private save(): void {
    this.dropExcess();
    if (this.storage?.save(this.saved, [...this.unsaved.values()])) this.unsaved.clear();
  }

  /** Keeps what is not understood within its limits: entries in place first, then the latest of `kept`. */
  private dropExcess(): void {
    const { entries, kept } = this.saved;
    let length = 0;
    let count = 0;
    const fits = (size: number): boolean => {
      if (length + size > MAX_UNREAD_LENGTH || count >= MAX_UNREAD_COUNT) return false;
      length += size;
      return !!++count;
    };
    const before = entries.size + kept.size;
    for (const [key, entry] of entries) {
      if (!this.reader.read(entry).value && !fits(key.length + entry.text.length))
        entries.delete(key);
    }
    for (const text of [...kept].reverse()) if (!fits(text.length)) kept.delete(text);
    const dropped = before - entries.size - kept.size;
    if (dropped)
      this.problems.note(
        problemWith(`there was no room to keep ${dropped} of the unreadable entries.`, ['kept']),
      );
  }
}
