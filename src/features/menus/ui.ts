import { SafeEmitter, pressOf, type Press, type SceneInput } from '../../feature';
import { attempt } from '../../util/callbacks';
import { FUNCTION, TEXT, check, checkOptions } from '../../util/checks';
import { enlist } from '../../util/list';
import type { ActionBarEntry } from './action-bar';
import type { Menus } from './menus';
import type { Route } from './route';
import type { Router } from './router';
import type { Screen } from './screen';
import { ScreenBinding, type BindOptions, type Bindable } from './screen-binding';
import { hostOf } from './screen-host';
import type { Layer, ScreenMode, ScreenNode } from './screen-node';
import { LAYER } from './screen-options';

/** What `inputSystem.ui` emits. */
export interface UIEvents {
  /** The screens, or the bindings within reach, have changed. */
  change: [];
  /** An item has gained the focus. */
  focus: [object: Phaser.GameObjects.GameObject];
  /** A menu kept a press from the game, and had no use for it. */
  blocked: [press: Press];
}

/** Sees each press before any binding. Returning nothing lets it go on. */
export type RoutingHook = (press: Press) => 'handled' | 'blocked' | 'unhandled' | void;

const screenOf = (node: ScreenNode | undefined): Screen | undefined =>
  node?.host.object as Screen | undefined;

/** The game's screens, across all scenes. What is bound or listened to here ends with this scene. */
export class UI extends SafeEmitter<UIEvents> {
  private readonly router: Router;
  private readonly bindings = new Set<ScreenBinding>();

  /** @internal */
  constructor(
    private readonly menus: Menus,
    private readonly scene: SceneInput,
  ) {
    super(['change', 'focus', 'blocked']);
    this.router = menus.router;
    scene.onEnd(enlist(menus.listeners, this));
    scene.onEnd(() => this.bindings.forEach((binding) => binding.remove()));
  }

  /** The menu that has the input. HUDs and tab pages do not count. */
  get top(): Screen | undefined {
    return screenOf(this.route().top);
  }

  /** How many menus are open, counting those that are covered. */
  get depth(): number {
    this.menus.tree.prepare();
    return this.menus.tree.open.filter((node) => node.isPresent && node.isMenu).length;
  }

  /** The GameObject that has the focus. */
  get focused(): Phaser.GameObjects.GameObject | undefined {
    return this.focusOf();
  }

  /** The mode of the deepest active screen, or `game` with no menu open. */
  get mode(): ScreenMode {
    const { blocker, top } = this.route();
    return blocker ? 'menu' : top ? 'all' : 'game';
  }

  /** Every open screen, oldest first. The pages of a closed screen do not count. */
  get open(): Screen[] {
    this.menus.tree.prepare();
    return this.menus.tree.open.flatMap((node) => (node.isPresent && screenOf(node)) || []);
  }

  /** The GameObject that has a player's focus. */
  focusOf(player?: number): Phaser.GameObjects.GameObject | undefined {
    const { focus } = this.menus;
    const viewer = this.menus.viewer(player);
    focus.validate();
    return focus.of(viewer)?.object as Phaser.GameObjects.GameObject | undefined;
  }

  /** Activates a screen and deactivates the one beneath. Resolves with what it is closed with. */
  push<Result = unknown>(
    screen: Screen,
    options: { layer?: Layer } = {},
  ): Promise<Result | undefined> {
    return hostOf(screen).pushInto(
      undefined,
      checkOptions(options, { layer: LAYER }).layer,
    ) as Promise<Result | undefined>;
  }

  /** Closes the top screen, whatever its `back` option says, and returns it. */
  pop(result?: unknown): Screen | undefined {
    return this.top?.close(result);
  }

  /** Does to the screens what a press of Back does. False if none of them takes it. */
  back(player?: number): boolean {
    return this.router.back(this.menus.viewer(player));
  }

  /** Binds a callback that works whatever screens are open. */
  bind(
    bindings: Bindable,
    callback: (press?: Press) => void,
    options?: BindOptions,
  ): ScreenBinding {
    return this.router.add(
      new ScreenBinding(this.router, undefined, bindings, callback, options),
      this.bindings,
    );
  }

  /** Puts a hook ahead of all routing. Returns the function that takes it away. */
  intercept(hook: RoutingHook): () => void {
    check('hook', hook, FUNCTION);
    const delist = this.scene.input.processor.intercept((state) => {
      const press = pressOf(state);
      const result = attempt(hook, press);
      if (result === 'blocked') this.menus.onBlocked(press);
      return result === 'handled' || result === 'blocked' ? 'routing hook' : undefined;
    });
    this.scene.onEnd(delist);
    return delist;
  }

  /** The labelled bindings within reach on the device in use, with Back last. */
  actionBar(player?: number): ActionBarEntry[] {
    return this.router.actionBar(this.menus.viewer(player));
  }

  /** Has screen readers say something on the next step, ahead of the item that has the focus. */
  announce(text: string): void {
    check('text', text, TEXT);
    this.menus.start().announcer.say(text);
  }

  private route(): Route {
    return this.menus.tree.route(this.menus.viewer());
  }
}
