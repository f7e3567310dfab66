import { SafeEmitter, type Press, type SceneInput } from '../../feature';
import { FUNCTION, TEXT, check, checkOptions, oneOf } from '../../util/checks';
import { enlist } from '../../util/list';
import type { ActionBarEntry } from './action-bar';
import { FEEDBACK_TYPES, type Feedback } from './feedback';
import type { Menus } from './menus';
import type { Route } from './route';
import type { Router, RoutingHook } from './router';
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
  /** A player has done something in a menu. The game's own calls give none. */
  feedback: [feedback: Feedback];
}

const screenOf = (node: ScreenNode | undefined): Screen | undefined =>
  node?.host.object as Screen | undefined;

/** The game's screens, across all scenes. What is bound or listened to here ends with this scene. */
export class UI extends SafeEmitter<UIEvents> {
  private readonly router: Router;
  private readonly bindings = new Set<ScreenBinding>();
  private sceneIndex: number | undefined;
  private stopFollowing: (() => void) | undefined;

  /** @internal */
  constructor(
    private readonly menus: Menus,
    private readonly scene: SceneInput,
  ) {
    super(['change', 'focus', 'blocked', 'feedback']);
    this.router = menus.router;
    scene.onEnd(enlist(menus.listeners, this));
    scene.onEnd(() => {
      this.stopFollowing?.();
      menus.disabledBy.delete(this);
      for (const binding of this.bindings) binding.remove();
    });
  }

  /** False disables every screen, until it is set to true again or this scene stops. */
  get enabled(): boolean {
    return !this.menus.disabledBy.size;
  }

  set enabled(enabled: boolean) {
    const { disabledBy, tree } = this.menus;
    if (this.scene.hasEnded) return;
    if (enabled) disabledBy.clear();
    else disabledBy.add(this);
    tree.prepare();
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
    if (this.scene.hasEnded) return Promise.resolve(undefined);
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
    const { router, scene } = this;
    const binding = new ScreenBinding(router, scene, bindings, callback, options);
    if (scene.hasEnded) return (binding.remove(), binding);
    this.stopFollowing ??= scene.input.on('prepare', () => this.followSceneOrder());
    router.add(binding, this.bindings);
    this.followSceneOrder([binding]);
    return binding;
  }

  /** Puts a hook ahead of all routing. Returns the function that takes it away. */
  intercept(hook: RoutingHook): () => void {
    check('hook', hook, FUNCTION);
    const delist = enlist(this.router.hooks, hook);
    this.scene.onEnd(delist);
    return delist;
  }

  /** The labelled bindings within reach on the device in use, with Back last. */
  actionBar(player?: number): ActionBarEntry[] {
    return this.router.actionBar(this.menus.viewer(player));
  }

  /**
   * For a widget of your own. In the callback of an item or a binding, this replaces the `feedback`
   * of that press. Anywhere else it emits one.
   */
  feedback(type: Feedback['type'], object?: Phaser.GameObjects.GameObject): void {
    check('type', type, oneOf(...FEEDBACK_TYPES));
    this.menus.feedback.give(type, object);
    this.scene.input.dispatcher.flush();
  }

  /** Has screen readers say something on the next step, ahead of the item that has the focus. */
  announce(text: string): void {
    check('text', text, TEXT);
    this.menus.start().announcer.say(text);
  }

  /** Phaser emits no event when scenes change places. A sleeping scene comes after all others. */
  private followSceneOrder(added?: ScreenBinding[]): void {
    const { scene, input } = this.scene;
    const index = scene.sys.isSleeping() ? -1 : input.game.scene.scenes.indexOf(scene);
    const changed = index === this.sceneIndex ? added : this.bindings;
    this.sceneIndex = index;
    if (!changed) return;
    for (const binding of changed) {
      binding.sceneIndex = index;
      binding.handle.priority = binding.priority;
    }
  }

  private route(): Route {
    return this.menus.tree.route(this.menus.viewer());
  }
}
