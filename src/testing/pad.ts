import { PAD_BUTTONS } from '../core/devices/control-names';

/** A standard button's name, or a raw number. */
export type PadButton = (typeof PAD_BUTTONS)[number] | number;

/** Options for `connectPad`. */
export interface TestPadOptions {
  /** @defaultValue the first free slot */
  index?: number;
  /** @defaultValue that of an Xbox pad */
  id?: string;
  /** `''` makes a pad without the standard mapping. @defaultValue 'standard' */
  mapping?: GamepadMappingType;
  /** The axes at rest. @defaultValue four at 0 */
  axes?: number[];
}

/** A simulated pad. Like a real one it is polled, so step between a press and its release. */
export class TestPad {
  /** Each rumble that the game has asked for. */
  readonly effects: GamepadEffectParameters[] = [];
  private readonly buttons = PAD_BUTTONS.map(() => 0);
  private readonly axes: number[];

  /** @internal */
  constructor(
    readonly index: number,
    private readonly options: TestPadOptions,
    /** Unplugs it. */
    readonly disconnect: () => void,
  ) {
    this.axes = [...(options.axes ?? [0, 0, 0, 0])];
  }

  press(button: PadButton, value = 1): void {
    const index = typeof button === 'number' ? button : PAD_BUTTONS.indexOf(button);
    if (!(index in this.buttons))
      throw new Error(`A pad has buttons 0 to 16, or ${PAD_BUTTONS.join(', ')}; not "${button}".`);
    this.buttons[index] = value;
  }

  release(button: PadButton): void {
    this.press(button, 0);
  }

  leftStick(x: number, y: number): void {
    this.axes.splice(0, 2, x, y);
  }

  rightStick(x: number, y: number): void {
    this.axes.splice(2, 2, x, y);
  }

  axis(index: number, value: number): void {
    this.axes[index] = value;
  }

  /** @internal */
  snapshot(): Gamepad {
    const { id = 'Xbox Wireless Controller (STANDARD GAMEPAD)', mapping = 'standard' } =
      this.options;
    return {
      id,
      mapping,
      timestamp: performance.now(),
      index: this.index,
      connected: true,
      axes: [...this.axes],
      buttons: this.buttons.map((value) => ({ value, pressed: value >= 0.5, touched: value > 0 })),
      vibrationActuator: {
        playEffect: async (_type, effect = {}) => (this.effects.push(effect), 'complete'),
        reset: async () => 'complete',
      },
    };
  }
}
