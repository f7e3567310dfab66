import { X_AXIS, type Control, type Shape } from '../../core/devices/controls';
import { deviceOf } from '../../core/actions/combinations';
import { MAX_CHORD_LENGTH } from '../../core/actions/grammar';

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

export const CANCELLED: Heard = { status: 'cancelled' };

/** The stick or axis that a half of it stands for. The wheel is no stick. */
function widen(half: Control, shape: Shape): Control | undefined {
  const { root } = half;
  if (root === half) return;
  if (root.shape === shape) return root.relative ? undefined : root;
  return shape === 'axis' ? root.views[half.covers & X_AXIS ? 0 : 1] : undefined;
}

/** Turns presses into the one binding that the player means. Each method returns it, once known. */
export class CaptureListener {
  private readonly held = new Set<Control>();

  constructor(
    private readonly shape: Shape,
    readonly options: ListenOptions,
    readonly finish: (heard: Heard) => void,
  ) {}

  press(control: Control, player: number): Heard | undefined {
    const { name } = control;
    const { shape, options, held } = this;
    if (name === 'Escape' || name === 'System.Back') return CANCELLED;
    if ((options.player ?? player) !== player) return;
    const [first = control] = held;
    const device = deviceOf(name);
    if (device !== (options.device ?? deviceOf(first.name)) || device === 'touch') {
      // Whoever cannot answer with the device in hand still needs a way out.
      return name === 'Pad.East' || name === 'Mouse.Left' ? CANCELLED : undefined;
    }
    if (shape !== 'button') {
      const whole = widen(control, shape);
      return whole && { binding: whole.name };
    }
    held.add(control);
    const waits = (control.modifier || options.chords) && held.size < MAX_CHORD_LENGTH;
    return waits ? undefined : this.chord();
  }

  /** A press that was `cancelled`, as when its pad is unplugged, was not meant. */
  release(control: Control, cancelled: boolean): Heard | undefined {
    if (cancelled) this.held.delete(control);
    return this.held.has(control) ? this.chord() : undefined;
  }

  wait(elapsed: number): Heard | undefined {
    const { timeout = DEFAULT_TIMEOUT } = this.options;
    return timeout && elapsed >= timeout ? { status: 'timeout' } : undefined;
  }

  private chord(): Heard {
    return { binding: [...new Set([...this.held].map((it) => it.modifier ?? it.name))].join('+') };
  }
}
