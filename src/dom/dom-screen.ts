import {
  Screen,
  inputSystemOf,
  menuControls,
  type Direction,
  type ScreenOptions,
  type UI,
} from 'phaser-input-system';
import { gameInputOf, type GameInput } from 'phaser-input-system/feature';
import { attempt } from '../util/callbacks';
import { FUNCTION, check, demand, isRecord } from '../util/checks';
import { beginPrivateInput } from '../util/private-input';
import { isComposing, isTextField } from '../util/typing';
import { CLICKABLE, isAdjustable, isOneLine, setShown } from './controls';
import { DomFocus } from './dom-focus';
import { ignoreSecondTap } from './double-tap';

/** Options for `domScreen`: a screen's, and this. */
export interface DomScreenOptions extends ScreenOptions {
  /** Gets each direction first, and keeps the focus by returning true. For controls of your own. */
  onNavigate?: (direction: Direction, control: HTMLElement) => boolean | void;
}

/** The menu that each element is in use for. */
const menus = new WeakMap<Element, DomMenu>();
const elements = new WeakMap<Screen, HTMLElement>();

const menuAround = (node: Element | null): DomMenu | undefined =>
  node ? (menus.get(node) ?? menuAround(node.parentElement)) : undefined;

/** Keeps an element in step with the screen that stands for it in the stack. */
class DomMenu {
  private readonly input: GameInput;
  private readonly ui: UI;
  private readonly focus: DomFocus;
  /** Undoes what was set up on opening. Empty while the screen is closed. */
  private readonly cleanUps: (() => void)[] = [];
  private endPrivateInput: (() => void) | undefined;
  private isShown: boolean | undefined;
  private hasFocus = false;
  private wasConnected = false;
  /** The page has acted on the key that is down, as a custom slider does on an arrow. */
  private pageTookKey = false;

  constructor(
    readonly screen: Screen,
    private readonly element: HTMLElement,
    private readonly onNavigate: DomScreenOptions['onNavigate'],
  ) {
    const { scene } = screen;
    const { activity } = (this.input = gameInputOf(scene));
    this.ui = inputSystemOf(scene).ui;
    menus.set(element, this);
    elements.set(screen, element);
    this.focus = new DomFocus(
      element,
      (node) => menuAround(node) === this,
      () => activity.navigating,
    );
    // One unseen item gets the arrows and Confirm, so they repeat and rebind as in any menu.
    const standIn = Object.assign(scene.make.zone({ width: 0, height: 0 }), {
      drawsFocusRing: true,
    });
    screen.item(standIn, () => this.pageTookKey || this.ui.feedback(this.focus.confirm()), {
      label: '',
      role: '',
      onNavigate: (direction) => (this.pageTookKey || this.navigate(direction), true),
    });
    if (!this.isHud) {
      for (const name of ['next', 'previous'] as const) {
        const step = (): void => this.ui.feedback(this.focus.stepInOrder(name === 'next' ? 1 : -1));
        screen.bind(menuControls.actions[name], step, { event: 'repeat' });
      }
    }
    for (const event of ['open', 'close', 'activate', 'deactivate']) screen.on(event, this.update);
    screen.once('destroy', () => {
      this.close();
      if (menus.get(element) === this) menus.delete(element);
    });
    this.update();
  }

  private get isHud(): boolean {
    return this.screen.options.mode === 'game';
  }

  private get takesInput(): boolean {
    const { screen, ui } = this;
    return screen.isActivated && screen.enabled && ui.enabled;
  }

  private get takesKeys(): boolean {
    return this.hasFocus && this.takesInput && !this.input.hearing.isGrabbed;
  }

  private readonly update = (): void => {
    const { screen, element, focus } = this;
    if (!screen.isOpen) return this.close();
    // If a framework has taken the element away, nothing would be left to close the screen with.
    if (this.wasConnected && !element.isConnected) return void screen.close();
    this.wasConnected = element.isConnected;
    if (!this.cleanUps.length) this.open();

    const { isActivated, visible, options } = screen;
    const isAwake = screen.scene.sys.settings.visible;
    const isCovered = this.isHud ? this.input.hearing.isCovered : !isActivated;
    const above = isCovered ? elements.get(this.ui.top!) : undefined;
    const holdsAbove = !!above && element.contains(above);
    // HTML is always drawn over the canvas, so it has to make way for a menu that is drawn there.
    this.show(isAwake && (holdsAbove || (visible && (!isCovered || (!!above && !this.isHud)))));
    const inert = isCovered && !holdsAbove;
    if (element.inert !== inert) element.inert = inert;
    if (this.isHud) return;

    this.setPrivate(isAwake);
    const hasFocus = isActivated && this.ui.focusOf(options.player)?.parentContainer === screen;
    if (hasFocus !== this.hasFocus) ignoreSecondTap();
    if (hasFocus && !this.hasFocus) focus.restore();
    else if (hasFocus) focus.followPage();
    this.hasFocus = hasFocus;
  };

