import { fold } from '../../util/names';

/** Something in saved bindings that could not be read or written. Nothing stored is lost by it. */
export interface BindingsProblem {
  /** Such as `onFoot.jump`. Absent when the problem is with the whole. */
  readonly entry?: string;
  /** Names the entry and the cause. */
  readonly message: string;
}

export type Report = (problem: BindingsProblem) => void;

/** An entry's name, from its place in the text. */
const nameOf = (path: string[]): string => path.slice(+(path.length > 1)).join('.');

export function problemWith(cause: unknown, path?: string[]): BindingsProblem {
  const entry = path && nameOf(path);
  const where = path ? `, "${entry!.slice(0, 80)}"` : '';
  return { entry, message: `Saved bindings${where}: ${(cause as Error).message ?? cause}` };
}

const VERSION = 1;
const MAX_BYTES = 1_000_000;
const MAX_ENTRIES = 2000;
/** A map's name is part of each of its entries, so a huge one would multiply the work. */
const MAX_NAME_LENGTH = 200;

/** An entry as it was written, so that it can be written back even if it makes no sense. */
export interface Entry {
  /** `['bindings', map, action]`, `['layout', name]`, or the name of an unknown field. */
  readonly path: string[];
  /** Its value, as JSON. */
  readonly text: string;
}

export const keyOf = (path: string[]): string => path.map(fold).join(' ');

/** The content of saved bindings. */
export class Saved {
  readonly entries = new Map<string, Entry>();
  /** Unreadable entries that have lost their place, as JSON. They are carried along, never read. */
  readonly kept = new Set<string>();

  keep({ path, text }: Entry): void {
    this.kept.add(`{"entry":${JSON.stringify(nameOf(path))},"value":${text}}`);
  }
}

/** The top-level fields of a text in this version of the format. */
function fieldsOf(text: string): [string, string][] {
  if (typeof text !== 'string') throw new Error(`expected JSON text, not ${typeof text}.`);
  if (text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES) {
    throw new Error('the text is over the limit of 1 MB.');
  }
  // Trimming also takes off a byte-order mark.
  const json = text.trim();
  if (!json) throw new Error('the text is empty.');
  try {
    JSON.parse(json);
  } catch (cause) {
    const detail = `${cause}`.replace(/\s+/g, ' ');
    throw new Error(`the text is cut short or is not JSON (${detail}).`, { cause });
  }
  const fields = json[0] === '{' ? membersOf(json) : [];
  const versions = fields.filter(([key]) => fold(key) === 'version');
  if (!versions.length) throw new Error('expected an object with "version" and "bindings".');
  for (const [, written] of versions) {
    const version = +written.replaceAll('"', '');
    if (version === VERSION) continue;
    throw new Error(
      version > VERSION
        ? `format version ${version} is newer than the ${VERSION} that this game reads.`
        : `"version" must be ${VERSION}, not ${written.slice(0, 80)}.`,
    );
  }
  // Other files have a "version" too, and reading one as "no changes" would erase the player's.
  const holds = (name: string): boolean =>
    fields.some(([key, value]) => fold(key) === name && value[0] === '{');
  const isLayoutOnly = fields.every(([key]) => /^(version|layout|kept)$/.test(fold(key)));
  if (!holds('bindings') && !(holds('layout') && isLayoutOnly)) {
    throw new Error('the text is not saved bindings: it has no "bindings" object.');
  }
  return fields;
}

/** Throws if the whole is unreadable. What each entry means is not looked at here. */
export function readSaved(text: string, report: Report): Saved {
  const saved = new Saved();
  const setAside: [Entry, cause: string][] = [];
  let count = 0;
  const take = (path: string[], text: string): void => {
    if (++count > MAX_ENTRIES) throw new Error(`there are more than ${MAX_ENTRIES} entries.`);
    if (path.at(-1)!.length > MAX_NAME_LENGTH) {
      throw new Error(`a name is longer than ${MAX_NAME_LENGTH} characters.`);
    }
    const field = fold(path[0]);
    if (field === 'version') return;
    if (field === 'kept') {
      for (const piece of text[0] === '[' ? piecesOf(text) : [text]) saved.kept.add(piece);
    } else if (path.length >= (field === 'bindings' ? 3 : field === 'layout' ? 2 : 1)) {
      const twin = saved.entries.get(keyOf(path));
      if (twin && twin.text !== text) setAside.push([twin, 'it appears twice. The last is used.']);
      saved.entries.set(keyOf(path), { path, text });
    } else if (text[0] === '{') {
      for (const [key, value] of membersOf(text)) take([...path, key], value);
    } else setAside.push([{ path, text }, `expected an object, not ${text.slice(0, 80)}.`]);
  };
  for (const [key, value] of fieldsOf(text)) take([key], value);
  for (const [entry, cause] of setAside) {
    saved.keep(entry);
    report(problemWith(cause, entry.path));
  }
  return saved;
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

export function writeSaved({ entries, kept }: Saved): string {
  const all = [...entries.values()];
  return block(
    [
      `"version": ${VERSION}`,
      ...(all.some(({ path }) => path.length > 2) ? [] : ['"bindings": {}']),
      ...linesOf(all, 0),
      ...(kept.size ? [`"kept": ${block([...kept], 1, '[]')}`] : []),
    ],
    0,
  );
}

/**
 * The items of a JSON array, or the keys and values of an object in turn, each as it was written.
 * Parsing them would lose a repeated key and round long numbers. `json` must be valid and trimmed.
 */
function piecesOf(json: string): string[] {
  const pieces: string[] = [];
  let inString = false;
  for (let i = 0, depth = 0, start = 1; i < json.length; i++) {
    const character = json[i];
    if (character === '"') inString = !inString;
    else if (inString) i += +(character === '\\');
    else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) ? !--depth : depth === 1 && ',:'.includes(character)) {
      pieces.push(json.slice(start, i).trim());
      start = i + 1;
    }
  }
  return pieces.filter(Boolean);
}

/** A JSON object's members, with each value as it was written. */
const membersOf = (json: string): [key: string, value: string][] =>
  piecesOf(json).flatMap((key, i, all) => (i % 2 ? [] : [[JSON.parse(key).trim(), all[i + 1]]]));

/** An object or an array with one piece on each line. */
function block(pieces: string[], depth: number, [open, close] = '{}'): string {
  const line = `\n${'  '.repeat(depth)}`;
  return open + pieces.map((piece) => `${line}  ${piece}`) + (pieces.length ? line : '') + close;
}
