import type { DeviceEvent, DeviceQueue } from 'phaser-input-system';
import { LAYOUTS, TICKS_PER_MS, type Field } from './format';

const NO_FINGER = -2;

/**
 * Makes an event do nothing. It keeps its place in the queue, since listeners made between steps
 * have counted it among the presses that came before them.
 */
export function blank(event: DeviceEvent): void {
  event.type = 'move';
  event.id = NO_FINGER;
  event.time = -Infinity;
}

export const currentEvents = ({ events, count }: DeviceQueue): DeviceEvent[] =>
  events.slice(0, count).filter(({ id }) => id !== NO_FINGER);

/** Puts an event in the queue at `index`. */
export function insert(queue: DeviceQueue, index: number, event: Partial<DeviceEvent>): void {
  Object.assign(queue.add('reset'), event);
  queue.events.splice(index, 0, ...queue.events.splice(queue.count - 1, 1));
}

/** Pixels keep two decimals; sticks, triggers and wheel notches keep four. */
function round(value: number, field: Field, isPointer: boolean): number {
  const steps = isPointer || field === 'force' ? 100 : 10_000;
  return Number.isFinite(value) ? Math.round(value * steps) / steps + 0 : 0;
}

/** The row for an event, with zeros left off its end. */
export function encode(
  event: DeviceEvent,
  age: number,
  indexOf: (name: string) => number,
): number[] {
  const type = LAYOUTS.findIndex(([name]) => name === event.type);
  const isPointer = ['down', 'move', 'up', 'abort'].includes(event.type);
  const values = LAYOUTS[type][1].map((field) =>
    field === 'name' ? indexOf(event.name) : round(Number(event[field]), field, isPointer),
  );
  const row = [type, age, ...values];
  while (row.length > 1 && !row.at(-1)) row.pop();
  return row;
}

/** Makes `event` what a row says, on the frame at `time`. */
export function decode(row: number[], names: string[], time: number, event: DeviceEvent): void {
  const [type, fields] = LAYOUTS[row[0]];
  event.type = type;
  event.time = time - (row[1] ?? 0) / TICKS_PER_MS;
  fields.forEach((field, i) => {
    const value = row[i + 2] ?? 0;
    if (field === 'name') event.name = names[value];
    else if (field === 'clicked') event.clicked = !!value;
    else event[field] = value;
  });
}
