import { definitionOf, properBindings } from '../../feature';
import type { ActionDefinition, ActionMap, ActionRef, Binding, BindingList } from '../../feature';
import { TEXT, check, checkOptions } from '../../util/checks';
import type { TouchLayout } from './api';
import { capture, type CaptureOptions, type CaptureResult, type Change } from './capture';
import { MAPS, POLICY, rebind, type Conflict, type ConflictPolicy } from './conflicts';
import type { Listen } from './listener';
import { problemsIn, properLayout, readLayout } from './readings';
import { Saved, problemWith, readSaved, writeSaved } from './saved-format';
import type { BindingsProblem, Report } from './saved-format';
import type { BindingStore } from './store';

/** Options for `bindings.set` and `bindings.reset`. */
export interface SetOptions {
  /** @defaultValue 'allow' */
  conflict?: ConflictPolicy;
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
}

/** The game's current bindings: each map's defaults, with the player's changes on top. */
export class Bindings {
  /** @internal */
  constructor(
    private readonly store: BindingStore,
    private readonly listen: Listen,
  ) {}

  /** What could not be read or written. An entry leaves the list once it is readable or replaced. */
  get problems(): BindingsProblem[] {
    const { problems, saved } = this.store.overrides;
    return problems.list(saved);
  }

  /** Whether there are changes that storage would not take. */
  get unsaved(): boolean {
    return this.store.overrides.hasUnsaved;
  }

  /** An action's bindings, with proper names. */
  get(action: ActionRef): Binding[] {
    return this.store
      .current(definitionOf(action))
      .map((it) => (typeof it === 'string' ? it : { ...it }));
  }

  /** Replaces all of an action's bindings, and returns the conflicts that this met. */
  set(action: ActionRef, bindings: BindingList, options: SetOptions = {}): Conflict[] {
    const { conflict = 'allow' } = checkOptions(options, { conflict: POLICY, against: MAPS });
    const definition = definitionOf(action);
    const proper = properBindings(bindings, definition.shape);
    return this.changer(definition, options)(conflict, (all) => all.splice(0, Infinity, ...proper));
  }

  /**
   * Waits for a fresh press and binds it, in place of one binding on the same kind of device.
   * Meanwhile no input reaches anything else. Escape, the system's Back and a touch cancel.
   */
  capture(action: ActionRef, options: CaptureOptions = {}): Promise<CaptureResult> {
    const definition = definitionOf(action);
    return capture(definition.shape, options, this.listen, this.changer(definition, options));
  }

  /** Goes back to the defaults: for one action, as `set` would, or for all and the touch layout. */
  reset(action?: ActionRef, options?: SetOptions): Conflict[] {
    if (action !== undefined) return this.set(action, definitionOf(action).defaults, options);
    this.store.edit((overrides) => overrides.replace(new Saved()));
    return [];
  }

  /** Where the player has put the on-screen control of this name, if they have moved it. */
  getLayout(name: string): TouchLayout | undefined {
    const layout = this.store.overrides.layout(name);
    return layout && { ...layout };
  }

  /** Moves or resizes an on-screen control, and saves that. Without a layout, puts it back. */
  setLayout(name: string, layout?: TouchLayout): void {
    check('name', name, TEXT);
    const proper = layout && properLayout(layout);
    this.store.edit((overrides) => overrides.set(['layout', name], proper, readLayout));
  }

  /** The differences from the defaults, as JSON text. */
  export(): string {
    return writeSaved(this.store.overrides.saved);
  }

  /**
   * Replaces the player's changes with those in `text`, and returns the problems with single
   * entries. If the whole is unreadable it throws, and nothing changes.
   */
  import(text: string): BindingsProblem[] {
    const notes: BindingsProblem[] = [];
    const saved = readOrThrow(text, (problem) => notes.push(problem));
    notes.forEach(this.store.overrides.problems.note);
    this.store.edit((overrides) => overrides.replace(saved));
    return [...notes, ...problemsIn(saved)];
  }

  /**
   * Uses the bindings in `text` until the function returned is called. Meanwhile nothing reaches
   * storage, so a replay cannot change the player's own.
   */
  sandbox(text: string): () => void {
    return this.store.sandbox((report) => readOrThrow(text, report));
  }

  private changer(action: ActionDefinition, { against }: Pick<SetOptions, 'against'>): Change {
    return (policy, edit) => {
      let conflicts!: Conflict[];
      this.store.edit((overrides) => {
        const bindings = this.get(action);
        edit(bindings);
        conflicts = rebind(overrides, action, bindings, policy, against);
      });
      return conflicts;
    };
  }
}

function readOrThrow(text: string, report: Report): Saved {
  try {
    return readSaved(text, report);
  } catch (cause) {
    throw new Error(problemWith(cause).message, { cause });
  }
}