  private open(): void {
    const { element, input, screen, cleanUps, focus } = this;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    cleanUps.push(() => lifetime.abort(), input.on('end', this.update));
    if (this.isHud) return;
    const before = document.activeElement as HTMLElement | null;
    // The browser knows its own Tab order best: radio groups, and the parts of a date.
    cleanUps.push(input.devices.leaveToPage(({ key }) => key === 'Tab' && this.takesKeys));
    cleanUps.push(input.devices.adopt(element), () => {
      if (this.hasFocus) ignoreSecondTap();
      // A field that kept the focus would keep the game's keys.
      focus.current?.blur();
      if (before === input.game.canvas) before.focus({ preventScroll: true });
      if (!screen.options.remember) focus.forget();
    });
    element.addEventListener('focusin', () => focus.note(), { signal });
    element.addEventListener('click', this.onClick, { signal, capture: true });
    const onInput = ({ isTrusted, target }: Event): unknown =>
      isTrusted && isAdjustable(target as Element) && this.ui.feedback('adjust');
    element.addEventListener('input', onInput, { signal });
    if (element instanceof HTMLDialogElement) {
      const onClose = (): unknown => element.open || screen.close(element.returnValue || undefined);
      element.addEventListener('close', onClose, { signal });
    }
    // After the page's own handlers, which React has on an ancestor, and before the plugin's.
    document.addEventListener('keydown', this.onKeyDown, { signal });
    for (const type of ['keyup', 'blur'])
      window.addEventListener(type, () => (this.pageTookKey = false), { signal });
  }

  private close(): void {
    const { element } = this;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.setPrivate(false);
    this.show(false);
    if (element instanceof HTMLDialogElement && this.wasConnected && element.open) element.close();
    element.inert = this.hasFocus = this.wasConnected = this.pageTookKey = false;
  }

  private show(isShown: boolean): void {
    if (isShown === this.isShown || this.screen.options.autoVisible === false) return;
    setShown(this.element, (this.isShown = isShown), this.isHud);
  }

  /** A recording cannot hold what is done to HTML, and a replay must not press the page's buttons. */
  private setPrivate(isPrivate: boolean): void {
    if (isPrivate === !!this.endPrivateInput) return;
    this.endPrivateInput?.();
    this.endPrivateInput = isPrivate ? beginPrivateInput(this.input.game) : undefined;
  }

  private navigate(direction: Direction): void {
    const { focus, onNavigate, screen } = this;
    const { current } = focus;
    const isTaken = current && attempt(() => onNavigate?.(direction, current));
    this.ui.feedback(isTaken ? 'adjust' : focus.navigate(direction, !!screen.options.wrap));
  }

  private readonly onClick = (event: Event): void => {
    const target = event.target as Element;
    if (menuAround(target) !== this) return;
    if (!this.takesInput) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.isTrusted && target.closest(CLICKABLE)) this.ui.feedback('confirm');
  };

  /** The keys that do not go through bindings: Tab, and those typed in a field or a select. */
  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const { key, repeat } = event;
    const { screen, focus } = this;
    this.pageTookKey = event.defaultPrevented && !!focus.current;
    if (!this.takesKeys || this.pageTookKey) return;
    if (isComposing(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const control = focus.current;
    if (key === 'Tab') {
      // Tab must be able to leave a menu that Back cannot close.
      const { back, isActivated } = screen.options;
      if ((back ?? !isActivated) && focus.wrapTab(event.shiftKey)) event.preventDefault();
      this.ui.feedback('move');
    } else if (control && isTextField(control)) {
      const direction = /^Arrow(.+)/.exec(key)?.[1].toLowerCase() as Direction | undefined;
      const isVertical = direction === 'up' || direction === 'down';
      if (key === 'Escape') {
        if (!repeat && this.ui.back(screen.options.player)) this.ui.feedback('back');
      } else if (direction && isOneLine(control) && (isVertical || 'selectedIndex' in control))
        this.navigate(direction);
      else return;
      event.preventDefault();
      // Another menu that this has just uncovered must not act on the same key.
      event.stopImmediatePropagation();
    }
  };
}

/**
 * Makes a screen of an HTML element, to push or activate like any other. Keys and pads then move the
 * browser's focus among its controls. It replaces any screen that was made of the element before.
 */
export function domScreen(
  scene: Phaser.Scene,
  element: HTMLElement,
  options: DomScreenOptions = {},
): Screen {
  // It throws for what is not a scene with the plugin.
  inputSystemOf(scene);
  demand(element instanceof HTMLElement, 'element', 'an HTML element', element);
  demand(isRecord(options), 'options', 'an object', options);
  if (element.contains(scene.game.canvas))
    throw new Error("domScreen() takes the menu's own element, not one that holds the game.");
  const { onNavigate, ...screenOptions } = options;
  if (onNavigate !== undefined) check('onNavigate', onNavigate, FUNCTION);
  const screen = scene.sys.add.existing(new Screen(scene, screenOptions));
  menus.get(element)?.screen.destroy();
  new DomMenu(screen, element, onNavigate);
  return screen;
}
