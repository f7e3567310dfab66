import { isRecord } from '../../util/checks';
import { fold, quote } from '../../util/names';

const VERSION = 2;
const MAX_BYTES = 1_000_000;
const MAX_ENTRIES = 10_000;
/** A map's name is part of each of its entries, so a huge one would multiply the work. */
export const MAX_NAME_LENGTH = 200;

/** The top-level fields that hold entries, and how many names lead from each to an entry. */
export const SECTIONS = new Map([
  ['bindings', 2],
  ['options', 2],
  ['layout', 1],
  ['pads', 1],
]);

/** Something in saved bindings that could not be read or written. */
export interface BindingsProblem {
  /** Such as `onFoot.jump` or `options.onFoot.aim`. Absent when the problem is with the whole. */
  readonly entry?: string;
  /** Names the entry and the cause. */
  readonly message: string;
}

export type Report = (problem: BindingsProblem) => void;

/** An entry as it was found, so that it can be written back even if it makes no sense. */
export interface Entry {
  /** Such as `['bindings', map, action]` or `['players', '1', 'options', map, action]`. */
  readonly path: string[];
  /** Its value, as JSON. */
  readonly text: string;
}

/** An entry's key, and one of its fields unless the whole entry is meant. */
export type Place = [key: string, field?: string];

export const keyOf = (path: string[]): string => path.map(fold).join(' ');

/** Takes a leading `players` and the player's number off a path. */
export const splitPath = (path: string[]): [player: string | undefined, rest: string[]] =>
  fold(path[0]) === 'players' ? [path[1], path.slice(2)] : [undefined, path];

const nameOf = (path: string[]): string =>
  path.slice(+(path.length > 1 && /^(bindings|layout)$/.test(fold(path[0])))).join('.');

export function problemWith(cause: unknown, path?: string[]): BindingsProblem {
  const entry = path && nameOf(path);
  const where = path ? `, "${entry!.slice(0, 80)}"` : '';
  return { entry, message: `Saved bindings${where}: ${(cause as Error).message ?? cause}` };
}

/** The content of saved bindings. */
export class Saved {
  readonly entries = new Map<string, Entry>();
  /** Unreadable entries that have lost their place, as JSON. They are carried along, never read. */
  readonly kept = new Set<string>();
  /** In a fallback file, the places that have changed since the main file became unreadable. */
  pending: Place[] = [];

  keep({ path, text }: Entry): void {
    this.kept.add(`{"entry":${JSON.stringify(nameOf(path))},"value":${text}}`);
  }
}

function parse(text: string): unknown {
  if (typeof text !== 'string') throw new Error(`expected JSON text, not ${typeof text}.`);
  if (text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES) {
    throw new Error('the text is over the limit of 1 MB.');
  }
  // Trimming also takes off a byte-order mark.
  const json = text.trim();
  if (!json) throw new Error('the text is empty.');
  try {
    return JSON.parse(json);
  } catch (cause) {
    const detail = `${cause}`.replace(/\s+/g, ' ');
    throw new Error(`the text is cut short or is not JSON (${detail}).`, { cause });
  }
}

/** The top-level fields of a text. Version 2 only adds to version 1, so one reader serves both. */
function fieldsOf(text: string): [string, unknown][] {
  const file = parse(text);
  const fields = isRecord(file) ? Object.entries(file) : [];
  const versions = fields.filter(([key]) => fold(key) === 'version');
  if (!versions.length) throw new Error('expected an object with "version" and "bindings".');
  for (const [, written] of versions) {
    const version = typeof written === 'string' ? +written : written;
    if (version === 1 || version === VERSION) continue;
    throw new Error(
      typeof version === 'number' && version > VERSION
        ? `format version ${version} is newer than the ${VERSION} that this game reads.`
        : `"version" must be 1 or ${VERSION}, not ${quote(written)}.`,
    );
  }
  // Other files have a "version" too, and reading one as "no changes" would erase the player's.
  const holds = (name: string): boolean =>
    fields.some(([key, value]) => fold(key) === name && isRecord(value));
  const isLayoutOnly = fields.every(([key]) => /^(version|layout|kept)$/.test(fold(key)));
  if (!holds('bindings') && !(holds('layout') && isLayoutOnly)) {
    throw new Error('the text is not saved bindings: it has no "bindings" object.');
  }
  return fields;
}

