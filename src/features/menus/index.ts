import { viewFeature, type Feature } from '../../feature';
import { BOOLEAN, either, oneOf } from '../../util/checks';
import { promptsFeature } from '../prompts';
import { rebindingId } from '../rebinding/api';
import type { MenusApi } from './api';
import { RING_STYLE, type FocusRingStyle } from './focus-ring';
import { MENU_CONTROLS_RULE, type ConfirmButton, type MenuControlsConfig } from './menu-defaults';
import { Menus } from './menus';
import { Screen } from './screen';
import type { ScreenOptions } from './screen-options';
import { UI } from './ui';

export type { ActionBarEntry } from './action-bar';
export type { Confirm } from './api';
export type { Feedback } from './feedback';
export type { FocusItem, ItemOptions } from './focus-item';
export type { FocusRingStyle } from './focus-ring';
export { menuControls } from './menu-controls';
export type { ConfirmButton, MenuControlsConfig } from './menu-defaults';
export type { Direction } from '../../util/navigation';
export type { Pauses } from './pauses';
export type { RoutingHook } from './router';
export { Screen } from './screen';
export type { BindOptions, Bindable, ScreenBinding } from './screen-binding';
export type { ScreenUseOptions } from './screen-input';
export type { Label, Layer, NodeOptions, ScreenMode } from './screen-node';
export type { ScreenOptions } from './screen-options';
export type { Tabs } from './tabs';
export type { Transition } from './transition';
export type { UI, UIEvents } from './ui';

/** What the menus add to `this.inputSystem`. */
export interface MenusMembers {
  /** The game's screens: pushing, popping, focus and persistent bindings. */
  readonly ui: UI;
}

/** What the menus add to `this.add`. */
export interface MenusFactories {
  /** A Container that can be opened: a menu, a dialog, a page or a HUD. */
  screen(options?: ScreenOptions): Screen;
}

/** What the menus add to `inputSystem.configure`. */
export interface MenusConfig {
  /** The game's own defaults for the controls that work menus. They are not saved, and a reset keeps them. */
  menuControls?: MenuControlsConfig;
  /** @defaultValue 'south' */
  confirmButton?: ConfirmButton;
  /** The ring's look, or `false` for none. */
  focusRing?: FocusRingStyle | false;
  /** Tells screen readers about screens and focus. @defaultValue true */
  announce?: boolean;
}

/** Screens, focus and Back: `this.add.screen` and `inputSystem.ui`. */
export const menusFeature: Feature<MenusApi> = {
  name: 'menusFeature',
  needs: [promptsFeature, viewFeature],
  worksWith: [rebindingId],
  setup: (input) => new Menus(input),
  members: { ui: (menus, scene) => new UI(menus as Menus, scene) },
  factories: { screen: Screen },
  options: {
    menuControls: {
      rule: MENU_CONTROLS_RULE,
      apply: (menus: Menus, config: MenuControlsConfig) => menus.defaults.configure(config),
    },
    confirmButton: {
      rule: oneOf('south', 'east', 'auto'),
      apply: (menus: Menus, button: ConfirmButton) => menus.defaults.configure({}, button),
    },
    focusRing: {
      rule: either(oneOf(false), RING_STYLE),
      apply: (menus: Menus, style: FocusRingStyle | false) => (menus.rings.style = style),
    },
    announce: {
      rule: BOOLEAN,
      apply: (menus: Menus, enabled: boolean) => (menus.announcer.enabled = enabled),
    },
  },
};
