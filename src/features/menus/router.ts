import type { ControlState, GameInput, Refusal } from '../../feature';
import { actionBar, type ActionBarEntry } from './action-bar';
import type { Menus } from './menus';
import type { BindingOwner, ScreenBinding } from './screen-binding';

/** Decides which of the screens' bindings, and of the persistent ones, may take a press. */
export class Router implements BindingOwner {
  readonly input: GameInput;
  private readonly bindings = new Set<ScreenBinding>();
  /** A hold was let go early, and its press is being offered to the other bindings. */
  private passingOn = false;
  /** The last press of each control that a hold has completed or passed on. */
  private readonly usedPresses = new WeakMap<ControlState, number>();

  constructor(private readonly menus: Menus) {
    this.input = menus.input;
  }

  /** `group` is the bindings of its screen or its scene. It stays there until it is removed. */
  add(binding: ScreenBinding, group?: Set<ScreenBinding>): ScreenBinding {
    this.bindings.add(binding);
    group?.add(binding);
    binding.onRemove = (): void => {
      this.bindings.delete(binding);
      group?.delete(binding);
    };
    this.changed();
    return binding;
  }

  /** Does what a press of Back would do to the screens, and says whether any took it. */
  back(player?: number): boolean {
    const binding = this.reachable(player).find((it) => it.isBack && !it.options.hold);
    binding?.invoke();
    return !!binding;
  }

  /** If Back both opened and closed a menu through the history, the page could never be left. */
  takesSystemBack(): boolean {
    const takers = this.input.takersOf('System.Back');
    return [...this.bindings].some(
      ({ node, isBack, options, handle }) =>
        (node ? node.mode !== 'game' : isBack && options.system) && takers.includes(handle),
    );
  }

  actionBar(player?: number): ActionBarEntry[] {
    return actionBar(this.input, this.reachable(player), player);
  }

  refusal(binding: ScreenBinding, state?: ControlState): Refusal | undefined {
    const { node, options } = binding;
    const player = state ? state.device.player : node?.player;
    if (state?.device.virtual || (node && !this.menus.tree.reaches(node, player))) return 'blocked';
    const idle = state
      ? !this.suitsMode(binding, player) || (options.hold && this.passingOn)
      : binding.closes && !node!.takesBack;
    return idle ? 'disabled' : undefined;
  }

  canInvoke(binding: ScreenBinding): boolean {
    const player = this.menus.viewer(binding.node?.player);
    return !binding.handle.refusal() && this.suitsMode(binding, player);
  }

  holdEnded(state: ControlState, early: boolean): void {
    const { dispatcher, processor } = this.input;
    const { pressId } = state;
    // Several holds may share the press.
    if (this.usedPresses.get(state) === pressId) return;
    this.usedPresses.set(state, pressId);
    if (!early) return;
    dispatcher.post(() => {
      this.passingOn = true;
      processor.repeatPress(state, pressId);
      this.passingOn = false;
    });
  }

  changed(): void {
    this.menus.postChange();
  }

  private suitsMode({ options: { mode = 'any' } }: ScreenBinding, player?: number): boolean {
    return mode === 'any' || (mode === 'menu') === !!this.menus.tree.route(player).blocker;
  }

  private reachable(player: number | undefined): ScreenBinding[] {
    const { nodes } = this.menus.tree.route(player);
    return [...this.bindings]
      .filter(
        (it) =>
          !it.handle.refusal() && this.suitsMode(it, player) && (!it.node || nodes.has(it.node)),
      )
      .sort((a, b) => b.priority - a.priority);
  }
}
