import { EventEmitter } from 'eventemitter3';
import type { BindingsProblem } from '../../features/rebinding/problem';
import type { Emitter } from '../../util/callbacks';
import { admitWhile } from './admission';
import type { Dispatcher } from './dispatcher';
import type { GameEvents, InputEvents } from './events';

/** A scene, as the pipeline knows it: somewhere to send events. */
export class Audience extends EventEmitter<InputEvents> {
  private readonly admits = admitWhile(() => this.hearsPointers());

  constructor(
    private readonly dispatcher: Dispatcher,
    /** False while it is paused or covered. */
    readonly hearsPointers: () => boolean,
  ) {
    super();
  }

  /** Queues a pointer's or a gesture's event, which goes out only if the scene still hears then. */
  tell(event: string, payload: unknown, emitter: Emitter = this): void {
    this.dispatcher.post(emitter, event, payload, this.admits);
  }
}

/** Every scene that has used the plugin since it started. */
export class Audiences {
  readonly all: Audience[] = [];
  /** Held until the step, so that a listener added on the line after `configure` hears them. */
  readonly problems: BindingsProblem[] = [];

  constructor(private readonly dispatcher: Dispatcher) {}

  listenFor(event: keyof InputEvents): boolean {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].listenerCount(event)) return true;
    return false;
  }

  /** Queues news for every scene, paused or not. */
  announce<E extends keyof GameEvents>(event: E, payload?: GameEvents[E][0]): void {
    for (let i = 0; i < this.all.length; i++) {
      if (this.all[i].listenerCount(event)) this.dispatcher.post(this.all[i], event, payload);
    }
  }

  announceProblems(): void {
    while (this.problems.length) {
      const problem = this.problems.shift()!;
      if (this.listenFor('bindingsproblem')) this.announce('bindingsproblem', problem);
      else console.warn(problem.message);
    }
  }
}
