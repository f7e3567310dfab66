import Runtime from '../phaser';
import { BUBBLING, send, type Page } from './dom';
import { button } from 'phaser-input-system';

const SIDES: Record<string, string> = {
  Ctrl: 'ControlLeft',
  Alt: 'AltLeft',
  Shift: 'ShiftLeft',
  Meta: 'MetaLeft',
};
const PHASER_NAMES: Record<string, string> = { ESCAPE: 'ESC', CONTROL: 'CTRL' };

/** Takes any spelling that a binding does, and throws the same errors. */
const codesOf = (chord: string): string[] =>
  (button(chord).defaults[0] as string).split('+').map((name) => SIDES[name] ?? name);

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
    const name = code.replace(/^(Key|Digit)|(?<!Arrow|Bracket)(Left|Right)$/, '');
    const key = code === 'Space' ? ' ' : name.length === 1 ? name.toLowerCase() : name;
    const upper = name.replace('Arrow', '').toUpperCase();
    const keyCode: number =
      name.length === 1
        ? upper.charCodeAt(0)
        : (Reflect.get(Runtime.Input.Keyboard.KeyCodes, PHASER_NAMES[upper] ?? upper) ?? 0);
    const event = new KeyboardEvent(type, {
      ...BUBBLING,
      ...this.modifiers(),
      code,
      key,
      keyCode,
      ...init,
    });
    return send(this.page, document.activeElement ?? document.body, event);
  }
}
