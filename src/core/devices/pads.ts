import { PAD_BUTTONS } from './control-names';
import { RAW_AXES, RAW_BUTTONS } from './controls';
import type { DeviceQueue } from './device-queue';
import { PAD_QUIRKS, type PadQuirk } from './pad-quirks';
import { RawRest } from './raw-rest';

const names = (stem: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `Pad.${stem}${i}`);

const RAW_BUTTON_NAMES = names('Button', RAW_BUTTONS);
const RAW_AXIS_NAMES = names('Axis', RAW_AXES);
const BUTTON_NAMES = RAW_BUTTON_NAMES.map((raw, i) =>
  PAD_BUTTONS[i] ? `Pad.${PAD_BUTTONS[i]}` : raw,
);
const STICK_NAMES = ['Pad.LeftStick', 'Pad.RightStick'];
const LT = PAD_BUTTONS.indexOf('LT');
const RT = PAD_BUTTONS.indexOf('RT');
const NO_PADS: (Gamepad | null)[] = [];

/** The values last reported for one pad. */
interface Snapshot {
  id: string;
  buttons: Float64Array;
  axes: Float64Array;
  quirk: PadQuirk | undefined;
  /** Only for a pad without the standard mapping. */
  rest: RawRest | undefined;
}

/** Polls the pads and queues what changed. */
export class PadPoller {
  private snapshots: (Snapshot | undefined)[] = [];
  /** What is down at the first poll was pressed before anyone listened. */
  private type: 'held' | 'control' = 'held';
  private denied = false;
  /** Reading the global costs about as much as polling a pad. */
  private readonly navigator = navigator;

  constructor(private readonly queue: DeviceQueue) {}

  /** Makes the next poll report every pad and its held controls anew. */
  rescan(): void {
    this.snapshots = [];
    this.skipPresses();
  }

  /** What the next poll finds down is no fresh press, since nobody was listening. */
  skipPresses(): void {
    this.type = 'held';
  }

  private list(): (Gamepad | null)[] {
    if (this.denied) return NO_PADS;
    try {
      return this.navigator.getGamepads?.() ?? NO_PADS;
    } catch {
      // A permissions policy holds for the life of the page.
      this.denied = true;
      return NO_PADS;
    }
  }

  /** Unless `isHeard`, every control reads as at rest. */
  poll(isHeard: boolean): void {
    const { queue, snapshots } = this;
    const pads = this.list();
    for (let slot = 0; slot < pads.length || slot < snapshots.length; slot++) {
      const pad = slot < pads.length && pads[slot]?.connected !== false ? pads[slot] : null;
      let last = slot < snapshots.length ? snapshots[slot] : undefined;
      if (last && last.id !== pad?.id) {
        queue.add('disconnect', last.id, slot);
        last = snapshots[slot] = undefined;
      }
      if (pad) this.read(pad, slot, last ?? this.connect(pad, slot), isHeard);
    }
    this.type = isHeard ? 'control' : 'held';
  }

  private connect(pad: Gamepad, slot: number): Snapshot {
    const quirk = PAD_QUIRKS.find((it) => it.applies(pad, navigator.userAgent));
    const isStandard = quirk || pad.mapping === 'standard';
    const event = this.queue.add('connect', pad.id, slot);
    if (!isStandard) Object.assign(event, { x: pad.axes.length, y: pad.buttons.length });
    return (this.snapshots[slot] = {
      id: pad.id,
      buttons: new Float64Array(RAW_BUTTONS),
      axes: new Float64Array(RAW_AXES),
      quirk,
      rest: isStandard ? undefined : new RawRest(pad),
    });
  }

  private read({ buttons, axes }: Gamepad, slot: number, last: Snapshot, isHeard: boolean): void {
    const { queue, type } = this;
    const { rest, quirk, buttons: lastButtons, axes: lastAxes } = last;
    // A factor, since mixing a boolean into the numbers would allocate each of them.
    const gain = isHeard ? 1 : 0;
    let axis = 0;
    for (; !rest && axis < 4 && axis + 1 < axes.length; axis += 2) {
      const x = axes[axis] * gain || 0;
      const y = axes[axis + 1] * gain || 0;
      if (x === lastAxes[axis] && y === lastAxes[axis + 1]) continue;
      const event = queue.add(type, STICK_NAMES[axis / 2], slot);
      event.x = lastAxes[axis] = x;
      event.y = lastAxes[axis + 1] = y;
    }
    for (; rest && axis < rest.axisCount && axis < RAW_AXES; axis++) {
      const value = isHeard ? rest.axis(axis, axes[axis] || 0, queue.time) : 0;
      if (value === lastAxes[axis]) continue;
      queue.add(type, RAW_AXIS_NAMES[axis], slot).x = lastAxes[axis] = value;
    }
    const buttonNames = rest ? RAW_BUTTON_NAMES : BUTTON_NAMES;
    for (let i = 0, count = Math.min(buttons.length, RAW_BUTTONS); i < count; i++) {
      const button = buttons[quirk?.buttons?.[i] ?? i];
      const isTrigger = i === LT || i === RT;
      let value = button.value;
      if (button.pressed && !(value && (rest || isTrigger))) value = 1;
      if (rest) value = rest.button(i, value);
      else if (isTrigger && quirk?.triggerAxis) {
        const index = quirk.triggerAxis + i - LT;
        // It reads 0, which is half way, until it is first pulled.
        if ((lastAxes[index] ||= axes[index])) value = Math.max(value, (axes[index] + 1) / 2);
      }
      if (!isHeard) value = 0;
      if (value !== lastButtons[i])
        queue.add(type, buttonNames[i], slot).x = lastButtons[i] = value;
    }
  }
}
