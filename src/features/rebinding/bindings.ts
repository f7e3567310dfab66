import { definitionOf, properBindings } from '../../feature';
import type {
  ActionDefinition,
  ActionMap,
  ActionRef,
  Binding,
  BindingList,
  PadLayout,
} from '../../feature';
import {
  ANY,
  BOOLEAN,
  INDEX,
  TEXT,
  check,
  checkOptions,
  demand,
  isSameData,
  oneOf,
} from '../../util/checks';
import { PAD_DEAD_ZONE } from '../../util/feel';
import { fold } from '../../util/names';
import type { Orientation, TouchLayout } from './api';
import { capture, type CaptureOptions, type CaptureResult } from './capture';
import { MAPS, POLICY, type Conflict, type ConflictPolicy } from './conflicts';
import { KINDS, onKind, properLayout, properOptions, properPadLayout } from './entries';
import type { AdjustableOptions, LayoutEntry } from './entries';
import type { Whose } from './in-force';
import { Proposal, write, type Preview, type WriteOptions } from './proposal';
import { problemsIn } from './readings';
import { MAX_NAME_LENGTH, problemWith, readSaved, splitPath, writeSaved } from './saved-format';
import type { BindingsProblem, Report, Saved } from './saved-format';
import { areSame } from './slots';
import { padPath, type BindingStore } from './store';

/** What an action has if its options do not say. */
const USUAL_OPTIONS = {
  toggle: false,
  hold: 0,
  invert: false,
  scale: 1,
  deadzone: PAD_DEAD_ZONE.inner,
};
const ORIENTATION = oneOf(undefined, 'portrait', 'landscape');

/** Options for `bindings.set`. */
export interface SetOptions {
  /** @defaultValue 'allow' */
  conflict?: ConflictPolicy;
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
}

/** Options for `bindings.reset`. */
export interface ResetOptions extends SetOptions {
  /** For one player: goes back to the game's defaults, and not to everyone's bindings. @defaultValue false */
  toDefaults?: boolean;
}

const copyOf = <T>(value: T): T =>
  typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;

/** The bindings in force: the game's defaults, with the players' changes on top. */
export class Bindings {
  readonly #store: BindingStore;
  readonly #scene: Phaser.Scene;

  /** @internal */
  constructor(
    store: BindingStore,
    scene: Phaser.Scene,
    /** Whose bindings these are. `undefined` is everyone's. */
    readonly player?: number,
  ) {
    this.#store = store;
    this.#scene = scene;
  }

  /** What could not be read or written. An entry leaves the list once it is readable or replaced. */
  get problems(): BindingsProblem[] {
    const { problems, saved } = this.#store.changes;
    return problems.list(saved);
  }

  /** Whether there are changes that storage would not take. */
  get unsaved(): boolean {
    return this.#store.changes.hasUnsaved;
  }

  /** The players who have changes of their own. */
  get players(): number[] {
    return this.#store.changes.players;
  }

