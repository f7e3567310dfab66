import { MODIFIERS, type Modifier } from './control-names';
import { control, controls } from './controls';
import { enqueue, heldModifiers, listen, type DeviceHost } from './device-host';
import type { DeviceEventType } from './device-queue';

const IME_KEY_CODE = 229;
const TIZEN_BACK = 10009;
const WEBOS_BACK = 461;
const NOT_TEXT = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;

function isTyping(event: KeyboardEvent): boolean {
  // The path reaches into open shadow roots, where `target` stops at the host.
  const element = event.composedPath()[0] as HTMLInputElement;
  return (
    event.isComposing ||
    event.keyCode === IME_KEY_CODE ||
    element.isContentEditable ||
    (/^(INPUT|TEXTAREA|SELECT)$/.test(element.tagName) && !NOT_TEXT.test(element.type))
  );
}

/** Whether a key is a TV remote's Back. */
export const isBackKey = ({ key, keyCode }: KeyboardEvent): boolean =>
  keyCode === TIZEN_BACK || keyCode === WEBOS_BACK || key === 'GoBack';

function controlName(event: KeyboardEvent): string | undefined {
  if (isBackKey(event)) return 'System.Back';
  // Remotes name their arrows and Enter, but give no code.
  return controls.get(event.code || event.key)?.name;
}

// macOS reports Caps Lock's light, not its key: one press is a keydown, the next a keyup.
const isLatch = (name: string): boolean => name === 'CapsLock' && /Mac/.test(navigator.platform);

const isWindows = (): boolean => /Win/.test(navigator.platform);

/** Turns key events into exactly one down and one up per physical press. */
export class Keyboard {
  private readonly held = new Set<string>();

  constructor(
    private readonly host: DeviceHost,
    target: EventTarget,
  ) {
    listen(host, target, 'keydown', (event: KeyboardEvent) => this.keyDown(event));
    listen(host, window, 'keyup', (event: KeyboardEvent) => this.keyUp(event));
  }

  reset(): void {
    this.held.clear();
  }

  /** Whether the left or the right key of a modifier is down. */
  holds(stem: string): boolean {
    return this.held.has(`${stem}Left`) || this.held.has(`${stem}Right`);
  }

  /** Catches up with modifiers that changed while the page was not told. */
  syncModifiers(event: KeyboardEvent | MouseEvent, except?: Modifier): void {
    // With AltGr down, each system sets the Ctrl and Alt flags in its own way.
    if (event.getModifierState('AltGraph')) return;
    const flagged = heldModifiers(event);
    for (const modifier of Object.keys(MODIFIERS) as Modifier[]) {
      if (modifier === except) continue;
      const stem = MODIFIERS[modifier];
      if (flagged.includes(modifier)) {
        // A Shift that went to a text field is not the game's.
        const typed = event.type === 'keyup' && isTyping(event as KeyboardEvent);
        if (!typed && !this.holds(stem)) this.press(event, `${stem}Left`, 'held');
      } else if (event.isTrusted) {
        this.lift(event, `${stem}Left`);
        this.lift(event, `${stem}Right`);
      }
    }
  }

  private keyDown(event: KeyboardEvent): boolean {
    const name = controlName(event);
    if (name !== 'System.Back' && isTyping(event)) {
      if (!event.repeat) enqueue(this.host, event, 'typed');
      return false;
    }
    if (!name) return false;
    if (isWindows()) {
      // AltGr arrives as Ctrl and then Alt, and so does each of its repeats.
      if (event.key === 'AltGraph') this.lift(event, 'ControlLeft', 'void');
      if (name === 'ControlLeft' && this.held.has('AltRight') && event.getModifierState('AltGraph'))
        return false;
    }
    const { modifier } = control(name);
    this.syncModifiers(event, modifier);
    if (!event.repeat) this.lift(event, name);
    if (!this.held.has(name)) this.press(event, name, event.repeat ? 'held' : 'control');
    if (isLatch(name)) this.lift(event, name);
    return this.host.wouldTake(name, modifier ? [] : heldModifiers(event));
  }

  private keyUp(event: KeyboardEvent): void {
    const name = controlName(event);
    if (!name) return;
    const { modifier } = control(name);
    // Windows sends only the keyup of Print Screen.
    const unseen = isLatch(name) || (name === 'PrintScreen' && !this.held.has(name));
    if (unseen && !isTyping(event)) this.press(event, name, 'control');
    this.lift(event, name);
    // macOS sends no keyup for other keys while Meta is down.
    if (modifier === 'Meta') {
      for (const code of this.held) if (!control(code).modifier) this.lift(event, code);
    }
    // Windows sends one keyup for both Shifts, so only `shiftKey` tells that both are up.
    this.syncModifiers(event, isWindows() ? undefined : modifier);
  }

  private press(event: Event, name: string, type: DeviceEventType): void {
    this.held.add(name);
    enqueue(this.host, event, type, name).x = 1;
  }

  private lift(event: Event, name: string, type: DeviceEventType = 'control'): void {
    if (this.held.delete(name)) enqueue(this.host, event, type, name);
  }
}
