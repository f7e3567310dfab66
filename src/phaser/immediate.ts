import { MOUSE_BUTTONS, MOUSE_ID } from '../core/devices/control-names';
import { control, controls } from '../core/devices/controls';
import type { DeviceEvent, DeviceQueue } from '../core/devices/device-queue';
import type { Pointers } from '../core/pointers/pointers';
import type { Contender } from '../core/pointers/touch';

/** What these questions need from the game's input. */
export interface QueueReader {
  readonly queue: DeviceQueue;
  readonly pointers: Pointers;
  takersOf(name: string): { immediate: boolean }[];
}

/** Who has a pointer just before a queued event, counting the presses still ahead of it. */
export function contendersBefore(
  { queue: { events }, pointers }: QueueReader,
  event: DeviceEvent,
  id: number,
): Contender[] {
  for (let i = events.indexOf(event) - 1; i >= 0; i--) {
    const { type, button, owner } = events[i];
    if (type === 'reset') return [];
    if (events[i].id !== id || button) continue;
    if (type === 'down') return owner?.contenders ?? [];
    if (type === 'up' || type === 'abort') return [];
  }
  return pointers.find(id)?.contenders ?? [];
}

/**
 * Whether the browser event under way, which queued the events from `firstIndex` on, is a key, a
 * click or a tap for a menu. Safari lets a page open a window, use the clipboard or lock the
 * pointer only inside such an event, so its callbacks cannot wait for the step.
 */
export function needsImmediateDelivery(input: QueueReader, firstIndex: number): boolean {
  const { events, count } = input.queue;
  for (let i = firstIndex; i < count; i++) {
    const event = events[i];
    const { type, name, id, button } = event;
    if (type === 'control' && control(name).device === 'keyboard' && isWanted(input, name))
      return true;
    if (type !== 'down' && type !== 'up') continue;
    if (id === MOUSE_ID && isWanted(input, `Mouse.${MOUSE_BUTTONS[button]}`)) return true;
    // A finger's landing is no user gesture, but its lifting is.
    if (type === 'down' || button) continue;
    if (contendersBefore(input, event, id).some((contender) => contender.immediate)) return true;
    for (const other of controls.values()) {
      if (other.device === 'touch' && isWanted(input, other.name)) return true;
    }
  }
  return false;
}

const isWanted = (input: QueueReader, name: string): boolean =>
  input.takersOf(name).some((handle) => handle.immediate);
