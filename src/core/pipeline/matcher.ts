import type { Modifier } from '../devices/control-names';
import { overlaps, type Control } from '../devices/controls';
import { remove } from '../../util/list';
import type { Clock } from './clock';
import type { Grip, Link, Receiver } from './compiled-binding';
import type { Signal } from './device';

const HISTORY_LENGTH = 64;
const NO_LINKS: Link[] = [];

/** Knows which links there are and which controls are held, and so which links are satisfied. */
export class Matcher {
  /** Every signal that is away from rest. */
  readonly held: Signal[] = [];
  private readonly index = new Map<Control, Link[]>();
  private readonly history: { signal: Signal; time: number; sequence: number }[] = [];
  private sequences = 0;

  constructor(private readonly clock: Clock) {}

  add(link: Link): void {
    if (link.receiver.sequence) this.sequences++;
    for (const { root } of link.keys) {
      const links = this.index.get(root) ?? [];
      if (links.at(-1) !== link) links.push(link);
      this.index.set(root, links);
    }
  }

  delete(link: Link): void {
    if (link.receiver.sequence) this.sequences--;
    for (const { root } of link.keys) {
      const links = this.linksOn(root);
      if (remove(links, link) && !links.length) this.index.delete(root);
    }
  }

  /** The links on a control, or on any other part of the same stick. */
  linksOn(control: Control): Link[] {
    return this.index.get(control.root) ?? NO_LINKS;
  }

  /** Remembers a press that has been routed, as a possible step of a sequence. */
  record(signal: Signal): void {
    if (!this.sequences || signal.control.shape !== 'button') return;
    const { eventTime: time, sequence } = this.clock;
    if (this.history.push({ signal, time, sequence }) > HISTORY_LENGTH) this.history.shift();
  }

  /** The grip that `link` would have now that `signal` is held, if all else that it needs is so. */
  match(link: Link, signal: Signal): Grip | undefined {
    const plain = link.specificity === 1 && !link.combination.absent.length;
    if (!plain || link.lastGrip?.carrier !== signal) link.lastGrip = this.gather(link, signal);
    return link.lastGrip;
  }

  private gather(link: Link, signal: Signal): Grip | undefined {
    const { held, absent } = link.combination;
    if (absent.some((control) => this.held.some((other) => other.control === control))) return;
    const signals: Signal[] = [];
    for (const control of held) {
      const part =
        control === signal.control
          ? signal
          : this.held.find((other) => other.control === control && joins(link, other, signal));
      if (!part) return;
      signals.push(part);
    }
    if (!this.followsSequence(link.receiver)) return;
    return { link, signals, carrier: signals[held.indexOf(link.carrier)] };
  }

  /**
   * Whether a live binding uses this control, for `preventDefault`. A browser shortcut stays the
   * browser's unless each of its modifiers is in the binding, or has a live binding of its own.
   */
  wouldTake(signal: Signal, modifiers: Modifier[], isBound: (m: Modifier) => boolean): boolean {
    const isDown = ({ modifier }: Control): boolean => modifiers.includes(modifier!);
    return this.linksOn(signal.control).some(({ receiver, virtual, keys, combination }) => {
      const needed = combination.held.filter((control) => !keys.includes(control));
      const explained = (modifier: Modifier): boolean =>
        modifier === 'Shift' || needed.some((c) => c.modifier === modifier) || isBound(modifier);
      return (
        !virtual &&
        !receiver.refuses(signal) &&
        keys.some((key) => overlaps(key, signal.control)) &&
        needed.every(isDown) &&
        !combination.absent.some(isDown) &&
        modifiers.every(explained)
      );
    });
  }

  private followsSequence(receiver: Receiver): boolean {
    if (!receiver.sequence) return true;
    const { steps, within } = receiver.sequence;
    const presses = this.history.filter(
      ({ signal, sequence }) => sequence > receiver.since && !receiver.refuses(signal),
    );
    let next = this.clock.eventTime;
    for (let i = steps.length - 1; i >= 0; i--) {
      const press = presses.pop();
      if (!press || next - press.time > within || !steps[i].includes(press.signal.control)) {
        return false;
      }
      next = press.time;
    }
    return true;
  }
}

/** Whether `part`, already held, can be in a chord that `last` completes. */
function joins(link: Link, part: Signal, last: Signal): boolean {
  const { receiver } = link;
  if (part.source.virtual !== link.virtual || !link.isHeld(part)) return false;
  if (part.control.modifier) return true;
  const twoPads = part.source.kind === 'gamepad' && last.source.kind === 'gamepad';
  return (
    !(twoPads && part.source !== last.source) &&
    !part.claimedBy &&
    !receiver.refuses(part) &&
    (receiver.picksUp || part.pressedAt > receiver.since) &&
    !part.grips.some(
      ({ link: { receiver: other } }) => other.consumes && other.rank > receiver.rank,
    )
  );
}
