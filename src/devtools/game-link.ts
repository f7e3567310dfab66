import { inputSystemOf, type DeviceQueue, type InputSystemPlugin } from 'phaser-input-system';
import { gameInputOf, viewFeature, type GameInput } from 'phaser-input-system/feature';
import { SceneEvents } from '../core/pipeline/scene-events';
import Runtime from '../phaser/runtime';

type Watcher = (queue: DeviceQueue) => void;

const links = new WeakMap<Phaser.Game, GameLink>();

/** The devtools' one connection to a game's input. It outlives any scene. */
export class GameLink {
  /** Has the events that go to every scene, such as `route`. */
  readonly events: SceneEvents;
  /** They see the input as the devices gave it. */
  readonly onLive = new Set<Watcher>();
  /** The one watcher that may change the input. */
  rewrite: Watcher | undefined;
  /** They see the input as the game will. */
  readonly onFinal = new Set<Watcher>();
  /** What is being done to the input, for the inspector to show. */
  status: (() => string) | undefined;
  /** Each of these is missing in a game without its feature. */
  ui: InputSystemPlugin['ui'] | undefined;
  bindings: InputSystemPlugin['bindings'] | undefined;
  players: InputSystemPlugin['players'] | undefined;

  static of(scene: Phaser.Scene): GameLink {
    if (!(scene instanceof Runtime.Scene) || !scene.sys.game)
      throw new Error('The first argument must be a scene of a running game, such as `this`.');
    const { game } = scene.sys;
    const plugin = inputSystemOf(scene);
    if (!links.has(game)) links.set(game, new GameLink(game, gameInputOf(scene)));
    return links.get(game)!.readMembers(plugin);
  }

  private constructor(
    readonly game: Phaser.Game,
    readonly input: GameInput,
  ) {
    input.install(viewFeature);
    this.events = new SceneEvents(input.features.events, input.dispatcher, () => false);
    input.scenes.all.push(this.events);
    const show = (watchers: Set<Watcher>, queue: DeviceQueue): void => {
      if (watchers.size) for (const watcher of watchers) watcher(queue);
    };
    input.devices.tap((queue) => {
      show(this.onLive, queue);
      this.rewrite?.(queue);
      show(this.onFinal, queue);
    });
  }

  /** The devtools use only what all scenes share, so any scene's members will do, even once it is gone. */
  private readMembers(plugin: InputSystemPlugin): this {
    const { features } = this.input;
    if (features.has('menusFeature')) this.ui ??= plugin.ui;
    if (features.has('rebindingFeature')) this.bindings ??= plugin.bindings;
    if (features.has('playersFeature')) this.players ??= plugin.players;
    return this;
  }
}
