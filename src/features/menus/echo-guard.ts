import { LEFT, UP, type ControlState, type DeviceEvent } from '../../feature';
import { DOUBLE_TAP_DISTANCE, DOUBLE_TAP_PAUSE } from '../../util/feel';
import { length } from '../../util/math';
import { menuControls } from './menu-controls';
import type { Menus } from './menus';
import type { ScreenNode } from './screen-node';

/** A driver that sends a key along with a pad's button sends both within this many milliseconds. */
const DUPLICATE_TIME = 50;
/** A stick that is let go swings past its centre this soon, for at most this long, and not this far. */
const REBOUND_WITHIN = 100;
const REBOUND_LENGTH = 60;
const REBOUND_REACH = 0.9;
const REBOUND = 'stick rebound';

/** What is remembered of a press. `menu` is the deepest one that its player had open then. */
interface Act {
  frame: number;
  time: number;
  heldUntil: number;
  menu: ScreenNode | undefined;
}

/**
 * Makes one deliberate act do one thing in a menu. It never delays a first press, and ignores one
 * that only echoes it: a double tap, a second device's report, or a stick that springs back.
 */
export class EchoGuard {
  private readonly acts = new WeakMap<ControlState, Act>();
  private tap:
    | (Pick<DeviceEvent, 'id' | 'x' | 'y' | 'time'> & { object: unknown; taker: unknown })
    | undefined;
  private passingOn = false;

  constructor(private readonly menus: Menus) {
    const { pointerRouter, processor } = menus.input;
    pointerRouter.addFilter((press, object) => this.checkTap(press, object));
    processor.addFilter((state) => this.checkPress(state));
  }

  update(): void {
    const { processor, pointers, clock } = this.menus.input;
    const { held } = processor;
    // A double tap's pause counts from when its first press ends.
    if (this.tap && pointers.find(this.tap.id)) this.tap.time = clock.now;
    for (let i = 0; i < held.length; i++) {
      const state = held[i];
      const act = state.down && this.acts.get(state);
      if (!act) continue;
      act.heldUntil = clock.now;
      if (state.claimedBy !== REBOUND) continue;
      if (state.x < REBOUND_REACH && clock.now - act.time < REBOUND_LENGTH) continue;
      // The player did mean to push the other way.
      Object.assign(state, { down: false, claimedBy: undefined });
      this.passingOn = true;
      processor.write(state);
      this.passingOn = false;
    }
  }

  /** A finger that reaches no binding has no route of its own to report. */
  reportFinger(by: string): void {
    const press = { control: 'Touch.Press', device: 'touch', player: 0 };
    this.menus.input.scenes.announce('route', { ...press, result: 'handled', by, steps: [] });
  }

  private menuOf(player: number): ScreenNode | undefined {
    return this.menus.tree.route(player).focusScope[0];
  }

  private checkTap({ id, x, y, time, button }: DeviceEvent, object: unknown): string | undefined {
    const { tap } = this;
    const { hearing, pointers } = this.menus.input;
    const taker = hearing.isGrabbed || this.menuOf(0);
    if (button) return;
    if (
      tap &&
      taker !== tap.taker &&
      (!object || object !== tap.object) &&
      time - tap.time < DOUBLE_TAP_PAUSE &&
      length(x - tap.x, y - tap.y) < DOUBLE_TAP_DISTANCE * pointers.pixelSize
    ) {
      if (id >= 0) this.reportFinger('double tap');
      return 'double tap';
    }
    this.tap = { id, x, y, time, object, taker };
    return undefined;
  }

  private checkPress(state: ControlState): string | undefined {
    const { device } = state;
    const { clock, processor } = this.menus.input;
    const isKeyOrPad = device.kind === 'keyboard' || device.kind === 'gamepad';
    if (!isKeyOrPad || device.virtual || this.passingOn) return;
    let act = this.acts.get(state);
    if (!act) this.acts.set(state, (act = { frame: 0, time: 0, heldUntil: 0, menu: undefined }));
    act.frame = clock.frame;
    act.time = act.heldUntil = clock.eventTime;
    act.menu = this.menuOf(device.player);
    for (let i = 0; i < processor.held.length; i++)
      if (this.isDuplicate(processor.held[i], state, act)) return 'duplicate press';
    return act.menu && this.isRebound(state, act) ? REBOUND : undefined;
  }

  /** Whether `second` is another device's report of `first`, which is still held. */
  private isDuplicate(first: ControlState, second: ControlState, now: Act): boolean {
    const then = first.device !== second.device && first.down && this.acts.get(first);
    if (!then || !(then.menu ?? now.menu)) return false;
    const samePlayer = first.device.player === second.device.player;
    if (first.device.kind === second.device.kind) {
      const isShared = (then.menu?.player ?? now.menu?.player) === undefined;
      return (
        first.control === second.control && then.frame === now.frame && (samePlayer || isShared)
      );
    }
    if (!samePlayer || now.time - then.time > DUPLICATE_TIME) return false;
    return (
      then.menu !== now.menu ||
      Object.values(menuControls.actions).some(
        (action) =>
          this.menus.router.isBound(action, first) && this.menus.router.isBound(action, second),
      )
    );
  }

  private isRebound({ control, device, x }: ControlState, now: Act): boolean {
    const { covers, root } = control;
    const otherWay = covers & (LEFT | UP) ? covers << 1 : covers >> 1;
    const opposite = root.parts.find((it) => it.covers === otherWay);
    const then = opposite && this.acts.get(device.stateOf(opposite));
    return !!then && x < REBOUND_REACH && now.time - then.heldUntil <= REBOUND_WITHIN;
  }
}
