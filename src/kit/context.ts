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
import { attempt, read } from '../util/callbacks';
import { ANY, POSITIVE, check, checkOptions } from '../util/checks';
import { drawingPixelSize } from '../util/feel';
import { newPoint } from '../util/math';
import { COLOR, withDefaults } from './checks';
import { TextureCache } from './draw/texture-cache';
import { bitmapFontSize } from './skin/fonts';
import { checkSkin, type KitSkin } from './skin/kit-skin';
import { Skin } from './skin/skin';
import { englishStrings, type Label, type Strings } from './strings';
import { LETTERS, type TextOptions } from './text/text-options';
import { compactTheme, darkTheme, type Theme } from './theme';

/** The smallest thing that a finger can hit, in CSS pixels. */
export const TOUCH_TARGET = 44;
/** A canvas that the page magnifies still holds this many theme pixels each way. */
const MIN_VIEW = 320;

/** Options for `createKit`. */
export interface KitOptions {
  /** What to change in `darkTheme`. */
  theme?: Partial<Theme>;
  /** What to change in `englishStrings`. A function is called again by `kit.refresh()`. */
  strings?: Partial<Strings> | (() => Partial<Strings>);
  /** The game's own fonts and pictures. What it leaves out is drawn in the theme's colours. */
  skin?: KitSkin;
  /** Game pixels in one theme pixel. Use 1 for pixel art. @defaultValue those in one CSS pixel */
  unit?: number;
}

/** What the parts of one kit share. It lasts until its scene stops. */
export abstract class Context {
  readonly inputSystem: InputSystemPlugin;
  readonly theme: Readonly<Theme>;
  /** Emits `step` on every frame, and `measure` and then `layout` when anything that is drawn may have changed. @internal */
  readonly events = new Runtime.Events.EventEmitter();
  /** @internal */
  readonly textures: TextureCache;
  /** @internal */
  time = 0;
  /** Whether what is under the mouse may have changed since the last step. @internal */
  hoverIsStale = false;
  /** @internal */
  stopped = false;
  readonly #options: KitOptions & { skin: KitSkin };
  /** The kit's built-in sizes suit a 16-pixel font, and are multiplied by this. */
  readonly #sizeFactor: number;
  readonly #mouse = newPoint();
  #strings: Strings;
  #skin: Skin | undefined;
  /** The viewport of the last layout, or nothing if another layout is needed. */
  #laidOutFor: Viewport | undefined;

