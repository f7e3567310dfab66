import { button, type Modifier } from 'phaser-input-system';
import { MODIFIERS } from '../core/devices/control-names';
import { usKey } from '../util/us-keyboard';
import { BUBBLING, send, type Page } from './send';

/** Takes any spelling that a binding does, and throws the same errors. */
function codesOf(chord: string): string[] {
  const proper = button(chord).defaults[0] as string;
  if (/[.!]/.test(proper))
    throw new Error(`"${chord}" is not a key. See mouse, touch, connectPad() and back().`);
  return proper
    .split('+')
    .map((name) => (name in MODIFIERS ? `${MODIFIERS[name as Modifier]}Left` : name));
}

/** A keyboard. Each call takes a key or a chord, such as `KeyW` or `Ctrl+KeyS`. */
export class TestKeys {
  private readonly held = new Set<string>();

  /** @internal */
  constructor(private readonly page: Page) {}

  /** Returns whether the browser's default was prevented. `init` can give another layout's `key`. */
  down(chord: string, init: KeyboardEventInit = {}): boolean {
    return codesOf(chord)
      .map((code) => this.send('keydown', code, init))
      .at(-1)!;
  }

  up(chord: string): void {
    for (const code of codesOf(chord).reverse()) this.send('keyup', code, {});
  }

  /** Down and up, within one frame. */
  press(chord: string, init?: KeyboardEventInit): boolean {
    const prevented = this.down(chord, init);
    this.up(chord);
    return prevented;
  }

  /** The system's repeat of a key that is held. */
  repeat(key: string): boolean {
    return this.down(key, { repeat: true });
  }

  /** @internal */
  modifiers(): EventModifierInit {
    const holds = (stem: string): boolean =>
      this.held.has(`${stem}Left`) || this.held.has(`${stem}Right`);
    return {
      ctrlKey: holds('Control'),
      altKey: holds('Alt'),
      shiftKey: holds('Shift'),
      metaKey: holds('Meta'),
    };
  }

  private send(type: 'keydown' | 'keyup', code: string, init: KeyboardEventInit): boolean {
    if (type === 'keydown') this.held.add(code);
    else this.held.delete(code);
    const modifiers = this.modifiers();
    const key = usKey(code, !!modifiers.shiftKey);
    const event = new KeyboardEvent(type, { ...BUBBLING, ...modifiers, code, ...key, ...init });
    return send(this.page, document.activeElement ?? document.body, event);
  }
}
