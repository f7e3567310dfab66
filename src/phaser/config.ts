import type { FocusRingStyle } from '../features/menus/focus-ring';
import { BOOLEAN, NUMBER, either, oneOf, shape, type Rule } from '../util/checks';

/** Game-wide settings, for `inputSystem.configure`. Those left out stay as they are. */
export interface InputSystemConfig {
  /** Saves the player's bindings in `localStorage` under this key, and restores them now. */
  storageKey?: string;
  /** Lets the browser's Back close screens. @defaultValue false */
  browserBack?: boolean;
  /** The ring's look, or `false` for none. */
  focusRing?: FocusRingStyle | false;
  /** Tells screen readers about screens and focus. @defaultValue true */
  announce?: boolean;
}

export const CONFIG_RULES: Record<keyof InputSystemConfig, Rule> = {
  storageKey: [
    (value) => typeof value === 'string' && !!value,
    'a name such as "my-game.bindings"',
  ],
  browserBack: BOOLEAN,
  focusRing: either(
    oneOf(false),
    shape({ color: NUMBER, width: NUMBER, padding: NUMBER, radius: NUMBER }),
  ),
  announce: BOOLEAN,
};
