import { attempt } from '../../util/callbacks';
import type { SettingsSource } from './action-bindings';
import type { Clock } from './clock';
import type { Collector } from './collector';
import type { Dispatcher } from './dispatcher';
import type { HandleHost, InputHandle } from './handle';
import type { Processor } from './processor';

/** All the handles of one game. */
export class Handles implements HandleHost {
  readonly all = new Set<InputHandle>();
  readonly collecting = new Set<InputHandle>();
  readonly awake: Collector[] = [];
  settingsOf: SettingsSource = (action) => ({ bindings: action.defaults });

  constructor(
    readonly clock: Clock,
    readonly dispatcher: Dispatcher,
    readonly processor: Processor,
  ) {}

  beginFrame(): void {
    for (let i = 0; i < this.awake.length; i++) this.awake[i].beginFrame();
  }

  /** Runs the game's `collect` rules. */
  collect(): void {
    if (this.collecting.size) this.collecting.forEach(runRule);
  }

  endFrame(): void {
    const { awake } = this;
    let kept = 0;
    for (let i = 0; i < awake.length; i++) {
      awake[i].endFrame();
      if (awake[i].isAwake) awake[kept++] = awake[i];
    }
    while (awake.length > kept) awake.pop();
  }

  /** Asks again who may hear, and cancels the actions that no longer do. */
  refresh(): void {
    for (const handle of this.all) handle.refresh();
    for (const collector of this.awake) collector.cancelIfUnheard();
    this.processor.invalidate();
    this.processor.reroute();
  }

  /** Cancels every action, and forgets half-made taps and sequences, as when focus is lost. */
  cancelAll(): void {
    for (const { collectors } of this.all) {
      // A tap that is already over still gets its release.
      for (const collector of collectors) if (!collector.state.releasePending) collector.restart();
    }
  }

  /** Takes up the bindings and options that have changed, and cancels their actions. */
  updateBindings(): void {
    for (const { collectors } of this.all) {
      for (const collector of collectors) if (collector.updateSettings()) collector.restart();
    }
  }
}

function runRule(handle: InputHandle): void {
  if (!handle.refusal()) attempt(handle.collect, handle.actions);
}
