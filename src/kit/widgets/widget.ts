import { Screen, type Confirm, type Direction, type FocusItem } from 'phaser-input-system';
import { check, demand } from '../../util/checks';
import { LABEL } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { LINE_HEIGHT, wrap, type Font } from '../draw/text';
import { read, type Label } from '../strings';
import { Pressable, type Look } from './pressable';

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
}

export const WIDGET_DEFAULTS = { enabled: true, default: false };

/** Something to focus and work in a screen. It is an Image, and emits `focus` and `blur`. */
export abstract class Widget extends Pressable {
  /** Its place in the focus system, for `focus()` and explicit neighbours. */
  readonly item: FocusItem;
  /** A page sets its size. @internal */
  managed = false;
  private focused = false;
  private flashUntil = 0;
  private ticking = false;

  /** @internal */
  constructor(
    kit: Context,
    screen: Screen,
    private source: Label,
    role: string,
    settings: WidgetSettings,
    axis?: 'x' | 'both',
  ) {
    check('label', source, LABEL);
    demand(screen instanceof Screen && screen.scene, 'screen', 'made by this.add.screen()', screen);
    super(kit, axis);
    this.on('focus', () => this.setFocused(true)).on('blur', () => this.setFocused(false));
    this.once('destroy', () => {
      kit.events.off('step', this.tick, this);
      kit.invalidate();
    });
    kit.listen(this, 'layout', () => this.managed || this.layOutAlone());
    kit.invalidate();
    this.item = screen.item(this, (how) => this.confirm(how), {
      enabled: settings.enabled,
      default: settings.default,
      role,
      label: () => this.label,
      value: () => this.valueText,
      onNavigate: (direction) => this.navigate?.(direction),
    });
  }

  get label(): string {
    return String(read(this.source));
  }

  set label(label: Label) {
    check('label', label, LABEL);
    this.source = label;
    this.kit.invalidate();
  }

  /** A disabled widget is dimmed, and takes neither focus nor presses. */
  get enabled(): boolean {
    return this.item.enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled !== this.enabled) this.item.enabled = enabled;
    this.redraw();
  }

  override get look(): Look {
    if (!this.enabled) return 'disabled';
    if (this.flashUntil) return 'pressed';
    const look = super.look;
    return look === 'rest' && this.focused && this.kit.inputSystem.device !== 'touch'
      ? 'focus'
      : look;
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

  /** The height that its label needs at a width. @internal */
  heightFor(width: number): number {
    const { rowHeight, fontSize } = this.kit.theme;
    return Math.max(rowHeight, Math.ceil(this.lines(width).length * fontSize * LINE_HEIGHT) + 12);
  }

  /** @internal */
  protected get font(): Font {
    return { size: this.kit.theme.fontSize, weight: 500 };
  }

  /** The width left for its label. @internal */
  protected labelWidth(width: number): number {
    return width - 2 * INSET;
  }

  /** @internal */
  protected lines(width = this.box.width): string[] {
    return wrap(this.kit.theme, this.font, this.label, this.labelWidth(width));
  }

  /** @internal */
  protected depicts(): unknown {
    return [this.look, this.label, this.valueText];
  }

  /** @internal */
  protected draw(pen: Pen): void {
    if (!this.enabled) pen.context.globalAlpha = 0.4;
    pen.whole().fill(this.surface);
    this.drawFace(pen);
  }

  /** @internal */
  protected abstract drawFace(pen: Pen): void;
  /** @internal */
  protected abstract activate(how: Confirm): void;
  /** Returns true to keep the focus. @internal */
  protected navigate?(direction: Direction): boolean;

  private layOutAlone(): void {
    const width = this.box.width || DEFAULT_WIDTH;
    this.resize(width, Math.max(this.box.height, this.heightFor(width)));
  }

  private confirm(how: Confirm): void {
    if (!how.pointer) this.flashUntil = this.kit.time + FLASH;
    this.follow();
    // What it does may change the labels and values that are functions.
    this.kit.invalidate();
    this.activate(how);
  }

  private setFocused(focused: boolean): void {
    this.focused = focused;
    this.hovered &&= focused;
    this.kit.stirred = true;
    this.follow();
  }

  /** Only the focused widget and one that is flashing take steps, however many there are. */
  private follow(): void {
    const wanted = !!this.scene && (this.focused || this.flashUntil > 0);
    if (wanted !== this.ticking) this.kit.events[wanted ? 'on' : 'off']('step', this.tick, this);
    this.ticking = wanted;
    this.redraw();
  }

  private tick(): void {
    if (this.focused && this.scene) this.followMouse();
    if (!this.flashUntil || this.kit.time < this.flashUntil) return;
    this.flashUntil = 0;
    this.follow();
  }
}
