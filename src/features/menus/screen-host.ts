import {
  destroyWithScene,
  emitSafely,
  gameInputOf,
  isRunning,
  isWithin,
  parentOf,
  rootOf,
  wasRemoved,
} from '../../feature';
import { attempt } from '../../util/callbacks';
import { remove } from '../../util/list';
import { menusId } from './api';
import type { Menus } from './menus';
import { scenesOf } from './pauses';
import {
  ScreenNode,
  nodeAround,
  nodes,
  readLabel,
  type Layer,
  type NodeHost,
  type Presence,
} from './screen-node';
import type { ScreenOptions } from './screen-options';
import { ScreenVisibility } from './transition';

/** Above sticks and touch buttons, which are at depth 0. */
const BASE_DEPTH = 1000;

/** Phaser counts a scene that has never started as able to take input, but not as active. */
const isAwake = (scene: Phaser.Scene): boolean =>
  (isRunning(scene) && scene.sys.settings.active) || scene.sys.isPaused();

/** The internals of one Screen, where a subclass cannot override them. It keeps the Container in step with its node. */
export class ScreenHost implements NodeHost {
  readonly menus: Menus;
  readonly node: ScreenNode;
  enabled = true;
  /** The number of the last input event before it opened. */
  openedAtEvent = 0;
  private readonly visibility: ScreenVisibility | undefined;
  /** The scenes that were awake when it opened, and still are. */
  private olderScenes: Phaser.Scene[] = [];
  private scenesToPause: Phaser.Scene[] = [];
  /** What the events so far have said. */
  private wasOpen = false;
  private wasActive = false;
  /** What the next `close` event carries. */
  private result: unknown;
  /** Events that are waiting for their turn in the dispatcher. */
  private readonly events: [event: string, payload: unknown][] = [];

  constructor(
    readonly object: Phaser.GameObjects.Container,
    private readonly options: Readonly<ScreenOptions>,
  ) {
    const { features, view } = gameInputOf(object.scene);
    this.menus = features.get(menusId, 'A screen') as Menus;
    features.checkPlayer(options.player);
    if (options.isActivated) this.noteScenes();
    this.node = new ScreenNode(this, options);
    nodes.set(object, this.node);
    if (options.autoVisible !== false)
      this.visibility = new ScreenVisibility(object, options.transition);
    this.menus.addScreen(this.node, options.backLabel ?? 'Back', () => this.goBack());
    if (options.space !== 'world') view.pin(object);
    destroyWithScene(object);
  }

  title(): string {
    return readLabel(this.options.title) ?? (this.object.name || 'screen');
  }

  parentNode(): ScreenNode | undefined {
    return nodeAround(parentOf(this.object));
  }

  presence(): Presence {
    const { object, visibility } = this;
    const { scene } = object;
    if (!scene?.sys.settings.visible || visibility?.hiddenByGame || wasRemoved(object))
      return 'absent';
    if (!object.alpha && !visibility?.moving) return 'absent';
    for (let it = parentOf(object); it && !nodes.has(it); it = parentOf(it))
      if (!it.visible || !it.alpha) return 'absent';
    const layer = rootOf(object).displayList as Phaser.GameObjects.Layer | null;
    if (layer?.visible === false || layer?.alpha === 0) return 'absent';
    const isUnderNewScene = this.node.mode !== 'game' && this.isUnderNewScene();
    if (isRunning(scene)) return 'running';
    // The game has paused its scene to launch another, such as an inventory.
    return isUnderNewScene && !this.menus.pauses.holds(scene) ? 'absent' : 'paused';
  }

  isLocked(): boolean {
    const sys = this.object.scene?.sys;
    const inTransition = sys?.isTransitioning() && !sys.settings.transitionAllowInput;
    return !this.enabled || this.menus.disabledBy.size > 0 || inTransition || this.isFadingOut();
  }

