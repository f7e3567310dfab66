import type { InputEvents } from '../pipeline/events';
import { unknownName } from '../util/errors';

// A record, so that the compiler notices an event that is missing.
const EVENTS: Record<keyof InputEvents, 1> = {
  touchbegin: 1,
  touchmove: 1,
  touchend: 1,
  touchcancel: 1,
  mousedown: 1,
  mousemove: 1,
  mouseup: 1,
  doubleclick: 1,
  wheel: 1,
  devicechange: 1,
  join: 1,
  leave: 1,
  disconnect: 1,
  reconnect: 1,
  bindingschange: 1,
  bindingsproblem: 1,
  route: 1,
  step: 1,
};

/** Throws for an event that would never come. */
export function known<E extends keyof InputEvents>(event: E): E {
  if (Object.hasOwn(EVENTS, event)) return event;
  throw unknownName('event', `${event}`, Object.keys(EVENTS));
}
