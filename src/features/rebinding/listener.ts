import { MAX_CHORD_LENGTH, X_AXIS, deviceOf, hasStopped } from '../../feature';
import type { Control, ControlState, GameInput, Shape } from '../../feature';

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

/** Takes all input until the player has pressed something of this shape, or has given up. */
export type Listen = (shape: Shape, options: ListenOptions, finish: (heard: Heard) => void) => void;

const CANCELLED: Heard = { status: 'cancelled' };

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

/** Takes every press, so that none does anything else, and turns them into the one binding that is meant. */
export class CaptureListener {
  private chord: ControlState[] = [];
  private readonly cleanUps: (() => void)[] = [];
  private startedAt: number | undefined;
  private isOver = false;

  constructor(
    private readonly input: GameInput,
    private readonly shape: Shape,
    private readonly options: ListenOptions,
    private readonly finish: (heard: Heard) => void,
  ) {}

  start(scene: Phaser.Scene): void {
    const { input, cleanUps, cancel } = this;
    const since = input.clock.lastEventId;
    for (const signal of [input.signal, this.options.signal]) {
      signal?.addEventListener('abort', cancel);
      cleanUps.push(() => signal?.removeEventListener('abort', cancel));
    }
    // A game may keep the `bindings` of a scene that has stopped. Then any scene may be the one that asks.
    for (const { sys } of hasStopped(scene) ? input.game.scene.scenes : [scene]) {
      for (const event of ['shutdown', 'destroy']) {
        const { events } = sys;
        events.on(event, cancel);
        cleanUps.push(() => events.off(event, cancel));
      }
    }
    cleanUps.push(
      input.on('reset', cancel),
      input.on('update', () => this.update()),
      input.grab('capture', (state) => {
        if (!state.pressedAfter(since) || state.device.virtual || isSlant(state)) return;
        this.end(this.releasedChord() ?? this.press(state));
      }),
    );
  }

  readonly cancel = (): void => this.end(CANCELLED);

  private update(): void {
    const { now } = this.input.clock;
    const { timeout = DEFAULT_TIMEOUT } = this.options;
    this.end(this.releasedChord());
    if (timeout && now - (this.startedAt ??= now) >= timeout) this.end({ status: 'timeout' });
  }

  private press(state: ControlState): Heard | undefined {
    const { control } = state;
    const { name } = control;
    const { shape, options, chord } = this;
    if (['Escape', 'System.Back', 'Touch.Press'].includes(name)) return CANCELLED;
    if ((options.player ?? state.device.player) !== state.device.player) return;
    const device = deviceOf(name);
    if (
      device !== (options.device ?? deviceOf((chord[0] ?? state).control.name)) ||
      device === 'touch'
    ) {
      // Whoever cannot answer with the device in hand still needs a way out.
      return name === 'Pad.East' || name === 'Mouse.Left' ? CANCELLED : undefined;
    }
    if (shape !== 'button') {
      const whole = wholeOf(control, shape);
      return whole && { binding: whole.name };
    }
    if (!chord.includes(state)) chord.push(state);
    const waits = (control.modifier || options.chords) && chord.length < MAX_CHORD_LENGTH;
    return waits ? undefined : this.wholeChord();
  }

  /** The chord, once part of it has come up. A press that was cancelled, as by unplugging, drops out. */
  private releasedChord(): Heard | undefined {
    if (!this.chord.length) return;
    this.chord = this.chord.filter(({ pressId }) => pressId >= 0);
    return this.chord.some(({ down }) => !down) ? this.wholeChord() : undefined;
  }

  private wholeChord(): Heard {
    const names = this.chord.map(({ control }) => control.modifier ?? control.name);
    return { binding: [...new Set(names)].join('+') };
  }

  private end(heard: Heard | undefined): void {
    if (!heard || this.isOver) return;
    this.isOver = true;
    // The grab lasts until the result is delivered, so that the rest of this pad's poll is withheld too.
    this.input.dispatcher.post(() => {
      this.finish(heard);
      for (const cleanUp of this.cleanUps) cleanUp();
    });
    this.input.dispatcher.flush();
  }
}
