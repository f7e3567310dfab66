import { Screen, type Confirm, type Direction, type FocusItem } from 'phaser-input-system';
import { read } from '../../util/callbacks';
import { BOOLEAN, check, demand } from '../../util/checks';
import { LABEL } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import {
  $activate,
  $background,
  $box,
  $draw,
  $drawContent,
  $fitLabel,
  $heightFor,
  $inPage,
  $navigate,
  $pointer,
  $redraw,
} from '../internal';
import type { Look, PartName } from '../skin/kit-skin';
import type { TextBlock } from '../skin/skin';
import type { Label } from '../strings';
import { Pressable } from './pressable';

/** Between a widget's edge and what it shows. */
export const INSET = 14;
/** Milliseconds for which a key or a pad button shows as a press. */
const FLASH = 120;
const DEFAULT_WIDTH = 320;

/** Options that every widget takes. */
export interface WidgetSettings {
  /** @defaultValue true */
  enabled?: boolean;
  /** Has the focus when its screen opens. @defaultValue false */
  default?: boolean;
  /** With `enabled: false`, it can still be focused and read. @defaultValue `enabled` */
  focusable?: boolean;
}

export const WIDGET_DEFAULTS = { enabled: true, default: false, focusable: undefined };

/** The string that tells a screen reader what kind of widget it is. */
export type Role = 'buttonRole' | 'toggleRole' | 'sliderRole' | 'pickerRole' | 'textRole';

/** Something that the player can focus and use. It is a Container, and emits `focus` and `blur`. */
export abstract class Widget extends Pressable {
  /** Its place in the focus system, for `focus()` and explicit neighbours. */
  readonly item: FocusItem;
  /** Keeps the plugin's ring away while the skin has one. @internal */
  readonly drawsFocusRing: boolean;
  /** Whether a page sets its size. @internal */
  [$inPage] = false;
  #label: Label;
  #isFocused = false;
  #flashUntil = 0;
  #isStepping = false;

  /** @internal */
  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    role: Role,
    settings: WidgetSettings,
    axis?: 'x' | 'both',
  ) {
    check('label', label, LABEL);
    demand(screen instanceof Screen && screen.scene, 'screen', 'made by this.add.screen()', screen);
    check('focusable', settings.focusable ?? false, BOOLEAN);
    super(kit, axis);
    this.#label = label;
    this.drawsFocusRing = kit.skin.has('focusRing');
    this.on('focus', () => this.#setFocused(true)).on('blur', () => this.#setFocused(false));
    this.once('destroy', () => {
      kit.events.off('step', this.#step, this);
      kit.invalidate();
    });
    kit.listen(this, 'layout', () => {
      this.item.options.role = kit.strings[role];
      if (!this[$inPage]) this.#layOutAlone();
    });
    kit.invalidate();
    this.item = screen.item(this, (how) => this.#confirm(how), {
      enabled: settings.enabled,
      default: settings.default,
      focusable: settings.focusable,
      role: kit.strings[role],
      label: () => this.label,
      value: () => this.valueText,
      onNavigate: (direction) => this.enabled && this[$navigate]?.(direction),
    });
  }

  get label(): string {
    return String(read(this.#label));
  }

  set label(label: Label) {
    check('label', label, LABEL);
    this.#label = label;
    this.kit.invalidate();
  }

  /** A disabled widget is dimmed, and takes neither focus nor presses. */
  get enabled(): boolean {
    return this.item.enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.enabled) return;
    this.item.enabled = enabled;
    this[$redraw]();
  }

  override get look(): Look {
    if (!this.enabled) return 'disabled';
    if (this.#flashUntil) return 'pressed';
    const look = super.look;
    return look === 'rest' && this.#showsFocus ? 'focus' : look;
  }

  /** What a screen reader hears after its label and role. */
  get valueText(): string {
    return '';
  }

  /** A page closes the gap that a hidden widget leaves. */
  override setVisible(visible: boolean): this {
    if (visible !== this.visible) this.kit.invalidate();
    return super.setVisible(visible);
  }

  /** The height that it needs at a width. @internal */
  [$heightFor](width: number): number {
    const { kit } = this;
    const text = this[$fitLabel]?.(width).height ?? 0;
    return Math.max(kit.rowHeight, Math.ceil(text) + kit.scaled(12));
  }

  /** @internal */
  protected [$draw](pen: Pen): void {
    pen.background(this[$background], this.look);
    this[$drawContent]?.(pen);
    if (this.#showsFocus) pen.focusRing();
  }

  /** The part of the skin that is behind it. @internal */
  protected abstract get [$background](): PartName;
  /** The player has confirmed it. @internal */
  protected [$activate]?(how: Confirm): void;
  /** Returns true to keep the focus. @internal */
  protected [$navigate]?(direction: Direction): boolean;
  /** Its label as it is drawn when the widget has this width. @internal */
  protected [$fitLabel]?(width: number): TextBlock;
  /** @internal */
  protected [$drawContent]?(pen: Pen): void;

  get #showsFocus(): boolean {
    return this.#isFocused && this.kit.inputSystem.device !== 'touch';
  }

  #layOutAlone(): void {
    const box = this[$box];
    const width = box.width || this.kit.scaled(DEFAULT_WIDTH);
    this.resize(width, Math.max(box.height, this[$heightFor](width)));
  }

  #confirm(how: Confirm): void {
    if (!how.pointer) this.#flashUntil = this.kit.time + FLASH;
    this.#updateLook();
    // Its callback may change the labels and values that are functions.
    this.kit.invalidate();
    this[$activate]?.(how);
  }

  #setFocused(isFocused: boolean): void {
    this.#isFocused = isFocused;
    this[$pointer].isHovered &&= isFocused;
    this.kit.hoverIsStale = true;
    this.#updateLook();
  }

  /** Only a focused or flashing widget gets steps, so an idle list costs the same at any length. */
  #updateLook(): void {
    const needsSteps = !!this.scene && (this.#isFocused || this.#flashUntil > 0);
    if (needsSteps !== this.#isStepping)
      this.kit.events[needsSteps ? 'on' : 'off']('step', this.#step, this);
    this.#isStepping = needsSteps;
    this[$redraw]();
  }

  #step(): void {
    if (this.#isFocused && this.scene) this[$pointer].updateHover();
    if (!this.#flashUntil || this.kit.time < this.#flashUntil) return;
    this.#flashUntil = 0;
    this.#updateLook();
  }
}