  /** The same interface for one player's bindings and options, which go on top of everyone's. */
  forPlayer(player: number): Bindings {
    check('player', player, INDEX);
    this.#store.input.features.checkPlayer(player);
    return new Bindings(this.#store, this.#scene, player);
  }

  /** An action's bindings, with proper names. */
  get(action: ActionRef): Binding[] {
    return this.#store.inForce.bindings(definitionOf(action), this.#whose).map(copyOf);
  }

  /** The game's own bindings for an action, with what `configure` has set for the menus. */
  getDefaults(action: ActionRef): Binding[] {
    return this.#store.inForce.defaults(definitionOf(action), this.#whose).map(copyOf);
  }

  /** Whether an action's bindings and options are the game's own. */
  isDefault(action: ActionRef): boolean {
    const definition = definitionOf(action);
    const [current, defaults] = [this.get(action), this.getDefaults(action)];
    return (
      KINDS.every((kind) => areSame(onKind(current, kind), onKind(defaults, kind))) &&
      Object.entries(this.#store.inForce.options(definition, this.player)).every(([name, value]) =>
        isDesigned(definition, name, value),
      )
    );
  }

  /** The default controls that an action goes without, because the player had chosen them for another first. */
  getWithheld(action: ActionRef): string[] {
    const { inForce, changes } = this.#store;
    const definition = definitionOf(action);
    if (inForce.isRequired(definition)) return [];
    const own = changes.of('bindings', definition, this.player);
    const contested = [...new Set([undefined, this.player])].flatMap((player) =>
      inForce.contested(definition, { ...this.#whose, player }),
    );
    const chords = [...new Set(contested.map(([{ chord }]) => chord))];
    return KINDS.flatMap((kind) => (own?.[kind] ? [] : onKind(chords, kind))) as string[];
  }

  /** Replaces all of an action's bindings, and returns the conflicts that this met. */
  set(action: ActionRef, bindings: BindingList, options: SetOptions = {}): Conflict[] {
    checkOptions(options, { conflict: POLICY, against: MAPS });
    const replaced = definitionOf(action);
    const proper = properBindings(bindings, replaced.shape);
    return this.#store.edit(() => this.#change(replaced, proper, { ...options, replaced }));
  }

  /** What `set` would meet, and which policies would keep every required action usable. Nothing changes. */
  preview(
    action: ActionRef,
    bindings: BindingList,
    options: Pick<SetOptions, 'against'> = {},
  ): Preview {
    const { against = [] } = checkOptions(options, { against: MAPS });
    const definition = definitionOf(action);
    const proper = properBindings(bindings, definition.shape);
    return this.#store.edit(() =>
      new Proposal(this.#store, this.#whose, definition, proper, against).preview(),
    );
  }

  /**
   * Waits for a fresh press and binds it, in place of one binding on the same kind of device.
   * Meanwhile no input reaches anything else. Escape, the system's Back and a touch cancel.
   */
  capture(action: ActionRef, options: CaptureOptions = {}): Promise<CaptureResult> {
    return capture(this.#store, this.#scene, this.player, definitionOf(action), options);
  }

  /** Keeps a capture from taking an action's last binding on a device, as the option `required` does. */
  require(action: ActionRef): void {
    this.#store.require(definitionOf(action));
  }

  /**
   * Undoes the changes to the bindings and options of one action, as `set` would, or of a list of
   * actions. With no action it undoes them all, and the touch layout.
   */
  reset(actions?: ActionRef | readonly ActionRef[], options: ResetOptions = {}): Conflict[] {
    const isList = Array.isArray(actions);
    const conflict = isList
      ? ([(it: unknown) => it === 'allow', '"allow" for a list of actions'] as const)
      : POLICY;
    const { toDefaults } = checkOptions(options, { conflict, against: MAPS, toDefaults: BOOLEAN });
    const store = this.#store;
    const { player } = this;
    if (actions === undefined) {
      // A pad that was taught may be the only way to work the game, so that stays.
      const isChosen = (path: string[]): boolean =>
        player === undefined ? fold(path[0]) !== 'pads' : Number(splitPath(path)[0]) === player;
      store.edit((changes) => changes.clear(isChosen));
      return [];
    }
    const reset = [actions].flat().map(definitionOf);
    return store.edit(() => {
      const whose = this.#whose;
      const wanted = new Map(
        reset.map((it) => [it, store.inForce[toDefaults ? 'defaults' : 'inherited'](it, whose)]),
      );
      if (isList) write(store, whose, wanted, { ...options, reset });
      const conflicts = isList
        ? []
        : this.#change(reset[0], wanted.get(reset[0])!, { ...options, reset });
      if (conflicts.length && options.conflict === 'refuse') return conflicts;
      for (const action of toDefaults && player !== undefined ? reset : []) {
        const names = Object.keys(store.changes.of('options', action) ?? {});
        this.#writeOptions(
          action,
          Object.fromEntries(names.map((name) => [name, designed(action, name)])),
        );
      }
      return conflicts;
    });
  }

  /** The values in force of the options that an action marks `adjustable`, and of any others that were changed. */
  getOptions(action: ActionRef): AdjustableOptions {
    const definition = definitionOf(action);
    const offered = (definition.options.adjustable ?? []).map((name) => [
      name,
      designed(definition, name),
    ]);
    return copyOf({
      ...Object.fromEntries(offered),
      ...this.#store.inForce.options(definition, this.player),
    });
  }

  /** Changes `toggle`, `hold`, `invert`, `scale` or `deadzone` at once, and saves that. `undefined` undoes a change. */
  setOptions(action: ActionRef, options: AdjustableOptions): void {
    const definition = definitionOf(action);
    checkOptions(
      options,
      Object.fromEntries(Object.keys(USUAL_OPTIONS).map((name) => [name, ANY])),
    );
    const proper = properOptions(options, definition);
    this.#store.edit(() => this.#writeOptions(definition, proper));
  }

  /** Where the player has put the on-screen control of this name, if they have moved it. @defaultValue the view's orientation */
  getLayout(name: string, orientation?: Orientation): TouchLayout | undefined {
    check('name', name, TEXT);
    check('orientation', orientation, ORIENTATION);
    return copyOf(this.#store.layoutOf(name, orientation));
  }

  /** Moves or resizes an on-screen control, in one orientation or both, and saves that. Without a layout, puts it back. */
  setLayout(name: string, layout?: TouchLayout, orientation?: Orientation): void {
    demand(
      typeof name === 'string' && name.length <= MAX_NAME_LENGTH,
      'name',
      `text of up to ${MAX_NAME_LENGTH} characters`,
      name,
    );
    check('orientation', orientation, ORIENTATION);
    const proper = layout && properLayout(layout);
    const path = ['layout', name];
    this.#store.edit((changes) => {
      if (!orientation) return changes.set(path, proper);
      const { x, y, radius }: LayoutEntry = changes.at(path) ?? {};
      // An empty layout keeps this orientation from following the one that both share.
      changes.update(path, {
        [orientation]: proper ?? ((x ?? y ?? radius) === undefined ? undefined : {}),
      });
    });
  }

  /** What the player has taught the game about pads with this `Gamepad.id`. */
  getPadLayout(id: string): PadLayout | undefined {
    check('id', id, TEXT);
    return copyOf(this.#store.padLayoutOf(id));
  }

  /** Saves which numbered control is which on a pad with no standard mapping. Without a layout, forgets it. */
  setPadLayout(id: string, layout?: PadLayout): void {
    check('id', id, TEXT);
    const proper = layout && properPadLayout(layout);
    this.#store.edit((changes) => changes.set(padPath(id), proper));
  }

  /** All that every player has changed, as JSON text. */
  export(): string {
    return writeSaved(this.#store.changes.saved);
  }

  /**
   * Replaces all changes with those in `text`, and returns the problems with single entries. If the
   * whole is unreadable it throws, and nothing changes.
   */
  import(text: string): BindingsProblem[] {
    const notes: BindingsProblem[] = [];
    const saved = readOrThrow(text, (problem) => notes.push(problem));
    notes.forEach(this.#store.changes.problems.note);
    this.#store.edit((changes) => changes.replace(saved));
    return [...notes, ...problemsIn(saved)];
  }

  /**
   * Uses the bindings in `text` until the function returned is called. Meanwhile nothing reaches
   * storage, so a replay cannot change the player's own.
   */
  sandbox(text: string): () => void {
    return this.#store.sandbox((report) => readOrThrow(text, report));
  }

  get #whose(): Whose {
    return this.#store.whose(this.player);
  }

  #change(
    action: ActionDefinition,
    wanted: readonly Binding[],
    options: SetOptions & WriteOptions,
  ): Conflict[] {
    const { conflict = 'allow', against = [] } = options;
    const proposal = new Proposal(this.#store, this.#whose, action, wanted, against);
    if (conflict !== 'refuse' || !proposal.conflicts.length)
      write(this.#store, this.#whose, proposal.outcome(conflict), options);
    return proposal.conflicts;
  }

  /** Saves only what differs from the layer below. A change for everyone replaces each player's own. */
  #writeOptions(action: ActionDefinition, options: AdjustableOptions): void {
    const { changes } = this.#store;
    const { player } = this;
    const shared: Record<string, unknown> =
      (player !== undefined && changes.of('options', action)) || {};
    const fields = Object.entries(options).map(([name, value]) => {
      const isInherited =
        name in shared ? isSameData(shared[name], value) : isDesigned(action, name, value);
      return [name, isInherited ? undefined : value];
    });
    changes.updateAction('options', action, player, Object.fromEntries(fields));
    for (const follower of player === undefined ? changes.players : []) {
      changes.updateAction(
        'options',
        action,
        follower,
        Object.fromEntries(fields.map(([name]) => [name, undefined])),
      );
    }
  }
}

/** The game's own value of an adjustable option. */
const designed = ({ options }: ActionDefinition, name: string): unknown =>
  options[name as keyof AdjustableOptions] ?? USUAL_OPTIONS[name as keyof AdjustableOptions];

const isDesigned = (action: ActionDefinition, name: string, value: unknown): boolean =>
  isSameData(designed(action, name), value);

function readOrThrow(text: string, report: Report): Saved {
  try {
    return readSaved(text, report);
  } catch (cause) {
    throw new Error(problemWith(cause).message, { cause });
  }
}
