import type { Blocker, GameInput, GameObject, Listener, Press } from '../../feature';
import { Announcer } from './announcer';
import type { MenusApi, Picker, PickerOptions } from './api';
import { DoubleTapGuard } from './double-tap-guard';
import { Focus } from './focus';
import { FocusRings } from './focus-ring';
import { Items, itemSpace } from './items';
import { menuControls } from './menu-controls';
import { ScenePauses } from './pauses';
import { createPicker } from './picker';
import { Router } from './router';
import { ScreenBinding } from './screen-binding';
import { nodeAround, type ScreenNode } from './screen-node';
import { ScreenTree } from './screen-tree';
import type { ScreenVisibility } from './transition';
import type { UI, UIEvents } from './ui';

const ABOVE_BLOCKERS: Listener = { aboveBlockers: true };

/** The menus of one game. They stand between the devices and the game's own input. */
export class Menus implements MenusApi, Blocker {
  readonly tree: ScreenTree = new ScreenTree((nodes, hudOnly) => this.follow(nodes, hudOnly));
  readonly items: Items = new Items(this);
  readonly router: Router;
  readonly focus: Focus;
  readonly rings: FocusRings;
  readonly announcer: Announcer;
  /** Each scene's `ui`. */
  readonly listeners: UI[] = [];
  /** The scenes that each open screen pauses. */
  readonly pausedBy = new Map<ScreenNode, Phaser.Scene[]>();
  readonly transitions = new Set<ScreenVisibility>();
  private readonly pauses = new ScenePauses();
  private readonly doubleTaps: DoubleTapGuard;
  private started = false;
  private changePosted = false;
  private hasActiveMenu = false;

  constructor(readonly input: GameInput) {
    this.router = new Router(this);
    this.focus = new Focus(input, this.tree, itemSpace, (item, gained) => {
      this.announcer.describe(item, gained);
      if (gained) this.post('focus', item.object);
    });
    this.rings = new FocusRings(input, this.focus);
    this.announcer = new Announcer(input.game);
    this.doubleTaps = new DoubleTapGuard(input);
  }

  /** Until this is first called, the menus patch nothing and take no time on each frame. */
  start(): this {
    const { input } = this;
    if (this.started) return this;
    this.started = true;
    input.on('prepare', () => this.tree.prepare());
    input.on('update', () => this.update());
    input.on('end', () => this.announcer.speak());
    input.game.events.on('prerender', this.tree.prepare, this.tree);
    input.view.addTopLayer(this.rings);
    input.block(this);
    return this;
  }

  /** Gives a new screen its Back. */
  addScreen(node: ScreenNode, label: string, goBack: () => void): void {
    const { router } = this.start();
    const { back, mode } = node.options;
    this.announcer.attach();
    if (!(back ?? mode !== 'game')) return;
    const binding = new ScreenBinding(
      router,
      node,
      menuControls.actions.back,
      goBack,
      { label },
      true,
    );
    router.add(binding, node.bindings);
  }

  /** Closes a screen for good, and ends its bindings and items. */
  removeScreen(node: ScreenNode): void {
    node.destroyed = true;
    this.input.dispatcher.batch(() => {
      this.tree.close(node);
      for (const binding of node.bindings) binding.remove();
      for (const item of node.items) item.remove();
    });
  }

  /** Whose view a question is about: with no player given, the owner of the top screen. */
  viewer(player?: number): number | undefined {
    this.tree.prepare();
    return player ?? this.tree.trees[0]?.[0].player;
  }

  /** Pointers are player 0's. */
  pointersReach(node: ScreenNode): boolean {
    return !this.input.hearing.refusal(ABOVE_BLOCKERS) && this.tree.reaches(node, 0);
  }

  /** Posts one `change` for any number of changes. */
  postChange(): void {
    if (this.changePosted) return;
    this.changePosted = true;
    // Later, so that closing one menu and opening another does not resume the game in between.
    this.input.dispatcher.post(() => {
      this.changePosted = false;
      this.post('change');
      if (!this.hasActiveMenu) this.announcer.clear();
      this.pauses.set([...this.pausedBy.values()].flat());
    });
  }

  blocks(player?: number): string | undefined {
    return this.tree.trees.length ? this.tree.route(player).blocker?.host.title() : undefined;
  }

  reaches(object: GameObject, byOwner: boolean): boolean | undefined {
    const node = nodeAround(object);
    return node && this.tree.reaches(node, byOwner ? node.player : 0);
  }

  onBlocked(press: Press): void {
    this.post('blocked', press);
  }

  makeFocusable(object: GameObject): void {
    this.items.focusable.add(object);
  }

  updateItems(root: GameObject): void {
    const node = nodeAround(root);
    if (node) this.items.addFocusable(node, root);
  }

  createPicker<T extends GameObject>(options: PickerOptions<T>): Picker<T> {
    return createPicker(this, options);
  }

  bindBack(callback: () => void): ScreenBinding {
    const { router } = this;
    const { back } = menuControls.actions;
    return router.add(new ScreenBinding(router, undefined, back, callback, { system: true }));
  }

  takesSystemBack(): boolean {
    return this.router.takesSystemBack();
  }

  private follow(nodes: ScreenNode[], hudOnly: boolean): void {
    const { input, tree } = this;
    input.dispatcher.batch(() => {
      for (const node of nodes) {
        for (const binding of node.bindings) {
          binding.handle.priority = binding.priority;
          if (hudOnly) binding.handle.refresh();
        }
        node.host.changed();
      }
      this.postChange();
      if (hudOnly) return;
      this.focus.update();
      this.hasActiveMenu = nodes.some((node) => node.active && node.mode !== 'game');
      this.doubleTaps.follow(tree.route(0).focusScope[0]);
      input.refresh();
    });
  }

  private update(): void {
    const { now, previous } = this.input.clock;
    this.doubleTaps.tick();
    this.pauses.tick();
    if (this.transitions.size) {
      for (const transition of this.transitions) {
        transition.advance(Math.max(0, now - previous));
        if (!transition.moving) this.transitions.delete(transition);
      }
    }
    this.focus.validate();
  }

  private post(event: keyof UIEvents, payload?: unknown): void {
    for (const ui of this.listeners) this.input.dispatcher.post(ui, event, payload);
  }
}
