import { MOUSE_ID } from '../../core/devices/control-names';
import type { DeviceEvent } from '../../core/devices/device-queue';
import Runtime from '../../phaser/runtime';
import type { Pipeline } from '../../core/pipeline/pipeline';
import { enlist, remove } from '../../util/list';
import { newPoint, type Point } from '../../util/math';
import { isInSight, isRunning, type Camera } from '../../phaser/objects';
import { stageOf, type Stage, type Zone } from '../../phaser/stage';
import { Feed } from './feed';
import { Placement } from './placement';
import type { WidgetOptions } from './options';
import { TouchWidgets } from './touch-controls';

/** Per second: the share of the way back to rest that is left falls by `exp(-3)`. */
const FADE_RATE = 3;
const RESTING_OPACITY = 0.6;

/** What a joystick and a touch button have in common. */
export abstract class TouchWidget extends Runtime.GameObjects.Container {
  /** What prompts call it. */
  label = '';
  /** Its resting place, in game pixels. */
  readonly home: Readonly<Point> = newPoint();
  /** Half its width, in game pixels. */
  radius = 0;
  /** Draws it even while a menu covers the game or touch is not in use, as a layout editor needs. */
  previewing = false;
  /** @internal */
  readonly feed: Feed;
  /** @internal */
  readonly placement: Placement;
  /** @internal */
  protected readonly pipeline: Pipeline;
  /** @internal */
  protected readonly widgets: TouchWidgets;
  private readonly stage: Stage;
  /** Where it last put itself. */
  private readonly placed = newPoint();
  /** By the game, and not by `show: 'auto'`. */
  private hidden = false;

  /** @internal */
  constructor(
    scene: Phaser.Scene,
    private readonly shared: WidgetOptions,
  ) {
    super(scene);
    this.stage = stageOf(scene);
    this.pipeline = this.stage.pipeline;
    this.feed = new Feed(this.pipeline.processor);
    this.placement = new Placement(shared);
    this.widgets = this.stage.service(TouchWidgets);
    this.alpha = shared.inactiveOpacity ?? RESTING_OPACITY;
  }

  /** Whether a finger is on it. */
  abstract get down(): boolean;

  /** False while `show: 'auto'` hides it. Setting it to false also turns it off. @internal */
  // @ts-expect-error Phaser declares its accessor as a field.
  override get visible(): boolean {
    const wanted = this.shared.show === 'always' || this.pipeline.activity.device === 'touch';
    return !this.hidden && (wanted || this.previewing || this.down);
  }

  /** @internal */
  override set visible(visible: boolean) {
    if (this.hidden === !visible) return;
    this.hidden = !visible;
    this.pipeline.refresh();
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return (
      super.willRender(camera) &&
      this.visible &&
      (this.previewing || this.pipeline.pointersReachGame)
    );
  }

  /** Makes a position that the game has set its new home. @internal */
  noticeMove(): boolean {
    const { x, y, placed, placement, home } = this;
    if (x === placed.x && y === placed.y) return false;
    placement.moved = { x: x === placed.x ? home.x : x, y: y === placed.y ? home.y : y };
    return true;
  }

  /** @internal */
  isListening(): boolean {
    return (
      this.active &&
      !this.hidden &&
      isRunning(this.scene) &&
      isInSight(this) &&
      this.pipeline.pointersReachGame
    );
  }

  /** @internal */
  hears(press: DeviceEvent): boolean {
    return this.isListening() && (press.id !== MOUSE_ID || this.shared.show === 'always');
  }

  /** @internal */
  abstract layOut(): void;

  /** @internal */
  abstract tick(): void;

  /** The last step of construction, so that bad options leave nothing behind. @internal */
  protected install(zone: Zone): void {
    const { stage, widgets } = this;
    this.name = this.shared.name ?? (this.feed.names.join(' ') || this.type);
    const delist = enlist(stage.zones, zone);
    widgets.all.push(this);
    stage.overlay.pin(this);
    widgets.layOut();
    this.once('destroy', () => {
      delist();
      remove(widgets.all, this);
      this.visible = false;
    });
  }

  /** @internal */
  protected place(at: Point): void {
    this.x = this.placed.x = at.x;
    this.y = this.placed.y = at.y;
  }

  /** Snaps to the active opacity, or eases back to the resting one. @internal */
  protected fade(lit: boolean): void {
    const { activeOpacity = 1, inactiveOpacity = RESTING_OPACITY } = this.shared;
    const target = lit ? activeOpacity : inactiveOpacity;
    const gap = this.alpha - target;
    if (!gap) return;
    const { now, previous } = this.pipeline.clock;
    const left = Math.exp((-FADE_RATE * Math.max(0, now - previous)) / 1000);
    this.alpha = lit || Math.abs(gap) < 0.002 ? target : target + gap * left;
  }
}
