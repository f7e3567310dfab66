import type { DeviceEvent, DeviceQueue } from 'phaser-input-system';
import { LAYOUTS, TICKS_PER_MS } from './format';

const NO_FINGER = -2;

/**
 * Makes an event do nothing. It keeps its place in the queue, since listeners made between steps
 * have counted it among the presses that came before them.
 */
export function blank(event: DeviceEvent): void {
  event.type = 'move';
  event.id = NO_FINGER;
  event.time = -Infinity;
  event.owner = undefined;
}

/** The queued events that are not blank. */
export const currentEvents = ({ events, count }: DeviceQueue): DeviceEvent[] =>
  events.slice(0, count).filter(({ id }) => id !== NO_FINGER);

/** Whether a pad has come or gone. */
export const isPlugging = ({ type }: DeviceEvent): boolean =>
  type === 'connect' || type === 'disconnect';

/** Puts an event in the queue at `index`. */
export function insert(queue: DeviceQueue, index: number, event: Partial<DeviceEvent>): void {
  Object.assign(queue.add('reset'), event);
  queue.events.splice(index, 0, ...queue.events.splice(queue.count - 1, 1));
}

/** Pixels keep two decimals; sticks, triggers and wheel notches keep four. */
export const PIXEL_STEPS = 100;
const VALUE_STEPS = 10_000;

export function round(value: number, steps: number): number {
  return Number.isFinite(value) ? Math.round(value * steps) / steps + 0 : 0;
}

/** The row for an event, with zeros left off its end. */
export function encode(
  event: DeviceEvent,
  ticks: number,
  indexOf: (name: string) => number,
): number[] {
  const type = LAYOUTS.findIndex(([name]) => name === event.type);
  const isPointer = ['down', 'move', 'up', 'abort'].includes(event.type);
  const isWheel = event.type === 'wheel' || event.type === 'zoom';
  const values = LAYOUTS[type][1].map((field) => {
    if (field === 'name') return indexOf(event.name);
    const inPixels = isPointer || (isWheel && (field === 'x' || field === 'y'));
    return round(Number(event[field]), inPixels ? PIXEL_STEPS : VALUE_STEPS);
  });
  const row = [type, ticks, ...values];
  while (row.length > 1 && !row.at(-1)) row.pop();
  return row;
}

/** Makes `event` what a row says, apart from its time. */
export function decode(row: number[], names: string[], event: DeviceEvent): DeviceEvent {
  const [type, fields] = LAYOUTS[row[0]];
  event.type = type;
  fields.forEach((field, i) => {
    const value = row[i + 2] ?? 0;
    if (field === 'name') event.name = names[value];
    else if (field === 'clicked' || field === 'ignored') event[field] = !!value;
    else event[field] = value;
  });
  return event;
}

/**
 * The time of a row's event. A frame's rows count back from that frame's `tick`, and `early` rows
 * count on from the `tick` of the frame before.
 */
export const timeOf = (row: number[], tick: number, early: boolean): number =>
  (tick + (row[1] ?? 0) * (early ? 1 : -1)) / TICKS_PER_MS;
