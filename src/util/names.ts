import { lowest } from './list';

/** An error lists the known names if there are no more than this. */
const MAX_LISTED = 20;

/** Names are compared without letter case, spaces or underscores. */
export const fold = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');

/** `openMap` becomes `Open map`. */
export function inWords(name: string): string {
  const spaced = name.replace(/([a-z\d])([A-Z])|[_-]+/g, '$1 $2').toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** A value as an error message shows it. */
export function quote(value: unknown): string {
  try {
    return (typeof value === 'number' ? `${value}` : JSON.stringify(value)).slice(0, 80);
  } catch {
    // Such as a function, or a GameObject, which refers to itself.
    return typeof value;
  }
}

/** Edits needed to turn `a` into `b`. Two swapped letters count as one. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = i
        ? Math.min(
            row[j - 1] + 1,
            rows[i - 1][j] + 1,
            rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
            swapped ? rows[i - 2][j - 2] + 1 : Infinity,
          )
        : j;
    }
  }
  return rows[a.length][b.length];
}

/** An error for a name that is not among `known`. It suggests one that is a few typos away. */
export function unknownName(what: string, name: string, known: readonly string[]): Error {
  const typed = fold(name.slice(0, 40));
  const maxEdits = Math.max(1, Math.floor(typed.length / 3));
  const nearest = lowest(known, (candidate) => {
    const tooFar = Math.abs(candidate.length - typed.length) > maxEdits;
    const edits = tooFar ? Infinity : editDistance(typed, fold(candidate));
    return edits <= maxEdits ? edits : Infinity;
  });
  const choices = known.length && known.length <= MAX_LISTED ? ` Use ${known.join(', ')}.` : '';
  return new Error(
    `Unknown ${what} ${quote(name)}.${nearest ? ` Did you mean "${nearest}"?` : choices}`,
  );
}

/** Returns `name`, or throws if it is not among `known`. */
export function knownName<T extends string>(what: string, name: T, known: readonly string[]): T {
  if (known.includes(name)) return name;
  throw unknownName(what, `${name}`, known);
}
