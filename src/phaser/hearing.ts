import type { Refusal } from '../core/pipeline/compiled-binding';
import type { ControlState, Press } from '../core/pipeline/device';
import type { Blocking } from '../core/pipeline/route-report';
import type { Lockable, Locks } from './locks';
import { hasStopped, isRunning, type GameObject } from './objects';

/** Something that wants input. */
export interface Listener {
  /** It hears only while this scene runs, and while Phaser's input is enabled there. */
  readonly scene?: Phaser.Scene;
  /** It hears only this player. */
  readonly player?: number;
  /** It is part of what blocks the game, as a menu's bindings are, and so is not blocked itself, nor paused with its scene. */
  readonly aboveBlockers?: boolean;
  /** It is worked by the mouse and by fingers, and so cannot hear while Phaser has locked those. */
  readonly byPointer?: boolean;
  /** Any further reason not to hear one control, or without one, any control. */
  refusal?(state?: ControlState): Refusal | undefined;
}

/** Stands between the devices and the game, as the menus do. */
export interface Blocker {
  /** The name of what keeps this player's input from the game. With no player, everyone's. */
  blocks(player?: number): string | undefined;
  /**
   * For an object that is part of the blocker: whether pointers reach it, or with `byOwner`, whether
   * its own player does. `undefined` for any other object.
   */
  reaches?(object: GameObject, byOwner: boolean): boolean | undefined;
  /** A press that nothing took was kept from the game. */
  onBlocked?(press: Press): void;
}

/** Pointers are player 0's. */
export const GAME_POINTERS: Listener = { player: 0 };

/** An on-screen stick stands in for a pad, but it is a pointer that works it. */
export const lockableOf = (state?: ControlState): Lockable =>
  state && !state.device.virtual ? state.device.kind : 'pointer';

/** Answers "why can this not hear?" for every handle, scene, control and object. */
export class Hearing implements Blocking {
  /** The whole game is paused, so no steps come. @internal */
  gamePaused = false;
  /** @internal */
  readonly blockers: Blocker[] = [];
  /** The players whose input some caller has to itself. `undefined` is all of them. @internal */
  readonly grabs: (number | undefined)[] = [];

  /** @internal */
  constructor(
    /** @internal */
    readonly locks: Locks,
  ) {}

  /** Whether something, such as a rebinding capture, has anyone's input to itself. */
  get isGrabbed(): boolean {
    return this.grabs.length > 0;
  }

  /** Whether one of Phaser's `enabled` flags silences a kind of device in a scene. */
  isLocked(device: Lockable, scene: Phaser.Scene): boolean {
    return this.locks.has(device, scene);
  }

  get pointersReachGame(): boolean {
    return !this.refusal(GAME_POINTERS);
  }

  /** Whether a menu or a grab keeps pointers from the game. */
  get isCovered(): boolean {
    return this.refusal(GAME_POINTERS) === 'blocked';
  }

  /** Why a listener cannot hear a control, or without one, any control. `undefined` if it can. */
  refusal(listener: Listener, state?: ControlState, enabled = true): Refusal | undefined {
    if (!enabled) return 'disabled';
    const { scene, aboveBlockers } = listener;
    const isSuspended = scene && (aboveBlockers ? hasStopped(scene) : !isRunning(scene));
    if (this.gamePaused || isSuspended) return 'paused';
    if ((state || listener.byPointer) && this.locks.has(lockableOf(state), scene)) return 'locked';
    const player = state ? state.device.player : listener.player;
    if (this.grabs.includes(undefined) || this.grabs.includes(player)) return 'blocked';
    if (listener.player !== undefined && listener.player !== player) return 'player';
    if (!aboveBlockers && this.blockerOf(player) !== undefined) return 'blocked';
    return listener.refusal?.(state);
  }

  /** The name of what keeps this player's input from the game. With no player, everyone's. */
  blockerOf(player?: number): string | undefined {
    let name: string | undefined;
    for (let i = 0; i < this.blockers.length; i++) name ??= this.blockers[i].blocks(player);
    return name;
  }

  reportBlocked(press: Press): void {
    for (const blocker of this.blockers) blocker.onBlocked?.(press);
  }
}
