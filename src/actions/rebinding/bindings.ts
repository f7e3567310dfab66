import {
  ANY,
  BOOLEAN,
  DURATION,
  FUNCTION,
  INDEX,
  check,
  checkOptions,
  either,
  oneOf,
} from '../../util/errors';
import { definitionOf, type ActionMap, type ActionRef } from '../action-map';
import type { Binding, BindingList } from '../binding';
import { deviceOf } from '../combinations';
import type { ActionDefinition } from '../definition';
import { properBinding, properBindings } from '../grammar';
import {
  captureListener,
  type CaptureListener,
  type CaptureOptions,
  type CaptureResult,
  type Heard,
} from './capture';
import {
  findConflicts,
  resolveConflicts,
  type Conflict,
  type ConflictPolicy,
  type Draft,
} from './conflicts';
import { Overrides } from './overrides';
import { problemWith, type BindingsProblem } from './problem';
import { Saved, readSaved, writeSaved } from './saved-format';
import { directionsOf, fill } from './slots';
import { Storage } from './storage';
import type { TouchLayout } from './touch-layout';

const POLICY = oneOf('swap', 'replace', 'allow', 'refuse');
const PARTS_OF = {
  button: oneOf(undefined),
  axis: oneOf('negative', 'positive'),
  vector: oneOf('up', 'down', 'left', 'right'),
};

/** What rebinding needs from the pipeline. */
export interface BindingsHost {
  /** Lends all presses to the listener, until the function returned is called. */
  capture(listener: CaptureListener): (then: () => void) => void;
  changed(): void;
  report(problem: BindingsProblem): void;
}

/** Options for `bindings.set`. */
export interface SetOptions {
  /** @defaultValue 'allow' */
  conflict?: ConflictPolicy;
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
}

/** The game's current bindings: each map's defaults, with the player's changes on top. */
export class Bindings {
  /** Every problem with saved bindings so far. Each is also a `bindingsproblem` event. */
  readonly problems: BindingsProblem[] = [];
  /** Goes up with each change. @internal */
  revision = 0;
  private readonly overrides = new Overrides((problem) => this.report(problem));
  private storage: Storage | undefined;

  /** @internal */
  constructor(private readonly host: BindingsHost) {}

  /** An action's bindings, with proper names. */
  get(action: ActionRef): Binding[] {
    return this.current(definitionOf(action)).map((it) =>
      typeof it === 'string' ? it : { ...it },
    );
  }

  /** Replaces all of an action's bindings, and returns the conflicts that this met. */
  set(action: ActionRef, bindings: BindingList, options: SetOptions = {}): Conflict[] {
    const { conflict = 'allow', against } = checkOptions(options, {
      conflict: POLICY,
      against: ANY,
    });
    const definition = definitionOf(action);
    const proper = properBindings(bindings, definition.shape);
    this.catchUp();
    return this.apply(definition, proper, conflict, against);
  }

  /**
   * Waits for a fresh press and binds it, in place of one binding on the same kind of device.
   * Meanwhile no input reaches anything else. Escape, the system's Back and a touch cancel.
   */
  capture(action: ActionRef, options: CaptureOptions = {}): Promise<CaptureResult> {
    const definition = definitionOf(action);
    const { part, signal } = checkOptions(options, {
      device: oneOf('keyboard', 'gamepad'),
      slot: INDEX,
      part: PARTS_OF[definition.shape],
      player: INDEX,
      chords: BOOLEAN,
      timeout: DURATION,
      conflict: either(POLICY, FUNCTION),
      against: ANY,
      signal: ANY,
    });
    return new Promise((resolve) => {
      const listener = captureListener(part ? 'button' : definition.shape, options, (heard) => {
        signal?.removeEventListener('abort', listener.cancel);
        stop(() => resolve(this.complete(definition, options, heard)));
      });
      const stop = this.host.capture(listener);
      signal?.addEventListener('abort', listener.cancel);
      if (signal?.aborted) listener.cancel();
    });
  }

  /** Goes back to the defaults: for one action, or for everything including the touch layout. */
  reset(action?: ActionRef): void {
    const definition = action === undefined ? undefined : definitionOf(action);
    this.catchUp();
    if (definition) this.overrides.setBindings(definition, definition.defaults);
    else this.overrides.clear();
    this.commit();
  }

