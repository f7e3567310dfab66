import {
  inputSystemOf,
  type InputSystemPlugin,
  type PromptInfo,
  type PromptOptions,
  type PromptTarget,
  type Rect,
  type Viewport,
} from 'phaser-input-system';
import Runtime from '../phaser/runtime';
import { attempt } from '../util/callbacks';
import { newPoint } from '../util/math';
import { withDefaults } from './checks';
import { englishStrings, type Strings } from './strings';
import { darkTheme, type Theme } from './theme';

/** CSS pixels across the smallest thing that a finger can hit. */
export const TOUCH_TARGET = 44;
/** A view that is magnified on the page still holds this many of the theme's pixels each way. */
const LEAST_EXTENT = 320;

/** Options for `createKit`. */
export interface KitOptions {
  /** What to change in `darkTheme`. */
  theme?: Partial<Theme>;
  /** What to change in `englishStrings`. */
  strings?: Partial<Strings>;
}

/** What the parts of one kit share. It lasts until its scene stops. */
export class Context {
  readonly inputSystem: InputSystemPlugin;
  readonly theme: Readonly<Theme>;
  readonly strings: Readonly<Strings>;
  /** Emits `step` on every frame, and `layout` when anything that is drawn may have changed. @internal */
  readonly events = new Runtime.Events.EventEmitter();
  /** Goes up when everything must be painted again. @internal */
  revision = 0;
  /** @internal */
  time = 0;
  /** Whether what is under the mouse may have changed since the last step. @internal */
  stirred = false;
  /** @internal */
  stopped = false;
  private readonly mouse = newPoint();
  private viewport: Viewport | undefined;

  /** @internal */
  constructor(
    readonly scene: Phaser.Scene,
    options: KitOptions = {},
  ) {
    const given = withDefaults({ theme: {}, strings: {} }, options);
    const theme = withDefaults(darkTheme, given.theme);
    this.theme = { ...theme, rowHeight: Math.max(TOUCH_TARGET, theme.rowHeight) };
    this.strings = withDefaults(englishStrings, given.strings);
    this.inputSystem = inputSystemOf(scene);
    this.inputSystem
      .on('step', this.step, this)
      .on('devicechange', this.invalidate, this)
      .on('bindingschange', this.invalidate, this)
      .ui.on('change', this.invalidate, this);
    const { events } = scene.sys;
    const stop = (): void => {
      events.off('prerender', this.settle, this).off('shutdown', stop).off('destroy', stop);
      this.stopped = true;
    };
    // Also just before drawing, for what a scene makes or changes after the step.
    events.on('prerender', this.settle, this).on('shutdown', stop).on('destroy', stop);
  }

  /** Game pixels in one of the theme's pixels. */
  get unit(): number {
    const { width, height, pixelSize } = this.inputSystem.view.viewport;
    // At true CSS size, text on a magnified canvas would have too few pixels to be read.
    return Math.max(pixelSize, Math.min(1, width / LEAST_EXTENT, height / LEAST_EXTENT));
  }

  /** Reads labels and values again and redraws everything, as after a web font has loaded. */
  refresh(): void {
    this.revision++;
    this.invalidate();
  }

  /** The view without its notches, in the theme's pixels. @internal */
  get safeArea(): Rect {
    const { width, height, insets } = this.inputSystem.view.viewport;
    const { unit } = this;
    return {
      x: insets.left / unit,
      y: insets.top / unit,
      width: (width - insets.left - insets.right) / unit,
      height: (height - insets.top - insets.bottom) / unit,
    };
  }

  /** The scene, for making something in it. @internal */
  liveScene(): Phaser.Scene {
    if (this.stopped) throw new Error("This kit's scene has stopped. Call createKit in create().");
    return this.scene;
  }

  /** Asks for one `layout`, before the next drawing. @internal */
  invalidate(): void {
    this.viewport = undefined;
  }

  /** Listens until `owner` is destroyed. @internal */
  listen(owner: Phaser.GameObjects.GameObject, event: 'step' | 'layout', run: () => void): void {
    // An emitter that is part way through still calls the listeners that were just removed.
    // A label of the game's that throws must stop neither the other menus nor Phaser's drawing.
    const listener = (): void => owner.scene && attempt(run);
    this.events.on(event, listener);
    owner.once('destroy', () => this.events.off(event, listener));
  }

  /** A size in game pixels. It is even, so that both edges fall between pixels. @internal */
  pixels(size: number): number {
    return 2 * Math.ceil((size * this.unit) / 2 - 1e-6);
  }

  /** Centres an object on a whole game pixel, which keeps its text sharp. @internal */
  place(object: Phaser.GameObjects.Components.Transform, x: number, y: number): void {
    const { unit } = this;
    object.setPosition(Math.round(x * unit), Math.round(y * unit));
  }

  /** A prompt with its controls named as `strings` has them. @internal */
  translate(prompt: PromptInfo): PromptInfo {
    const parts = prompt.parts.map(({ control, label }) => ({
      control,
      label: this.strings.controlName(control, label),
    }));
    if (parts.every(({ label }, i) => label === prompt.parts[i].label)) return prompt;
    return { ...prompt, parts, label: parts.map(({ label }) => label).join(prompt.separator) };
  }

  /** @internal */
  describe(target: PromptTarget, options?: PromptOptions): PromptInfo {
    return this.translate(this.inputSystem.prompt(target, options));
  }

  private step(time: number): void {
    this.time = time;
    this.settle();
    const { mouse } = this;
    const { pointer } = this.inputSystem;
    this.stirred ||= pointer.x !== mouse.x || pointer.y !== mouse.y;
    mouse.x = pointer.x;
    mouse.y = pointer.y;
    this.events.emit('step');
    this.stirred = false;
  }

  private settle(): void {
    const { viewport } = this.inputSystem.view;
    if (this.viewport === viewport) return;
    this.viewport = viewport;
    this.stirred = true;
    this.events.emit('layout');
  }
}
