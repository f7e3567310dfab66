import type { InputDevice } from '../actions/combinations';
import type { DeviceKind } from '../devices/controls';
import type { Activity } from './activity';
import { Pad } from './device';
import type { Devices } from './devices';
import type { Processor } from './processor';
import type { SceneList } from './scene-events';

/** Which device is in use, as plain data for a recording. */
export interface ActivitySnapshot {
  /** Player 0 has used the keyboard, the mouse or touch. */
  hostUsed: boolean;
  device: InputDevice;
  /** A number is a pad's slot. */
  lastUsed: DeviceKind | number | null;
}

export const activitySnapshot = ({ hostUsed, device, lastUsed }: Activity): ActivitySnapshot => ({
  hostUsed,
  device,
  lastUsed: lastUsed instanceof Pad ? lastUsed.slot : (lastUsed?.kind ?? null),
});

/** Puts `pads` in place of the connected ones, and makes the snapshot's device the one in use. */
export function restoreDevices(
  input: { activity: Activity; devices: Devices; processor: Processor; scenes: SceneList },
  pads: readonly Pad[],
  { hostUsed, device, lastUsed }: ActivitySnapshot,
): void {
  const { activity, devices, processor, scenes } = input;
  for (const pad of devices.pads.splice(0)) if (pad) processor.cancelDevice(pad);
  for (const pad of pads) devices.pads[pad.slot] = pad;
  const recent = [devices.mouse, devices.touch, devices.keyboard, ...devices.pads].filter(
    (it) => it && (it instanceof Pad ? it.slot : it.kind) === lastUsed,
  );
  Object.assign(activity, { hostUsed, device, recent, mouseTravel: 0 });
  scenes.announce('devicechange', device);
}
