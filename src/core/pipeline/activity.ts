import { remove } from '../../util/list';
import type { InputDevice } from '../actions/combinations';
import { Pad, type Device } from './device';
import type { SceneList } from './scene-events';

/** CSS pixels that the mouse must travel to count as in use, and not just nudged. */
const MOUSE_TRAVEL = 24;

/** The kind of prompts that a device needs. */
export const inputDeviceOf = ({ kind }: Device): InputDevice =>
  kind === 'gamepad' || kind === 'touch' ? kind : 'keyboard';

/** Two devices of one model have the same prompts. */
const modelOf = (device: Device): string =>
  device instanceof Pad ? device.id : inputDeviceOf(device);

/** Which device is in use, going by deliberate input only. */
export class Activity {
  device: InputDevice = 'keyboard';
  /** Player 0 has used the keyboard, the mouse or touch. */
  hostUsed = false;
  /** Every device that has been used, the latest first. */
  recent: Device[] = [];
  /** CSS pixels that the mouse has moved since the last deliberate input. */
  mouseTravel = 0;
  /** A pad is moving a cursor, and so is pointing. */
  usesCursor = false;

  /** @internal */
  constructor(
    private readonly scenes: SceneList,
    private readonly queue: { simulating: boolean },
  ) {}

  get lastUsed(): Device | undefined {
    return this.recent[0];
  }

  /** Whether the keyboard or a pad is in use, as opposed to a pointer. */
  get navigating(): boolean {
    return this.device !== 'touch' && this.lastUsed?.kind !== 'mouse' && !this.usesCursor;
  }

  lastUsedBy(player: number): Device | undefined {
    const { recent } = this;
    for (let i = 0; i < recent.length; i++) if (recent[i].player === player) return recent[i];
    return undefined;
  }

  /** Notes deliberate input on a device. */
  use(device: Device): void {
    if (device.kind === 'system' || device.virtual) return;
    if (device.kind === 'mouse' && this.queue.simulating) return;
    const { lastUsed, recent } = this;
    this.mouseTravel = 0;
    this.hostUsed ||= device.kind !== 'gamepad' && !device.player;
    if (device === lastUsed) return;
    const model = modelOf(device);
    const changed =
      model !== (lastUsed ? modelOf(lastUsed) : this.device) ||
      model !== modelOf(this.lastUsedBy(device.player) ?? device);
    remove(recent, device);
    recent.unshift(device);
    this.device = inputDeviceOf(device);
    if (changed) this.scenes.announce('devicechange', this.device);
  }

  /** @internal */
  moveMouse(mouse: Device, distance: number): void {
    if ((this.mouseTravel += distance) > MOUSE_TRAVEL) this.use(mouse);
  }
}

/** The pad that a player, or anyone, last used, even if it is unplugged. With none used, their first connected one. */
export function lastPadOf(
  { activity, devices }: { activity: Activity; devices: { pads: (Pad | undefined)[] } },
  player?: number,
): Pad | undefined {
  const isTheirs = (it?: Device): it is Pad =>
    it?.kind === 'gamepad' && (player ?? it.player) === it.player;
  return activity.recent.find(isTheirs) ?? devices.pads.find(isTheirs);
}
