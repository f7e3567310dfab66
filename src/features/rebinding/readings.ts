import { fold, unknownName } from '../../util/names';
import { declaredMaps, declaredNames } from '../../core/actions/action-map';
import type { Binding, BindingList } from '../../core/actions/binding';
import type { ActionDefinition } from '../../core/actions/definition';
import { properBindings } from '../../core/actions/grammar';
import { problemWith, type BindingsProblem } from './problem';
import { keyOf, type Entry } from './saved-format';
import { properLayout, type TouchLayout } from './touch-layout';

/** Finding the nearest name is slow, and a file with more faults than this needs no hints. */
const MAX_HINTS = 20;

/** What an entry means, or else why it means nothing. */
interface Reading<T = unknown> {
  /** What it was read as. It is read again if that changes, as when its map is declared. */
  readonly as: unknown;
  readonly value?: T;
  readonly problem?: BindingsProblem;
}

export type Reader = (entry: Entry) => Reading;

/** The `as` of an entry whose map has not been declared, so far. */
export const UNDECLARED = 'undeclared';

const readings = new WeakMap<Entry, Reading>();

function read<T>(entry: Entry, as: unknown, parse: (value: never) => T): Reading<T> {
  if (readings.get(entry)?.as !== as) {
    try {
      readings.set(entry, { as, value: parse(JSON.parse(entry.text) as never) });
    } catch (error) {
      readings.set(entry, { as, problem: problemWith(error, entry.path) });
    }
  }
  return readings.get(entry) as Reading<T>;
}

export const pathOf = ({ id }: ActionDefinition): string[] => [
  'bindings',
  ...id.split(/\.(.*)/s, 2),
];

export const readBindings = (entry: Entry, { shape }: ActionDefinition): Reading<Binding[]> =>
  read(entry, shape, (value: BindingList) => properBindings(value, shape));

export const readLayout = (entry: Entry): Reading<TouchLayout> =>
  read(entry, 'layout', properLayout);

/** Returns the function that reads any entry, against the maps that are declared now. */
export function reader(): Reader {
  const maps = [...declaredMaps.values()];
  const definitions = new Map(
    maps.flatMap((map) => Object.values(map.actions)).map((it) => [keyOf(pathOf(it)), it]),
  );
  let hints = MAX_HINTS;
  return (entry) => {
    const { path } = entry;
    const unknown = (as: unknown, what: string, name: string, known: () => string[]): Reading =>
      read(entry, as, () => {
        throw unknownName(what, name, hints-- > 0 ? known() : []);
      });
    if (path.length < 2) return unknown('field', 'field', path[0], () => ['bindings', 'layout']);
    if (path.length < 3) return readLayout(entry);
    const definition = definitions.get(keyOf(path));
    if (definition) return readBindings(entry, definition);
    const map = declaredMaps.get(fold(path[1]));
    return map
      ? unknown(map, 'action', path[2], () => Object.keys(map.actions))
      : unknown(UNDECLARED, 'action map', path[1], declaredNames);
  };
}
