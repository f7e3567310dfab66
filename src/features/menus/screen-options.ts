import {
  ANY,
  BOOLEAN,
  DURATION,
  FUNCTION,
  INDEX,
  NUMBER,
  either,
  oneOf,
  shape,
  type Rule,
} from '../../util/checks';
import { toArray } from '../../util/list';
import type { ItemOptions } from './focus-item';
import type { Label, NodeOptions } from './screen-node';
import type { Pauses } from './pauses';
import type { Transition } from './transition';

/** Options for `this.add.screen`. */
export interface ScreenOptions extends NodeOptions {
  /** Scenes to pause while it is open, by key. `true` is its own scene. */
  pauses?: Pauses;
  /** Activates it at once, as for a HUD or a title menu. @defaultValue false */
  isActivated?: boolean;
  /** Read out by screen readers when it opens, and shown by the inspector. */
  title?: Label;
  /** What the action bar calls its Back. @defaultValue 'Back' */
  backLabel?: Label;
  /** What a click or a tap outside it does: the same as Back, or a call. @defaultValue nothing */
  tapOutside?: 'back' | (() => void);
  transition?: Transition;
  /** Whether it is visible only while open. @defaultValue true */
  autoVisible?: boolean;
  /** `world` leaves it to the scene's cameras. @defaultValue 'screen' */
  space?: 'screen' | 'world';
}

export const LAYER = either(oneOf('hud', 'menu', 'modal'), NUMBER);

export const SCREEN_RULES: Record<keyof ScreenOptions, Rule> = {
  mode: oneOf('menu', 'all', 'game'),
  modal: BOOLEAN,
  back: either(BOOLEAN, FUNCTION),
  layer: LAYER,
  player: INDEX,
  wrap: BOOLEAN,
  remember: BOOLEAN,
  pauses: either(BOOLEAN, [
    (value) => toArray(value).every((it) => typeof it === 'string' || (it as Phaser.Scene)?.sys),
    "scenes or their keys, such as 'game'",
  ]),
  isActivated: BOOLEAN,
  title: ANY,
  backLabel: ANY,
  cancelLabel: ANY,
  tapOutside: either(oneOf('back'), FUNCTION),
  transition: either(oneOf('fade', 'slide'), shape({ duration: DURATION, apply: FUNCTION })),
  autoVisible: BOOLEAN,
  space: oneOf('screen', 'world'),
};

export const ITEM_RULES: Record<keyof ItemOptions | 'onConfirm', Rule> = {
  onConfirm: FUNCTION,
  default: BOOLEAN,
  enabled: BOOLEAN,
  focusable: BOOLEAN,
  onNavigate: FUNCTION,
  group: ANY,
  label: ANY,
  role: ANY,
  value: ANY,
  up: ANY,
  down: ANY,
  left: ANY,
  right: ANY,
};
