import { MOUSE_BUTTONS, MOUSE_ID } from '../devices/control-names';
import { control, controls } from '../devices/controls';
import type { DeviceQueue } from '../devices/device-queue';
import type { Pointers } from '../pointers/pointers';
import type { Devices } from './devices';
import type { Processor } from './processor';

/**
 * Whether the browser event under way, which queued the events from `firstIndex` on, is a key, a
 * click or a tap for a menu. Safari lets a page open a window, use the clipboard or lock the
 * pointer only inside such an event, so its callbacks cannot wait for the step.
 */
export function needsImmediateDelivery(
  input: { queue: DeviceQueue; devices: Devices; processor: Processor; pointers: Pointers },
  firstIndex: number,
): boolean {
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
    const contenders = input.pointers.contendersBefore(event, id);
    if (contenders.some((contender) => contender.immediate)) return true;
    for (const other of controls.values()) {
      if (other.device === 'touch' && isWanted(input, other.name)) return true;
    }
  }
  return false;
}

const isWanted = (
  { devices, processor }: { devices: Devices; processor: Processor },
  name: string,
): boolean => processor.matcher.hasImmediateBinding(devices.stateOf(name));
