import { control } from '../../core/devices/controls';
import type { Gate } from '../../core/pipeline/handle';
import type { Barrier, Pipeline } from '../../core/pipeline/pipeline';
import { pressOf, type Press, type Signal } from '../../core/pipeline/device';
import { remove } from '../../util/list';
import { actionBar, type ActionBarEntry } from './action-bar';
import { Focus } from './focus';
import type { FocusItem } from './focus-item';
import { Forest } from './screen-tree';
import { menuControls } from './menu-controls';
import { bindingRank, navigationRank } from './ranks';
import {
  ScreenBinding,
  type BindOptions,
  type Bindable,
  type BindingOwner,
} from './screen-binding';
import type { ScreenNode } from './screen-node';
import type { ItemSpace } from './item-search';

/** Hears what the router does. */
export interface RouterListener {
  /** The screens, or the bindings within reach, have changed. */
  changed(): void;
  blocked(press: Press): void;
  touched(item: FocusItem, gained: boolean): void;
}

/** Puts the screens between the devices and the game. */
export class Router implements Barrier, BindingOwner {
  readonly forest: Forest = new Forest((nodes) => this.update(nodes));
  readonly focus: Focus;
  private readonly bindings: ScreenBinding[] = [];
  private passingOn = false;
  /** The last press of each signal that a hold has completed or passed on. */
  private readonly spent = new WeakMap<Signal, number>();
  /** The deepest screen that pointers reach. */
  private leaf: ScreenNode | undefined;

  constructor(
    readonly pipeline: Pipeline,
    space: ItemSpace,
    private readonly listener: RouterListener,
  ) {
    this.focus = new Focus(pipeline, this.forest, space, (item, gained) =>
      listener.touched(item, gained),
    );
    pipeline.barrier = this;
  }

  /** Without a node, the binding is persistent. */
  bind(
    node: ScreenNode | undefined,
    target: Bindable,
    callback: (press?: Press) => void,
    options: BindOptions = {},
  ): ScreenBinding {
    const binding = new ScreenBinding(this, node, target, callback, options);
    this.bindings.push(binding);
    this.changed(binding, false);
    return binding;
  }

  unbind(holder: object): void {
    for (const binding of this.bindings.filter((it) => it.holder === holder)) binding.remove();
  }

  /** Gives a screen its Back. Returns the function that ends the screen and all of its bindings. */
  adopt(node: ScreenNode, backLabel: string, goBack: () => void): () => void {
    this.bind(node, menuControls.actions.back, goBack, { label: backLabel }).closes = true;
    return () => {
      node.destroyed = true;
      this.pipeline.dispatcher.batch(() => {
        this.forest.close(node);
        this.unbind(node);
        for (const item of node.items) item.remove();
      });
    };
  }

  /** Does what a press of Back would do to the screens, and says whether any took it. */
  back(player?: number): boolean {
    const binding = this.reachable(player).find((it) => it.isBack && !it.options.hold);
    binding?.invoke();
    return !!binding;
  }

  /**
   * Whether the system's Back would go to a menu, or end something that is under way. A game or a
   * HUD that opens a menu with it does not count: then the page could never be left.
   */
  wantsSystemBack(): boolean {
    const { matcher, intake } = this.pipeline;
    const signal = intake.signalOf(control('System.Back'));
    const links = matcher.linksOn(signal.control);
    return this.bindings.some(
      ({ node, isBack, options, action: { collector } }) =>
        (node ? node.mode !== 'game' : isBack && options.system) &&
        links.some((link) => link.receiver === collector) &&
        !collector.refuses(signal),
    );
  }

  actionBar(player?: number): ActionBarEntry[] {
    return actionBar(this.pipeline, this.reachable(player), player);
  }

  /** With no player given, the owner of the top screen. */
  viewer(player?: number): number | undefined {
    this.prepare();
    return player ?? this.forest.trees[0]?.[0].player;
  }

  blocker(player?: number): string | undefined {
    return this.forest.trees.length ? this.forest.route(player).blocker?.host.title() : undefined;
  }

  blocked(signal: Signal): void {
    this.listener.blocked(pressOf(signal));
  }

  prepare(): void {
    this.forest.prepare();
  }

  gateFor(binding: ScreenBinding): Gate {
    return (signal) => {
      const { node, options } = binding;
      const player = signal ? signal.source.player : node?.player;
      if (this.pipeline.silence) return this.pipeline.silence;
      if (signal?.source.virtual || (node && !this.forest.reaches(node, player))) return 'blocked';
      const idle = signal
        ? !this.suitsMode(binding, player) || (options.hold && this.passingOn)
        : binding.closes && !node!.takesBack;
      return idle ? 'disabled' : undefined;
    };
  }

  canInvoke(binding: ScreenBinding): boolean {
    return !binding.handle.refuses() && this.suitsMode(binding, this.viewer(binding.node?.player));
  }

  holdEnded(signal: Signal, early: boolean): void {
    const { dispatcher, processor } = this.pipeline;
    const { pressedAt } = signal;
    // Several holds may share the press.
    if (this.spent.get(signal) === pressedAt) return;
    this.spent.set(signal, pressedAt);
    if (!early) return;
    dispatcher.post(() => {
      this.passingOn = true;
      processor.replay(signal, pressedAt);
      this.passingOn = false;
    });
  }

  changed(binding: ScreenBinding, removed: boolean): void {
    if (removed) remove(this.bindings, binding);
    else binding.handle.rank = bindingRank(binding, this.forest.trees.flat());
    this.listener.changed();
  }

  private suitsMode({ options: { mode = 'any' } }: ScreenBinding, player?: number): boolean {
    return mode === 'any' || (mode === 'menu') === (this.blocker(player) !== undefined);
  }

  private reachable(player: number | undefined): ScreenBinding[] {
    this.prepare();
    const { nodes } = this.forest.route(player);
    return this.bindings
      .filter(
        (it) =>
          !it.handle.refuses() &&
          this.suitsMode(it, player) &&
          (!it.node || nodes.includes(it.node)),
      )
      .sort((a, b) => b.handle.rank - a.handle.rank);
  }

  private update(nodes: ScreenNode[]): void {
    const { pipeline, focus } = this;
    pipeline.dispatcher.batch(() => {
      const order = this.forest.trees.flat();
      for (const binding of this.bindings) binding.handle.rank = bindingRank(binding, order);
      for (const node of nodes) node.host.changed();
      focus.update();
      for (const { root, handle } of focus.trees) handle.rank = navigationRank(root, order);
      const [leaf] = this.forest.route(0).focusScope;
      if (leaf !== this.leaf) pipeline.pointersSince = pipeline.clock.horizon;
      this.leaf = leaf;
      this.listener.changed();
      pipeline.refresh();
    });
  }
}
