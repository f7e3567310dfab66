import type { DeviceQueue } from 'phaser-input-system';
import { skipFrames, wrapSceneUpdate } from '../../phaser/patches/game-loop';
import { GameLink } from '../game-link';
import { blank, currentEvents } from './events';

/** A recording or a replay under way. */
interface Run {
  /** Menus must not get input inside the browser's event for now. */
  readonly waitsForStep: boolean;
  status(): string;
  /** Works on input that is about to be processed between two steps. */
  early(queue: DeviceQueue): void;
  /** Works on a step's input, and sets `queue.time`. */
  step(queue: DeviceQueue): void;
  /** The `delta` for the scenes on that step. */
  delta(real: number): number;
  /** Whether the game should sit out this frame of the display. */
  skipsFrame?(time: number): boolean;
  stop(): unknown;
}

const controllers = new WeakMap<GameLink, ReplayController>();

/** Gives a game's input and clock to one recording or replay at a time. */
export class ReplayController {
  private run: Run | undefined;
  /** The run that had the step under way. It may have stopped since. */
  private stepping: Run | undefined;
  private time = -Infinity;
  /** How far a fast replay has left the game's time ahead, since it must never go back. */
  private lead = 0;
  private isRescanning = false;
  private isLoopPatched = false;

  /** A game's controller. Throws if the game is already recording or replaying. */
  static idle(scene: Phaser.Scene): ReplayController {
    const link = GameLink.of(scene);
    if (!controllers.has(link)) controllers.set(link, new ReplayController(link));
    const controller = controllers.get(link)!;
    const { run } = controller;
    if (run) throw new Error(`This game is already ${run.status()}. Stop that first.`);
    return controller;
  }

  private constructor(readonly link: GameLink) {
    this.onDestroy(
      wrapSceneUpdate(link.game, (update, time, delta) => {
        const { stepping } = this;
        this.stepping = undefined;
        if (stepping) update(this.time, stepping.delta(delta));
        else update(time + this.lead, delta);
      }),
    );
    this.onDestroy(() => this.run?.stop());
    link.rewrite = (queue): void => (queue.early ? this.early(queue) : this.step(queue));
  }

  get isGameDestroyed(): boolean {
    return this.link.input.signal.aborted;
  }

  setRun(run: Run | undefined): void {
    this.run = run;
    this.link.status = run && ((): string => run.status());
    this.updateWaiting();
  }

  /** Cancels what is held, drops what is queued, and has the pads say anew what they hold. */
  rescan(): void {
    this.link.input.devices.rescan();
    this.isRescanning = true;
    this.updateWaiting();
  }

  /** Has the game process what the run's `early` queues, as it would inside a browser event. */
  flush(): void {
    const { input } = this.link;
    input.queue.waitsForStep = false;
    input.flush();
    this.updateWaiting();
  }

  private early(queue: DeviceQueue): void {
    this.addLead(queue);
    this.run?.early(queue);
  }

  private step(queue: DeviceQueue): void {
    if (this.isRescanning) this.finishRescan(queue);
    this.lead = Math.max(this.lead, this.time - queue.time);
    queue.time += this.lead;
    this.addLead(queue);
    if (!this.isLoopPatched) this.patchLoop();
    this.stepping = this.run;
    try {
      this.run?.step(queue);
    } finally {
      // A game's `start` may throw.
      this.time = queue.time;
      this.updateWaiting();
    }
  }

  private addLead({ events, count }: DeviceQueue): void {
    for (let i = 0; i < count; i++) events[i].time += this.lead;
  }

  private updateWaiting(): void {
    this.link.input.queue.waitsForStep = this.isRescanning || !!this.run?.waitsForStep;
  }

  /** Drops what was queued before the rescan, and tells the game of each pad that has gone. */
  private finishRescan(queue: DeviceQueue): void {
    this.isRescanning = false;
    const events = currentEvents(queue);
    const reset = events.findIndex(({ type }) => type === 'reset');
    events.slice(0, Math.max(0, reset)).forEach(blank);
    for (const pad of this.link.input.devices.pads) {
      if (pad && !events.some((it) => it.type === 'connect' && it.id === pad.slot))
        queue.add('disconnect', pad.id, pad.slot);
    }
  }

  private patchLoop(): void {
    this.isLoopPatched = true;
    this.onDestroy(skipFrames(this.link.game, (time) => !!this.run?.skipsFrame?.(time)));
  }

  private onDestroy(callback: () => void): void {
    this.link.input.signal.addEventListener('abort', callback);
  }
}
