import {
  Runtime,
  afterChildAdded,
  emitSafely,
  type ActionMap,
  type InputHandle,
  type Press,
} from '../../feature';
import { checkOptions } from '../../util/checks';
import type { Confirm } from './api';
import type { FocusItem, ItemOptions } from './focus-item';
import { menuControls } from './menu-controls';
import { ScreenBinding, type BindOptions, type Bindable } from './screen-binding';
import { ScreenHost, hostOf } from './screen-host';
import { bindTapOutside, useMap, type ScreenUseOptions } from './screen-input';
import type { Label } from './screen-node';
import { ITEM_RULES, SCREEN_RULES, type ScreenOptions } from './screen-options';
import { Tabs } from './tabs';

/**
 * A Container that can be activated: a menu, a dialog, a page or a HUD. It emits `open`, `close`
 * (with the result), `activate`, `deactivate` and `tabchange` (with the index).
 */
export class Screen extends Runtime.GameObjects.Container {
  readonly #host: ScreenHost;

  constructor(
    scene: Phaser.Scene,
    readonly options: Readonly<ScreenOptions> = {},
  ) {
    super(scene);
    checkOptions(options, SCREEN_RULES);
    this.type = 'Screen';
    this.#host = new ScreenHost(this, options);
    // A child may hold focusable objects.
    afterChildAdded(this, (child) => {
      const { menus, node } = this.#host;
      if (node.active) menus.items.addFocusable(node, child);
    });
    if (options.tapOutside) bindTapOutside(this.#host, options.tapOutside);
    if (options.isActivated) this.#host.activate(false);
  }

  /** Pushed or activated, and not closed since, even if another screen now covers it. */
  get isOpen(): boolean {
    return this.#host.node.open;
  }

  /** Open, uncovered, and inside activated screens only. */
  get isActivated(): boolean {
    this.#host.menus.tree.prepare();
    return this.#host.node.active;
  }

  set isActivated(activated: boolean) {
    if (activated) this.activate();
    else this.close();
  }

  /** A disabled screen is seen and blocks the game as before, but takes no input. */
  get enabled(): boolean {
    return this.#host.enabled;
  }

  set enabled(enabled: boolean) {
    this.#host.enabled = enabled;
    this.#host.menus.tree.prepare();
  }

  /** Opens it without covering any other screen. */
  activate(): this {
    this.#host.activate(true);
    return this;
  }

  /** The same as `close()`. */
  deactivate(): this {
    return this.close();
  }

  /** Closes it, and settles the promise of its push with `result`. Does nothing if it is closed. */
  close(result?: unknown): this {
    this.#host.close(result);
    return this;
  }

  /** Pushes onto this screen's own stack, adding `child` to it if need be. */
  push<Result = unknown>(child: Screen): Promise<Result | undefined> {
    return hostOf(child).pushInto(this.#host) as Promise<Result | undefined>;
  }

  /** Makes pages of screens, and binds Q and E, and the shoulder buttons, to turn them. */
  tabs(pages: Screen[], labels: { previous?: Label; next?: Label } = {}): Tabs {
    if (!pages?.length) throw new Error('tabs() takes a list of screens.');
    const { tree, input } = this.#host.checkAlive().menus;
    const hosts = pages.map(hostOf);
    for (const host of hosts) host.checkAlive().noteScenes();
    for (const host of hosts) this.#host.adopt(host).close();
    const tabs = new Tabs(
      tree,
      hosts.map((host) => host.node),
      (index) => {
        input.dispatcher.post(() => emitSafely(this, 'tabchange', index));
        input.dispatcher.flush();
      },
    );
    const { previousTab, nextTab } = menuControls.actions;
    this.bind(previousTab, () => tabs.previous(), { label: labels.previous }).feedback = 'move';
    this.bind(nextTab, () => tabs.next(), { label: labels.next }).feedback = 'move';
    tabs.select(0);
    return tabs;
  }

  /** Binds a callback for as long as this screen can be reached. */
  bind(
    bindings: Bindable,
    callback: (press?: Press) => void,
    options?: BindOptions,
  ): ScreenBinding {
    const {
      menus: { router },
      node,
    } = this.#host.checkAlive();
    return router.add(
      new ScreenBinding(router, { node }, bindings, callback, options),
      node.bindings,
    );
  }

  /**
   * Makes an action map live while this screen has the input, gestures included. A button also gets
   * the `release` of a press that was held when the screen opened.
   */
  use<M extends ActionMap>(map: M, options: ScreenUseOptions<M> = {}): InputHandle<M> {
    return useMap(this.#host.checkAlive(), map, options);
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
    const { menus, node } = this.#host.checkAlive();
    if (!object?.scene) throw new Error('item() takes a GameObject that has not been destroyed.');
    checkOptions({ onConfirm, ...options }, ITEM_RULES);
    if (!object.parentContainer) this.add(object);
    return menus.items.add(node, object, onConfirm, options);
  }

  /** @internal */
  override preDestroy(): void {
    // A `close` listener often destroys its screen, which Phaser cannot do twice at once.
    this.ignoreDestroy = true;
    // Before the children go, so that listeners still find the screen whole.
    this.#host.destroy();
    super.preDestroy();
  }
}
