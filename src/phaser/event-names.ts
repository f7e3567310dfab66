import type { InputEvents } from '../core/pipeline/events';
import { knownName } from '../util/names';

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

const NAMES = Object.keys(EVENTS);

/** Throws for an event that would never come. */
export const known = <E extends keyof InputEvents>(event: E): E => knownName('event', event, NAMES);
