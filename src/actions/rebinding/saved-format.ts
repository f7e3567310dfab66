import { fold, quote, unknownName } from '../../util/errors';
import { problemWith, type BindingsProblem } from './problem';

const VERSION = 1;
const MAX_BYTES = 1_000_000;
const MAX_ENTRIES = 2000;
const FIELDS = ['version', 'bindings', 'layout', 'kept'];

/** An entry as it was written, so that it can be written back even if it makes no sense. */
export interface Entry {
  /** A map's and an action's name, or a touch control's. */
  readonly path: string[];
  readonly value: unknown;
}

/** Saved bindings, with each entry under its folded name. */
export class Saved {
  readonly bindings = new Map<string, Entry>();
  readonly layout = new Map<string, Entry>();
  /** Unreadable entries that have no place any more. They are carried along, never read. */
  kept: unknown[] = [];

  keep({ path, value }: Entry): void {
    const text = JSON.stringify({ entry: path.join('.'), value });
    if (!this.kept.some((old) => JSON.stringify(old) === text)) this.kept.push(JSON.parse(text));
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** `JSON.parse` keeps the last of two equal keys without a word, so they are looked for first. */
function refuseRepeatedKeys(json: string): void {
  const open: Set<string>[] = [];
  for (const [token, key, colon] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon) {
      const seen = open.at(-1)!;
      if (seen.has(fold(key))) throw new Error(`${key.slice(0, 80)} appears twice. Remove one.`);
      seen.add(fold(key));
    }
  }
}

function parse(text: string): Map<string, [key: string, value: unknown]> {
  if (typeof text !== 'string') throw new Error(`expected JSON text, not ${typeof text}.`);
  if (text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES) {
    throw new Error('the text is over the limit of 1 MB.');
  }
  let document: unknown;
  try {
    // Trimming also takes off a byte-order mark.
    document = JSON.parse(text.trim());
    // What is nested too deeply to be written back must not be taken in.
    JSON.stringify(document);
  } catch (error) {
    throw new Error(`the text is cut short or is not JSON (${(error as Error).message}).`, {
      cause: error,
    });
  }
  if (!isRecord(document)) throw new Error('expected an object with "version" and "bindings".');
  refuseRepeatedKeys(text);
  return new Map(Object.entries(document).map((field) => [fold(field[0]), field]));
}

/** Throws if the whole is unreadable. Entries are only checked when they are used. */
export function readSaved(text: string, report: (problem: BindingsProblem) => void): Saved {
  const fields = parse(text);
  const version = fields.get('version')?.[1];
  const number = typeof version === 'string' ? Number(version) : version;
  if (number !== VERSION) {
    throw new Error(
      typeof number === 'number' && number > VERSION
        ? `format version ${number} is newer than the ${VERSION} that this game reads.`
        : `"version" must be ${VERSION}, not ${quote(version)}.`,
    );
  }
  const saved = new Saved();
  let count = 0;
  const within = (path: string[], value: unknown): [string, unknown][] => {
    const entries = isRecord(value) ? Object.entries(value) : [];
    if ((count += entries.length + 1) > MAX_ENTRIES) {
      throw new Error(`there are more than ${MAX_ENTRIES} entries.`);
    }
    if (!isRecord(value)) setAside(path, value, `expected an object, not ${quote(value)}.`);
    return entries;
  };
  const setAside = (path: string[], value: unknown, cause: unknown): void => {
    saved.keep({ path, value });
    report(problemWith(path.join('.'), cause));
  };

  const kept = fields.get('kept')?.[1] ?? [];
  saved.kept = Array.isArray(kept) ? kept : [kept];
  within([], Object.fromEntries(fields));
  for (const [field, [key, content]] of fields) {
    if (!FIELDS.includes(field)) setAside([key], content, unknownName('field', key, FIELDS));
    else if (field === 'layout') {
      for (const [name, value] of within([key], content)) {
        saved.layout.set(fold(name), { path: [name.trim()], value });
      }
    } else if (field === 'bindings') {
      for (const [map, actions] of within([key], content)) {
        for (const [action, value] of within([map], actions)) {
          saved.bindings.set(fold(`${map}.${action}`), {
            path: [map.trim(), action.trim()],
            value,
          });
        }
      }
    }
  }
  return saved;
}

export function writeSaved({ bindings, layout, kept }: Saved): string {
  const byLastName = (entries: Entry[]): object =>
    Object.fromEntries(entries.map(({ path, value }) => [path.at(-1), value]));
  const maps = new Map<string, Entry[]>();
  for (const entry of bindings.values()) {
    const map = fold(entry.path[0]);
    maps.set(map, [...(maps.get(map) ?? []), entry]);
  }
  const document = {
    version: VERSION,
    bindings: Object.fromEntries(
      [...maps.values()].map((all) => [all[0].path[0], byLastName(all)]),
    ),
    layout: layout.size ? byLastName([...layout.values()]) : undefined,
    kept: kept.length ? kept : undefined,
  };
  return JSON.stringify(document, null, 2);
}
