import {
  pressOf,
  type ActionDefinition,
  type ControlState,
  type GameInput,
  type Press,
  type Refusal,
} from '../../feature';
import { attempt } from '../../util/callbacks';
import { actionBar, type ActionBarEntry } from './action-bar';
import type { FeedbackPoster } from './feedback';
import { menuControls } from './menu-controls';
import type { Menus } from './menus';
import type { BindingOwner, ScreenBinding } from './screen-binding';
import type { Bound, ScreenNode } from './screen-node';

/** Sees each press before any binding. Returning nothing lets it go on. */
export type RoutingHook = (press: Press) => 'handled' | 'blocked' | 'unhandled' | void;

const { confirm, up, down, left, right, back, previousTab, nextTab } = menuControls.actions;

/** Decides which of the screens' bindings, and of the persistent ones, may take a press. */
export class Router implements BindingOwner {
  readonly input: GameInput;
  readonly feedback: FeedbackPoster;
  readonly hooks: RoutingHook[] = [];
  /** While a press on something in a screen is being routed: that screen. */
  underPointer: ScreenNode | undefined;
  /** What takes that press, unless a hook does. */
  defaultClaim: string | undefined;
  private readonly bindings = new Set<ScreenBinding>();
  /** A hold was let go early, and its press is being offered to the other bindings. */
  private passingOn = false;
  /** The last press of each control that a hold has completed or passed on. */
  readonly usedPresses = new WeakMap<ControlState, number>();

  constructor(private readonly menus: Menus) {
    this.input = menus.input;
    this.feedback = menus.feedback;
    this.input.processor.intercept((state) => this.runHooks(state) ?? this.defaultClaim);
  }

  /** `group` is the bindings of its screen or its scene. It stays there until it is removed. */
  add(binding: ScreenBinding, group?: Set<Bound>): ScreenBinding {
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
    const takers = this.backTakers(player);
    for (const binding of takers) {
      binding.invoke();
      if (binding.options.consume !== false) break;
    }
    return takers.length > 0;
  }

  backTakers(player?: number): ScreenBinding[] {
    return this.reachable(player).filter((it) => it.isBack && !it.options.hold);
  }

  /** The bindings that would take a control that is not on a pad. */
  takersOf({ control }: ControlState): ScreenBinding[] {
    const handles = this.input.takersOf(control.name);
    return handles.length ? [...this.bindings].filter((it) => handles.includes(it.handle)) : [];
  }

  /** Whether a control, on its own, works an action. */
  isBound(action: ActionDefinition, { control, device }: ControlState): boolean {
    return this.input.bindingsOf(action, device).includes(control.name);
  }

  /** If Back both opened and closed a menu through the history, the page could never be left. */
  takesSystemBack(): boolean {
    return this.takersOf(this.input.devices.stateOf('System.Back')).some(
      ({ node, isBack, options }) => (node ? node.mode !== 'game' : isBack && options.system),
    );
  }

  actionBar(player?: number): ActionBarEntry[] {
    return actionBar(this.input, this.reachable(player), player);
  }

  refusal(binding: ScreenBinding, state?: ControlState): Refusal | undefined {
    const { node, options } = binding;
    const player = state ? state.device.player : node?.player;
    if (state?.device.virtual || (node && !this.menus.tree.reaches(node, player))) return 'blocked';
    if (state && this.yieldsToMenu(binding, state)) return 'blocked';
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

  private runHooks(state: ControlState): string | undefined {
    const { hooks } = this;
    for (let i = 0; i < hooks.length; i++) {
      const press = pressOf(state);
      const result = attempt(hooks[i], press);
      if (result === 'blocked') this.menus.onBlocked(press);
      if (result === 'handled' || result === 'blocked') return 'routing hook';
    }
    return undefined;
  }

  /**
   * A player may rebind one of the game's actions to a control that a menu needs. A binding that
   * follows such an action must then leave it to the menu, or the player could never undo this.
   */
  private yieldsToMenu({ node, options, action }: ScreenBinding, state: ControlState): boolean {
    const { definition } = action;
    const { name } = state.control;
    if (!options.yields && (!definition.id || definition.id.startsWith(`${menuControls.name}.`)))
      return false;
    const isByDesign = !options.yields && definition.defaults.includes(name);
    if (this.underPointer) return !isByDesign && (!node || this.underPointer.isWithin(node));
    const { player } = state.device;
    const needed = this.menus.focus.of(player) ? [confirm, up, down, left, right] : [];
    if (this.menus.tree.route(player).top?.takesBack && options.consume !== false)
      needed.push(back);
    // The controls screen may be in a tab. But a game that opens a menu with E means E to close it too.
    if (definition.id) {
      const bound = this.reachable(player).map((it) => it.action.definition.id);
      const tabs = [previousTab, nextTab].filter(({ id }) => bound.includes(id));
      needed.push(
        ...tabs.filter((it) => ![it, definition].every(({ defaults }) => defaults.includes(name))),
      );
    }
    return (
      this.isBound(definition, state) &&
      needed.some((it) => this.isBound(it, state) && !(isByDesign && it.defaults.includes(name)))
    );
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
