import { MOUSE_ID } from '../core/devices/control-names';
import type { DeviceEvent } from '../core/devices/device-queue';
import type { Activity } from '../core/pipeline/activity';
import type { Devices } from '../core/pipeline/devices';
import type { Contender, PointerOwner, TouchRecord } from '../core/pointers/touch';
import { attempt } from '../util/callbacks';
import { enlist, lowest } from '../util/list';
import type { Point, Rect } from '../util/math';
import { BasicRouter, ownedBy, type RouterHost } from './basic-router';
import { clickableIn, interactivesAt } from './clickables';
import { contendersBefore, needsImmediateDelivery, type QueueReader } from './immediate';
import { isPinned, isWithin, topFirst, type GameObject } from './objects';
import { PointerFilter } from './patches/pointer-filter';
import { shareTouchMoves } from './patches/touch-moves';
import { withholdPresses } from './patches/withholding';
import { PhaserPresses, type Exposure } from './phaser-presses';
import { Targets, type PointerTarget } from './targets';

/** A part of the view that takes the presses in it, as an on-screen stick or button does. */
export interface Zone extends Contender {
  /** An interactive object that covers all of this counts as a background. @defaultValue the view */
  readonly area?: Rect;
  /** It is drawn over the game, so it takes a press from the game's clickable objects. */
  readonly beatsClickables?: boolean;
  /** What it looks like. A clickable object that is drawn over this still gets its presses. */
  readonly object?: GameObject;
  /** It takes no second pointer while it has one. */
  readonly single?: boolean;
  /** How far from it a press is. The nearest zone gets the press, and `Infinity` declines it. */
  distanceTo(press: Point & { id: number }): number;
}

/** Follows the pointers that the game has without taking them away, as gestures do. */
export interface PointerSharer {
  contendersAt(point: Point): Contender[];
  /** What takes a trackpad pinch at a point, if anything wants one. */
  pinchTakerAt(point: Point): PointerOwner['takeWheel'];
}

/** Sees each real pointer press, with the target that it is on. Returning a reason gives it to nobody. */
export type PressFilter = (
  press: DeviceEvent,
  object: GameObject | undefined,
) => string | undefined;

/** May give a contender that goes ahead of the targets that a press is on. */
export type Gate = (object: GameObject, targets: PointerTarget[]) => Contender | undefined;

interface Host extends RouterHost, QueueReader {
  readonly signal: AbortSignal;
  readonly activity: Activity;
  readonly devices: Devices;
  on(phase: 'end' | 'reset', callback: () => void): unknown;
  flush(): void;
}

/** What lies under a press: a target's object, or else a zone. */
interface Found {
  object?: GameObject;
  zone?: Zone;
}

/**
 * Decides, once, who a press belongs to: a target such as a menu item, a zone such as a stick, the
 * menu that covers the game, or else the game and its gestures.
 */
export class PointerRouter extends BasicRouter<Host> {
  private readonly targets = new Targets();
  private readonly zones: Zone[] = [];
  private readonly sharers: PointerSharer[] = [];
  private readonly filters: PressFilter[] = [];
  private readonly gates: Gate[] = [];
  private readonly presses = new PhaserPresses();
  private filter: PointerFilter | undefined;
  private sharesMoves = false;
  private hovered: GameObject | undefined;

  /**
   * Makes `target` a contender for presses on an object, whenever its `isLive` allows. It lasts
   * until the object is destroyed, or the function returned is called.
   */
  addTarget(object: GameObject, target: PointerTarget): () => void {
    this.patchPhaser();
    return this.targets.add(object, target);
  }

  /** Returns the function that takes the zone away again. */
  addZone(zone: Zone): () => void {
    this.patchPhaser();
    return enlist(this.zones, zone);
  }

  addSharer(sharer: PointerSharer): () => void {
    return enlist(this.sharers, sharer);
  }

  addFilter(filter: PressFilter): () => void {
    return enlist(this.filters, filter);
  }

  addGate(gate: Gate): () => void {
    return enlist(this.gates, gate);
  }

  /** Takes a touch from its contenders, and gives it to the sharers that want it now, if any do. */
  giveToSharers(touch: TouchRecord): void {
    const sharers = this.sharers.flatMap((it) => it.contendersAt(touch));
    if (!sharers.length) return;
    for (const contender of touch.contenders) this.host.pointers.withdraw(touch, contender);
    touch.contenders = sharers;
    for (const sharer of sharers) {
      touch.begun.add(sharer);
      sharer.begin?.(touch);
      sharer.move?.(touch);
    }
  }

  /** Puts in the patches that keep presses from Phaser. They come out when the game is destroyed. @internal */
  override patchPhaser(): void {
    const { host } = this;
    const { game, hearing, signal } = host;
    if (this.filter || signal.aborted) return;
    const filter = (this.filter = new PointerFilter(game, this.presses, hearing));
    for (const undo of [...filter.undo, ...withholdPresses(game, this.presses)])
      signal.addEventListener('abort', undo);
    host.on('end', () => filter.refresh());
    host.on('reset', () => (this.hovered = undefined));
  }

  /** @internal */
  override afterEvent(firstIndex: number): void {
    if (needsImmediateDelivery(this.host, firstIndex)) this.host.flush();
  }

