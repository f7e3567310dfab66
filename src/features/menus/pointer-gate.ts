import {
  button,
  type Contender,
  type ControlState,
  type InputHandle,
  type TouchRecord,
} from '../../feature';
import { SLOP } from '../../util/feel';
import type { Menus } from './menus';
import { navigationPriority, type ScreenBinding } from './screen-binding';
import type { ScreenNode } from './screen-node';

const MOVING_GESTURES = ['Flick', 'Pan', 'Pinch', 'Rotate'];

/**
 * Follows one press on something in a screen, ahead of that thing. It offers the press to the hooks
 * and bindings that come first, lets only one of several fingers act, and leaves a swipe to gestures.
 */
export class PointerGate implements Contender {
  readonly pressesControl = true;
  private touch: TouchRecord | undefined;
  /** `Mouse.Left` or `Touch.Press`, while bindings have it. */
  private state: ControlState | undefined;
  private takers: ScreenBinding[] = [];
  /** Keeps the press from the bindings that come after the screen's items. */
  private barrier: InputHandle | undefined;

  constructor(
    private readonly menus: Menus,
    private readonly node: ScreenNode,
    private readonly firstName: string,
  ) {}

  /** The touch's `owner` stays what the press is on. */
  get name(): string {
    return this.touch?.contenders.find((it) => it !== this)?.name ?? this.firstName;
  }

  begin(touch: TouchRecord): void {
    const { node } = this;
    const { router, input } = this.menus;
    const { processor, pointers, devices } = input;
    const state = devices.stateOf(touch.isMouse ? 'Mouse.Left' : 'Touch.Press');
    const priority = navigationPriority(node.root);
    this.touch = touch;
    router.underPointer = node;
    const takers = (this.takers = router.takersOf(state).filter((it) => it.priority > priority));
    if (takers.length) {
      const actions = { item: button(state.control.name, { pickUp: true, label: 'item' }) };
      const options = { priority, consume: true, aboveBlockers: true };
      this.barrier = input.createHandle({ name: node.host.title(), actions }, options);
      this.state = state;
    } else router.defaultClaim = this.name;
    // Fingers share one control.
    processor.set(state, 0);
    if (touch.isMouse || takers.length || router.hooks.length) processor.set(state, 1);
    const isTaken =
      (state.claimedBy !== router.defaultClaim && !!state.claimedBy) ||
      takers.some(({ options }) => options.consume !== false && !options.hold);
    if (!touch.isMouse && !takers.length) processor.set(state, 0);
    // If a hold is let go early, its press is the item's.
    router.usedPresses.set(state, state.pressId);
    router.underPointer = router.defaultClaim = undefined;
    if (isTaken) pointers.win(touch, this);
  }

  /** After the frame's moves, by when a list or a drag that wants the touch has taken it. */
  tick(touch: TouchRecord): void {
    const { input } = this.menus;
    const { pointers, hearing } = input;
    if (this.takers.some(({ options, action }) => options.hold && action.down))
      pointers.win(touch, this);
    if (this.takers.length || pointers.distance(touch) < 2 * SLOP || !hearing.isCovered) return;
    if (
      touch.contenders.length > 1 &&
      MOVING_GESTURES.some((it) => input.wouldTake(`Gesture.${it}`))
    )
      input.pointerRouter.giveToSharers(touch);
  }

  end(touch: TouchRecord): void {
    const { input, echoes } = this.menus;
    this.finish(false);
    if (
      this.node.mode === 'game' ||
      !touch.contenders.some((it) => it !== this && it.name === 'screen')
    )
      return;
    for (const other of input.pointers.touches) {
      const [gate] = other.contenders;
      if (!other.down || !(gate instanceof PointerGate) || gate.node.mode === 'game') continue;
      input.pointers.cancel(other);
      echoes.reportFinger('second finger');
    }
  }

  cancel(): void {
    this.finish(true);
  }

  private finish(cancelled: boolean): void {
    const { state } = this;
    const { processor } = this.menus.input;
    if (state && cancelled) processor.cancel(state);
    else if (state) processor.set(state, 0);
    this.barrier?.destroy();
  }
}
