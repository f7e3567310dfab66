import { attempt } from '../../util/callbacks';
import { enlist, remove } from '../../util/list';
import { DOWN, LEFT, UP, X_AXIS, Y_AXIS } from '../devices/controls';
import { Arbiter } from './arbiter';
import type { Clock } from './clock';
import type { ControlState, Device } from './device';
import { Matcher } from './matcher';
import type { RouteReporter } from './route-report';

/** An analog control presses at one level and releases at a lower one, so that it cannot flutter. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.4;

/** Sees each press before any binding. It takes the press by returning a name for the inspector. */
export type Interceptor = (state: ControlState) => string | undefined;

/**
 * Turns values into presses and releases, and has the arbiter find who gets them. It only queues
 * events, so no callback runs in the middle. Write to it only while input is being processed.
 */
export class Processor {
  /** @internal */
  readonly matcher: Matcher;
  /** @internal */
  readonly arbiter: Arbiter;
  /** @internal */
  readonly interceptors: Interceptor[] = [];
  private readonly filters: Interceptor[] = [];
  /** Goes up whenever who is listening may have changed. @internal */
  revision = 0;
  private needsReroute = false;

  /** @internal */
  constructor(
    private readonly clock: Clock,
    reporter: RouteReporter,
  ) {
    this.matcher = new Matcher(clock);
    this.arbiter = new Arbiter(this.matcher, reporter);
  }

  /** Every control that is away from rest, on every device. */
  get held(): readonly ControlState[] {
    return this.matcher.held;
  }

  /** Takes presses ahead of all bindings, until the function returned is called. */
  intercept(interceptor: Interceptor): () => void {
    return enlist(this.interceptors, interceptor);
  }

  /** The same, but ahead of every interceptor and grab. It is for presses that nobody meant. */
  addFilter(filter: Interceptor): () => void {
    return enlist(this.filters, filter);
  }

  /** Acts on a control's new `x` and `y`. `fresh` is false for a control that was found already held. */
  write(state: ControlState, fresh = true): void {
    const { parts } = state;
    this.reroute();
    // All values first, since whoever takes one half of a stick may look at the others.
    for (let i = 0; i < parts.length; i++) {
      const { covers } = parts[i].control;
      const along = covers & (UP | DOWN) ? state.y : state.x;
      if (covers === X_AXIS || covers === Y_AXIS) parts[i].x = along;
      else parts[i].x = Math.max(0, covers & (LEFT | UP) ? -along : along);
    }
    this.change(state, fresh);
    for (let i = 0; i < parts.length; i++) this.change(parts[i], fresh);
  }

  set(state: ControlState, x: number, y = 0): void {
    state.x = x;
    state.y = y;
    this.write(state);
  }

  /** Adds to this frame's change of a relative control. */
  add(state: ControlState, change: { dx: number; dy: number }): void {
    state.x += change.dx;
    state.y += change.dy;
    this.write(state);
  }

  /** A press with no duration. */
  pulse(state: ControlState, x = 1, y = 0): void {
    this.set(state, x, y);
    this.set(state, 0);
  }

  /** Offers a press that has already ended again, as one with no duration. */
  repeatPress(state: ControlState, pressId: number): void {
    if (state.down) return;
    Object.assign(state, { down: true, pressId });
    this.arbiter.route(state, true);
    state.down = false;
    for (const holder of state.holders.filter(({ binding }) => !binding.isHeld(state))) {
      this.arbiter.drop(holder, false);
    }
  }

  /** Brings a control to rest without completing anything. */
  cancel(state: ControlState): void {
    for (const part of [state, ...state.parts]) this.cancelHolders(part);
    this.set(state, 0);
  }

  cancelDevice(device: Device): void {
    for (const state of this.held.filter((it) => it.device === device)) this.cancel(state);
  }

  /** Cancels what holds a control, but leaves it down, so that no button takes it again. @internal */
  cancelHolders(state: ControlState): void {
    state.pressId = -1;
    while (state.holders.length) this.arbiter.drop(state.holders[0], true);
  }

  /** Notes that who is listening has changed. Any number of changes then cost one `reroute`. @internal */
  invalidate(): void {
    this.revision++;
    this.needsReroute = true;
  }

  /** After `invalidate`, cancels what is no longer heard, and offers held controls to the rest. @internal */
  reroute(): void {
    if (!this.needsReroute) return;
    this.needsReroute = false;
    for (const state of this.held) this.arbiter.route(state, false);
  }

  /** Relative controls count each frame's change from zero. @internal */
  beginFrame(): void {
    const { held } = this.matcher;
    for (let i = 0; i < held.length; i++) if (isWholeRelative(held[i])) held[i].x = held[i].y = 0;
  }

  /** Releases the relative controls that did not move on this frame, and routes what waits. @internal */
  endFrame(): void {
    const { held } = this.matcher;
    for (let i = held.length - 1; i >= 0; i--) {
      // Releasing a control also takes its axes out of the list.
      const state = held[i];
      if (state && isWholeRelative(state) && !state.x && !state.y) this.write(state);
    }
    this.reroute();
    this.arbiter.routeWaiting();
  }

  private change(state: ControlState, fresh: boolean): void {
    const { x, y, holders, active: wasActive, down: wasDown } = state;
    const squared = x * x + y * y;
    const down = squared >= (wasDown ? RELEASE_LEVEL ** 2 : PRESS_LEVEL ** 2);
    const active = down || (squared > 0 && state.control.analog);
    state.down = down;
    state.active = active;
    if (active && !wasActive) this.matcher.held.push(state);
    else if (wasActive && !active) remove(this.matcher.held, state);

    for (let i = holders.length - 1; i >= 0; i--) {
      const holder = holders[i];
      const { binding, carrier } = holder;
      if (binding.isHeld(state)) {
        if (carrier === state) binding.receiver.update();
        continue;
      }
      this.arbiter.drop(holder, false);
      // A stick that a chord had taken goes back to its own action.
      if (carrier !== state && carrier.control.shape !== 'button') this.arbiter.routeLater(carrier);
    }

    if (down && !wasDown) this.press(state, fresh);
    else {
      if (!down) state.claimedBy = undefined;
      if (active && (!wasActive || state.needsReroute)) this.arbiter.route(state, false);
    }
    const again = fresh && down !== wasDown && this.matcher.record(state);
    if (again) for (const earlier of again) this.arbiter.route(earlier, earlier.down);
  }

  private press(state: ControlState, fresh: boolean): void {
    state.pressId = fresh ? this.clock.eventId : -1;
    if (fresh && state.control.shape === 'button') {
      offerTo(this.filters, state);
      offerTo(this.interceptors, state);
    }
    this.arbiter.route(state, fresh);
  }
}

function offerTo(interceptors: Interceptor[], state: ControlState): void {
  for (let i = 0; i < interceptors.length; i++)
    state.claimedBy ??= attempt(interceptors[i], state) || undefined;
}

const isWholeRelative = ({ control }: ControlState): boolean =>
  control.relative && control.root === control;