  /**
   * Gives a real press or wheel turn its owner, and tells the patches how much of it Phaser may see.
   * Returns whether to prevent the browser's default. @internal
   */
  override assign(event: DeviceEvent, identifier?: number): boolean {
    const { game, hearing, gamePointer } = this.host;
    const isLeftAlone = this.isLeftAlone(event);
    if (event.type !== 'down') {
      event.ignored = isLeftAlone;
      const isTaken = !!(event.owner = this.decide(event)).takeWheel && !isLeftAlone;
      this.presses.wheelIsWithheld = isTaken && event.type === 'wheel';
      return isTaken;
    }

    // `ignored` and `clicked` depend on what a replay cannot know, so they are kept on the event.
    const found = this.find(event);
    const hits = interactivesAt(game, event);
    let reason: string | undefined;
    if (!isLeftAlone) for (const filter of this.filters) reason ??= filter(event, found.object);
    event.ignored = isLeftAlone || !!reason;
    event.clicked = !event.ignored && this.clickableWins(hits, found);
    const { contenders, claimedBy } = this.decide(event, found);
    event.owner = { contenders, claimedBy: reason ?? claimedBy };

    const exposure = isLeftAlone ? 'all' : this.exposureOf(event, found, hits);
    const owned = !event.clicked && !isLeftAlone && contenders[0] !== gamePointer;
    const { id, button } = event;
    const scenes = game.scene.getScenes(true);
    this.presses.add({
      id,
      identifier,
      button,
      exposure,
      owned,
      hits,
      scenes,
      covered: hearing.isCovered,
      menuChanged: false,
      pointer: undefined,
    });

    // A touch that something listens for must not also scroll the page, nor come back as a click.
    const isShared = contenders.some((it) => it.shares && it !== gamePointer);
    if (id !== MOUSE_ID && (owned || isShared)) this.shareMoves();
    return (
      exposure !== 'all' || (id !== MOUSE_ID && (isShared || this.host.wouldTake('Touch.Press')))
    );
  }

  /** @internal */
  override decide(event: DeviceEvent, found?: Found): PointerOwner {
    if (event.ignored) return super.decide(event);
    if (event.type !== 'down') return { contenders: [], takeWheel: this.wheelTaker(event) };
    const { hearing, gamePointer } = this.host;
    const sharers = this.sharers.flatMap((it) => it.contendersAt(event));
    if (event.clicked) return { ...super.decide(event), contenders: sharers };
    const { object, zone } = found ?? this.find(event);
    if (object) {
      const targets = this.targets.around(object);
      const gates = this.gates.flatMap((gate) => gate(object, targets) ?? []);
      return ownedBy([...gates, ...targets, ...(targets.every((it) => it.yields) ? sharers : [])]);
    }
    if (!hearing.pointersReachGame) return { contenders: [gamePointer.backdrop, ...sharers] };
    if (zone && !zone.hasActivationDelay) return ownedBy([zone]);
    return { contenders: [...(zone ? [zone] : []), gamePointer, ...sharers] };
  }

  /** @internal */
  hover(point: Point): void {
    // A nudged mouse must not take the focus from someone who is using keys.
    const object = this.host.activity.navigating ? undefined : this.targets.at(point);
    if (object !== this.hovered)
      attempt(() => this.targets.around(object).find((it) => it.hover)?.hover!());
    this.hovered = object;
  }

  private shareMoves(): void {
    const { game, devices, signal } = this.host;
    // If the config turns Phaser's touch input off, it has no listener to share.
    if (this.sharesMoves || !game.input.touch) return;
    this.sharesMoves = true;
    signal.addEventListener('abort', shareTouchMoves(game, devices));
  }

  private find(press: DeviceEvent): Found {
    if (press.button) return {};
    const object = this.targets.at(press);
    const zone = lowest(this.zones, (it) =>
      it.single && this.isBusy(it, press) ? Infinity : it.distanceTo(press),
    );
    return object && (!zone?.beatsClickables || isPinned(object)) ? { object } : { zone };
  }

  /** Whether a zone will already have a pointer when a queued press reaches it. */
  private isBusy(zone: Zone, press: DeviceEvent): boolean {
    const { host } = this;
    const { events } = host.queue;
    return [...host.pointers.touches, ...events.slice(0, events.indexOf(press))].some(({ id }) =>
      contendersBefore(host, press, id).includes(zone),
    );
  }

  /** Whether one of the game's own clickable objects takes a press from what was found under it. */
  private clickableWins(hits: GameObject[], { object, zone }: Found): boolean {
    const clickable = clickableIn(hits, zone?.area);
    if (!clickable) return false;
    if (object) return !isWithin(clickable, object) && topFirst(clickable, object) < 0;
    if (!zone?.beatsClickables || isPinned(clickable)) return true;
    return !!zone.object && topFirst(clickable, zone.object) < 0;
  }

  private exposureOf(press: DeviceEvent, { object }: Found, hits: GameObject[]): Exposure {
    const { hearing, gamePointer } = this.host;
    if (press.ignored) return 'none';
    if (object && !press.clicked) return hits.some((it) => isWithin(it, object)) ? object : 'none';
    if (hearing.isCovered) return hits.length ? 'screen' : 'none';
    return press.clicked || press.owner!.contenders.includes(gamePointer) ? 'all' : 'none';
  }

  private wheelTaker(event: DeviceEvent): PointerOwner['takeWheel'] {
    if (event.type === 'zoom')
      return this.sharers.map((it) => it.pinchTakerAt(event)).find(Boolean);
    const target = this.targets.around(this.targets.at(event)).find((it) => it.wheel);
    return target && ((turn): void => void (target.isLive?.() === false || target.wheel!(turn)));
  }
}
