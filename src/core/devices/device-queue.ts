import type { PointerOwner } from '../pointers/touch';

/**
 * - `control`: the control `name` has the value `x`, `y`. For a pad's control, `id` is its slot.
 * - `held`: the same, for a control found already held, which is no fresh press.
 * - `void`: the key `name` turns out not to have been pressed.
 * - `down`, `move`, `up`, `abort`: the pointer `id` is at `x`, `y`, having moved `dx`, `dy`.
 * - `wheel`, `zoom`: the wheel turned, or a trackpad was pinched, by `dx`, `dy` notches.
 * - `connect`, `disconnect`: the pad `name` came to or left the slot `id`. One with no standard
 *   mapping comes with `x` axes and `y` buttons.
 * - `reset`: the page lost focus or was hidden.
 * - `typed`: some key went to a text field, or to another control of the page.
 * - `touched`: a finger landed on the page, and not on the game.
 */
export type DeviceEventType =
  | 'control'
  | 'held'
  | 'void'
  | 'down'
  | 'move'
  | 'up'
  | 'abort'
  | 'wheel'
  | 'zoom'
  | 'connect'
  | 'disconnect'
  | 'reset'
  | 'typed'
  | 'touched';

/** One thing that a device did, as plain data. The objects are reused from step to step. */
export class DeviceEvent {
  type: DeviceEventType = 'reset';
  time = 0;
  name = '';
  id = 0;
  /** In game pixels, for a pointer. */
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  force = 0;
  /** As `MouseEvent.button`. */
  button = 0;
  /** The press went to one of the game's own clickable objects. */
  clicked = false;
  /** The press goes to nobody, such as the second half of a double tap on a closing menu. */
  ignored = false;
  /** Who a press belongs to. It is decided once, before Phaser sees the press. */
  owner: PointerOwner | undefined = undefined;
}

/** What the devices have done since input was last processed. */
export class DeviceQueue {
  /** Only the first `count` are current. */
  readonly events: DeviceEvent[] = [];
  count = 0;
  /** The step's time, which also stands for that of polled events. */
  time = 0;
  /** It is being processed inside a browser event, for a menu, and `time` is still the last step's. */
  early = false;
  /** While this is set it is never processed early, as a replay needs. @internal */
  waitsForStep = false;
  /** The mouse events under way are a feature's, from the `simulate` phase. */
  simulating = false;
  /** Game pixels in one CSS pixel. */
  pixelSize = 1;

  /** Appends a blank event for the caller to fill in. */
  add(type: DeviceEventType, name = '', id = 0): DeviceEvent {
    const event = (this.events[this.count++] ??= new DeviceEvent());
    event.type = type;
    event.name = name;
    event.id = id;
    event.time = Infinity;
    event.x = event.y = event.dx = event.dy = event.force = event.button = 0;
    event.clicked = event.ignored = false;
    event.owner = undefined;
    return event;
  }

  /** Folds the newest event, a move, into the same pointer's last, if only moves lie between. */
  mergeMove(): void {
    const { events } = this;
    const move = events[this.count - 1];
    for (let i = this.count - 2; i >= 0 && events[i].type === 'move'; i--) {
      const earlier = events[i];
      if (earlier.id !== move.id) continue;
      move.dx += earlier.dx;
      move.dy += earlier.dy;
      events[i] = move;
      events[--this.count] = earlier;
      return;
    }
  }
}
