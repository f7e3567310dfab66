import { attempt } from '../../util/callbacks';
import { usKey } from '../../util/us-keyboard';

/** `cancelled` is Phaser's own flag. At -1, no scene hears the event, but captures still apply. */
type KeyEvent = KeyboardEvent & { cancelled?: number };
type KeyboardManager = Phaser.Input.Keyboard.KeyboardManager & { queue: KeyEvent[] };

const [SHIFT, CONTROL, ALT, META] = [16, 17, 18, 91];

/**
 * Presses keys in Phaser's keyboard, as the browser would. The page never sees these events, and so
 * nor does the plugin's own keyboard. A key is down while either it or the real one is held.
 */
export class FedKeys {
  /** By `keyCode`. */
  private readonly real = new Set<number>();
  /** How many times each `keyCode` has been pressed here and not released. */
  private readonly counts: number[] = [];
  private readonly manager: KeyboardManager;

  constructor(
    private readonly game: Phaser.Game,
    signal: AbortSignal,
  ) {
    const manager = (this.manager = game.input.keyboard as KeyboardManager);
    if (!manager)
      throw new Error("feedKeys needs Phaser's keyboard, which the game's config turns off.");
    const onRealKey = (event: KeyEvent): void => {
      this.real[event.type === 'keydown' ? 'add' : 'delete'](event.keyCode);
      if (this.counts[event.keyCode] && !event.repeat) event.cancelled = -1;
    };
    for (const type of ['keydown', 'keyup'])
      (manager.target as EventTarget).addEventListener(type, onRealKey as EventListener, {
        signal,
        capture: true,
      });
    window.addEventListener('blur', () => this.real.clear(), { signal });
  }

  /** Presses or releases a key. Call it only during a step, when Phaser is not in a key event. */
  set(code: string, down: boolean, time: number): void {
    const { keyCode } = usKey(code, false);
    const wasDown = this.isDown(keyCode);
    this.counts[keyCode] = (this.counts[keyCode] ?? 0) + (down ? 1 : -1);
    if (this.isDown(keyCode) !== wasDown) this.send(this.eventFor(code, down, false, time));
  }

  /** The repeat of a held key, which the system sends for a real one. */
  repeat(code: string, time: number): void {
    const event = this.eventFor(code, true, true, time);
    if (!this.real.has(event.keyCode)) this.send(event);
  }

  /** Puts down the Key objects that missed a held key's press, as its repeat would, and emits nothing else. */
  catchUp(code: string, keyCode: number, time: number): void {
    const { scenes } = this.game.scene;
    for (let i = 0; i < scenes.length && this.manager.enabled; i++) {
      const keyboard = scenes[i].input?.keyboard;
      const key = keyboard?.keys[keyCode];
      if (key?.enabled && !key.isDown && keyboard!.isActive())
        attempt((event: KeyboardEvent) => key.onDown(event), this.eventFor(code, true, true, time));
    }
  }

  private isDown(keyCode: number): boolean {
    return this.real.has(keyCode) || this.counts[keyCode] > 0;
  }

  private eventFor(code: string, down: boolean, repeat: boolean, timeStamp: number): KeyboardEvent {
    const shiftKey = this.isDown(SHIFT);
    const { key, keyCode } = usKey(code, shiftKey);
    const side = /^(?:Shift|Control|Alt|Meta)(.)/.exec(code)?.[1];
    const event = new KeyboardEvent(down ? 'keydown' : 'keyup', {
      code,
      key,
      repeat,
      location: side ? (side === 'L' ? 1 : 2) : code.startsWith('Numpad') ? 3 : 0,
      shiftKey,
      ctrlKey: this.isDown(CONTROL),
      altKey: this.isDown(ALT),
      metaKey: this.isDown(META),
      cancelable: true,
    });
    // The constructor takes no `timeStamp`, and not every browser's takes the other two.
    for (const [name, value] of Object.entries({ keyCode, which: keyCode, timeStamp }))
      Object.defineProperty(event, name, { value });
    return event;
  }

  /**
   * Phaser 3 goes through the frame's whole queue for each event, so this one gets a queue of its
   * own. The events that were in the old queue have already gone out.
   */
  private send(event: KeyboardEvent): void {
    const { manager } = this;
    if (!manager.enabled) return;
    manager.queue = [event];
    attempt(() => this.game.input.events.emit('process'));
    manager.queue = [];
  }
}
