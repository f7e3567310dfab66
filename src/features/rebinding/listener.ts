import { MAX_CHORD_LENGTH, X_AXIS, deviceOf, hasStopped } from '../../feature';
import type { Binding, Control, ControlState, Device, GameInput, Pad, Shape } from '../../feature';
import { enlist } from '../../util/list';
import { clashes } from './slots';

const DEFAULT_TIMEOUT = 10_000;

/** What a capture listens for, and for how long. */
export interface ListenOptions {
  /** Listens to this device only. @defaultValue either, and that device's binding is replaced */
  device?: 'keyboard' | 'gamepad';
  /** Listens to this player only. */
  player?: number;
  /** Waits for a release, so as to take chords such as `KeyJ+KeyK`. Modifiers always count. */
  chords?: boolean;
  /** Milliseconds, or 0 for no limit. @defaultValue 10000 */
  timeout?: number;
  /** Cancels the capture. */
  signal?: AbortSignal;
}

export type Heard = { binding: string } | { status: 'cancelled' | 'timeout' };

/** One wait for a press. */
export interface Request extends ListenOptions {
  /** The scene that asks. */
  scene: Phaser.Scene;
  shape: Shape;
  /** The one player whose input is kept from everything else. @defaultValue everyone's is */
  blocks: number | undefined;
  finish(heard: Heard): void;
}

const CANCELLED: Heard = { status: 'cancelled' };
/** These cancel a capture on any device, and so cannot be captured. */
const WAYS_OUT = ['Escape', 'System.Back', 'Touch.Press'];

/** The stick or axis that a half of it stands for. The wheel does not count as a stick. */
function wholeOf(half: Control, shape: Shape): Control | undefined {
  const { root } = half;
  if (root === half) return;
  if (root.shape === shape) return root.relative ? undefined : root;
  return shape === 'axis' ? root.parts[half.covers & X_AXIS ? 0 : 1] : undefined;
}

/** Whether this is the lesser half of a stick that is pushed at a slant. */
function isSlant({ control, device, x }: ControlState): boolean {
  const stick = device.stateOf(control.root);
  return control.analog && x < Math.max(Math.abs(stick.x), Math.abs(stick.y));
}

/** The standard name of a numbered control, on a pad with no standard mapping. */
const standardOf = ({ control, device }: ControlState): Control | undefined =>
  device.layout?.find(({ numbered }) => numbered === control)?.standard;

/** The captures under way in one game: one for each player, or one that hears anyone. */
export class Captures {
  readonly running: Capture[] = [];

  constructor(
    readonly input: GameInput,
    /** What goes back in menus on a device. */
    readonly backOn: (device: Device) => readonly Binding[],
  ) {}

  /** Cancels any capture that would want the same presses. */
  start(request: Request): void {
    if (request.signal?.aborted) return request.finish(CANCELLED);
    this.input.dispatcher.batch(() => {
      for (const other of [...this.running])
        if (request.player === undefined || other.hears(request.player)) other.cancel();
      new Capture(this, request).start();
    });
  }

  /** A press is for its own player's capture. If they have none, it may still cancel the others. */
  readonly offer = (state: ControlState): void => {
    const own = this.running.filter((it) => it.hears(state.device.player));
    for (const capture of own.length ? own : this.running) capture.offer(state);
  };
}

/** Takes presses, so that they do nothing else, and turns them into the one binding that is meant. */
class Capture {
  private readonly input: GameInput;
  private readonly since: number;
  private chord: ControlState[] = [];
  private readonly cleanUps: (() => void)[] = [];
  private startedAt: number | undefined;
  private steps = 0;
  private isOver = false;

  constructor(
    private readonly captures: Captures,
    private readonly request: Request,
  ) {
    this.input = captures.input;
    this.since = this.input.clock.lastEventId;
  }

