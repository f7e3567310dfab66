import { LAYOUTS, type Field } from './format';

/** Throws unless `value`, found at `path`, is as the format says. */
type Check = (value: unknown, path: string) => void;

const MAX_VIEW = 16_384;
const MAX_ID = 255;
const MAX_LIST = 10_000;
const MAX_VALUE = 1e9;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

function describe(value: unknown): string {
  if (typeof value === 'object' && value) return isRecord(value) ? 'an object' : 'a list';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : `${value ?? 'missing'}`;
}

const is =
  (expected: string, accepts: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (!accepts(value))
      throw new Error(`${path} must be ${expected}, but it is ${describe(value)}.`);
  };

const between = (min: number, max: number): Check =>
  is(`a number from ${min} to ${max}`, (it) => typeof it === 'number' && it >= min && it <= max);

export const whole = (min: number, max: number): Check =>
  is(
    `a whole number from ${min} to ${max}`,
    (it) => Number.isInteger(it) && (it as number) >= min && (it as number) <= max,
  );

const oneOf = (...values: unknown[]): Check => is(values.join(' or '), (it) => values.includes(it));

export const TEXT = is('text', (it) => typeof it === 'string');
export const LIST = is('a list', Array.isArray);
export const OBJECT = is('an object', isRecord);
export const TICKS = whole(0, 1e12);
const FLAG = oneOf(true, false);

export const listOf =
  (check: Check): Check =>
  (list, path) => {
    LIST(list, path);
    whole(0, MAX_LIST)((list as unknown[]).length, `the length of ${path}`);
    (list as unknown[]).forEach((item, i) => check(item, `${path}[${i}]`));
  };

const shape =
  (checks: Record<string, Check>): Check =>
  (value, path) => {
    OBJECT(value, path);
    for (const [key, check] of Object.entries(checks))
      check((value as Record<string, unknown>)[key], `${path}.${key}`);
  };

const EXTENT = between(0, MAX_VIEW);
const PLAYER = whole(-1, MAX_ID);
const SLOT = whole(0, MAX_ID);
const KIND = oneOf('keyboard', 'mouse', 'touch', 'gamepad', 'system', null);

export const VIEWPORT = shape({
  width: EXTENT,
  height: EXTENT,
  pixelSize: between(0.0001, MAX_VIEW),
  insets: shape({ left: EXTENT, right: EXTENT, top: EXTENT, bottom: EXTENT }),
});

export const START = shape({
  viewport: VIEWPORT,
  bindings: OBJECT,
  seating: shape({
    pads: listOf(shape({ id: TEXT, slot: SLOT, player: PLAYER, joined: FLAG, connected: FLAG })),
    keyboard: PLAYER,
    everJoining: FLAG,
    hostUsed: FLAG,
    device: oneOf('keyboard', 'gamepad', 'touch'),
    lastUsed: (value, path) => (typeof value === 'number' ? SLOT : KIND)(value, path),
  }),
});

/** The check for an event's row, in a recording with this many names. */
export function eventCheck(nameCount: number): Check {
  const TYPE = whole(0, LAYOUTS.length - 1);
  const VALUE = between(-MAX_VALUE, MAX_VALUE);
  const special: Partial<Record<Field, Check>> = {
    name: whole(0, nameCount - 1),
    button: whole(0, 4),
    clicked: whole(0, 1),
  };
  const POINTER_ID = whole(-1, MAX_ID);
  return (value, path) => {
    LIST(value, path);
    const row = value as unknown[];
    const at = (i: number): unknown => (i < row.length ? row[i] : 0);
    TYPE(row[0], `the type of ${path}`);
    TICKS(at(1), `the age of ${path}`);
    const [, fields] = LAYOUTS[row[0] as number];
    if (row.length > fields.length + 2) throw new Error(`${path} has too many values.`);
    fields.forEach((field, i) => {
      const check = field === 'id' ? (i ? SLOT : POINTER_ID) : (special[field] ?? VALUE);
      check(at(i + 2), `the ${field} of ${path}`);
    });
  };
}
