import { DOWN, LEFT, UP, X_AXIS, Y_AXIS, overlaps } from '../devices/controls';
import { remove } from '../util/list';
import type { Clock } from './clock';
import type { Grip, Link } from './link';
import { Matcher } from './matcher';
import type { Outcome, RouteStep } from './route-report';
import type { Signal, Source } from './signal';

/** An analog control presses at one level and lets go at a lower one, so that it cannot flutter. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.4;

/** Sees each press before any binding, and takes it by returning its own name. */
export type Interceptor = (signal: Signal) => string | undefined;

/** Hears where presses went. */
export interface RouteObserver {
  /** Whether anyone wants `steps`. */
  isTracing(): boolean;
  routed(signal: Signal, fresh: boolean, steps: RouteStep[] | undefined): void;
}

/** Decides who holds each control. It only queues events, so no callback runs in the middle. */
export class Processor {
  readonly matcher: Matcher;
  readonly interceptors: Interceptor[] = [];
  /** Goes up whenever who is listening may have changed. */
  revision = 0;

  constructor(
    private readonly clock: Clock,
    private readonly observer: RouteObserver,
  ) {
    this.matcher = new Matcher(clock);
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
    this.route(signal, true);
    signal.down = false;
    for (const grip of signal.grips.filter(({ link }) => !link.isHeld(signal)))
      this.drop(grip, false);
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
    while (signal.grips.length) this.drop(signal.grips[0], true);
  }

  /** Call when who is listening has changed: cancels what is no longer heard, picks up the rest. */
  reconcile(): void {
    this.revision++;
    for (const signal of this.matcher.held) this.route(signal, false);
  }

  /** Frees the signals of a grip that its receiver has let go of. */
  detach(grip: Grip): void {
    for (const signal of grip.signals) remove(signal.grips, grip);
    grip.carrier.orphaned = grip.carrier.control.analog;
  }

  private drop(grip: Grip, cancelled: boolean): void {
    const { receiver } = grip.link;
    if (!remove(receiver.grips, grip)) return;
    this.detach(grip);
    receiver.update(grip, cancelled);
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
      if (!grip.link.isHeld(signal)) this.drop(grip, false);
      else if (grip.carrier === signal) grip.link.receiver.update();
    }

    if (down && !wasDown) this.press(signal, fresh);
    else {
      if (!down) signal.claimedBy = undefined;
      if (active && (!wasActive || signal.orphaned)) this.route(signal, false);
    }
  }

  private press(signal: Signal, fresh: boolean): void {
    signal.pressedAt = fresh ? this.clock.sequence : -1;
    if (fresh && signal.control.shape === 'button') {
      for (let i = 0; i < this.interceptors.length; i++) {
        signal.claimedBy ??= this.interceptors[i](signal);
      }
    }
    this.route(signal, fresh);
    if (fresh) this.matcher.record(signal);
  }

  /** The most specific live links take the signal, down to the first that consumes it. */
  private route(signal: Signal, fresh: boolean): void {
    const { control } = signal;
    const links = this.matcher.linksOn(control);
    const steps: RouteStep[] | undefined =
      signal.down && this.observer.isTracing() ? [] : undefined;
    let offers: Grip[] | undefined;
    let floor = -Infinity;
    signal.orphaned = false;

    for (let i = 0; i < links.length && !signal.claimedBy; i++) {
      const link = links[i];
      const { receiver } = link;
      if (link.virtual !== signal.source.virtual) continue;
      if (link.keys.includes(control)) {
        const offer = this.offer(link, signal, fresh);
        if (typeof offer === 'object') (offers ??= []).push(offer);
        else steps?.push({ binding: receiver.name, outcome: offer });
      } else if (receiver.consumes && link.specificity === 1 && overlaps(link.carrier, control)) {
        // Consuming one half of a stick keeps the whole stick from those below, and the reverse.
        if (!receiver.refuses(signal)) floor = Math.max(floor, receiver.rank);
      }
    }
    if (offers) this.award(offers, floor, steps);
    if (fresh || steps) this.observer.routed(signal, fresh, steps);
  }

  private offer(link: Link, signal: Signal, fresh: boolean): Grip | Outcome {
    const { receiver } = link;
    const refusal = receiver.refuses(signal);
    for (let i = 0; i < signal.grips.length; i++) {
      const grip = signal.grips[i];
      if (grip.link !== link) continue;
      if (!refusal) return grip;
      this.drop(grip, true);
    }
    if (refusal) return refusal;
    if (!link.isHeld(signal)) return 'incomplete';
    if (!receiver.picksUp && !(fresh && signal.pressedAt > receiver.since)) return 'stale';
    return this.matcher.match(link, signal) ?? 'incomplete';
  }

  private award(offers: Grip[], floor: number, steps: RouteStep[] | undefined): void {
    let best = 0;
    for (const { link } of offers) best = Math.max(best, link.specificity);
    for (const { link } of offers) {
      if (link.specificity === best && link.receiver.consumes) {
        floor = Math.max(floor, link.receiver.rank);
      }
    }
    const losers: Grip[] = [];
    for (const grip of offers) {
      const { receiver, specificity, keys } = grip.link;
      const outcome =
        specificity < best ? 'silenced' : receiver.rank < floor ? 'consumed' : 'taken';
      steps?.push({ binding: receiver.name, outcome });
      if (outcome !== 'taken') losers.push(grip);
      else if (!receiver.grips.includes(grip)) {
        for (const part of grip.signals) {
          // A completed chord takes over its parts, though Shift may go on sprinting.
          if (keys.includes(part.control) && !part.control.modifier) {
            losers.push(...part.grips.filter((other) => other.link.specificity < best));
          }
          part.grips.push(grip);
        }
        receiver.grips.push(grip);
        receiver.update();
      }
    }
    for (const grip of losers) this.drop(grip, true);
  }
}
