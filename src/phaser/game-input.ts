import type { Modifier } from '../core/devices/control-names';
import { control } from '../core/devices/controls';
import type { DeviceHost } from '../core/devices/device-host';
import type { DeviceEvent, DeviceQueue } from '../core/devices/device-queue';
import { Devices } from '../core/pipeline/devices';
import type { Pipeline } from '../core/pipeline/pipeline';
import { Screens } from '../features/menus/menus';
import { checkOptions } from '../util/checks';
import { PointerRouter } from './pointer-router';
import { Stage } from './stage';
import { pageToView, pixelSizeOf } from './viewport';
import { CONFIG_RULES, type InputSystemConfig } from './config';

const SYSTEM_BACK = control('System.Back');
const hubs = new WeakMap<Phaser.Game, Hub>();

/** What all the plugin instances of one game share. It samples once a step, before any scene. */
export class Hub implements DeviceHost {
  readonly stage: Stage;
  readonly pipeline: Pipeline;
  readonly queue: DeviceQueue;
  readonly canvas: HTMLCanvasElement;
  readonly signal: AbortSignal;
  readonly devices: Devices;
  readonly pointerRouter: PointerRouter;
  readonly screens: Screens;
  private browserBack = false;
  /** Back has a taker, as of the last change to who is listening. */
  private backWanted = false;
  private historyWanted = false;
  private revision = -1;

  static of(game: Phaser.Game): Hub {
    let hub = hubs.get(game);
    if (!hub) hubs.set(game, (hub = new Hub(game)));
    return hub;
  }

  private constructor(private readonly game: Phaser.Game) {
    const lifetime = new AbortController();
    this.stage = new Stage(game);
    const pipeline = (this.pipeline = this.stage.pipeline);
    this.queue = pipeline.queue;
    this.canvas = game.canvas;
    this.signal = lifetime.signal;
    this.pointerRouter = new PointerRouter(this.stage);
    this.screens = this.stage.service(Screens);
    const { keyboard, mouse, touch } = game.input;
    this.devices = new Devices(this, {
      keyboard: keyboard?.target ?? window,
      mouse: mouse?.target ?? game.canvas,
      touch: touch?.target ?? game.canvas,
    });
    pipeline.players.hardware = this.devices.pads;
    pipeline.prompts.legends = this.devices.legends;
    pipeline.clock.now = game.loop.now;
    this.queue.pixelSize = pixelSizeOf(game.scale);
    if (game.device.input.touch) pipeline.activity.device = 'touch';

    game.events
      .on('prestep', this.step, this)
      .on('poststep', () => (pipeline.clock.betweenSteps = true))
      .on('pause', this.followPause, this)
      .on('resume', this.followPause, this);
    game.events.once('destroy', () => {
      pipeline.capture.cancel();
      lifetime.abort();
    });
  }

  configure(config: InputSystemConfig): void {
    const { storageKey, browserBack, focusRing, announce } = checkOptions(config, CONFIG_RULES);
    const { rings, announcer } = this.screens;
    this.browserBack = browserBack ?? this.browserBack;
    rings.style = focusRing ?? rings.style;
    announcer.enabled = announce ?? announcer.enabled;
    if (storageKey) this.pipeline.bindings.useStorage(storageKey);
  }

  /** Passes on a Back from the app's shell, and says whether anything will take it. */
  systemBack(): boolean {
    return this.devices.back.report('call', this.pipeline.wouldTake(SYSTEM_BACK));
  }

  toView(point: DeviceEvent): void {
    // Phaser's idea of where the canvas is can be half a second old.
    if (point.type === 'down') this.game.scale.updateBounds();
    pageToView(this.game.scale, point);
  }

  legendsChanged(): void {
    this.pipeline.audiences.announce('bindingschange');
  }

  wouldTake(name: string, modifiers: Modifier[]): boolean {
    return this.pipeline.wouldTake(control(name), modifiers);
  }

  inspect(event: DeviceEvent, touchIdentifier?: number): boolean {
    this.screens.router.prepare();
    return this.pointerRouter.inspect(event, touchIdentifier);
  }

  private step(time: number): void {
    const { queue, pipeline } = this;
    // `game.pause()` can be undone by setting the flag, with no event.
    if (pipeline.halted) this.followPause();
    queue.time = time;
    queue.pixelSize = pixelSizeOf(this.game.scale);
    this.devices.sample();
    pipeline.step();
    this.pointerRouter.gate.review();
    this.screens.announcer.speak();
    this.armBack();
  }

  private armBack(): void {
    const { pipeline } = this;
    if (this.revision !== pipeline.processor.revision) {
      this.revision = pipeline.processor.revision;
      this.backWanted = pipeline.wouldTake(SYSTEM_BACK);
      // Only for screens: with Back as the pause button too, the page could never be left.
      this.historyWanted = pipeline.capture.active || this.screens.router.wantsSystemBack();
    }
    this.devices.back.update(this.backWanted, this.browserBack && this.historyWanted);
  }

  /** A paused game takes no steps, so nothing may be left held, nor be heard late. */
  private followPause(): void {
    const { pipeline, game } = this;
    if (pipeline.halted === game.isPaused) return;
    // Whatever is in the queue on resuming counts as begun earlier, so the pads must be in it too.
    if (pipeline.halted) this.devices.pads.poll();
    pipeline.halted = game.isPaused;
    pipeline.pointersSince = pipeline.clock.horizon;
    pipeline.refresh();
    this.armBack();
  }
}
