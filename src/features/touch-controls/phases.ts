/**
 * `waiting` for its first frame, `starting` during its startup delay, `inactive`, `active` while
 * held, `deactivating` until it fades, and `resetting` until it goes home.
 */
export type StickPhase =
  'waiting' | 'starting' | 'inactive' | 'active' | 'deactivating' | 'resetting';

/** A stick's delays, in milliseconds. */
export interface PhaseOptions {
  /** Before it appears and listens. @defaultValue 0 */
  startupDelay?: number;
  /** Before a touch takes it. A shorter touch passes through to the game. @defaultValue 0 */
  activationDelay?: number;
  /** From letting go until it fades. @defaultValue 500 */
  inactiveDelay?: number;
  /** From then until it goes home. 0 means never. @defaultValue 2000 */
  resetDelay?: number;
}

/** Moves a stick through its phases as time passes. */
export class Phases {
  phase: StickPhase = 'waiting';
  private since = 0;

  constructor(private readonly options: PhaseOptions) {}

  get started(): boolean {
    return this.phase !== 'starting' && !(this.phase === 'waiting' && this.options.startupDelay);
  }

  enter(phase: StickPhase, time: number): void {
    this.phase = phase;
    this.since = time;
  }

  /** Returns true when it is time to go home. */
  advance(clock: { now: number }): boolean {
    if (this.phase === 'inactive' || this.phase === 'active') return false;
    const { now } = clock;
    const { startupDelay = 0, inactiveDelay = 500, resetDelay = 2000 } = this.options;
    if (this.phase === 'waiting') this.enter('starting', now);
    this.expire('starting', startupDelay, 'inactive', now);
    this.expire('deactivating', inactiveDelay, resetDelay ? 'resetting' : 'inactive', now);
    return this.expire('resetting', resetDelay, 'inactive', now);
  }

  private expire(phase: StickPhase, delay: number, next: StickPhase, now: number): boolean {
    const due = this.phase === phase && now - this.since >= delay;
    if (due) this.enter(next, this.since + delay);
    return due;
  }
}