  /** Where the player has put the on-screen control of this name, if they have moved it. */
  getLayout(name: string): TouchLayout | undefined {
    const layout = this.overrides.layout(name);
    return layout && { ...layout };
  }

  /** Moves or resizes an on-screen control, and saves that. Without a layout, puts it back. */
  setLayout(name: string, layout?: TouchLayout): void {
    this.catchUp();
    this.overrides.setLayout(name, layout);
    this.commit();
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
    const found: BindingsProblem[] = [];
    let saved: Saved;
    try {
      saved = readSaved(text, (problem) => found.push(problem));
    } catch (error) {
      throw new Error(problemWith(undefined, error).message, { cause: error });
    }
    this.catchUp();
    const known = this.problems.length;
    for (const problem of found) this.report(problem);
    this.overrides.replace(saved, true);
    const problems = this.problems.slice(known);
    this.commit();
    return problems;
  }

  /** The same list for as long as it does not change. @internal */
  current(definition: ActionDefinition): readonly Binding[] {
    return this.overrides.bindings(definition);
  }

  /** @internal */
  useStorage(key: string): void {
    if (key === this.storage?.key) return;
    // Another key is another player's profile, so nothing carries over.
    if (this.storage) this.overrides.replace(new Saved(), false);
    this.storage = new Storage(key, (problem) => this.report(problem));
    this.catchUp();
    this.changed();
  }

  private async complete(
    definition: ActionDefinition,
    options: CaptureOptions,
    heard: Heard,
  ): Promise<CaptureResult> {
    if ('status' in heard) return { status: heard.status, conflicts: [] };
    const { slot = 0, part, against, conflict = 'swap' } = options;
    const binding = properBinding(heard.binding) as string;
    const attempt = (policy: ConflictPolicy): Conflict[] => {
      this.catchUp();
      const bindings: Binding[] = [...this.current(definition)];
      const places = [...bindings.keys()].filter(
        (i) => deviceOf(bindings[i]) === deviceOf(binding) && (!part || directionsOf(bindings[i])),
      );
      fill(bindings, { index: places[slot] ?? bindings.length, part }, binding);
      return this.apply(definition, bindings, policy, against);
    };
    let policy = typeof conflict === 'function' ? 'refuse' : conflict;
    let conflicts = attempt(policy);
    if (conflicts.length && typeof conflict === 'function') {
      policy = await conflict(conflicts);
      check('conflict', policy, POLICY);
      conflicts = attempt(policy);
    }
    return {
      status: conflicts.length && policy === 'refuse' ? 'refused' : 'bound',
      binding,
      conflicts,
    };
  }

  private apply(
    action: ActionDefinition,
    bindings: Binding[],
    policy: ConflictPolicy,
    against: readonly ActionMap[] = [],
  ): Conflict[] {
    const rivals = [...action.siblings, ...against.flatMap((map) => Object.values(map.actions))];
    const draft: Draft = new Map(rivals.map((rival) => [rival, [...this.current(rival)]]));
    draft.set(action, bindings);
    const conflicts = findConflicts(action, this.current(action), draft);
    if (conflicts.length && policy === 'refuse') return conflicts;
    resolveConflicts(conflicts, policy, draft);
    const touched = new Set([
      action,
      ...(policy === 'allow' ? [] : conflicts.map((it) => it.action)),
    ]);
    const changes = [...touched].map(
      (it) =>
        [
          it,
          properBindings(
            draft.get(it)!.filter((binding) => binding !== undefined),
            it.shape,
          ),
        ] as const,
    );
    for (const [definition, proper] of changes) this.overrides.setBindings(definition, proper);
    this.commit();
    return conflicts;
  }

  /** Another tab may have saved since, and its changes must not be written over. */
  private catchUp(): void {
    const saved = this.storage?.load();
    if (saved) this.overrides.replace(saved, false);
  }

  private commit(): void {
    this.storage?.save(this.overrides.saved);
    this.changed();
  }

  private changed(): void {
    this.revision++;
    this.host.changed();
  }

  private report(problem: BindingsProblem): void {
    this.problems.push(problem);
    this.host.report(problem);
  }
}
