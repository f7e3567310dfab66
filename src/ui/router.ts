import { control } from '../devices/controls';
import type { Gate } from '../pipeline/handle';
import type { Barrier, Pipeline } from '../pipeline/pipeline';
import type { PromptInfo } from '../pipeline/prompts';
import { pressOf, type Press, type Signal } from '../pipeline/signal';
import { remove } from '../util/list';
import type { ItemSpace } from './cursor';
import { Focus } from './focus';
import type { FocusItem } from './focus-item';
import { Forest } from './forest';
import { menuControls } from './menu-controls';
import {
  ScreenBinding,
  type BindOptions,
  type Bindable,
  type BindingOwner,
} from './screen-binding';
import type { ScreenNode } from './screen-node';

/** Ranks, in the order that a press is offered. The game's handles come below them all. */
const SYSTEM = 4e12;
const HOLD = 3e12;
const PERSISTENT = 2e12;
const SCREENS = 1e12;

/** One thing that the player can do just now. */
export interface ActionBarEntry {
  readonly label: string;
  /** What to press. On a touch screen it is empty, and the entry is there to be tapped. */
  readonly prompt: PromptInfo;
  readonly isBack: boolean;
  /** Has `invoke()`, and `progress` for a hold. */
  readonly binding: ScreenBinding;
}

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

  /** Gives a screen its Back. Returns the function that ends the screen and all of its bindings. */
  adopt(node: ScreenNode, backLabel: string, goBack: () => void): () => void {
    this.bind(node, menuControls.actions.back, goBack, { label: backLabel }).isBack = true;
    return () => {
      node.destroyed = true;
      this.pipeline.dispatcher.batch(() => {
        this.forest.close(node);
        for (const binding of this.bindings.filter((it) => it.node === node)) binding.remove();
        for (const item of node.items) item.remove();
      });
    };
  }

  /** Does what a press of Back would do to the screens, and says whether any took it. */
  back(player?: number): boolean {
    const binding = this.reachable(player).find((it) => it.isBack);
    binding?.invoke();
    return !!binding;
  }

  /** Whether a screen or a persistent binding, as opposed to the game, would take the system's Back. */
  wantsSystemBack(): boolean {
    const { matcher, intake } = this.pipeline;
    const signal = intake.signalOf(control('System.Back'));
    const links = matcher.linksOn(signal.control);
    for (let i = 0; i < links.length; i++) {
      if (links[i].receiver.rank >= SCREENS && !links[i].receiver.refuses(signal)) return true;
    }
    return false;
  }

  actionBar(player?: number): ActionBarEntry[] {
    const entries: ActionBarEntry[] = [];
    const taken = new Set<string>();
    for (const binding of this.reachable(player)) {
      const { label, hold, consume = true } = binding.options;
      const { definition } = binding.action;
      const { isBack } = binding;
      const prompt = this.pipeline.prompts.describe(this.pipeline.bindings.current(definition), {
        player,
      });
      const key = `${!!hold} ${prompt.label || (isBack ? 'back' : label)}`;
      if (label && !taken.has(key) && (prompt.label || prompt.device === 'touch'))
        entries.push({ label, prompt, isBack, binding });
      if (consume) taken.add(key);
    }
    return entries.sort((a, b) => Number(a.isBack) - Number(b.isBack));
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
      return this.applies(binding, player) && !(options.hold && this.passingOn)
        ? undefined
        : 'disabled';
    };
  }

  passOn(signal: Signal): void {
    const { dispatcher, processor } = this.pipeline;
    const { pressedAt } = signal;
    dispatcher.post(() => {
      this.passingOn = true;
      processor.replay(signal, pressedAt);
      this.passingOn = false;
    });
  }

  changed(binding: ScreenBinding, removed: boolean): void {
    if (removed) remove(this.bindings, binding);
    else this.rank(binding, this.forest.trees.flat());
    this.listener.changed();
  }

  private applies(
    { node, isBack, options: { mode = 'any' } }: ScreenBinding,
    player: number | undefined,
  ): boolean {
    if (isBack) return node!.takesBack;
    return mode === 'any' || (mode === 'menu') === (this.blocker(player) !== undefined);
  }

  private reachable(player: number | undefined): ScreenBinding[] {
    this.prepare();
    const { nodes } = this.forest.route(player);
    return this.bindings
      .filter((it) => !it.handle.refuses() && (!it.node || nodes.includes(it.node)))
      .sort((a, b) => b.handle.rank - a.handle.rank);
  }

  /** Each screen has three ranks: its bindings, its Back, and for a root, navigation. */
  private rankOf(node: ScreenNode, order: ScreenNode[]): number {
    return SCREENS + 3 * (order.length - order.indexOf(node));
  }

  private rank({ node, handle, isBack, options }: ScreenBinding, order: ScreenNode[]): void {
    const place = node ? this.rankOf(node, order) + (isBack ? 1 : 2) : PERSISTENT;
    handle.rank = options.system ? SYSTEM : options.hold ? HOLD + place / 4 : place;
  }

  private update(nodes: ScreenNode[]): void {
    const { pipeline, focus } = this;
    pipeline.dispatcher.batch(() => {
      const order = this.forest.trees.flat();
      for (const binding of this.bindings) this.rank(binding, order);
      for (const node of nodes) node.host.changed();
      focus.update(nodes);
      for (const { root, handle } of focus.trees) handle.rank = this.rankOf(root, order);
      const [leaf] = this.forest.route(0).focusScope;
      if (leaf !== this.leaf) pipeline.pointersSince = pipeline.clock.horizon;
      this.leaf = leaf;
      this.listener.changed();
      pipeline.refresh();
    });
  }
}
