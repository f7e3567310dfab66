import {
  hideDomElements,
  isPinned,
  type Blocker,
  type GameInput,
  type GameObject,
  type Press,
} from '../../feature';
import { Announcer } from './announcer';
import type { MenusApi, Picker, PickerOptions } from './api';
import { EchoGuard } from './echo-guard';
import { FeedbackPoster } from './feedback';
import { Focus } from './focus';
import { FocusRings } from './focus-ring';
import { Items, itemSpace } from './items';
import { menuControls } from './menu-controls';
import { MenuDefaults } from './menu-defaults';
import { ScenePauses } from './pauses';
import { createPicker } from './picker';
import { PointerGate } from './pointer-gate';
import { Router } from './router';
import { ScreenBinding } from './screen-binding';
import { nodeAround, type Label, type ScreenNode } from './screen-node';
import { ScreenTree } from './screen-tree';
import { leavesByTab } from './tab-exit';
import type { ScreenVisibility } from './transition';
import type { UI, UIEvents } from './ui';

/** The menus of one game. They stand between the devices and the game's own input. */
export class Menus implements MenusApi, Blocker {
  readonly tree: ScreenTree = new ScreenTree((nodes, hudOnly) => this.follow(nodes, hudOnly));
  readonly items: Items = new Items(this);
  readonly feedback = new FeedbackPoster((feedback) => this.post('feedback', feedback));
  readonly defaults: MenuDefaults;
  readonly router: Router;
  readonly echoes: EchoGuard;
  readonly focus: Focus;
  readonly rings: FocusRings;
  readonly announcer: Announcer;
  /** Each scene's `ui`. */
  readonly listeners: UI[] = [];
  /** The scenes that each open screen pauses. */
  readonly pausedBy = new Map<ScreenNode, Phaser.Scene[]>();
  readonly transitions = new Set<ScreenVisibility>();
  /** The `ui` of each scene that has disabled all screens. */
  readonly disabledBy = new Set<UI>();
  readonly pauses = new ScenePauses();
  /** The menus that show in screen space, from the bottom. */
  private drawOrder: GameObject[] = [];
  private started = false;
  private changePosted = false;
  private hasActiveMenu = false;

  constructor(readonly input: GameInput) {
    this.defaults = new MenuDefaults(input);
    this.router = new Router(this);
    this.focus = new Focus(input, this.tree, itemSpace, this.feedback, (item, gained) => {
      this.announcer.describe(item, gained);
      if (gained) this.post('focus', item.object);
    });
    this.rings = new FocusRings(input, this.focus);
    this.announcer = new Announcer(input.game);
    this.echoes = new EchoGuard(this);
  }

  /** Until this is first called, the menus patch nothing and take no time on each frame. */
  start(): this {
    const { input } = this;
    if (this.started) return this;
    this.started = true;
    input.on('prepare', () => this.tree.prepare());
    input.on('update', () => this.update());
    input.on('end', () => this.announcer.speak());
    input.game.events.on('prerender', this.prepareToDraw, this);
    input.game.events.on('postrender', () => hideDomElements(input.game, this.isBeneathMenu));
    input.view.addTopLayer(this.rings);
    input.pointerRouter.addGate((object, [{ name }]) => {
      // An item may lie outside its screen's Container.
      const node = nodeAround(object) ?? (name === 'screen' ? this.tree.route(0).top : undefined);
      return node && new PointerGate(this, node, name);
    });
    input.devices.leaveToPage((event) => leavesByTab(this, event));
    input.block(this);
    return this;
  }

  /** Gives a new screen its Back. */
  addScreen(node: ScreenNode, label: Label, goBack: () => void): void {
    const { router } = this.start();
    const { back, mode } = node.options;
    this.announcer.attach();
    if (!(back ?? mode !== 'game')) return;
    const binding = new ScreenBinding(
      router,
      { node },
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
    return !this.input.hearing.refusal(node) && this.tree.reaches(node, 0);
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
    return router.add(new ScreenBinding(router, {}, back, callback, { system: true }));
  }

  countSystemBacks(): number {
    const closable = this.tree.open.filter(
      (it) => it.isPresent && it.mode !== 'game' && it.takesBack,
    );
    return this.router.takesSystemBack() ? Math.max(1, closable.length) : 0;
  }

  private follow(nodes: ScreenNode[], hudOnly: boolean): void {
    const { input } = this;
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
      const showing = nodes.filter((node) => node.isPresent && node.shown && node.mode !== 'game');
      for (const screen of this.drawOrder) input.view.drawWithScene(screen, screen.scene);
      this.drawOrder = [...new Set(showing.map((node) => node.root))]
        .sort((a, b) => a.drawIndex - b.drawIndex)
        .flatMap(({ host }) => (host.object && isPinned(host.object) ? host.object : []));
      input.refresh();
    });
  }

  /** Draws each menu above those beneath it in the stack, whatever the order of their scenes. */
  private prepareToDraw(): void {
    const { view, game } = this.input;
    this.tree.prepare();
    const { drawOrder } = this;
    let top: Phaser.Scene | undefined;
    for (let i = 0; i < drawOrder.length; i++) {
      const screen = drawOrder[i];
      const { scene } = screen;
      if (!scene) continue;
      if (!top || game.scene.scenes.indexOf(scene) > game.scene.scenes.indexOf(top)) top = scene;
      view.drawWithScene(screen, top);
    }
  }

  /** A DOM element is always above the canvas, so it would cover a later menu and take its clicks. */
  private readonly isBeneathMenu = (element: GameObject): boolean => {
    const node = nodeAround(element);
    if (!node?.open || !isPinned(element)) return false;
    const { top, nodes } = this.tree.route(node.player);
    return !!top && !nodes.has(node);
  };

  private update(): void {
    const { now, previous } = this.input.clock;
    const delta = Math.max(0, now - previous);
    this.echoes.update();
    this.pauses.update(now, delta);
    if (this.transitions.size) {
      for (const transition of this.transitions) {
        transition.advance(delta);
        if (!transition.moving) this.transitions.delete(transition);
      }
    }
    this.focus.validate();
  }

  private post(event: keyof UIEvents, payload?: unknown): void {
    for (const ui of this.listeners) this.input.dispatcher.post(ui, event, payload);
  }
}
