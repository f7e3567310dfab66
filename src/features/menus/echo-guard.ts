import { LEFT, UP, isLeaving, locator, textIn } from '../../feature';
import type {
  ActionDefinition,
  ControlState,
  DeviceEvent,
  GameObject,
  TouchRecord,
} from '../../feature';
import { DOUBLE_TAP_DISTANCE, DOUBLE_TAP_PAUSE } from '../../util/feel';
import { length } from '../../util/math';
import type { FocusItem } from './focus-item';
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
const LEAVING = 'scene change';

/** What is remembered of a press. `menu` is the deepest one that its player had open then. */
interface Act {
  frame: number;
  time: number;
  heldUntil: number;
  menu: ScreenNode | undefined;
}

/** What is remembered of a click or a tap. `taker` is the menu or the capture that had the input then. */
interface Tap extends Pick<DeviceEvent, 'id' | 'x' | 'y' | 'time'> {
  object: GameObject | undefined;
  taker: unknown;
  /** The item that it confirmed, and what that showed. */
  item?: FocusItem;
  face?: unknown;
}

/** What a player knows an item by: its words, or else its picture. */
const faceOf = (object: GameObject & { label?: string; frame?: unknown }): unknown =>
  object.label ?? (textIn(object) || object.frame);

/**
 * Whether `object` has taken the place of the item that a tap confirmed. A button that the game
 * makes afresh after each press is still the same button to the player.
 */
function hasReplaced(object: GameObject, tap: Tap): boolean {
  const { item } = tap;
  // A HUD's items may be part of play, where each fast tap counts.
  if (!item || (item.node.mode === 'game' && item.node.open)) return false;
  const isUnderTap = (it: GameObject): boolean => !!it.scene && locator.at(tap).hits(it);
  return !isUnderTap(tap.object!) && isUnderTap(object) && faceOf(object) !== tap.face;
}

/**
 * Makes one deliberate act do one thing in a menu. It never delays a first press, and ignores one
 * that only echoes it: a double tap, a second device's report, or a stick that springs back.
 */
export class EchoGuard {
  private readonly acts = new WeakMap<ControlState, Act>();
  private taps: Tap[] = [];
  private passingOn = false;

  constructor(private readonly menus: Menus) {
    const { pointerRouter, processor } = menus.input;
    pointerRouter.addFilter((press, object) => this.checkTap(press, object));
    processor.addFilter((state) => this.checkPress(state));
  }

  update(): void {
    const { processor, pointers, clock } = this.menus.input;
    const { held } = processor;
    const { taps } = this;
    // A double tap's pause counts from when its first press ends.
    for (let i = 0; i < taps.length; i++) if (pointers.find(taps[i].id)) taps[i].time = clock.now;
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

  /** Call this just before a click or a tap confirms an item. */
  noteConfirm({ id }: TouchRecord, item: FocusItem<GameObject>): void {
    const tap = this.taps.find((it) => it.id === id && it.object === item.object);
    if (tap) Object.assign(tap, { item, face: faceOf(item.object) });
  }

  /** A finger that reaches no binding has no route of its own to report. */
  reportFinger(by: string): void {
    const press = { control: 'Touch.Press', device: 'touch', player: 0 };
    this.menus.input.scenes.announce('route', { ...press, result: 'handled', by, steps: [] });
  }

  private menuOf(player: number): ScreenNode | undefined {
    return this.menus.tree.route(player).focusScope[0];
  }

  private checkTap(
    { id, x, y, time, button }: DeviceEvent,
    object?: GameObject,
  ): string | undefined {
    const { hearing, pointers } = this.menus.input;
    if (button) return;
    const taker = hearing.isGrabbed || this.menuOf(0);
    const taps = this.taps.filter((tap) => time - tap.time < DOUBLE_TAP_PAUSE);
    const isEchoOf = (tap: Tap): boolean =>
      (!object || object !== tap.object) &&
      length(x - tap.x, y - tap.y) < DOUBLE_TAP_DISTANCE * pointers.pixelSize &&
      (taker !== tap.taker || (!!object && hasReplaced(object, tap)));
    const reason = taps.some(isEchoOf)
      ? 'double tap'
      : isLeaving(object?.scene)
        ? LEAVING
        : undefined;
    if (reason) {
      if (id >= 0) this.reportFinger(reason);
      return reason;
    }
    // An id is free for the next finger as soon as its own has lifted.
    for (const tap of taps) if (tap.id === id) tap.id = NaN;
    // A press on nothing may be the hand that holds the phone, so the taps before it still count.
    this.taps = [...(object ? [] : taps), { id, x, y, time, object, taker }];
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
    if (isLeaving(act.menu?.scene)) return LEAVING;
    return act.menu && this.isRebound(state, act) ? REBOUND : undefined;
  }

  /** Whether `second` is part of the same act as `first`, which is still held. */
  private isDuplicate(first: ControlState, second: ControlState, now: Act): boolean {
    const then = first !== second && first.down && this.acts.get(first);
    if (!then || !(then.menu ?? now.menu)) return false;
    const samePlayer = first.device.player === second.device.player;
    const sameDevice = first.device === second.device;
    if (!sameDevice && first.device.kind === second.device.kind) {
      const isShared = (then.menu?.player ?? now.menu?.player) === undefined;
      return (
        first.control === second.control && then.frame === now.frame && (samePlayer || isShared)
      );
    }
    if (!samePlayer || now.time - then.time > DUPLICATE_TIME) return false;
    const { router } = this.menus;
    const meansTheSame = (action: ActionDefinition): boolean =>
      router.isBound(action, first) && router.isBound(action, second);
    const menuChanged = then.menu !== now.menu;
    // A hand that lands on Enter and Space must not also answer the dialog that the first opened.
    if (sameDevice) return menuChanged && meansTheSame(menuControls.actions.confirm);
    return menuChanged || Object.values(menuControls.actions).some(meansTheSame);
  }

  private isRebound({ control, device, x }: ControlState, now: Act): boolean {
    const { covers, root } = control;
    const otherWay = covers & (LEFT | UP) ? covers << 1 : covers >> 1;
    const opposite = root.parts.find((it) => it.covers === otherWay);
    const then = opposite && this.acts.get(device.stateOf(opposite));
    return !!then && x < REBOUND_REACH && now.time - then.heldUntil <= REBOUND_WITHIN;
  }
}
