import type { FeatureId, GameObject } from '../../feature';

/** What confirmed an item. An item's object emits it with `confirm`. */
export interface Confirm {
  /** A click or a tap, and not a key or a pad button. */
  readonly pointer: boolean;
  readonly player: number;
}

/** Options for `createPicker`. */
export interface PickerOptions<T extends GameObject> {
  /** The picker opens inside the screen around this object, or else the one that has the focus. */
  origin: GameObject;
  /** What the inspector calls it. */
  title: string;
  /** `default` has the focus at first. `label` and `role` are for screen readers. */
  choices: { object: T; default?: boolean; label?: string; role?: string }[];
  /** Confirm was pressed. The picker stays open until it is closed. */
  onPick(): void;
  /** Back was pressed. The picker stays open until it is closed. */
  onCancel(): void;
}

/** Keeps the focus to a few objects until one is chosen, as a drag by keyboard or pad does. */
export interface Picker<T extends GameObject> {
  /** The choice that has the focus. There is none once another screen has taken the input. */
  readonly focused: T | undefined;
  /** The player whose screen it is in, if that screen belongs to one player. */
  readonly player: number | undefined;
  open(): void;
  /** Ends it for good, whether or not it was opened. */
  close(): void;
}

/** What other features may use of the menus. */
export interface MenusApi {
  /** Makes an object an item of whichever screen it is in, now or later. */
  makeFocusable(object: GameObject): void;
  /** Call this when an object has a new parent, so that the focusable objects in it join its screen. */
  updateItems(root: GameObject): void;
  createPicker<T extends GameObject>(options: PickerOptions<T>): Picker<T>;
  /** Takes the menus' Back ahead of every screen, for as long as the result is `enabled`. */
  bindBack(callback: () => void): { enabled: boolean };
  /** How many of the system's Backs in a row the menus would take. A HUD that opens one with it does not count. */
  countSystemBacks(): number;
}

export const menusId: FeatureId<MenusApi> = { name: 'menusFeature' };
