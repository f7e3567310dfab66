import type { DeviceKind } from '../core/devices/controls';
import type { Clock } from '../core/pipeline/clock';
import { isRunning } from './objects';

/** A kind of device, or `pointer` for what either the mouse or a finger can work. */
export type Lockable = DeviceKind | 'pointer';

const BITS: Record<Lockable, number> = {
  system: 0,
  keyboard: 1,
  mouse: 2,
  touch: 4,
  pointer: 6,
  gamepad: 8,
};

/** No lock, but read with them: a game may remove our listeners with `events.off('resume')`. */
const RUNNING = 16;

/** A part that the config left out is null, and that is no lock. */
const lockOf = (part: { enabled: boolean } | null | undefined, bits: number): number =>
  part?.enabled === false ? bits : 0;

/** Phaser polls pads along with pointers, so `input.enabled` stops both. It does not stop keys. */
const commonLocks = (input: Phaser.Input.InputManager | Phaser.Input.InputPlugin): number =>
  lockOf(input, BITS.pointer | BITS.gamepad) | lockOf(input?.keyboard, BITS.keyboard);

interface LockState {
  locked: number;
  /** What was unlocked last, and the number of the last event before that. */
  unlocked: number;
  unlockedAt: number;
}

/** Phaser's `enabled` flags. They have no events, so they are read before any input is looked at. */
export class Locks {
  private readonly states = new WeakMap<object, LockState>();
  /** Most games never lock anything, and every press asks. */
  private wasEverLocked = false;

  constructor(
    private readonly game: Phaser.Game,
    private readonly clock: Clock,
  ) {}

  /** Whether a device is locked for the whole game, or else for this scene. */
  has(device: Lockable, scene?: Phaser.Scene): boolean {
    if (!this.wasEverLocked) return false;
    const { states } = this;
    const bits = BITS[device];
    const locked = (states.get(this.game)?.locked ?? 0) | (states.get(scene!)?.locked ?? 0);
    return bits > 0 && (locked & bits) === bits;
  }

  /** The number of the last event from before a device was unlocked. */
  unlockedAt(device: Lockable, owner: Phaser.Scene | Phaser.Game = this.game): number {
    if (!this.wasEverLocked) return 0;
    const state = this.states.get(owner);
    const own = state && state.unlocked & BITS[device] ? state.unlockedAt : 0;
    return owner === this.game ? own : Math.max(own, this.unlockedAt(device));
  }

  /** Reads the flags, and returns whether any has changed. */
  update(): boolean {
    const { game } = this;
    const { input, device, scene } = game;
    let changed = this.set(
      game,
      commonLocks(input) | lockOf(input.mouse, BITS.mouse) | lockOf(input.touch, BITS.touch),
    );
    // Without the Gamepad API, Phaser turns its own pads off.
    const pads = device.input.gamepads ? BITS.gamepad : 0;
    for (let i = 0; i < scene.scenes.length; i++) {
      const own = scene.scenes[i].input;
      const locked = commonLocks(own) | lockOf(own?.gamepad, pads);
      changed =
        this.set(scene.scenes[i], isRunning(scene.scenes[i]) ? locked | RUNNING : locked) ||
        changed;
    }
    return changed;
  }

  private set(owner: object, locked: number): boolean {
    const old = this.states.get(owner) ?? NEVER_LOCKED;
    if (locked === old.locked) return false;
    this.wasEverLocked ||= (locked & ~RUNNING) !== 0;
    const unlocked = old.locked & ~locked & ~RUNNING;
    const unlock = unlocked && { unlocked, unlockedAt: this.clock.lastEventId };
    this.states.set(owner, { ...old, ...unlock, locked });
    return true;
  }
}

const NEVER_LOCKED: LockState = { locked: 0, unlocked: 0, unlockedAt: 0 };
