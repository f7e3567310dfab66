import { Intake } from '../core/pipeline/intake';
import { PointerIntake } from '../core/pointers/pointer-intake';
import type { GameInput } from './game-input';
import { pixelSizeOf } from './viewport';

/** Inside a browser event, a timestamp further than this past the last step is not trusted. */
const MAX_EVENT_LEAD = 250;

/** Keeps two callbacks that enable each other's actions from freezing the game. */
const MAX_DELIVERY_ROUNDS = 8;

/** Runs one game's input once a step, before any scene updates. */
export class Stepper {
  private readonly intake: Intake;
  /** From when input for a step is first processed, perhaps in a browser event, until that step ends. */
  private frameHasBegun = false;
  private isStepping = false;
  /** The game steps although its loop is not running. */
  private isSteppedByHand = false;
  private reportedRevision = -1;

  constructor(private readonly input: GameInput) {
    this.intake = new Intake(input, new PointerIntake(input));
    input.game.events
      .on('prestep', this.step, this)
      .on('poststep', () => {
        input.clock.betweenFrames = true;
        this.isStepping = false;
        this.followGame();
      })
      .on('pause', this.followGame, this)
      .on('resume', this.followGame, this);
  }

  /** Processes the queue between two steps. */
  flush(): void {
    const { queue, devices, dispatcher, hearing } = this.input;
    if (this.isStepping || dispatcher.busy || hearing.gamePaused || queue.waitsForStep) return;
    queue.early = true;
    devices.runTaps();
    queue.early = false;
    this.process(() => {
      this.intake.drain(MAX_EVENT_LEAD);
      this.deliver();
    });
  }

  /** Catches up with what the game has changed. */
  prepare(): void {
    const { input } = this;
    if (input.hearing.locks.update()) this.refresh();
    else input.hooks.run('prepare');
  }

  /** Lets the game react to the input so far, so that the next press meets what came of it. */
  deliver(): void {
    const { processor, dispatcher, handles } = this.input;
    processor.reroute();
    // A callback may enable an action, which picks up a held control and has events of its own.
    for (let round = 0; round < MAX_DELIVERY_ROUNDS && dispatcher.pending; round++) {
      handles.collect();
      dispatcher.deliver();
      this.prepare();
      processor.reroute();
    }
  }

  /**
   * Catches up with a pause or a lock, most of which come with no event. A game that is paused, or
   * whose loop sleeps, takes no steps, so nothing may be left held, nor be heard late.
   */
  followGame(): void {
    const { input } = this;
    const { hearing, game } = input;
    // This comes first, since a callback that it runs may pause the game.
    if (hearing.locks.update()) this.refresh();
    const paused =
      game.isPaused || (game.loop.started && !game.loop.running && !this.isSteppedByHand);
    if (hearing.gamePaused === paused) return;
    // Whatever is in the queue on resuming counts as pressed earlier, so the pads must be in it too.
    if (!paused) input.devices.pollPads();
    hearing.gamePaused = paused;
    this.refresh();
    this.reportListeners();
  }

  /** Features go first, or a key that is heard again could get past a menu that has just appeared. */
  refresh(): void {
    this.input.hooks.run('prepare');
    this.input.refresh();
  }

  private step(time: number): void {
    const { game, queue, devices, clock, hooks } = this.input;
    this.isSteppedByHand = !game.loop.running;
    this.followGame();
    // A scene that threw in the last step kept it from ending.
    this.isStepping = false;
    queue.time = time;
    queue.pixelSize = pixelSizeOf(game.scale);
    devices.pollPads();
    hooks.run('poll');
    devices.runTaps();
    this.isStepping = true;
    clock.previous = clock.now;
    clock.now = queue.time;
    clock.eventTime = Math.min(Math.max(clock.previous, clock.eventTime), queue.time);
    this.process(this.finishFrame);
    this.frameHasBegun = false;
    hooks.run('end');
    this.reportListeners();
  }

  private readonly finishFrame = (): void => {
    const { queue, clock, hooks, pointers, processor, handles, scenes, dispatcher } = this.input;
    this.intake.drain();
    if (hooks.callbacks.simulate.length) {
      this.deliver();
      queue.simulating = true;
      hooks.run('simulate');
      this.intake.drain();
      queue.simulating = false;
    }
    // What is derived from the frame's events, such as a long press, counts as after them.
    clock.eventId++;
    clock.eventTime = clock.now;
    pointers.tick();
    hooks.run('update');
    processor.endFrame();
    handles.collect();
    processor.reroute();
    handles.endFrame();
    this.deliver();
    // Passing the time allocates it.
    if (scenes.hasListeners('step')) scenes.announce('step', clock.now);
    dispatcher.deliver();
  };

  /** Runs some of a frame's work, and begins that frame if this is the first. */
  private process(work: () => void): void {
    const { clock, dispatcher, handles, processor, pointers, hooks } = this.input;
    dispatcher.busy = true;
    try {
      if (!this.frameHasBegun) {
        this.frameHasBegun = true;
        clock.frame++;
        clock.betweenFrames = false;
        handles.beginFrame();
        processor.beginFrame();
        pointers.beginFrame();
      }
      hooks.run('prepare');
      work();
    } finally {
      dispatcher.busy = clock.draining = false;
    }
  }

  private reportListeners(): void {
    const { processor, hooks } = this.input;
    if (this.reportedRevision === processor.revision) return;
    this.reportedRevision = processor.revision;
    hooks.run('listenersChanged');
  }
}
