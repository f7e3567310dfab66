import { declaredMaps, declaredNames, type ActionDefinition } from '../../feature';
import { toArray } from '../../util/list';
import { fold, quote, unknownName } from '../../util/names';
import { properBindingsEntry, properLayout, properOptions, properPadLayout } from './entries';
import { SECTIONS, problemWith, splitPath } from './saved-format';
import type { BindingsProblem, Entry, Report, Saved } from './saved-format';

/** Finding the nearest name is slow, and a file with more faults than this needs no hints. */
const MAX_HINTS = 20;

/** The sections that have an entry for each action. */
export type ActionSection = 'bindings' | 'options';

export type Fields = Record<string, unknown>;

/** What an entry means, or else why it has no effect. */
export interface Reading {
  /** What it was read against. It is read again if that changes, as when its map is declared. */
  readonly context: unknown;
  readonly value?: Fields;
  readonly problem?: BindingsProblem;
  /** Its map has not been declared, but may yet be. */
  readonly isWaiting?: boolean;
}

const readings = new WeakMap<Entry, Reading>();
const actionsByName = new WeakMap<object, Map<string, ActionDefinition>>();

function read(entry: Entry, context: unknown, parse: (value: unknown) => object): Reading {
  if (readings.get(entry)?.context !== context) {
    try {
      readings.set(entry, { context, value: parse(JSON.parse(entry.text)) as Fields });
    } catch (error) {
      readings.set(entry, { context, problem: problemWith(error, entry.path) });
    }
  }
  return readings.get(entry)!;
}

/** `map.action` as its two names. An action's own name may have dots. */
export const namesIn = (id: string): string[] => id.split(/\.(.*)/s, 2);

/** The action with this id in the latest map of its name. */
export function declaredAction(id: string): ActionDefinition | undefined {
  const map = declaredMaps.get(fold(namesIn(id)[0]));
  if (map && !actionsByName.has(map))
    actionsByName.set(map, new Map(Object.values(map.actions).map((it) => [fold(it.id), it])));
  return map && actionsByName.get(map)!.get(fold(id));
}

/** An action's id, and then those that it had before, unless another action has one now. */
export const idsOf = ({ id, options: { formerly = [] } }: ActionDefinition): string[] => [
  id,
  ...toArray(formerly)
    .map((name) => (name.includes('.') ? name : `${namesIn(id)[0]}.${name}`))
    .filter((former) => !declaredAction(former)),
];

export const readForAction = (entry: Entry, section: string, action?: ActionDefinition): Reading =>
  section === 'bindings'
    ? read(entry, action?.shape ?? 'any', (value) => properBindingsEntry(value, action?.shape))
    : read(entry, action?.options ?? 'any', (value) => properOptions(value, action));

/** Reads any entry, against the maps that are declared when it is first needed. */
export class Reader {
  private hints = MAX_HINTS;
  private renamed: Map<string, ActionDefinition> | undefined;

  /** The action that an entry of `bindings` or `options` is for. */
  actionOf({ path }: Entry): ActionDefinition | undefined {
    const id = path.slice(-2).join('.');
    return declaredAction(id) ?? (this.renamed ??= renamedActions()).get(fold(id));
  }

  read(entry: Entry): Reading {
    const [player, [field, mapName, name]] = splitPath(entry.path);
    const section = fold(field);
    const unknown = (
      context: unknown,
      what: string,
      given: string,
      known: () => string[],
    ): Reading =>
      read(entry, context, () => {
        throw unknownName(what, given, this.hints-- > 0 ? known() : []);
      });
    if (player !== undefined && !/^(0|[1-9]\d*)$/.test(fold(player))) {
      return read(entry, 'player', () => {
        throw new Error(`A player is a number from 0, not ${quote(player)}.`);
      });
    }
    const sections = player ? ['bindings', 'options'] : [...SECTIONS.keys(), 'players'];
    if (!sections.includes(section)) return unknown('field', 'field', field, () => sections);
    if (section === 'layout') return read(entry, section, (value) => properLayout(value, true));
    if (section === 'pads') return read(entry, section, properPadLayout);

    const action = this.actionOf(entry);
    if (action) return readForAction(entry, section, action);
    const map = declaredMaps.get(fold(mapName));
    if (map) return unknown(map, 'action', name, () => Object.keys(map.actions));
    if (readings.get(entry)?.isWaiting) return readings.get(entry)!;
    const { value } = readForAction(entry, section);
    const waiting = {
      ...unknown('waiting', 'action map', mapName, declaredNames),
      value,
      isWaiting: true,
    };
    readings.set(entry, waiting);
    return waiting;
  }
}

const renamedActions = (): Map<string, ActionDefinition> =>
  new Map(
    [...declaredMaps.values()]
      .flatMap((map) => Object.values(map.actions))
      .filter((action) => action.options.formerly)
      .flatMap((action) => idsOf(action).map((id) => [fold(id), action] as const)),
  );

function readAll({ entries }: Saved): Reading[] {
  const reader = new Reader();
  return [...entries.values()].map((entry) => reader.read(entry));
}

export const problemsIn = (saved: Saved): BindingsProblem[] =>
  readAll(saved).flatMap(({ problem }) => problem ?? []);

/** Tells the game about each problem with an entry once, and about the others each time. */
export class ProblemLog {
  /** Problems with the text or the storage. Those with entries are in their readings. */
  readonly notes = new Map<string, BindingsProblem>();
  private readonly told = new Set<string>();

  constructor(private readonly report: Report) {}

  readonly note: Report = (problem) => {
    this.notes.set(problem.message, problem);
    this.tell(problem);
  };

  /** A later scene may declare a map that is missing now, so that is not reported. */
  check(saved: Saved): void {
    for (const { isWaiting, problem } of readAll(saved))
      if (problem && !isWaiting) this.tell(problem);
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
