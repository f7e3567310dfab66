import type { DeviceQueue, InputSystemPlugin } from 'phaser-input-system';
import { MOUSE_BUTTONS, MOUSE_ID } from '../../core/devices/control-names';
import { decimals, note, type Note, type Row } from './section';

/** What the devices are doing, before any binding or dead zone. */
export class HeldControls {
  /** By `Keyboard`, `Mouse` or a pad's slot, then by control. */
  private readonly devices = new Map<string | number, Map<string, string>>();

  follow({ events, count }: DeviceQueue): void {
    for (let i = 0; i < count; i++) {
      const { type, name, id, x, y, button } = events[i];
      if (type === 'reset') this.devices.clear();
      else if (type === 'connect' || type === 'disconnect') this.devices.delete(id);
      else if (type === 'down' || type === 'up') {
        if (id === MOUSE_ID) this.set('Mouse', MOUSE_BUTTONS[button], type === 'down', '');
      } else if (type === 'control' || type === 'held' || type === 'void') {
        const value = name.endsWith('Stick') ? decimals(x, y) : x === 1 ? '' : decimals(x);
        this.set(
          name.startsWith('Pad.') ? id : 'Keyboard',
          name.replace('Pad.', ''),
          !!(x || y),
          value,
        );
      }
    }
  }

  rows({ players, pointer }: InputSystemPlugin): Row[] {
    const pads = players.seating.pads.map(({ id, slot, player, connected }) => ({
      name: `Pad ${slot}`,
      notes: [
        note(id.replace(/\s*\(.*/, '').slice(0, 28), 'idle'),
        note(player < 0 ? 'not joined' : `player ${player}`, 'idle'),
        ...(connected ? this.held(slot) : [note('unplugged', 'bad')]),
      ],
    }));
    const keys = this.held('Keyboard');
    const position = note(`${Math.round(pointer.x)}, ${Math.round(pointer.y)}`, 'idle');
    return [
      { name: 'Keyboard', notes: keys.length ? keys : [note('nothing held', 'idle')] },
      { name: 'Pointer', notes: [position, ...this.held('Mouse')] },
      ...pads,
    ];
  }

  private held(device: string | number): Note[] {
    return [...(this.devices.get(device)?.values() ?? [])].map((text) => note(text, 'good'));
  }

  private set(device: string | number, control: string, held: boolean, value: string): void {
    const controls = this.devices.get(device) ?? new Map<string, string>();
    this.devices.set(device, controls);
    if (held) controls.set(control, `${control} ${value}`.trim());
    else controls.delete(control);
  }
}
