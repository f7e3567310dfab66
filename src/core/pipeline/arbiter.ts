import { overlaps } from '../devices/controls';
import { remove } from '../../util/list';
import type { Grip, Link } from './compiled-binding';
import type { Matcher } from './matcher';
import type { Outcome, RouteStep } from './route-report';
import type { Signal } from './device';

/** Hears where presses went. */
export interface RouteObserver {
  /** Whether anyone wants `steps`. */
  isTracing(): boolean;
  routed(signal: Signal, fresh: boolean, steps: RouteStep[] | undefined): void;
}

/**
 * Decides who holds each signal: the most specific live links take it, from the highest rank down
 * to the first that consumes it.
 */
export class Arbiter {
  /** The grips on offer. Each call to `route` uses the top of this stack, so none allocates. */
  private readonly offers: Grip[] = [];
  private readonly waiting: Signal[] = [];

  constructor(
    private readonly matcher: Matcher,
    private readonly observer: RouteObserver,
  ) {}

  /** Only a `fresh` press can go to a button that does not pick up held controls. */
  route(signal: Signal, fresh: boolean): void {
    const { control } = signal;
    const { offers, observer } = this;
    const links = this.matcher.linksOn(control);
    const steps: RouteStep[] | undefined = signal.down && observer.isTracing() ? [] : undefined;
    const first = offers.length;
    let best = 0;
    let floor = -Infinity;
    signal.orphaned = false;

    for (let i = 0; i < links.length && !signal.claimedBy; i++) {
      const link = links[i];
      const { receiver } = link;
      if (link.virtual !== signal.source.virtual) continue;
      if (link.keys.includes(control)) {
        const offer = this.offer(link, signal, fresh);
        if (typeof offer === 'string') steps?.push({ binding: receiver.name, outcome: offer });
        else {
          offers.push(offer);
          best = Math.max(best, link.specificity);
        }
      } else if (receiver.consumes && link.specificity === 1 && overlaps(link.carrier, control)) {
        // Consuming one half of a stick keeps the whole stick from those below, and the reverse.
        if (!receiver.refuses(signal)) floor = Math.max(floor, receiver.rank);
      }
    }
    for (let i = first; i < offers.length; i++) {
      const { specificity, receiver } = offers[i].link;
      if (specificity === best && receiver.consumes) floor = Math.max(floor, receiver.rank);
    }
    for (let i = first; i < offers.length; i++) {
      const { specificity, receiver } = offers[i].link;
      const outcome =
        specificity < best ? 'silenced' : receiver.rank < floor ? 'consumed' : 'taken';
      steps?.push({ binding: receiver.name, outcome });
      if (outcome === 'taken') this.take(offers[i]);
      else this.drop(offers[i], true);
    }
    while (offers.length > first) offers.pop();
    if (fresh || steps) observer.routed(signal, fresh, steps);
  }

  /** Has a held signal offered to whoever picks such up, once the frame's events are in. */
  offerAgain(signal: Signal): void {
    if (!this.waiting.includes(signal)) this.waiting.push(signal);
  }

  offerWaiting(): void {
    while (this.waiting.length) {
      const signal = this.waiting.pop()!;
      if (signal.active) this.route(signal, false);
    }
  }

  /** Ends a grip, as a release or as a cancel. */
  drop(grip: Grip, cancelled: boolean): void {
    if (this.detach(grip)) grip.link.receiver.update(grip, cancelled);
  }

  /** Ends a grip without telling its receiver. False if it had ended already. */
  detach(grip: Grip): boolean {
    if (!remove(grip.link.receiver.grips, grip)) return false;
    for (let i = 0; i < grip.signals.length; i++) remove(grip.signals[i].grips, grip);
    grip.carrier.orphaned = grip.carrier.control.analog;
    return true;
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

  private take(grip: Grip): void {
    const { link, signals } = grip;
    if (link.receiver.grips.includes(grip)) return;
    link.receiver.grips.push(grip);
    for (let i = 0; i < signals.length; i++) signals[i].grips.push(grip);
    link.receiver.update();
    for (let i = 0; i < signals.length; i++) {
      const { control, grips } = signals[i];
      // A completed chord takes over its parts, though Shift may go on sprinting.
      for (let j = control.modifier ? -1 : grips.length - 1; j >= 0; j--) {
        if (grips[j].link.specificity < link.specificity) this.drop(grips[j], true);
      }
    }
  }
}
