import { lowest } from './list';

/** Names are compared without letter case, spaces or underscores. */
export const fold = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');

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

/** An error for a name that is not among `known`, suggesting the nearest that is. */
export function unknownName(what: string, name: string, known: Iterable<string>): Error {
  const typed = fold(name.slice(0, 40));
  const nearest = lowest(known, (candidate) =>
    Math.abs(candidate.length - typed.length) > 4 ? Infinity : editDistance(typed, fold(candidate)),
  );
  return new Error(
    `Unknown ${what} ${quote(name)}.${nearest ? ` Did you mean "${nearest}"?` : ''}`,
  );
}

/** What an option may be: a test, and the words for it in an error. */
export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string];

const numberRule = (accepts: (value: number) => boolean, expected: string): Rule => [
  (value) => Number.isFinite(value) && accepts(value as number),
  expected,
];

export const ANY: Rule = [() => true, ''];
export const NUMBER = numberRule(() => true, 'a number');
export const POSITIVE = numberRule((value) => value > 0, 'a number above 0');
export const DURATION = numberRule((value) => value >= 0, 'milliseconds, 0 or more');
export const FRACTION = numberRule((value) => value >= 0 && value < 1, 'from 0 to below 1');
export const INDEX = numberRule((value) => value >= 0 && value % 1 === 0, 'a whole number from 0');
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function'];

export const oneOf = (...values: unknown[]): Rule => [
  (value) => values.includes(value),
  values.map(quote).join(' or '),
];

export const BOOLEAN = oneOf(true, false);

export const either = (a: Rule, b: Rule): Rule => [
  (value) => a[0](value) || b[0](value),
  `${a[1]}, or ${b[1]}`,
];

/** An object whose fields are all optional. */
export const shape = (rules: Record<string, Rule>): Rule => [
  (value) => typeof value === 'object' && !!value && !!checkOptions(value, rules),
  `{ ${Object.keys(rules).join(', ')} }`,
];

export function check(name: string, value: unknown, [accepts, expected]: Rule): void {
  if (!accepts(value)) throw new Error(`"${name}" must be ${expected}, not ${quote(value)}.`);
}

/** Throws for a misspelt option or a value out of range. */
export function checkOptions<T extends object>(options: T, rules: Record<string, Rule>): T {
  if (typeof options !== 'object' || !options) {
    throw new Error(
      `Expected options such as { ${Object.keys(rules)[0]}: … }, not ${quote(options)}.`,
    );
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) throw unknownName('option', name, Object.keys(rules));
    if (value !== undefined) check(name, value, rules[name]);
  }
  return options;
}
