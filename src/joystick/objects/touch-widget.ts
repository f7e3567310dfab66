import type { ActionDefinition } from '../../actions/definition';
import type { TouchLayout } from '../../actions/rebinding/touch-layout';
import { MOUSE_ID, type DeviceEvent } from '../../devices/device-queue';
import Runtime from '../../phaser';
import type { Pipeline, Ticker } from '../../pipeline/pipeline';
import { ANY, NUMBER, POSITIVE, oneOf, shape, type Rule } from '../../util/errors';
import { enlist, remove } from '../../util/list';
import type { Point, Viewport } from '../../util/math';
import { isRunning, type Camera } from '../../view/objects';
import { stageOf, type Stage, type Zone } from '../../view/stage';
import { Feed } from '../feed';
import { pixelScaleOf, resolve, type WidgetOptions } from '../placement';

/** Per second: the share of the way back to rest that is left falls by `exp(-3)`. */
const FADE_RATE = 3;

export const WIDGET_RULES: Record<keyof WidgetOptions | 'feeds', Rule> = {
  x: NUMBER,
  y: NUMBER,
  reference: shape({ width: POSITIVE, height: POSITIVE }),
  show: oneOf('auto', 'always'),
  name: ANY,
  label: ANY,
  inactiveOpacity: NUMBER,
  activeOpacity: NUMBER,
  feeds: ANY,
};

/** A game's on-screen controls, kept laid out and up to date. */
export class TouchWidgets implements Ticker {
  readonly all: TouchWidget[] = [];
  private viewport: Viewport | undefined;
  private revision = -1;

  constructor(private readonly stage: Stage) {
    const { pipeline } = stage;
    pipeline.tickers.push(this);
    pipeline.prompts.onScreen = (action): string | undefined =>
      this.all.find((it) => it.works(action))?.label;
  }

  /** Default positions depend on which others there are. */
  layOut(): void {
    this.viewport = this.stage.viewport;
    this.revision = this.stage.pipeline.bindings.revision;
    for (const widget of this.all) if (widget.type === 'Joystick') widget.layOut();
    for (const widget of this.all) if (widget.type !== 'Joystick') widget.layOut();
  }

  tick(): void {
    const { all, stage } = this;
    if (!all.length) return;
    if (this.viewport !== stage.viewport || this.revision !== stage.pipeline.bindings.revision)
      this.layOut();
    for (let i = 0; i < all.length; i++) all[i].tick();
  }
}

/** What a joystick and a touch button have in common. */
export abstract class TouchWidget extends Runtime.GameObjects.Container {
  /** What prompts call it. */
  label = '';
  /** Its resting place, in game pixels. */
  readonly home: Point = { x: 0, y: 0 };
  /** Half its width, in game pixels. */
  radius = 0;
  /** Draws it even while a menu covers the game or touch is not in use, as a layout editor needs. */
  previewing = false;
  /** @internal */
  protected readonly stage: Stage;
  /** @internal */
  protected readonly pipeline: Pipeline;
  /** @internal */
  protected readonly feed: Feed;
  /** @internal */
  protected readonly widgets: TouchWidgets;
  /** Hidden by `show: 'auto'`, and not by the game. */
  private dormant = false;

  /** @internal */
  constructor(
    scene: Phaser.Scene,
    private readonly placement: WidgetOptions,
  ) {
    super(scene);
    this.stage = stageOf(scene);
    this.pipeline = this.stage.pipeline;
    this.feed = new Feed(this.pipeline.processor);
    this.widgets = this.stage.service(TouchWidgets);
    this.alpha = placement.inactiveOpacity ?? 0.6;
  }

  /** Hiding it also turns it off, whatever `show` is. */
  override setVisible(visible: boolean): this {
    this.dormant = false;
    super.setVisible(visible);
    this.followDevice();
    this.pipeline.refresh();
    return this;
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return super.willRender(camera) && (this.previewing || this.pipeline.pointersReachGame);
  }

  /** @internal */
  works(action: ActionDefinition): boolean {
    return this.feed.works(action);
  }

  /** @internal */
  abstract layOut(): void;

  /** @internal */
  abstract tick(): void;

  /** The last step of construction, so that bad options leave nothing behind. @internal */
  protected install(zone: Zone): void {
    const { stage, widgets } = this;
    this.name = this.placement.name ?? (this.feed.names.join(' ') || this.type);
    const delist = enlist(stage.zones, zone);
    widgets.all.push(this);
    stage.overlay.pin(this);
    widgets.layOut();
    this.followDevice();
    this.once('destroy', () => {
      delist();
      remove(widgets.all, this);
      this.active = false;
      this.pipeline.refresh();
    });
  }

  /** @internal */
  protected isListening(): boolean {
    return (
      this.active &&
      (this.visible || this.dormant) &&
      isRunning(this.scene) &&
      this.pipeline.pointersReachGame
    );
  }

  /** @internal */
  protected hears(press: DeviceEvent): boolean {
    return this.isListening() && (press.id !== MOUSE_ID || this.placement.show === 'always');
  }

  /** The player's layout, which comes before the game's options. @internal */
  protected get saved(): TouchLayout {
    return this.pipeline.bindings.getLayout(this.name) ?? {};
  }

  /** A size or a position in game pixels. Sizes are fractions of the view's shorter side. @internal */
  protected measure(value: number | undefined, along?: 'width' | 'height'): number | undefined {
    const view = this.stage.viewport;
    const extent = along ? view[along] : Math.min(view.width, view.height);
    return value && resolve(value, extent, pixelScaleOf(view, this.placement.reference));
  }

  /** @internal */
  protected placeHome(fallback: Point): void {
    const { saved, placement, home } = this;
    home.x = this.measure(saved.x ?? placement.x, 'width') ?? fallback.x;
    home.y = this.measure(saved.y ?? placement.y, 'height') ?? fallback.y;
  }

  /** Snaps to the active opacity, or eases back to the resting one. @internal */
  protected fade(lit: boolean): void {
    const { activeOpacity = 1, inactiveOpacity = 0.6 } = this.placement;
    const target = lit ? activeOpacity : inactiveOpacity;
    const gap = this.alpha - target;
    this.followDevice();
    if (!gap) return;
    const { now, previous } = this.pipeline.clock;
    const left =
      lit || Math.abs(gap) < 0.002
        ? 0
        : gap * Math.exp((-FADE_RATE * Math.max(0, now - previous)) / 1000);
    this.alpha = target + left;
  }

  /** Whether a finger is on it. @internal */
  protected abstract get held(): boolean;

  private followDevice(): void {
    const wanted =
      this.placement.show === 'always' ||
      this.previewing ||
      this.pipeline.activity.device === 'touch' ||
      this.held;
    if (wanted ? !this.dormant : !this.visible) return;
    this.dormant = !wanted;
    this.visible = wanted;
  }
}
