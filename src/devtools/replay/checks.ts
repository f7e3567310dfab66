import { BOOLEAN, TEXT, between, isRecord, oneOf, whole, type Rule } from '../../util/checks';
import { LAYOUTS, MAX_FRAMES, type Field } from './format';

/** Throws unless `value`, found at `path`, is as the format says. */
type Check = (value: unknown, path: string) => void;

const MAX_VIEW = 16_384;
const MAX_ID = 255;
const MAX_LIST = 10_000;
const MAX_VALUE = 1e9;

function describe(value: unknown): string {
  if (typeof value === 'object' && value) return isRecord(value) ? 'an object' : 'a list';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : `${value ?? 'missing'}`;
}

const is =
  ([accepts, expected]: Rule): Check =>
  (value, path) => {
    if (!accepts(value))
      throw new Error(`${path} must be ${expected}, but it is ${describe(value)}.`);
  };

export const NAME = is(TEXT);
export const LIST = is([Array.isArray, 'a list']);
export const OBJECT = is([isRecord, 'an object']);
export const VERSION_NUMBER = is(whole(1, 1000));
export const REPEATS = is(whole(1, MAX_FRAMES));
export const TICKS = is(whole(0, 1e12));
export const FLAG = is(BOOLEAN);

export const listOf =
  (check: Check): Check =>
  (list, path) => {
    LIST(list, path);
    is(whole(0, MAX_LIST))((list as unknown[]).length, `the length of ${path}`);
    (list as unknown[]).forEach((item, i) => check(item, `${path}[${i}]`));
  };

const fields =
  (checks: Record<string, Check>): Check =>
  (value, path) => {
    OBJECT(value, path);
    for (const [key, check] of Object.entries(checks))
      check((value as Record<string, unknown>)[key], `${path}.${key}`);
  };

const EXTENT = is(between(0, MAX_VIEW));
const PLAYER = is(whole(-1, MAX_ID));
const SLOT = is(whole(0, MAX_ID));
const KIND = is(oneOf('keyboard', 'mouse', 'touch', 'gamepad', 'system', null));

export const VIEWPORT = fields({
  width: EXTENT,
  height: EXTENT,
  pixelSize: is(between(0.0001, MAX_VIEW)),
  insets: fields({ left: EXTENT, right: EXTENT, top: EXTENT, bottom: EXTENT }),
});

export const optional =
  (check: Check): Check =>
  (value, path) => {
    if (value !== undefined) check(value, path);
  };

export const START = fields({
  viewport: VIEWPORT,
  bindings: optional(OBJECT),
  seating: fields({
    pads: listOf(fields({ id: NAME, slot: SLOT, player: PLAYER, joined: FLAG, connected: FLAG })),
    keyboard: PLAYER,
    everJoining: FLAG,
    hostUsed: FLAG,
    device: is(oneOf('keyboard', 'gamepad', 'touch')),
    lastUsed: (value, path) => (typeof value === 'number' ? SLOT : KIND)(value, path),
  }),
});

/** The check for an event's row, in a recording with this many names. */
export function eventCheck(nameCount: number): Check {
  const TYPE = is(whole(0, LAYOUTS.length - 1));
  const VALUE = is(between(-MAX_VALUE, MAX_VALUE));
  const special: Partial<Record<Field, Check>> = {
    name: is(whole(0, nameCount - 1)),
    button: is(whole(0, 4)),
    clicked: is(whole(0, 1)),
    ignored: is(whole(0, 1)),
  };
  const POINTER_ID = is(whole(-1, MAX_ID));
  return (value, path) => {
    LIST(value, path);
    const row = value as unknown[];
    const at = (i: number): unknown => (i < row.length ? row[i] : 0);
    TYPE(row[0], `the type of ${path}`);
    TICKS(at(1), `the time of ${path}`);
    const [, layout] = LAYOUTS[row[0] as number];
    if (row.length > layout.length + 2) throw new Error(`${path} has too many values.`);
    layout.forEach((field, i) => {
      const check = field === 'id' ? (i ? SLOT : POINTER_ID) : (special[field] ?? VALUE);
      check(at(i + 2), `the ${field} of ${path}`);
    });
  };
}