function isEntry(path: string[]): boolean {
  const [, rest] = splitPath(path);
  return rest.length > 0 && rest.length > (SECTIONS.get(fold(rest[0])) ?? 0);
}

const isPlace = (value: unknown): value is Place =>
  Array.isArray(value) && value.length > 0 && value.every((it) => typeof it === 'string');

/** Throws if the whole is unreadable. What each entry means is not looked at here. */
export function readSaved(text: string, report: Report): Saved {
  const saved = new Saved();
  const problems: BindingsProblem[] = [];
  let count = 0;
  const textOf = (path: string[], value: unknown): string => {
    try {
      return JSON.stringify(value);
    } catch {
      problems.push(problemWith('it is nested too deeply to be kept.', path));
      return 'null';
    }
  };
  const setAside = (entry: Entry, cause: string): void => {
    saved.keep(entry);
    problems.push(problemWith(cause, entry.path));
  };
  const take = (path: string[], value: unknown): void => {
    if (++count > MAX_ENTRIES) throw new Error(`there are more than ${MAX_ENTRIES} entries.`);
    if (path.at(-1)!.length > MAX_NAME_LENGTH) {
      throw new Error(`a name is longer than ${MAX_NAME_LENGTH} characters.`);
    }
    const field = fold(path[0]);
    if (field === 'version') return;
    if (field === 'kept') for (const it of [value].flat()) saved.kept.add(textOf(path, it));
    else if (field === 'pending' && Array.isArray(value) && value.every(isPlace))
      saved.pending = value;
    else if (isEntry(path)) {
      const entry = { path, text: textOf(path, value) };
      const twin = saved.entries.get(keyOf(path));
      if (twin && twin.text !== entry.text) setAside(twin, 'it appears twice. The last is used.');
      saved.entries.set(keyOf(path), entry);
    } else if (isRecord(value)) {
      for (const [key, inner] of Object.entries(value)) take([...path, key.trim()], inner);
    } else
      setAside({ path, text: textOf(path, value) }, `expected an object, not ${quote(value)}.`);
  };
  for (const [key, value] of fieldsOf(text)) take([key.trim()], value);
  problems.forEach(report);
  return saved;
}

/** An object or an array with one piece on each line. */
function block(pieces: string[], depth: number, [open, close] = '{}'): string {
  const line = `\n${'  '.repeat(depth)}`;
  return open + pieces.map((piece) => `${line}  ${piece}`) + (pieces.length ? line : '') + close;
}

function linesOf(entries: Entry[], depth: number): string[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const name = fold(entry.path[depth]);
    if (!groups.get(name)?.push(entry)) groups.set(name, [entry]);
  }
  return [...groups.values()].map((group) => {
    const { path, text } = group[0];
    const value = path.length > depth + 1 ? block(linesOf(group, depth + 1), depth + 1) : text;
    return `${JSON.stringify(path[depth])}: ${value}`;
  });
}

/** One entry to a line, for people who edit the text. */
export function writeSaved({ entries, kept }: Saved, pending: Place[] = []): string {
  const all = [...entries.values()];
  const list = (name: string, items: string[]): string[] =>
    items.length ? [`"${name}": ${block(items, 1, '[]')}`] : [];
  return block(
    [
      `"version": ${VERSION}`,
      ...(all.some(({ path }) => fold(path[0]) === 'bindings') ? [] : ['"bindings": {}']),
      ...linesOf(all, 0),
      ...list('kept', [...kept]),
      ...list(
        'pending',
        pending.map((it) => JSON.stringify(it)),
      ),
    ],
    0,
  );
}
