import { declaredMaps, declaredNames, properBindings } from '../../feature';
import type { ActionDefinition, Binding, BindingList } from '../../feature';
import { NUMBER, POSITIVE, checkOptions, isRecord } from '../../util/checks';
import { fold, quote, unknownName } from '../../util/names';
import type { TouchLayout } from './api';
import { keyOf, problemWith } from './saved-format';
import type { BindingsProblem, Entry, Report, Saved } from './saved-format';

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

/** Checks a layout, which a person may have typed with other letter case or quoted numbers. */
export function properLayout(value: unknown): TouchLayout {
  if (!isRecord(value)) {
    throw new Error(`A layout is { x, y, radius }, not ${quote(value)}.`);
  }
  const fields = Object.entries(value).map(([key, number]) => [
    fold(key),
    typeof number === 'string' && parseFloat(number) === +number ? +number : number,
  ]);
  return checkOptions(Object.fromEntries(fields), { x: NUMBER, y: NUMBER, radius: POSITIVE });
}

/** Tells the game about each problem with an entry once, and about the others each time. */
export class ProblemLog {
  /** Problems with the text or the storage. Those with entries are in their readings. */
  private readonly notes = new Map<string, BindingsProblem>();
  private readonly told = new Set<string>();

  constructor(private readonly report: Report) {}

  readonly note: Report = (problem) => {
    this.notes.set(problem.message, problem);
    this.tell(problem);
  };

  /** A map that is not declared may yet be, by a later scene, so it is not reported. */
  check(saved: Saved): void {
    for (const { as, problem } of [...saved.entries.values()].map(reader())) {
      if (problem && as !== UNDECLARED) this.tell(problem);
    }
  }

  list(saved: Saved): BindingsProblem[] {
    return [...this.notes.values(), ...problemsIn(saved)];
  }

  forget(): void {
    this.notes.clear();
    this.told.clear();
  }

  private tell(problem: BindingsProblem): void {
    if (problem.entry === undefined || !this.told.has(problem.message)) this.report(problem);
    this.told.add(problem.message);
  }
}

export const problemsIn = (saved: Saved): BindingsProblem[] =>
  [...saved.entries.values()].map(reader()).flatMap(({ problem }) => problem ?? []);