  start(): void {
    const { input, cleanUps, cancel, captures } = this;
    const { scene, signal, blocks } = this.request;
    const listen = (
      emitter: Phaser.Events.EventEmitter,
      events: string[],
      listener: () => void,
    ): void => {
      for (const event of events) {
        emitter.on(event, listener);
        cleanUps.push(() => emitter.off(event, listener));
      }
    };
    for (const aborter of [input.signal, signal]) {
      aborter?.addEventListener('abort', cancel);
      cleanUps.push(() => aborter?.removeEventListener('abort', cancel));
    }
    // A game may keep the `bindings` of a scene that has stopped. Then any scene may be the one that asks.
    for (const { sys } of hasStopped(scene) ? input.game.scene.scenes : [scene]) {
      listen(sys.events, ['sleep', 'shutdown', 'destroy'], cancel);
      // Phaser carries out `scene.pause()` in the next step, so one that was called just before does not count.
      listen(sys.events, ['pause', 'resume', 'wake'], () => this.steps > 1 && cancel());
    }
    cleanUps.push(
      enlist(captures.running, this),
      input.on('reset', cancel),
      input.on('refresh', () => this.canBeAnswered || cancel()),
      input.on('update', () => this.update()),
      // Another player's Escape is left to whatever else wants it.
      input.processor.intercept((state) => {
        const { name } = state.control;
        if (WAYS_OUT.includes(name) && name !== 'Touch.Press' && !input.takersOf(name).length)
          captures.offer(state);
        return undefined;
      }),
      input.grab('capture', captures.offer, blocks),
    );
  }

  readonly cancel = (): void => this.end(CANCELLED);

  hears(player: number): boolean {
    return (this.request.player ?? player) === player;
  }

  offer(state: ControlState): void {
    if (this.input.hearing.isLocked(state.device.kind, this.request.scene)) return;
    if (!state.pressedAfter(this.since) || state.device.virtual || isSlant(state)) return;
    this.end(this.releasedChord() ?? this.press(state));
  }

  /** Not while the game is paused, or while Phaser's locks silence every device that it waits for. */
  private get canBeAnswered(): boolean {
    const { hearing } = this.input;
    const { device, scene } = this.request;
    const devices = device ? [device] : (['keyboard', 'gamepad'] as const);
    return hearing.refusal({}) !== 'paused' && devices.some((it) => !hearing.isLocked(it, scene));
  }

  private update(): void {
    const { now } = this.input.clock;
    const { timeout = DEFAULT_TIMEOUT } = this.request;
    this.steps++;
    this.end(this.releasedChord());
    if (timeout && now - (this.startedAt ??= now) >= timeout) this.end({ status: 'timeout' });
  }

  private press(state: ControlState): Heard | undefined {
    const control = this.controlOf(state);
    const { name } = control;
    const { request, chord } = this;
    if (WAYS_OUT.includes(name)) return CANCELLED;
    if (!this.hears(state.device.player)) return;
    const device = deviceOf(name);
    if (
      device !== (request.device ?? deviceOf((chord[0] ?? state).control.name)) ||
      device === 'touch'
    ) {
      // Whoever cannot answer with the device in hand still needs a way out.
      const waysOut = [...this.captures.backOn(state.device), 'Mouse.Left'] as string[];
      const names = [state.control.name, (standardOf(state) ?? control).name];
      return waysOut.some((it) => names.some((name) => clashes(it, name))) ? CANCELLED : undefined;
    }
    if (request.shape !== 'button') {
      const whole = wholeOf(control, request.shape);
      return whole && { binding: whole.name };
    }
    if (!chord.includes(state)) chord.push(state);
    const waits = (control.modifier || request.chords) && chord.length < MAX_CHORD_LENGTH;
    return waits ? undefined : this.wholeChord();
  }

  /** On a pad with no standard mapping, a guessed name may change, so a number is bound unless a whole stick is wanted. */
  private controlOf(state: ControlState): Control {
    const standard = standardOf(state);
    const taught = standard && this.input.devices.taughtLayoutOf?.((state.device as Pad).id);
    return standard && (taught?.[standard.name] || this.request.shape === 'vector')
      ? standard
      : state.control;
  }

  /** The chord, once part of it has come up. A press that was cancelled, as by unplugging, drops out. */
  private releasedChord(): Heard | undefined {
    if (!this.chord.length) return;
    this.chord = this.chord.filter(({ pressId }) => pressId >= 0);
    return this.chord.some(({ down }) => !down) ? this.wholeChord() : undefined;
  }

  private wholeChord(): Heard {
    const names = this.chord.map((state) => state.control.modifier ?? this.controlOf(state).name);
    return { binding: [...new Set(names)].join('+') };
  }

  private end(heard: Heard | undefined): void {
    if (!heard || this.isOver) return;
    this.isOver = true;
    // The grab lasts until the result is delivered, so that the rest of this pad's poll is withheld too.
    this.input.dispatcher.post(() => {
      this.request.finish(heard);
      for (const cleanUp of this.cleanUps) cleanUp();
    });
    this.input.dispatcher.flush();
  }
}
