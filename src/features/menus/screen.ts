import Runtime from '../../phaser/runtime';
import type { Press } from '../../core/pipeline/device';
import { attempt } from '../../util/callbacks';
import { checkOptions } from '../../util/checks';
import { closest, isRunning, isWithin, parentOf, type GameObject } from '../../phaser/objects';
import { stageOf, type Stage } from '../../phaser/stage';
import type { Confirm, FocusItem, ItemOptions } from './focus-item';
import { menuControls } from './menu-controls';
import type { BindOptions, Bindable, ScreenBinding } from './screen-binding';
import { ABSENT, PAUSED, RUNNING, ScreenNode, type Layer } from './screen-node';
import { Tabs } from './tabs';
import { addItem, addNaturalItems } from './items';
import { scenesOf } from './pauses';
import { ScreenNews } from './screen-events';
import { ITEM_RULES, SCREEN_RULES, type ScreenOptions } from './screen-options';
import { Screens, nodeAround } from './menus';
import { Appearance } from './transition';

/** Above sticks and touch buttons, which are at depth 0. */
const BASE_DEPTH = 1000;

/**
 * A Container that can be activated: a menu, a dialog, a page or a HUD. It emits `open`, `close`
 * (with the result), `activate`, `deactivate` and `tabchange` (with the index).
 */
export class Screen extends Runtime.GameObjects.Container {
  /** @internal */
  readonly node: ScreenNode;
  private readonly stage: Stage;
  private readonly screens: Screens;
  private readonly appearance: Appearance | undefined;
  private readonly news: ScreenNews;
  private readonly end: () => void;

  constructor(
    scene: Phaser.Scene,
    readonly options: Readonly<ScreenOptions> = {},
  ) {
    super(scene);
    checkOptions(options, SCREEN_RULES);
    this.type = 'Screen';
    this.stage = stageOf(scene);
    this.screens = this.stage.service(Screens);
    this.screens.announcer.prepare();
    this.news = new ScreenNews(this, this.stage.pipeline.dispatcher);
    this.appearance =
      options.autoVisible === false ? undefined : new Appearance(this, options.transition);
    this.node = new ScreenNode(
      {
        object: this,
        title: () => options.title ?? (this.name || 'screen'),
        parentNode: () => nodeAround(parentOf(this)),
        presence: () => this.presence(),
        changed: () => this.follow(),
      },
      options,
    );
    if (options.isActivated) this.prepareToOpen();
    this.end = this.screens.router.adopt(this.node, options.backLabel ?? 'Back', () =>
      this.goBack(),
    );
    if (options.space !== 'world') this.stage.overlay.pin(this);
    if (options.isActivated) this.screens.router.forest.activate(this.node, false);
  }

  /** Pushed or activated, and not closed since, even if another screen now covers it. */
  get isOpen(): boolean {
    return this.node.open;
  }

  /** Open, uncovered, and inside activated screens only. */
  get isActivated(): boolean {
    this.screens.router.prepare();
    return this.node.active;
  }

  set isActivated(activated: boolean) {
    if (activated) this.activate();
    else this.close();
  }

  /** Opens it without covering any other screen. */
  activate(): this {
    if (!this.node.open) this.prepareToOpen();
    this.screens.router.forest.activate(this.node, true);
    return this;
  }

  /** The same as `close()`. */
  deactivate(): this {
    return this.close();
  }

  /** Closes it, and settles the promise of its push with `result`. Does nothing if it is closed. */
  close(result?: unknown): this {
    if (this.node.open) this.news.result = result;
    this.screens.router.forest.close(this.node, result);
    return this;
  }

  /** Pushes onto this screen's own stack, adding `child` to it if need be. */
  push<Result = unknown>(child: Screen): Promise<Result | undefined> {
    return asScreen(child).pushInto(this) as Promise<Result | undefined>;
  }

  /** Makes pages of screens, and binds Q and E, and the shoulder buttons, to turn them. */
  tabs(pages: Screen[], labels: { previous?: string; next?: string } = {}): Tabs {
    if (!pages?.length) throw new Error('tabs() takes a list of screens.');
    this.checkAlive();
    for (const page of pages) asScreen(page).prepareToOpen(page.isOpen);
    for (const page of pages) this.adopt(page).close();
    const { dispatcher } = this.stage.pipeline;
    const tabs = new Tabs(
      this.screens.router.forest,
      pages.map((page) => page.node),
      (index) => {
        dispatcher.post(this, 'tabchange', index);
        dispatcher.flush();
      },
    );
    const { previousTab, nextTab } = menuControls.actions;
    this.bind(previousTab, () => tabs.previous(), { label: labels.previous });
    this.bind(nextTab, () => tabs.next(), { label: labels.next });
    tabs.select(0);
    return tabs;
  }

