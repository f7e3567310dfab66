import { BindingStore } from '../../features/rebinding/store';
import { MODIFIERS, type Modifier } from '../devices/control-names';
import { control, type Control } from '../devices/controls';
import { DeviceQueue } from '../devices/device-queue';
import { attempt } from '../../util/callbacks';
import { Audiences } from './scene-events';
import { Clock } from './clock';
import type { Collector } from './collector';
import { Dispatcher } from './dispatcher';
import type { InputHandle } from './handle';
import { Intake } from './intake';
import type { Refusal } from './compiled-binding';
import type { Matcher } from './matcher';
import { Activity } from './activity';
import { Players } from '../../features/players/players';
import { Prompts } from '../../features/prompts/prompts';
import { Pointers } from '../pointers/pointers';
import { PressCapture } from '../../features/rebinding/active-capture';
import { Processor } from './processor';
import { RouteReporter } from './route-reporter';
import type { Signal } from './device';

/** What stands between the devices and the game: the screens. */
export interface Barrier {
  /** The name of what keeps this player's input, or with no player everyone's, from the game. */
  blocker(player?: number): string | undefined;
  blocked(signal: Signal): void;
  /** Catches up with changes that come with no event, before any input is routed. */
  prepare(): void;
}

/** Work for the end of each step, after input has been routed and before its last events go out. */
export interface Ticker {
  tick(): void;
}

/** One game's input, from queued device events to callbacks. It knows nothing of Phaser. */
export class Pipeline {
  readonly queue = new DeviceQueue();
  readonly clock = new Clock(this.queue);
  readonly dispatcher = new Dispatcher();
  readonly audiences = new Audiences(this.dispatcher);
  readonly processor: Processor = new Processor(this.clock, new RouteReporter(this));
  readonly matcher: Matcher = this.processor.matcher;
  readonly pointers = new Pointers(this.clock);
  readonly activity: Activity = new Activity(() =>
    this.audiences.announce('devicechange', this.activity.device),
  );
  readonly players: Players = new Players(this);
  readonly capture: PressCapture = new PressCapture(this);
  readonly intake: Intake = new Intake(this);
  readonly handles = new Set<InputHandle>();
  /** The handles that have a collect rule. */
  readonly collecting: InputHandle[] = [];
  readonly awake: Collector[] = [];
  readonly tickers: Ticker[] = [];
  /** Ends what is in progress without any control being held, when the page loses focus. */
  readonly onReset: (() => void)[] = [];
  /** Ends what may no longer go on, when who may hear has changed. */
  readonly onRefresh: (() => void)[] = [];
  barrier: Barrier | undefined = undefined;
  /** The whole game is paused, so no steps come. */
  halted = false;
  /** Pointers that went down up to this sequence number were aimed at something else. */
  pointersSince = 0;
  readonly bindings: BindingStore = new BindingStore(
    () => this.relink(),
    (problem) => this.audiences.problems.push(problem),
  );
  readonly prompts: Prompts = new Prompts(this);

  /** Turns the queue into state and events. */
  step(): void {
    const { clock, queue, dispatcher, awake, tickers } = this;
    clock.frame++;
    clock.betweenSteps = false;
    clock.previous = clock.now;
    clock.eventTime = Math.min(clock.now, queue.time);
    clock.now = queue.time;
    this.pointers.pixelSize = queue.pixelSize;
    dispatcher.busy = true;
    try {
      for (let i = 0; i < awake.length; i++) awake[i].beginFrame();
      this.pointers.beginFrame();
      this.barrier?.prepare();
      this.intake.drain();
      this.capture.tick();
      this.pointers.tick();
      for (let i = 0; i < tickers.length; i++) tickers[i].tick();
      this.intake.restRelatives();
      this.processor.arbiter.offerWaiting();
      this.collect();

      let kept = 0;
      for (let i = 0; i < awake.length; i++) {
        awake[i].endFrame();
        if (awake[i].awake) awake[kept++] = awake[i];
      }
      while (awake.length > kept) awake.pop();
      this.settle();
      this.audiences.announceProblems();
      this.audiences.announce('step', clock.now);
      dispatcher.deliver();
    } finally {
      dispatcher.busy = clock.draining = false;
    }
  }

  /** Lets the game react to the input so far, so that the next press meets what came of it. */
  settle(): void {
    if (!this.dispatcher.pending) return;
    this.collect();
    this.dispatcher.deliver();
    this.barrier?.prepare();
  }

  /** Cancels every action, and forgets half-made taps and sequences, as when focus is lost. */
  cancelActions(): void {
    for (const handle of this.handles) {
      for (const collector of handle.collectors) {
        // A tap that is over is still owed its release.
        if (!collector.state.releaseOwed) collector.restart();
      }
    }
  }

  /** Call when anything that decides who may hear has changed. */
  refresh(): void {
    this.dispatcher.batch(() => {
      for (const handle of this.handles) handle.sync();
      this.processor.reconcile();
      this.pointers.refresh();
      for (const review of this.onRefresh) review();
    });
  }

  /** Why nothing at all may hear, if that is so. */
  get silence(): Refusal | undefined {
    return this.halted ? 'paused' : this.capture.active ? 'blocked' : undefined;
  }

  /** Whether pointers, which are player 0's, can reach the game. */
  get pointersReachGame(): boolean {
    return !this.silence && this.barrier?.blocker(0) === undefined;
  }

  /** Why a scene's gameplay cannot hear this player, or with no player, anyone. */
  refusal(sceneRuns: boolean, player?: number): Refusal | undefined {
    if (!sceneRuns) return 'paused';
    return this.silence ?? (this.barrier?.blocker(player) === undefined ? undefined : 'blocked');
  }

  wouldTake(target: Control, modifiers: Modifier[] = []): boolean {
    const isBound = (modifier: Modifier): boolean =>
      this.wouldTake(control(`${MODIFIERS[modifier]}Left`));
    return (
      this.capture.active ||
      this.matcher.wouldTake(this.intake.signalOf(target), modifiers, isBound)
    );
  }

  private collect(): void {
    for (let i = 0; i < this.collecting.length; i++) {
      const handle = this.collecting[i];
      if (!handle.refuses()) attempt(handle.collect, handle.actions);
    }
  }

  private relink(): void {
    for (const handle of this.handles) {
      for (const collector of handle.collectors)
        if (collector.wiring.connect()) collector.restart();
    }
    this.audiences.announce('bindingschange');
    this.refresh();
  }
}
