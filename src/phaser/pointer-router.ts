import { MOUSE_ID } from '../core/devices/control-names';
import { control } from '../core/devices/controls';
import type { DeviceEvent } from '../core/devices/device-queue';
import { Recognisers } from '../features/gestures/recognisers';
import type { Surface } from '../core/pointers/pointer-intake';
import type { Contender } from '../core/pointers/pointers';
import { attempt } from '../util/callbacks';
import { lowest } from '../util/list';
import type { Point } from '../util/math';
import { interactivesAt, isBackground, isClickable } from './clickables';
import { DoubleTapGuard } from '../features/menus/double-tap-guard';
import { isPinned, isWithin, topFirst, type GameObject } from './objects';
import { PhaserGate, type Exposure } from './patches/pointer-filter';
import type { Stage, Zone } from './stage';
import type { PointerTarget } from './targets';

const hover = (targets: PointerTarget[]): void => targets.find((it) => it.hover)?.hover!();

/**
 * Decides who a pointer belongs to: a target such as a menu item, an on-screen control, the menu
 * that covers the game, or else gestures and the game.
 */
export class PointerRouter implements Surface {
  readonly recognisers: Recognisers;
  readonly gate: PhaserGate;
  private readonly doubleTaps: DoubleTapGuard;
  private hovered: GameObject | undefined;

  constructor(private readonly stage: Stage) {
    this.recognisers = new Recognisers(stage.pipeline);
    this.gate = new PhaserGate(stage);
    this.doubleTaps = new DoubleTapGuard(stage.pipeline);
    const { intake, onRefresh, onReset } = stage.pipeline;
    intake.surface = this;
    onRefresh.push(() => intake.game.reporter.review());
    onReset.push(() => (this.hovered = undefined));
  }

  /**
   * Answers at once, for a press or a wheel turn that Phaser is about to see. What Phaser's own
   * objects make of it can only be known now, so that goes on the event for the step to use.
   */
  inspect(event: DeviceEvent, touchIdentifier?: number): boolean {
    const { withholder } = this.gate;
    withholder.wheel = event.type === 'wheel' && !!this.wheelTarget(event);
    if (event.type === 'wheel') return withholder.wheel;
    if (event.type === 'zoom') return this.recognisers.pinchingAt(event).length > 0;
    const exposure = this.expose(event);
    this.gate.expect(exposure, event.button, touchIdentifier);
    // A touch with a listener must not also scroll the page, nor come back as a click.
    return exposure !== 'all' || (event.id !== MOUSE_ID && this.hasTouchListener(event));
  }

  contenders(event: DeviceEvent): Contender[] {
    const { pipeline, targets } = this.stage;
    const { game } = pipeline.intake;
    const gestures = this.recognisers.at(event);
    if (event.clicked) return gestures;
    const { object, zone } = this.claimants(event);
    if (this.doubleTaps.ignores(event, object)) return [{ name: 'double tap' }];
    this.doubleTaps.remember(event, object, pipeline.pointersSince);
    if (object) {
      const rivals = targets.around(object);
      return rivals.every((rival) => rival.yields) ? [...rivals, ...gestures] : rivals;
    }
    if (!pipeline.pointersReachGame) return [game.backdrop];
    if (zone) return zone.hesitates ? [zone, game, ...gestures] : [zone];
    return [game, ...gestures];
  }

  wheel(event: DeviceEvent): boolean {
    const target = this.wheelTarget(event);
    if (target) attempt(() => target.wheel!(event));
    return !!target;
  }

  hover(point: Point): void {
    const { targets, pipeline } = this.stage;
    // A nudged mouse must not take the focus from someone who is using keys.
    if (pipeline.activity.navigating) return void (this.hovered = undefined);
    const object = targets.at(point);
    if (object !== this.hovered) attempt(hover, targets.around(object));
    this.hovered = object;
  }

  zoom(event: DeviceEvent): void {
    this.recognisers.zoom(event);
  }

  private claimants(event: DeviceEvent): { object?: GameObject; zone?: Zone } {
    const { targets, zones } = this.stage;
    if (event.button) return {};
    const object = targets.at(event);
    const zone = lowest(zones, (it) => it.distanceTo(event));
    return object && (!zone?.solid || isPinned(object)) ? { object } : { zone };
  }

  private expose(event: DeviceEvent): Exposure {
    const { game, pipeline, viewport } = this.stage;
    if (pipeline.halted) return 'all';
    if (pipeline.capture.active) return 'none';
    const { object, zone } = this.claimants(event);
    if (this.doubleTaps.ignores(event, object)) return 'none';
    const interactives = interactivesAt(game, event);
    const area = zone?.area ?? { x: 0, y: 0, ...viewport };
    const clickable = interactives.find((it) => isClickable(it) && !isBackground(it, area));

    if (object && !(clickable && !isWithin(clickable, object) && topFirst(clickable, object) < 0)) {
      return interactives.some((it) => isWithin(it, object)) ? object : 'none';
    }
    if (zone?.solid && !(clickable && isPinned(clickable))) return 'none';
    event.clicked = !!clickable;
    if (!pipeline.pointersReachGame) return interactives.length ? 'screen' : 'none';
    if (!clickable) zone?.expect?.(event);
    return clickable || !zone || zone.hesitates ? 'all' : 'none';
  }

  private hasTouchListener(event: DeviceEvent): boolean {
    const { pipeline } = this.stage;
    return this.recognisers.at(event).length > 0 || pipeline.wouldTake(control('Touch.Press'));
  }

  private wheelTarget(event: DeviceEvent): PointerTarget | undefined {
    const { targets } = this.stage;
    return targets.around(targets.at(event)).find((target) => target.wheel);
  }
}
