import { X_AXIS, type Control, type Shape } from '../../devices/controls';
import { remove } from '../../util/list';
import type { ActionMap } from '../action-map';
import type { Part } from '../binding';
import { deviceOf } from '../combinations';
import type { Conflict, ConflictPolicy } from './conflicts';

const DEFAULT_TIMEOUT = 10_000;

/** Options for `bindings.capture`. */
export interface CaptureOptions {
  /** Listens to this device only. @defaultValue either, and that device's binding is replaced */
  device?: 'keyboard' | 'gamepad';
  /** Which of the device's bindings to replace. One past the last adds a binding. @defaultValue 0 */
  slot?: number;
  /** The direction to replace, for an axis or a vector. Without it, a whole stick is expected. */
  part?: Part;
  /** Listens to this player only. */
  player?: number;
  /** Waits for a release, so as to take chords such as `KeyJ+KeyK`. Modifiers always count. */
  chords?: boolean;
  /** Milliseconds, or 0 for no limit. @defaultValue 10000 */
  timeout?: number;
  /** A policy, or a function that asks the player for one. @defaultValue 'swap' */
  conflict?: ConflictPolicy | ((conflicts: Conflict[]) => ConflictPolicy | Promise<ConflictPolicy>);
  /** Other maps that are live at the same time, and so can conflict too. */
  against?: readonly ActionMap[];
  /** Cancels the capture. */
  signal?: AbortSignal;
}

/** How a capture ended. */
export interface CaptureResult {
  readonly status: 'bound' | 'refused' | 'cancelled' | 'timeout';
  /** What was pressed, if anything was. */
  readonly binding?: string;
  readonly conflicts: Conflict[];
}

/** Gets every press while a capture runs. */
export interface CaptureListener {
  press(control: Control, player: number): void;
  release(control: Control): void;
  /** Called on each frame. */
  wait(elapsed: number): void;
  cancel(): void;
}

export type Heard = { binding: string } | { status: 'cancelled' | 'timeout' };

/** The stick or axis that a half of it stands for. */
function widen(half: Control, shape: Shape): Control | undefined {
  const { root } = half;
  if (root === half) return;
  if (root.shape === shape) return root;
  return shape === 'axis' ? root.views[half.covers & X_AXIS ? 0 : 1] : undefined;
}

/** Turns presses into the one binding that the player means. `finish` is called once. */
export function captureListener(
  shape: Shape,
  options: CaptureOptions,
  finish: (heard: Heard) => void,
): CaptureListener {
  const { timeout = DEFAULT_TIMEOUT } = options;
  const held: Control[] = [];
  let done = false;
  const end = (heard: Heard): void => {
    if (!done) {
      done = true;
      finish(heard);
    }
  };
  const cancel = (): void => end({ status: 'cancelled' });
  const bind = (): void =>
    end({
      binding: held
        .map((it) => it.modifier ?? it.name)
        .filter((name, i, all) => all.indexOf(name) === i)
        .join('+'),
    });

  return {
    cancel,
    press(control, player) {
      const { name } = control;
      if (name === 'Escape' || name === 'System.Back') return cancel();
      if ((options.player ?? player) !== player) return;
      const device = deviceOf(name);
      if (device !== (options.device ?? device) || device === 'touch') {
        // Whoever cannot answer with the device in hand still needs a way out.
        return name === 'Pad.East' || name === 'Mouse.Left' ? cancel() : undefined;
      }
      const wanted = shape === 'button' ? control : widen(control, shape);
      if (!wanted) return;
      held.push(wanted);
      if (shape !== 'button' || !(control.modifier || options.chords) || held.length > 5) bind();
    },
    release(control) {
      if (held.includes(control)) bind();
      remove(held, control);
    },
    wait(elapsed) {
      if (timeout && elapsed >= timeout) end({ status: 'timeout' });
    },
  };
}