  /** @internal */
  constructor(
    readonly scene: Phaser.Scene,
    options: KitOptions = {},
  ) {
    checkOptions(options, { theme: ANY, strings: ANY, skin: ANY, unit: POSITIVE });
    this.inputSystem = inputSystemOf(scene);
    const { skin = {} } = options;
    this.#options = { ...options, skin: checkSkin(scene, skin) };
    this.theme = themeFor(scene, options);
    this.#sizeFactor = options.unit ? this.theme.fontSize / darkTheme.fontSize : 1;
    this.#strings = readStrings(options);
    this.textures = new TextureCache(scene.sys.textures);
    this.inputSystem
      .on('step', this.#step, this)
      .on('devicechange', this.invalidate, this)
      .on('bindingschange', this.invalidate, this)
      .ui.on('change', this.invalidate, this);
    const { events } = scene.sys;
    const stop = (): void => {
      events.off('prerender', this.#update, this).off('shutdown', stop).off('destroy', stop);
      this.stopped = true;
      this.textures.destroy();
    };
    // Also just before drawing, for what a scene makes or changes after the step.
    events.on('prerender', this.#update, this).on('shutdown', stop).on('destroy', stop);
  }

  /** The words that the kit uses now. */
  get strings(): Readonly<Strings> {
    return this.#strings;
  }

  /** Game pixels in one theme pixel. */
  get unit(): number {
    const { width, height } = this.inputSystem.view.viewport;
    // At true CSS size, text on a magnified canvas would have too few pixels to be read.
    const readable = Math.min(1, width / MIN_VIEW, height / MIN_VIEW);
    return (
      this.#options.unit ?? Math.max(drawingPixelSize(this.inputSystem.view.viewport), readable)
    );
  }

  /** Asks the player to type something. Gives the text, or `undefined` after Back. */
  abstract askText(question: Label, options?: TextOptions): Promise<string | undefined>;

  /** Reads strings, labels and values again, and redraws everything. */
  refresh(): void {
    this.#strings = readStrings(this.#options);
    this.#skin = undefined;
    this.invalidate();
  }

  /** @internal */
  get skin(): Skin {
    const { unit, scene, theme } = this;
    if (this.#skin?.unit !== unit) {
      const sizes = { unit, sizeFactor: this.#sizeFactor, isFixed: !!this.#options.unit };
      this.#skin = new Skin(scene, theme, this.#options.skin, sizes);
    }
    return this.#skin;
  }

  /** The least width and height of anything that can be pressed, in theme pixels. @internal */
  get minTarget(): number {
    const forFinger = Math.ceil(
      (TOUCH_TARGET * drawingPixelSize(this.inputSystem.view.viewport)) / this.unit - 1e-6,
    );
    return Math.max(forFinger, Math.min(this.theme.rowHeight, this.scaled(TOUCH_TARGET)));
  }

  /** @internal */
  get rowHeight(): number {
    return Math.max(this.theme.rowHeight, this.minTarget);
  }

  /** The view without its notches, in theme pixels. @internal */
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

  /** Turns a built-in size, which suits a 16-pixel font, into theme pixels. @internal */
  scaled(size: number): number {
    return Math.round(size * this.#sizeFactor);
  }

  /** Turns theme pixels into an even number of game pixels, so that the centre is whole too. @internal */
  pixels(size: number): number {
    return 2 * Math.ceil((size * this.unit) / 2 - 1e-6);
  }

  /** Centres an object on a whole game pixel, which keeps its text sharp. @internal */
  place(object: Phaser.GameObjects.Components.Transform, x: number, y: number): void {
    const { unit } = this;
    object.setPosition(Math.round(x * unit), Math.round(y * unit));
  }

  /** The scene, for making something in it. @internal */
  liveScene(): Phaser.Scene {
    if (this.stopped) throw new Error("This kit's scene has stopped. Call createKit in create().");
    return this.scene;
  }

  /** Asks for one `layout` event before the next frame is drawn. @internal */
  invalidate(): void {
    this.#laidOutFor = undefined;
  }

  /** Listens until `owner` is destroyed. @internal */
  listen(
    owner: Phaser.GameObjects.GameObject,
    event: 'step' | 'measure' | 'layout',
    run: () => void,
  ): void {
    // An emitter that is part way through an event still calls the listeners that were just removed.
    // If one of the game's labels throws, the other menus must still be drawn.
    const listener = (): void => owner.scene && attempt(run);
    this.events.on(event, listener);
    owner.once('destroy', () => this.events.off(event, listener));
  }

  /** A prompt with its controls renamed by `strings.controlName`. @internal */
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

  #step(time: number): void {
    this.time = time;
    this.#update();
    const mouse = this.#mouse;
    const { pointer } = this.inputSystem;
    this.hoverIsStale ||= pointer.x !== mouse.x || pointer.y !== mouse.y;
    mouse.x = pointer.x;
    mouse.y = pointer.y;
    this.events.emit('step');
    this.hoverIsStale = false;
  }

  #update(): void {
    const { viewport } = this.inputSystem.view;
    if (this.#laidOutFor !== viewport) {
      this.#laidOutFor = viewport;
      this.hoverIsStale = true;
      this.events.emit('measure');
      this.events.emit('layout');
    }
    this.textures.removeUnused();
  }
}

const readStrings = ({ strings }: KitOptions): Strings =>
  withDefaults(englishStrings, read(strings), { letters: LETTERS });

function themeFor(scene: Phaser.Scene, { theme: given, skin, unit }: KitOptions): Theme {
  const theme = withDefaults(darkTheme, given);
  for (const [name, value] of Object.entries(theme))
    if (typeof value === 'string' && name !== 'font') check(name, value, COLOR);
  check('fontSize', theme.fontSize, POSITIVE);
  if (!unit) return { ...theme, rowHeight: Math.max(TOUCH_TARGET, theme.rowHeight) };
  const ownSize = skin?.bitmapFont ? bitmapFontSize(scene, skin.bitmapFont) : theme.fontSize;
  return withDefaults(compactTheme(given?.fontSize ?? ownSize), given);
}
