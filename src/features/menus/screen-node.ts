import type { FocusItem } from './focus-item';

/** `menu` blocks the game, `all` lets unhandled input through, and `game` is for a HUD. */
export type ScreenMode = 'menu' | 'all' | 'game';

/** A named layer, or a number: `hud` is 0, `menu` 10 and `modal` 20. Higher is on top. */
export type Layer = 'hud' | 'menu' | 'modal' | number;

const LAYERS = { hud: 0, menu: 10, modal: 20 };

/** How a screen takes part in routing and focus. */
export interface NodeOptions {
  /** @defaultValue its parent's, or `menu` */
  mode?: ScreenMode;
  /** Cuts off its ancestors' bindings, and leaves the screen beneath visible but inert. */
  modal?: boolean;
  /**
   * Whether Back closes it. A function is asked first, and keeps it open by returning `false`.
   * @defaultValue true, except for HUDs, tab pages and screens activated on creation
   */
  back?: boolean | (() => boolean | void);
  /** @defaultValue `hud` for mode `game`, otherwise `menu` */
  layer?: Layer;
  /** Only this player's devices work it, and it blocks only them. */
  player?: number;
  /** Whether moving off one edge comes back at the other. @defaultValue false */
  wrap?: boolean;
  /** Keeps its focus from one opening to the next. @defaultValue false */
  remember?: boolean;
}

export const ABSENT = 0;
export const PAUSED = 1;
export const RUNNING = 2;

/** The GameObject behind a node. */
interface NodeHost {
  readonly object?: object;
  title(): string;
  parentNode(): ScreenNode | undefined;
  /** Its scene's state: `ABSENT` while asleep or hidden. */
  presence(): number;
  /** Its `open`, `shown`, `active` or `height` may have changed. */
  changed(): void;
}

/** A screen as plain data. */
export class ScreenNode {
  parent: ScreenNode | undefined = undefined;
  presence = ABSENT;
  /** Pushed or activated, and not yet closed. */
  open = false;
  /** Open, and not hidden by a screen pushed over it. */
  shown = false;
  /** Open, uncovered, and inside active screens only. */
  active = false;
  /** When it opened, by the forest's count. */
  order = 0;
  /** When it last became active. */
  activatedAt = 0;
  /** When it last closed and forgot its focus. */
  closedAt = 0;
  /** Its place among the open screens, from the bottom. */
  height = 0;
  /** Settles the promise of a push. Set while it is in a stack. */
  settle: ((result: unknown) => void) | undefined = undefined;
  /** Whether Back closes it when its options do not say. */
  closable = false;
  /** Keeps the focus to its own items, as while something is being carried. */
  trapsFocus = false;
  layerOverride: Layer | undefined = undefined;
  destroyed = false;
  readonly items = new Set<FocusItem>();

  constructor(
    readonly host: NodeHost,
    readonly options: NodeOptions,
  ) {}

  get root(): ScreenNode {
    return this.parent?.root ?? this;
  }

  /** How many screens it is inside. */
  get level(): number {
    return this.parent ? this.parent.level + 1 : 0;
  }

  /** Focus from before this time belongs to an earlier opening. */
  get remembersSince(): number {
    return this.options.remember ? 0 : Math.max(this.closedAt, this.parent?.remembersSince ?? 0);
  }

  /** A part of its parent, as a tab page is, and not a menu in its own right. */
  get isPage(): boolean {
    return !!this.parent && !this.closable;
  }

  get mode(): ScreenMode {
    return this.options.mode ?? this.parent?.mode ?? 'menu';
  }

  get player(): number | undefined {
    return this.options.player ?? this.parent?.player;
  }

  get layer(): number {
    const layer =
      this.layerOverride ?? this.options.layer ?? (this.mode === 'game' ? 'hud' : 'menu');
    return typeof layer === 'number' ? layer : LAYERS[layer];
  }

  get takesBack(): boolean {
    return !!(this.options.back ?? (this.closable && this.mode !== 'game'));
  }

  /** Counts for `ui.top` and `ui.depth`, unlike a HUD, a tab page or something being carried. */
  get isMenu(): boolean {
    const standsAlone = !this.parent || !!this.settle || this.takesBack;
    return standsAlone && this.mode !== 'game' && !this.trapsFocus;
  }

  /** Open and present, as are all its ancestors, whether or not it is covered. */
  get standing(): boolean {
    return this.open && this.presence !== ABSENT && (this.parent?.standing ?? true);
  }

  isWithin(ancestor: ScreenNode): boolean {
    return this === ancestor || !!this.parent?.isWithin(ancestor);
  }
}
