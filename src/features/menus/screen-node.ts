import type { InputHandle } from '../../feature';
import { attempt, read } from '../../util/callbacks';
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
  /** What the action bar calls Back while a drag item is carried by keys or a pad. @defaultValue its parent's, or 'Cancel' */
  cancelLabel?: Label;
  /** Whether moving off one edge comes back at the other. @defaultValue false */
  wrap?: boolean;
  /** Keeps its focus from one opening to the next. @defaultValue false */
  remember?: boolean;
}

/** Text, or a function that gives it, so that it can follow a change of language. */
export type Label = string | (() => string);

export const readLabel = (label: Label | undefined): string | undefined =>
  attempt(read<string | undefined>, label) as string | undefined;

/** A screen is `absent` while it is hidden or its scene sleeps. Otherwise this is its scene's state. */
export type Presence = 'absent' | 'paused' | 'running';

/** The GameObject behind a node. */
export interface NodeHost {
  readonly object?: Phaser.GameObjects.Container;
  title(): string;
  parentNode(): ScreenNode | undefined;
  presence(): Presence;
  /** Whether it takes no input for now, though it is seen and blocks the game. */
  isLocked?(): boolean;
  /** Its `open`, `shown`, `active` or `drawIndex` may have changed. */
  changed(): void;
}

/** A binding or an action map of a screen. */
export interface Bound {
  readonly handle: InputHandle;
  /** What the handle's priority should be now. */
  readonly priority: number;
  remove(): void;
}

/** A screen as plain data. */
export class ScreenNode {
  parent: ScreenNode | undefined = undefined;
  presence: Presence = 'absent';
  /** What its host's `isLocked` last said. */
  ownLock = false;
  /** Pushed or activated, and not yet closed. */
  open = false;
  /** Open, and not hidden by a screen pushed over it. */
  shown = false;
  /** Open, uncovered, and inside active screens only. */
  active = false;
  /** When it opened, by `ScreenTree.counter`. */
  order = 0;
  /** When it last became active. */
  activatedAt = 0;
  /** When it last closed and forgot its focus. */
  closedAt = 0;
  /** Its place among the open screens, from the bottom. */
  drawIndex = 0;
  /** Its place among the active screens in routing order, from the last. */
  routeIndex = 0;
  /** Resolves the promise of a push. Set while it is in a stack. */
  resolve: ((result: unknown) => void) | undefined = undefined;
  /** Whether Back closes it when its options do not say. */
  closable = false;
  /** Keeps the focus to its own items, as a picker does. */
  trapsFocus = false;
  layerOverride: Layer | undefined = undefined;
  destroyed = false;
  readonly aboveBlockers = true;
  readonly byPointer = true;
  readonly items = new Set<FocusItem>();
  readonly bindings = new Set<Bound>();

  constructor(
    readonly host: NodeHost,
    readonly options: NodeOptions,
  ) {}

  get root(): ScreenNode {
    return this.parent?.root ?? this;
  }

  get locked(): boolean {
    return this.ownLock || !!this.parent?.locked;
  }

  /** As a `Listener` to pointers it obeys its scene's locks, but works on while that scene is paused. */
  get scene(): Phaser.Scene | undefined {
    return this.host.object?.scene ?? this.parent?.scene;
  }

  /** Copies what its host says, and returns whether any of it had changed. */
  poll(): boolean {
    const { host, parent, presence, ownLock } = this;
    this.parent = host.parentNode();
    this.presence = host.presence();
    this.ownLock = !!host.isLocked?.();
    return this.parent !== parent || this.presence !== presence || this.ownLock !== ownLock;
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

  get cancelLabel(): Label | undefined {
    return this.options.cancelLabel ?? this.parent?.cancelLabel;
  }

  get layer(): number {
    const layer =
      this.layerOverride ?? this.options.layer ?? (this.mode === 'game' ? 'hud' : 'menu');
    return typeof layer === 'number' ? layer : LAYERS[layer];
  }

  get takesBack(): boolean {
    return !!(this.options.back ?? (this.closable && this.mode !== 'game'));
  }

  /** Counts for `ui.top` and `ui.depth`, unlike a HUD, a tab page or a picker. */
  get isMenu(): boolean {
    const standsAlone = !this.parent || !!this.resolve || this.takesBack;
    return standsAlone && this.mode !== 'game' && !this.trapsFocus;
  }

  /** Open and present, as are all its ancestors, whether or not it is covered. */
  get isPresent(): boolean {
    return this.open && this.presence !== 'absent' && (this.parent?.isPresent ?? true);
  }

  isWithin(ancestor: ScreenNode): boolean {
    return this === ancestor || !!this.parent?.isWithin(ancestor);
  }
}

/** Each Screen's node. */
export const nodes = new WeakMap<object, ScreenNode>();

/** The node of the nearest screen, from an object outwards. */
export const nodeAround = (
  object: Phaser.GameObjects.GameObject | undefined,
): ScreenNode | undefined =>
  object ? (nodes.get(object) ?? nodeAround(object.parentContainer)) : undefined;
