import { TEXT, check, checkOptions } from '../../util/checks';
import type { ActionMap } from '../action-map';
import { definitionOf, type ActionRef } from '../action-ref';
import type { Binding, BindingList } from '../binding';
import type { ActionDefinition } from '../definition';
import { properBindings } from '../grammar';
import { capture, type CaptureOptions, type CaptureResult, type Change } from './capture';
import type { CaptureListener } from './capture-listener';
import { MAPS, POLICY, type Conflict, type ConflictPolicy } from './conflicts';
import { Overrides } from './overrides';
import { problemWith, type BindingsProblem, type Report } from './problem';
import { ProblemLog, problemsIn } from './problem-log';
import { readLayout } from './readings';
import { rebind } from './rebind';
import { Saved, readSaved, writeSaved } from './saved-format';
import { properLayout, type TouchLayout } from './touch-layout';

/** What rebinding needs from the pipeline. */
interface BindingsHost {
  /** Lends all presses to the listener, until it has heard enough. */
  capture(listener: CaptureListener): void;
  changed(): void;
  report: Report;
}

/** Options for `bindings.set` and `bindings.reset`. */
export interface SetOptions {
  /** @defaultValue 'allow' */
  conflict?: ConflictPolicy;
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
}

/** The game's current bindings: each map's defaults, with the player's changes on top. */
export class Bindings {
  /** Goes up with each change. @internal */
  revision = 0;
  private readonly own: Overrides;
  /** The player's own, or a sandbox's. */
  private overrides: Overrides;

  /** @internal */
  constructor(private readonly host: BindingsHost) {
    this.overrides = this.own = new Overrides(new ProblemLog(host.report));
  }

  /** What could not be read or written. An entry leaves the list once it is readable or replaced. */
  get problems(): BindingsProblem[] {
    return this.overrides.problems.list(this.overrides.saved);
  }

  /** Whether there are changes that storage would not take. */
  get unsaved(): boolean {
    return this.overrides.lagging;
  }

  /** An action's bindings, with proper names. */
  get(action: ActionRef): Binding[] {
    return this.current(definitionOf(action)).map((it) =>
      typeof it === 'string' ? it : { ...it },
    );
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
    return capture(definition.shape, options, this.host.capture, this.changer(definition, options));
  }

  /** Goes back to the defaults: for one action, as `set` would, or for all and the touch layout. */
  reset(action?: ActionRef, options?: SetOptions): Conflict[] {
    if (action !== undefined) return this.set(action, definitionOf(action).defaults, options);
    this.edit((overrides) => overrides.replace(new Saved()));
    return [];
  }

  /** Where the player has put the on-screen control of this name, if they have moved it. */
  getLayout(name: string): TouchLayout | undefined {
    const layout = this.overrides.layout(name);
    return layout && { ...layout };
  }

  /** Moves or resizes an on-screen control, and saves that. Without a layout, puts it back. */
  setLayout(name: string, layout?: TouchLayout): void {
    check('name', name, TEXT);
    const proper = layout && properLayout(layout);
    this.edit((overrides) => overrides.set(['layout', name], proper, readLayout));
  }

  /** The differences from the defaults, as JSON text. */
  export(): string {
    return writeSaved(this.overrides.saved);
  }

  /**
   * Replaces the player's changes with those in `text`, and returns the problems with single
   * entries. If the whole is unreadable it throws, and nothing changes.
   */
  import(text: string): BindingsProblem[] {
    const notes: BindingsProblem[] = [];
    const saved = readOrThrow(text, (problem) => notes.push(problem));
    notes.forEach(this.overrides.problems.note);
    this.edit((overrides) => overrides.replace(saved));
    return [...notes, ...problemsIn(saved)];
  }

  /**
   * Uses the bindings in `text` until the function returned is called. Meanwhile nothing reaches
   * storage, so a replay cannot change the player's own.
   */
  sandbox(text: string): () => void {
    const sandbox = new Overrides(new ProblemLog(this.host.report));
    sandbox.replace(readOrThrow(text, sandbox.problems.note));
    this.overrides = sandbox;
    this.changed();
    return () => {
      if (this.overrides === sandbox) this.overrides = this.own;
      this.changed();
    };
  }

  /** The same list for as long as it does not change. @internal */
  current(definition: ActionDefinition): readonly Binding[] {
    return this.overrides.bindings(definition);
  }

  /** @internal */
  useStorage(key: string): void {
    if (this.own.useStorage(key)) this.changed();
  }

  private changer(action: ActionDefinition, { against }: Pick<SetOptions, 'against'>): Change {
    return (policy, edit) => {
      let conflicts!: Conflict[];
      this.edit((overrides) => {
        const bindings = this.get(action);
        edit(bindings);
        conflicts = rebind(overrides, action, bindings, policy, against);
      });
      return conflicts;
    };
  }

  private edit(change: (overrides: Overrides) => void): void {
    if (this.overrides.edit(() => change(this.overrides))) this.changed();
  }

  private changed(): void {
    this.revision++;
    this.host.changed();
  }
}

function readOrThrow(text: string, report: Report): Saved {
  try {
    return readSaved(text, report);
  } catch (cause) {
    throw new Error(problemWith(cause).message, { cause });
  }
}