  changed(): void {
    const { node, object, visibility, menus, options, wasOpen, wasActive } = this;
    const { open, active } = node;
    visibility?.show(node.shown);
    if (visibility?.moving) menus.transitions.add(visibility);
    if (open && options.space !== 'world' && object.depth !== BASE_DEPTH + node.drawIndex)
      object.setDepth(BASE_DEPTH + node.drawIndex);
    if (node.isPresent && this.scenesToPause.length) menus.pausedBy.set(node, this.scenesToPause);
    else menus.pausedBy.delete(node);

    if (open && !wasOpen) {
      this.openedAtEvent = menus.input.clock.lastEventId;
      menus.input.view.skipCurrentFade(object);
      this.post('open', object);
    }
    if (active !== wasActive) this.post(active ? 'activate' : 'deactivate', object);
    if (!open && wasOpen) this.post('close', this.result);
    this.wasOpen = open;
    this.wasActive = active;
    this.result = undefined;
    if (!active || wasActive) return;
    menus.items.addFocusable(node, object);
    if (node.mode !== 'game') menus.announcer.opened(readLabel(options.title));
  }

  activate(closable: boolean): void {
    if (this.node.open) return;
    this.checkAlive().noteScenes();
    this.menus.tree.activate(this.node, closable);
  }

  /** Everything that can fail comes first, so that a failure leaves the stack as it was. */
  pushInto(parent: ScreenHost | undefined, layer?: Layer): Promise<unknown> {
    parent?.checkAlive();
    this.menus.tree.checkClosed(this.node);
    this.noteScenes();
    parent?.adopt(this).object.parentContainer.bringToTop(this.object);
    return this.menus.tree.push(this.node, layer);
  }

  close(result?: unknown): void {
    if (this.node.open) this.result = result;
    this.menus.tree.close(this.node, result);
  }

  destroy(): void {
    this.menus.removeScreen(this.node);
    // Inside a callback these would wait their turn, by when the listeners are gone.
    while (this.events.length) this.emitNext();
    this.menus.transitions.delete(this.visibility!);
  }

  /** Puts another screen inside this one, unless it is there already. */
  adopt(child: ScreenHost): ScreenHost {
    const { object } = this;
    if (isWithin(object, child.object)) throw new Error('A screen cannot be put inside itself.');
    if (!isWithin(child.object, object)) object.add(child.object);
    return child;
  }

  checkAlive(): this {
    if (this.node.destroyed) this.menus.tree.checkClosed(this.node);
    return this;
  }

  /** Call this before it opens. Throws if `pauses` names a scene that does not exist. */
  noteScenes(): void {
    this.olderScenes = this.menus.input.game.scene.scenes.filter(isAwake);
    this.scenesToPause = scenesOf(this.options.pauses, this.object.scene);
  }

  /** Whether a scene that has started or woken since it opened is above its own. */
  private isUnderNewScene(): boolean {
    const { object, olderScenes, menus } = this;
    const { scenes } = menus.input.game.scene;
    for (let i = scenes.indexOf(object.scene) + 1; i < scenes.length; i++) {
      if (!isAwake(scenes[i])) remove(olderScenes, scenes[i]);
      else if (!olderScenes.includes(scenes[i])) return true;
    }
    return false;
  }

  /** A game fades a menu out once a choice is made, so a second choice would start a second scene. */
  private isFadingOut(): boolean {
    const { object, menus, node } = this;
    const { scene } = object;
    const fade = scene?.sys.cameras.main?.fadeEffect;
    const offersChoices = node.items.size > 0 && node.mode !== 'game';
    if (!fade?.isRunning || !fade.direction || !offersChoices) return false;
    // In a scene that the game has paused, the fade would never end.
    const isMoving = isRunning(scene) || menus.pauses.holds(scene);
    return isMoving && menus.input.view.fadesWithScene(rootOf(object));
  }

  private goBack(): void {
    const { back } = this.options;
    const { feedback } = this.menus;
    if (typeof back !== 'function' || attempt(back) !== false) this.close();
    else if (feedback.current) feedback.give('refused');
  }

  private post(event: string, payload: unknown): void {
    this.events.push([event, payload]);
    this.menus.input.dispatcher.post(() => this.emitNext());
  }

  private emitNext(): void {
    if (this.events.length) emitSafely(this.object, ...this.events.shift()!);
  }
}

export function hostOf(screen: object): ScreenHost {
  const node = nodes.get(screen);
  if (node) return node.host as ScreenHost;
  throw new Error('Expected a screen made with this.add.screen().');
}
