import type { ActionMap } from '../core/actions/action-map';
import type { InputDevice } from '../core/actions/combinations';
import { Bindings } from '../features/rebinding/bindings';
import type { Devices } from '../core/pipeline/devices';
import { Drags } from '../features/drag/drags';
import type { DragOperation } from '../features/drag/operation';
import type { Gestures } from '../features/gestures/gestures';
import type { TouchWidget } from '../features/touch-controls/touch-widget';
import { TouchWidgets } from '../features/touch-controls/touch-controls';
import Runtime from './runtime';
import type { InputEvents } from '../core/pipeline/events';
import type { HandleOptions, InputHandle } from '../core/pipeline/handle';
import type { Players } from '../features/players/players';
import type { PromptInfo, PromptOptions, PromptTarget } from '../features/prompts/prompts';
import type { TouchRecord } from '../core/pointers/touch';
import type { Scope } from '../features/scopes/scope';
import type { UI } from '../features/menus/ui';
import { BOOLEAN, FUNCTION, INDEX, NUMBER, checkOptions } from '../util/checks';
import type { Point } from '../util/math';
import { hasStopped } from './objects';
import { View } from './view';
import type { InputSystemConfig } from './config';
import { known } from './event-names';
import { registerFactories } from './factories';
import { Hub } from './game-input';
import { Installer } from './installer';
import { SceneRun, type GestureArea } from './scene-input';

const HANDLE_RULES = {
  player: INDEX,
  priority: NUMBER,
  consume: BOOLEAN,
  enabled: BOOLEAN,
  collect: FUNCTION,
};
const STATE_EVENTS = ['start', 'create', 'pause', 'resume', 'sleep', 'wake'];
const plugins = new WeakMap<Phaser.Scene, InputSystemPlugin>();

type Listener<E extends keyof InputEvents> = (...args: InputEvents[E]) => void;

/** `this.inputSystem`. Whatever a scene sets up through it ends when that scene stops. */
export class InputSystemPlugin extends Runtime.Plugins.ScenePlugin {
  private hub!: Hub;
  private current: SceneRun | undefined;
  private ownBindings: Bindings | undefined;

  constructor(scene: Phaser.Scene, pluginManager: Phaser.Plugins.PluginManager, pluginKey: string) {
    if ((scene as unknown) instanceof Runtime.Plugins.PluginManager) {
      return new Installer(scene as never, new.target) as never;
    }
    // A scene that installs the plugin itself does so again each time that it restarts.
    if (plugins.get(scene) instanceof new.target) return plugins.get(scene)!;
    super(scene, pluginManager, pluginKey);
    plugins.set(scene, this);
    registerFactories(pluginManager);
  }

  /** @internal */
  override boot(): void {
    if (this.hub) return;
    const { events } = this.systems!;
    const hub = (this.hub = Hub.of(this.game));
    const follow = (): void => {
      hub.screens.router.prepare();
      hub.pipeline.refresh();
    };
    const stop = (): void => {
      const run = this.current;
      hub.pipeline.capture.cancelFor(this);
      run?.end();
      // A cancel listener may have stopped and started the scene again.
      if (this.current === run) this.current = undefined;
    };
    for (const event of STATE_EVENTS) events.on(event, follow);
    events.on('shutdown', stop).once('destroy', stop);
  }

  /** The device in use. It follows deliberate input only, and the mouse counts as `keyboard`. */
  get device(): InputDevice {
    return this.hub.pipeline.activity.device;
  }

  /** Every finger that is down, or lifted on this frame, and the mouse while a button is held. */
  get touches(): readonly TouchRecord[] {
    return this.hub.pipeline.pointers.touches;
  }

  /** The mouse or the latest free finger, in game pixels from the view's top left. */
  get pointer(): Readonly<Point> {
    return this.hub.pipeline.intake.pointer;
  }

  get gestures(): Gestures<GestureArea> {
    return this.run.gestures;
  }

  get ui(): UI {
    return this.run.ui;
  }

  /** The whole game's bindings. A capture that is started here ends with this scene. */
  get bindings(): Bindings {
    const { bindings, capture } = this.hub.pipeline;
    return (this.ownBindings ??= new Bindings(bindings, (listener) =>
      capture.start(listener, hasStopped(this.scene!) ? undefined : this),
    ));
  }

  get players(): Players {
    return this.hub.pipeline.players;
  }

  /** Screen space, hit testing and pointer ownership, for making widgets. */
  get view(): View {
    return this.hub.stage.service(View);
  }

  /** Raw device input, for recording and replay. */
  get devices(): Devices {
    return this.hub.devices;
  }

  /** The drags under way, in all scenes. */
  get drags(): readonly DragOperation[] {
    return this.hub.stage.service(Drags).active;
  }

  /** The sticks and touch buttons of all scenes. */
  get touchControls(): readonly TouchWidget[] {
    return this.hub.stage.service(TouchWidgets).all;
  }

  /** The handles made by `use` in all scenes. */
  get handles(): InputHandle[] {
    return [...this.hub.pipeline.handles].filter((handle) => handle.onDestroy);
  }

  /** Makes an action map live in this scene. */
  use<M extends ActionMap>(map: M, options: HandleOptions<M> = {}): InputHandle<M> {
    if (!map?.actions) throw new Error("use() takes an action map: actionMap('hero', { ... }).");
    return this.run.use(map, checkOptions(options, HANDLE_RULES));
  }

  /** Bindings and tasks that end with `owner`, or without one, with the scene. */
  scope(owner: object = this.scene!): Scope {
    return this.run.scopes.of(owner);
  }

  /** Changes game-wide settings. */
  configure(config: InputSystemConfig): this {
    this.hub.configure(config);
    return this;
  }

  /** What to press for an action or a binding, in words: `Space`, `Cross`, `Ctrl+S`. */
  label(target: PromptTarget, options?: PromptOptions): string {
    return this.prompt(target, options).label;
  }

  /** The same in parts, for drawing. */
  prompt(target: PromptTarget, options?: PromptOptions): PromptInfo {
    return this.hub.pipeline.prompts.describe(target, options);
  }

  /** The pointer in a camera's world. @defaultValue the main camera */
  worldPointer(camera = this.scene!.cameras.main, out: Point = { x: 0, y: 0 }): Point {
    return this.view.toWorld(this.pointer, camera, out);
  }

  /**
   * Passes on a Back from an app shell such as Capacitor. If it returns false, nothing wants it,
   * and the app should exit.
   */
  systemBack(): boolean {
    return this.hub.systemBack();
  }

  on<E extends keyof InputEvents>(event: E, listener: Listener<E>, context?: unknown): this {
    this.run.audience.on(known(event), listener as never, context);
    return this;
  }

  once<E extends keyof InputEvents>(event: E, listener: Listener<E>, context?: unknown): this {
    this.run.audience.once(known(event), listener as never, context);
    return this;
  }

  off<E extends keyof InputEvents>(event: E, listener?: Listener<E>, context?: unknown): this {
    this.current?.audience.off(event, listener as never, context);
    return this;
  }

  private get run(): SceneRun {
    return (this.current ??= new SceneRun(this.hub, this.scene!));
  }
}

/** A scene's plugin, whatever it is mapped as. Throws if the scene has none. */
export function inputSystemOf(scene: Phaser.Scene): InputSystemPlugin {
  const plugin = plugins.get(scene);
  if (plugin) return plugin;
  throw new Error(
    `The scene "${scene.sys.settings.key}" does not have InputSystemPlugin installed.`,
  );
}
