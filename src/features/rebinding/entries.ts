// What each kind of saved entry may hold. People edit these, so each is read loosely, and then checked.

import {
  PARTS,
  axis,
  button,
  deviceOf,
  properBinding,
  properBindings,
  vector,
} from '../../feature';
import type {
  ActionDefinition,
  AnalogOptions,
  Binding,
  BindingList,
  Shape,
  PadLayout,
} from '../../feature';
import {
  ANY,
  NUMBER,
  POSITIVE,
  checkOptions,
  demand,
  isRecord,
  oneOf,
  shape,
} from '../../util/checks';
import type { Rule } from '../../util/checks';
import { fold, quote } from '../../util/names';
import type { Orientation, TouchLayout } from './api';

/** A player's changes are kept apart for each of these. */
export const KINDS = ['keyboard', 'gamepad', 'touch', 'system'] as const;
export type Kind = (typeof KINDS)[number];

export const kindOf = (binding: Binding): Kind => deviceOf(binding) ?? 'system';

export const onKind = (bindings: readonly Binding[], kind: Kind): Binding[] =>
  bindings.filter((it) => kindOf(it) === kind);

/** One action's bindings on each kind of device where the player has changed them. */
export type BindingsEntry = { [K in Kind]?: Binding[] } & {
  /** The kind of each binding in turn, if they are not in the order of the defaults. */
  order?: Kind[];
  /**
   * For each of its controls, the actions that had it too when this was saved. Any other action that
   * gets the control as a default, as in an update, goes without. `true` shares them with all.
   */
  shares?: Record<string, string[]> | true;
  /** Other maps that are live at the same time, and whose new defaults therefore give way too. */
  against?: string[];
};

/** The options of an action that a player can change. */
export type AdjustableOptions = Pick<
  AnalogOptions,
  'toggle' | 'hold' | 'invert' | 'scale' | 'deadzone'
>;

/** `x`, `y` and `radius` hold in each orientation that has no layout of its own. */
export type LayoutEntry = TouchLayout & { [O in Orientation]?: TouchLayout };

const isNames = (value: unknown): boolean =>
  Array.isArray(value) && value.every((it) => typeof it === 'string');

const LAYOUT_RULES: Record<string, Rule> = { x: NUMBER, y: NUMBER, radius: POSITIVE };

function fieldsOf(value: unknown, expected: string, name = fold): [string, unknown][] {
  if (!isRecord(value)) throw new Error(`Expected ${expected}, not ${quote(value)}.`);
  const fields = Object.entries(value).map(([key, it]): [string, unknown] => [name(key), it]);
  if (new Map(fields).size < fields.length)
    throw new Error(`${quote(value)} gives one name twice.`);
  return fields;
}

/** Undoes other letter case, stray spaces and quotes around numbers, `true` and `false`. */
function loosely(value: unknown, depth = 0): unknown {
  if (isRecord(value) && depth < 2) {
    return Object.fromEntries(
      fieldsOf(value, '').map(([key, it]) => [key, loosely(it, depth + 1)]),
    );
  }
  if (typeof value !== 'string') return value;
  const word = fold(value);
  if (parseFloat(value) === +value) return +value;
  return word === 'true' || word === 'false' ? word === 'true' : /^[xy]$/.test(word) ? word : value;
}

function sharesOf(value: unknown): BindingsEntry['shares'] {
  if (loosely(value) === true) return true;
  const fields = fieldsOf(value, 'actions by control in "shares"', properBinding as never);
  demand(
    fields.every(([, ids]) => isNames(ids)),
    'shares',
    'lists of actions',
    value,
  );
  return Object.fromEntries(fields) as Record<string, string[]>;
}

/** `actionShape` is unknown until the action's map has been declared. */
export function properBindingsEntry(value: unknown, actionShape?: Shape): BindingsEntry {
  const listOf = (it: unknown): Binding[] => properBindings(it as BindingList, actionShape!);
  // Version 1 has one list for all kinds of device, and does not say what it shared on purpose.
  if (!isRecord(value) || Object.keys(value).some((key) => Object.hasOwn(PARTS, fold(key)))) {
    const all = listOf(value);
    const lists = Object.fromEntries(KINDS.map((kind) => [kind, onKind(all, kind)]));
    return { ...lists, order: all.map(kindOf), shares: true };
  }
  const entry: BindingsEntry = checkOptions(Object.fromEntries(fieldsOf(value, '')), {
    ...Object.fromEntries(KINDS.map((kind) => [kind, ANY])),
    order: [
      (it) => isNames(it) && (it as string[]).map(fold).every(oneOf(...KINDS)[0]),
      'a list of devices',
    ],
    shares: ANY,
    against: [isNames, 'a list of action maps'],
  });
  for (const kind of KINDS.filter((it) => it in entry)) {
    const stray = (entry[kind] = listOf(entry[kind])).find((it) => kindOf(it) !== kind);
    if (stray) throw new Error(`${quote(stray)} belongs under "${kindOf(stray)}", not "${kind}".`);
  }
  entry.order &&= entry.order.map(fold) as Kind[];
  if ('shares' in entry) entry.shares = sharesOf(entry.shares);
  return entry;
}

/** An action as it would be with these options changed. Throws for one that it cannot have. */
export function withOptions(
  action: ActionDefinition,
  changes: AdjustableOptions,
): ActionDefinition {
  const { id, siblings, label, defaults } = action;
  const options = { ...action.options, ...changes };
  // A number moves only the inner edge, so the game's outer edge stays.
  if (typeof changes.deadzone === 'number' && isRecord(action.options.deadzone))
    options.deadzone = { ...action.options.deadzone, inner: changes.deadzone };
  return { ...{ button, axis, vector }[action.shape]([], options), id, siblings, label, defaults };
}

export function properOptions(value: unknown, action?: ActionDefinition): AdjustableOptions {
  const rules = { toggle: ANY, hold: ANY, invert: ANY, scale: ANY, deadzone: ANY };
  fieldsOf(value, 'options such as { toggle: true }');
  const options = checkOptions(loosely(value) as AdjustableOptions, rules);
  if (action) withOptions(action, options);
  else vector([], options);
  return options;
}

export function properLayout(value: unknown, withOrientations = false): LayoutEntry {
  fieldsOf(value, 'a layout, which is { x, y, radius }');
  const nested = withOrientations && {
    portrait: shape(LAYOUT_RULES),
    landscape: shape(LAYOUT_RULES),
  };
  return checkOptions(loosely(value) as LayoutEntry, { ...LAYOUT_RULES, ...nested });
}

export function properPadLayout(value: unknown): PadLayout {
  const padControl = (name: unknown): string => {
    const proper = properBinding(name as string);
    if (/^Pad\.[\w.]+$/.test(`${proper}`)) return proper as string;
    throw new Error(`${quote(name)} is not one of a pad's controls.`);
  };
  const fields = fieldsOf(value, 'a pad layout such as { "Pad.South": "Pad.Button2" }', padControl);
  return Object.fromEntries(fields.map(([name, numbered]) => [name, padControl(numbered)]));
}
