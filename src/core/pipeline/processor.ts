import { DOWN, LEFT, UP, X_AXIS, Y_AXIS } from '../devices/controls';
import { remove } from '../../util/list';
import { Arbiter, type RouteObserver } from './arbiter';
import type { Clock } from './clock';
import { Matcher } from './matcher';
import type { Signal, Source } from './device';

/** An analog control presses at one level and lets go at a lower one, so that it cannot flutter. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.4;

/** Sees each press before any binding, and takes it by returning its own name. */
type Interceptor = (signal: Signal) => string | undefined;

/**
 * Turns values into presses and releases, and has the arbiter find who gets them. It only queues
 * events, so no callback runs in the middle.
 */
export class Processor {
  readonly matcher: Matcher;
  readonly arbiter: Arbiter;
  readonly interceptors: Interceptor[] = [];
  /** Goes up whenever who is listening may have changed. */
  revision = 0;

  constructor(
    private readonly clock: Clock,
    observer: RouteObserver,
  ) {
    this.matcher = new Matcher(clock);
    this.arbiter = new Arbiter(this.matcher, observer);
  }

  /** Acts on a signal's new `x` and `y`. `fresh` is false for a control found already held. */
  write(signal: Signal, fresh = true): void {
    const { views } = signal;
    // All values first, since whoever takes one half of a stick may look at the others.
    for (let i = 0; i < views.length; i++) {
      const { covers } = views[i].control;
      const along = covers & (UP | DOWN) ? signal.y : signal.x;
      if (covers === X_AXIS || covers === Y_AXIS) views[i].x = along;
      else views[i].x = Math.max(0, covers & (LEFT | UP) ? -along : along);
    }
    this.change(signal, fresh);
    for (let i = 0; i < views.length; i++) this.change(views[i], fresh);
  }

  set(signal: Signal, x: number, y = 0): void {
    signal.x = x;
    signal.y = y;
    this.write(signal);
  }

  /** A press with no duration. */
  pulse(signal: Signal, x = 1, y = 0): void {
    this.set(signal, x, y);
    this.set(signal, 0);
  }

  /** Offers a press that has already ended again, as one with no duration. */
  replay(signal: Signal, pressedAt: number): void {
    if (signal.down) return;
    Object.assign(signal, { down: true, pressedAt });
    this.arbiter.route(signal, true);
    signal.down = false;
    for (const grip of signal.grips.filter(({ link }) => !link.isHeld(signal)))
      this.arbiter.drop(grip, false);
  }

  /** Brings a signal to rest without completing anything. */
  cancel(signal: Signal): void {
    for (const part of [signal, ...signal.views]) this.abandon(part);
    this.set(signal, 0);
  }

  cancelSource(source: Source): void {
    for (const signal of this.matcher.held.filter((held) => held.source === source)) {
      this.cancel(signal);
    }
  }

  /** Cancels a signal's holders and leaves it held, so that no button takes it up again. */
  abandon(signal: Signal): void {
    signal.pressedAt = -1;
    while (signal.grips.length) this.arbiter.drop(signal.grips[0], true);
  }

  /** Call when who is listening has changed: cancels what is no longer heard, picks up the rest. */
  reconcile(): void {
    this.revision++;
    for (const signal of this.matcher.held) this.arbiter.route(signal, false);
  }

  private change(signal: Signal, fresh: boolean): void {
    const { x, y, grips, active: wasActive, down: wasDown } = signal;
    const squared = x * x + y * y;
    const down = squared >= (wasDown ? RELEASE_LEVEL ** 2 : PRESS_LEVEL ** 2);
    const active = down || (squared > 0 && signal.control.analog);
    signal.down = down;
    signal.active = active;
    if (active && !wasActive) this.matcher.held.push(signal);
    else if (wasActive && !active) remove(this.matcher.held, signal);

    for (let i = grips.length - 1; i >= 0; i--) {
      const grip = grips[i];
      if (grip.link.isHeld(signal)) {
        if (grip.carrier === signal) grip.link.receiver.update();
        continue;
      }
      this.arbiter.drop(grip, false);
      // A stick that a chord had borrowed goes back to its own action.
      if (grip.carrier !== signal && grip.carrier.control.shape !== 'button') {
        this.arbiter.offerAgain(grip.carrier);
      }
    }

    if (down && !wasDown) this.press(signal, fresh);
    else {
      if (!down) signal.claimedBy = undefined;
      if (active && (!wasActive || signal.orphaned)) this.arbiter.route(signal, false);
    }
  }

  private press(signal: Signal, fresh: boolean): void {
    signal.pressedAt = fresh ? this.clock.sequence : -1;
    if (fresh && signal.control.shape === 'button') {
      for (let i = 0; i < this.interceptors.length; i++) {
        signal.claimedBy ??= this.interceptors[i](signal);
      }
    }
    this.arbiter.route(signal, fresh);
    if (fresh) this.matcher.record(signal);
  }
}
