import type { ActionMap } from '../core/actions/action-map';
import type { InputDevice } from '../core/actions/combinations';
import type { Devices } from '../core/pipeline/devices';
import type { CoreEvents } from '../core/pipeline/events';
import type { HandleOptions, InputHandle } from '../core/pipeline/handle';
import type { SceneEvents } from '../core/pipeline/scene-events';
import type { TouchRecord } from '../core/pointers/touch';
import { BOOLEAN, FUNCTION, INDEX, NUMBER, checkOptions } from '../util/checks';
import type { Point } from '../util/math';
import { viewToWorld } from './camera';
import type { AnyFeature } from './feature';
import { BUILT_IN } from './features';
import { GameInput, gameInputOf, type CoreConfig } from './game-input';
import { Installer } from './installer';
import { hasStopped, type GameObject } from './objects';
import Runtime from './runtime';
import { SceneInput } from './scene-input';

const HANDLE_RULES = {
  player: INDEX,
  priority: NUMBER,
  consume: BOOLEAN,
  enabled: BOOLEAN,
  collect: FUNCTION,
};
const STATE_EVENTS = ['start', 'create', 'pause', 'resume', 'sleep', 'wake'];

const plugins = new WeakMap<Phaser.Scene, InputSystem>();

type Callback<Arguments> = (...args: Extract<Arguments, unknown[]>) => void;

