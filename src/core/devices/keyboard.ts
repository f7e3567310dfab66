import { findName } from '../actions/spellings';
import { DIGITS, MODIFIERS, NAMED_KEYS, type Modifier } from './control-names';
import { control, controls } from './controls';
import { enqueue, heldModifiers, listen, type DeviceHost } from './device-host';
import type { DeviceEventType } from './device-queue';
import type { PageFocus } from './page-focus';

const TIZEN_BACK = 10009;
const WEBOS_BACK = 461;

/** What a US keyboard's keys type, with and without Shift, where that is not their name. */
const SIGNS = `)!@#$%^&*( _+{}|:"~<>?0123456789 -=[]\\;'\`,./`;
const SIGN_KEYS = [
  ...DIGITS,
  'Space',
  ...NAMED_KEYS.slice(NAMED_KEYS.indexOf('Minus')).slice(0, 11),
];

/** Whether a key is a TV remote's Back. */
export const isBackKey = ({ key, keyCode }: KeyboardEvent): boolean =>
  keyCode === TIZEN_BACK || keyCode === WEBOS_BACK || key === 'GoBack';

function controlName(event: KeyboardEvent): string | undefined {
  const { code, key, location } = event;
  if (isBackKey(event)) return 'System.Back';
  if (code && !/^(OS|Unidentified)/.test(code)) return controls.get(code)?.name;
  // Remotes and on-screen keyboards give no code, and before version 118 Firefox calls Meta `OS`.
  const sign = key?.length === 1 ? SIGN_KEYS[SIGNS.indexOf(key) % SIGN_KEYS.length] : undefined;
  const name = findName(sign ?? (key === 'OS' ? 'Meta' : (key ?? '')));
  const stem = MODIFIERS[name as Modifier];
  const isRight = location === 2 || code === 'OSRight';
  return controls.get(stem ? stem + (isRight ? 'Right' : 'Left') : name!)?.name;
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
    private readonly focus: PageFocus,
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
        const typed = event.type === 'keyup' && this.focus.takes(event as KeyboardEvent);
        if (!typed && !this.holds(stem)) this.press(event, `${stem}Left`, 'held');
      } else if (event.isTrusted) {
        this.lift(event, `${stem}Left`);
        this.lift(event, `${stem}Right`);
      }
    }
  }

  private keyDown(event: KeyboardEvent): boolean {
    const name = controlName(event);
    if (name !== 'System.Back' && this.focus.takes(event)) {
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
    if (unseen && !this.focus.takes(event)) this.press(event, name, 'control');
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
