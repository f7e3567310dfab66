import { quote, unknownName } from './names';

/** What an option may be: a test, and the words for it in an error. */
export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Whether two pieces of plain data are equal, with their fields in the same order. */
export const isSameData = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

const numberRule = (accepts: (value: number) => boolean, expected: string): Rule => [
  (value) => Number.isFinite(value) && accepts(value as number),
  expected,
];

export const atLeast = (min: number): Rule =>
  numberRule((value) => value >= min, `a number from ${min}`);

export const between = (min: number, max: number): Rule =>
  numberRule((value) => value >= min && value <= max, `a number from ${min} to ${max}`);

export const whole = (min: number, max?: number): Rule =>
  numberRule(
    (value) => value >= min && value <= (max ?? value) && value % 1 === 0,
    `a whole number from ${min}${max === undefined ? '' : ` to ${max}`}`,
  );

export const typed = (type: string, expected = `a ${type}`): Rule => [
  (value) => typeof value === type,
  expected,
];

export const oneOf = (...values: unknown[]): Rule => [
  (value) => values.includes(value),
  values.map(quote).join(' or '),
];

export const either = (a: Rule, b: Rule): Rule => [
  (value) => a[0](value) || b[0](value),
  `${a[1]}, or ${b[1]}`,
];

/** An object whose fields are all optional. */
export const shape = (rules: Record<string, Rule>): Rule => [
  (value) => isRecord(value) && !!checkOptions(value, rules),
  `{ ${Object.keys(rules).join(', ')} }`,
];

export const ANY: Rule = [() => true, ''];
export const NUMBER = numberRule(() => true, 'a number');
export const POSITIVE = numberRule((value) => value > 0, 'a number above 0');
export const AMOUNT = atLeast(0);
export const DURATION: Rule = [AMOUNT[0], 'milliseconds, 0 or more'];
export const FRACTION = numberRule((value) => value >= 0 && value < 1, 'from 0 to below 1');
export const SHARE = between(0, 1);
export const INDEX = whole(0);
export const FUNCTION = typed('function');
export const TEXT = typed('string', 'text');
export const BOOLEAN = typed('boolean', 'true or false');
export const POINT = shape({ x: NUMBER, y: NUMBER });

/** Throws unless `valid`, saying what was expected. */
export function demand(valid: unknown, name: string, expected: string, value: unknown): void {
  if (!valid) throw new Error(`"${name}" must be ${expected}, not ${quote(value)}.`);
}

export const check = (name: string, value: unknown, rule: Rule): void =>
  demand(rule[0](value), name, rule[1], value);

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

export function checkSize(width: number, height: number, rule: Rule): void {
  check('width', width, rule);
  check('height', height, rule);
}
