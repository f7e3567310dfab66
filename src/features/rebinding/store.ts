import type { ActionDefinition, Binding, GameInput, Shape } from '../../feature';
import type { RebindingApi, TouchLayout } from './api';
import { CaptureListener, type Heard, type ListenOptions } from './listener';
import { Overrides } from './overrides';
import { ProblemLog } from './readings';
import type { Report, Saved } from './saved-format';

/** Holds the overrides that are in force in one game, and hands them to the core when they change. */
export class BindingStore implements RebindingApi {
  revision = 0;
  /** The player's own, or a sandbox's. */
  overrides: Overrides;
  private readonly own: Overrides;
  private listener: CaptureListener | undefined;

  constructor(private readonly input: GameInput) {
    this.overrides = this.own = new Overrides(new ProblemLog(this.report));
  }

  /** The same list for as long as it does not change. */
  readonly current = (action: ActionDefinition): readonly Binding[] =>
    this.overrides.bindings(action);

  layoutOf(name: string): TouchLayout | undefined {
    return this.overrides.layout(name);
  }

  useStorage(key: string): void {
    if (this.own.useStorage(key)) this.changed();
  }

  edit(change: (overrides: Overrides) => void): void {
    if (this.overrides.edit(() => change(this.overrides))) this.changed();
  }

  /** Puts what `read` gives in force, away from storage, until the function returned is called. */
  sandbox(read: (report: Report) => Saved): () => void {
    const sandbox = new Overrides(new ProblemLog(this.report));
    sandbox.replace(read(sandbox.problems.note));
    this.overrides = sandbox;
    this.changed();
    return () => {
      if (this.overrides === sandbox) this.overrides = this.own;
      this.changed();
    };
  }

  /** Only one capture runs at a time, so this cancels the one before. */
  listen(
    scene: Phaser.Scene,
    shape: Shape,
    options: ListenOptions,
    finish: (heard: Heard) => void,
  ): void {
    const listener = new CaptureListener(this.input, shape, options, finish);
    if (options.signal?.aborted) return listener.cancel();
    this.input.dispatcher.batch(() => {
      this.listener?.cancel();
      (this.listener = listener).start(scene);
    });
  }

  /** Waits for the next step, so that a listener added just after `configure` still hears of it. */
  private readonly report: Report = (problem) => {
    const { game, scenes, dispatcher } = this.input;
    game.events.once('prestep', () => {
      if (!scenes.hasListeners('bindingsproblem')) return console.warn(problem.message);
      dispatcher.batch(() => scenes.announce('bindingsproblem', problem));
    });
  };

  private changed(): void {
    this.revision++;
    this.input.supplyBindings(this.current);
  }
}
