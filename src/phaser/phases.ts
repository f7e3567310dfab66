import type { Pad } from '../core/pipeline/device';
import { attempt } from '../util/callbacks';
import { enlist } from '../util/list';
import { knownName } from '../util/names';

/** When a feature's code can run. The first five are the parts of a step, in order. */
export interface Phases {
  /** Before the queue is processed. Poll a device here, and `devices.send` what has changed. */
  poll: [];
  /** Before input is routed, and again after callbacks have run. Catch up with what the game has changed. */
  prepare: [];
  /**
   * The devices' input has been routed. Mouse events dispatched on the canvas now are routed next.
   * They do not change the device in use, and are not recorded, since a replay makes them again.
   */
  simulate: [];
  /** The frame's input has been routed, and its last events have not gone out. */
  update: [];
  /** The frame's events have gone out, and the scenes are about to update. */
  end: [];
  /** Who may hear has changed for the whole game. End what may no longer go on. */
  refresh: [];
  /** At most once a step, after `wouldTake` may have begun to give other answers. */
  listenersChanged: [];
  /** The page lost focus. End what is under way without any control being held. */
  reset: [];
  connect: [pad: Pad];
  disconnect: [pad: Pad];
}

/** The callbacks that features have given for each phase. */
export class Hooks {
  readonly callbacks: Record<keyof Phases, ((pad: Pad) => void)[]> = {
    poll: [],
    prepare: [],
    simulate: [],
    update: [],
    end: [],
    refresh: [],
    listenersChanged: [],
    reset: [],
    connect: [],
    disconnect: [],
  };

  add<P extends keyof Phases>(phase: P, callback: (...args: Phases[P]) => void): () => void {
    const { callbacks } = this;
    return enlist(callbacks[knownName('phase', phase, Object.keys(callbacks))], callback as never);
  }

  run(phase: keyof Phases, pad?: Pad): void {
    const callbacks = this.callbacks[phase];
    for (let i = 0; i < callbacks.length; i++) attempt(callbacks[i], pad);
  }
}