/** `this.inputSystem`, without any feature. Whatever a scene sets up through it ends when that scene stops. */
export class InputSystem<Config extends object = CoreConfig, Events = CoreEvents>
  extends Runtime.Plugins.ScenePlugin
{
  /** In the order that they are set up. @internal */
  static features: readonly AnyFeature[] = [];

  #input!: GameInput;
  #current: SceneInput | undefined;
  #features: AnyFeature[] = [];

  static {
    for (const name of Object.keys(BUILT_IN.members)) this.#defineMember(this.prototype, name);
  }

  constructor(scene: Phaser.Scene, manager: Phaser.Plugins.PluginManager, pluginKey: string) {
    if ((scene as unknown) instanceof Runtime.Plugins.PluginManager)
      return new Installer(scene as never, new.target) as never;
    const configured = configuredClass(manager.game, pluginKey);
    if (configured && configured !== new.target) return new configured(scene, manager, pluginKey);
    // A scene that installs the plugin itself does so again each time that it restarts.
    const existing = plugins.get(scene);
    if (
      existing &&
      (existing instanceof new.target || Object.getPrototypeOf(new.target) === InputSystem)
    ) {
      return existing.#add(new.target.features);
    }
    super(scene, manager, pluginKey);
    plugins.set(scene, this);
    this.#add(new.target.features);
  }

  /** Phaser calls this. */
  override boot(): void {
    if (this.#input) return;
    const { events } = this.systems!;
    const input = (this.#input = GameInput.of(this.game));
    const follow = (): void => {
      input.stepper.prepare();
      input.refresh();
    };
    const stop = (): void => {
      const ending = this.#current;
      this.#current = undefined;
      // Even a scene that never used the plugin may have kept a menu aside.
      if (ending) ending.end();
      else input.stepper.refresh();
    };
    for (const event of STATE_EVENTS) events.on(event, follow);
    events.on('shutdown', stop).once('destroy', stop);
    this.#add([]);
  }

  /** The device in use. It follows deliberate input only, and the mouse counts as `keyboard`. */
  get device(): InputDevice {
    return this.#input.activity.device;
  }

  /** Every finger that is down, or lifted on this frame, and the mouse while a button is held. */
  get touches(): readonly TouchRecord[] {
    return this.#input.pointers.touches;
  }

  /** The mouse or the latest free finger, in game pixels from the view's top left. */
  get pointer(): Readonly<Point> {
    return this.#input.pointers.position;
  }

  /** Raw device input, for recording and replay. */
  get devices(): Devices {
    return this.#input.devices;
  }

  /** The handles made by `use` in all scenes. */
  get handles(): InputHandle[] {
    return [...this.#input.gameHandles];
  }

  /** Makes an action map live in this scene. */
  use<M extends ActionMap>(map: M, options: HandleOptions<M> = {}): InputHandle<M> {
    if (!map?.actions) throw new Error("use() takes an action map: actionMap('hero', { ... }).");
    return this.#scene.use(map, checkOptions(options, HANDLE_RULES));
  }

  /** Changes game-wide settings. */
  configure(config: Config): this {
    this.#input.features.configure(config);
    return this;
  }

  /** The pointer in a camera's world. @defaultValue the main camera */
  worldPointer(camera = this.scene!.cameras.main, out: Point = { x: 0, y: 0 }): Point {
    return viewToWorld(this.pointer, camera, out);
  }

  on<E extends keyof Events & string>(
    event: E,
    listener: Callback<Events[E]>,
    context?: unknown,
  ): this {
    this.#eventsFor(event).on(event as string, listener as never, context);
    return this;
  }

  once<E extends keyof Events & string>(
    event: E,
    listener: Callback<Events[E]>,
    context?: unknown,
  ): this {
    this.#eventsFor(event).once(event as string, listener as never, context);
    return this;
  }

  off<E extends keyof Events & string>(
    event: E,
    listener?: Callback<Events[E]>,
    context?: unknown,
  ): this {
    this.#current?.events.off(event as string, listener as never, context);
    return this;
  }

  get #scene(): SceneInput {
    if (this.#current?.hasEnded && !hasStopped(this.scene!)) this.#current = undefined;
    return (this.#current ??= new SceneInput(this.#input, this.scene!));
  }

  #eventsFor(event: string): SceneEvents {
    this.#input.features.checkBuiltIn('events', event, `The event "${event}"`);
    return this.#scene.events;
  }

  /** Adds features' names at once, and sets the features up as soon as the game has booted. */
  #add(features: readonly AnyFeature[]): this {
    this.#features.push(...features);
    registerFactories(this.pluginManager, features);
    for (const name of features.flatMap(({ members = {} }) => Object.keys(members))) {
      if (!(name in this)) InputSystem.#defineMember(this, name);
    }
    this.#input?.install(...this.#features.splice(0));
    return this;
  }

  static #defineMember(target: object, name: string): void {
    Object.defineProperty(target, name, {
      configurable: true,
      get(this: InputSystem) {
        return this.#scene.member(name);
      },
    });
  }
}

/**
 * The class that a game's config gives for a mapping. Phaser keeps the first class that any game on
 * the page gave for a key, which may have other features.
 */
function configuredClass(game: Phaser.Game, mapping: string): typeof InputSystem | undefined {
  const entries = game.config.installScenePlugins as Phaser.Types.Core.PluginObjectItem[];
  return entries.find(
    (it) => (it.mapping ?? it.key) === mapping && it.plugin?.prototype instanceof InputSystem,
  )?.plugin;
}

/** Phaser shares factories among all games on the page, so each call looks up its own game's feature. */
function registerFactories(
  manager: Phaser.Plugins.PluginManager,
  features: readonly AnyFeature[],
): void {
  for (const table of [BUILT_IN.factories, ...features.map(({ factories = {} }) => factories)]) {
    for (const name of Object.keys(table)) {
      if (!(name in Runtime.GameObjects.GameObjectFactory.prototype))
        manager.registerGameObject(name, factoryFor(name));
    }
  }
}

const factoryFor = (name: string) =>
  function (this: { scene: Phaser.Scene }, ...rest: never[]): GameObject {
    const { scene } = this;
    const [Class] = gameInputOf(scene).features.lookUp('factories', name, `this.add.${name}()`);
    return scene.sys.add.existing(new Class(scene, ...rest));
  };

/** A scene's plugin, whatever it is mapped as, if it has one. */
export const findPlugin = (scene: Phaser.Scene): InputSystem | undefined => plugins.get(scene);
