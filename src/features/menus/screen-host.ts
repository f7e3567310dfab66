import { emitSafely, gameInputOf, isRunning, isWithin, parentOf } from '../../feature';
import { attempt } from '../../util/callbacks';
import { menusId } from './api';
import type { Menus } from './menus';
import { scenesOf } from './pauses';
import {
  ScreenNode,
  nodeAround,
  nodes,
  type Layer,
  type NodeHost,
  type Presence,
} from './screen-node';
import type { ScreenOptions } from './screen-options';
import { ScreenVisibility } from './transition';

/** Above sticks and touch buttons, which are at depth 0. */
const BASE_DEPTH = 1000;

/** The internals of one Screen, where a subclass cannot override them. It keeps the Container in step with its node. */
export class ScreenHost implements NodeHost {
  readonly menus: Menus;
  readonly node: ScreenNode;
  private readonly visibility: ScreenVisibility | undefined;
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
    if (options.isActivated) this.findScenesToPause();
    this.node = new ScreenNode(this, options);
    nodes.set(object, this.node);
    if (options.autoVisible !== false)
      this.visibility = new ScreenVisibility(object, options.transition);
    this.menus.addScreen(this.node, options.backLabel ?? 'Back', () => this.goBack());
    if (options.space !== 'world') view.pin(object);
  }

  title(): string {
    return this.options.title ?? (this.object.name || 'screen');
  }

  parentNode(): ScreenNode | undefined {
    return nodeAround(parentOf(this.object));
  }

  presence(): Presence {
    const { scene } = this.object;
    if (!scene?.sys.settings.visible || this.visibility?.hiddenByGame) return 'absent';
    for (let it = parentOf(this.object); it && !nodes.has(it); it = parentOf(it))
      if (!it.visible) return 'absent';
    return isRunning(scene) ? 'running' : 'paused';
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

    if (open && !wasOpen) this.post('open', object);
    if (active !== wasActive) this.post(active ? 'activate' : 'deactivate', object);
    if (!open && wasOpen) this.post('close', this.result);
    this.wasOpen = open;
    this.wasActive = active;
    this.result = undefined;
    if (!active || wasActive) return;
    menus.items.addFocusable(node, object);
    if (node.mode !== 'game') menus.announcer.opened(options.title);
  }

  activate(closable: boolean): void {
    if (this.node.open) return;
    this.checkAlive().findScenesToPause();
    this.menus.tree.activate(this.node, closable);
  }

  /** Everything that can fail comes first, so that a failure leaves the stack as it was. */
  pushInto(parent: ScreenHost | undefined, layer?: Layer): Promise<unknown> {
    parent?.checkAlive();
    this.menus.tree.checkClosed(this.node);
    this.findScenesToPause();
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

  /** Throws for the key of a scene that does not exist. */
  findScenesToPause(): void {
    this.scenesToPause = scenesOf(this.options.pauses, this.object.scene);
  }

  private goBack(): void {
    const { back } = this.options;
    if (typeof back !== 'function' || attempt(back) !== false) this.close();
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