  /** Binds a callback for as long as this screen can be reached. */
  bind(
    bindings: Bindable,
    callback: (press?: Press) => void,
    options?: BindOptions,
  ): ScreenBinding {
    this.checkAlive();
    return this.screens.router.bind(this.node, bindings, callback, options);
  }

  /**
   * Makes a GameObject focusable, and adds it if it has no parent. The object then emits `focus`,
   * `blur` and `confirm`.
   */
  item<T extends Phaser.GameObjects.GameObject>(
    object: T,
    onConfirm?: (how: Confirm) => void,
    options: ItemOptions<Phaser.GameObjects.GameObject> = {},
  ): FocusItem<T> {
    this.checkAlive();
    if (!object?.scene) throw new Error('item() takes a GameObject that has not been destroyed.');
    checkOptions({ onConfirm, ...options }, ITEM_RULES);
    if (!object.parentContainer) this.add(object);
    return addItem(this.stage, this.node, object, onConfirm, options);
  }

  /** Makes items of the things inside that are focusable by nature. @internal */
  enlist(root: GameObject): void {
    addNaturalItems(this.stage, this.node, root);
  }

  /** Phaser calls this for each child that is added, which may already hold drag items. @internal */
  addHandler(child: GameObject): void {
    (Runtime.GameObjects.Container.prototype as Screen).addHandler.call(this, child);
    if (this.isActivated) this.enlist(child);
  }

  /** @internal */
  pushInto(parent: Screen | undefined, layer?: Layer): Promise<unknown> {
    parent?.checkAlive();
    this.prepareToOpen();
    parent?.adopt(this).parentContainer.bringToTop(this);
    return this.screens.router.forest.push(this.node, layer);
  }

  /** @internal */
  override preDestroy(): void {
    // A `close` listener often destroys its screen, which Phaser cannot do twice at once.
    this.ignoreDestroy = true;
    // Before the children go, so that listeners still find the screen whole.
    this.end();
    // Inside a callback these would wait their turn, by when the listeners are gone.
    this.news.tellAll();
    if (this.appearance) this.screens.appearing.delete(this.appearance);
    super.preDestroy();
  }

  private adopt(child: Screen): Screen {
    if (isWithin(this, child)) throw new Error('A screen cannot be put inside itself.');
    if (!isWithin(child, this)) this.add(child);
    return child;
  }

  private checkAlive(): void {
    if (this.node.destroyed) this.screens.router.forest.checkClosed(this.node);
  }

  /** Everything that can fail comes first, so that a failure leaves the stack as it was. */
  private prepareToOpen(mayBeOpen = false): void {
    if (!mayBeOpen) this.screens.router.forest.checkClosed(this.node);
    this.screens.pausedBy.set(this.node, scenesOf(this.options.pauses, this.scene));
  }

  private presence(): number {
    const { scene } = this;
    if (!scene?.sys.settings.visible || this.appearance?.overruled) return ABSENT;
    for (let it = parentOf(this); it && it.type !== 'Screen'; it = parentOf(it))
      if (!it.visible) return ABSENT;
    return isRunning(scene) ? RUNNING : PAUSED;
  }

  private goBack(): void {
    const { back } = this.options;
    if (typeof back !== 'function' || attempt(back) !== false) this.close();
  }

  private follow(): void {
    const { node, news, appearance, screens } = this;
    const { open, active } = node;
    const activated = active && !news.active;
    appearance?.show(node.shown);
    if (appearance?.moving) screens.appearing.add(appearance);
    if (open && this.options.space !== 'world' && this.depth !== BASE_DEPTH + node.height)
      this.setDepth(BASE_DEPTH + node.height);
    news.follow(open, active);
    if (!activated) return;
    this.enlist(this);
    if (node.mode !== 'game') screens.announcer.opened(this.options.title);
  }
}

export function asScreen(screen: unknown): Screen {
  if (screen instanceof Screen) return screen;
  throw new Error('Expected a screen made with this.add.screen().');
}

/** Has the screen around an object, if there is one, make items of the drag items in it. */
export const enlistInScreen = (object: GameObject): void =>
  closest<Screen>(object, (it) => it instanceof Screen)?.enlist(object);
