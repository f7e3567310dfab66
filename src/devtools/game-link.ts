import {
  InputSystemPlugin,
  inputSystemOf,
  type DeviceQueue,
  type RouteReport,
} from 'phaser-input-system';
import Runtime from '../phaser/runtime';

type Watcher = (queue: DeviceQueue) => void;

const links = new WeakMap<Phaser.Game, GameLink>();

const hasPlugin = ({ sys }: Phaser.Scene): boolean =>
  Object.values(sys).some((it) => it instanceof InputSystemPlugin);

/** The devtools' one connection to a game's input. It outlives any scene. */
export class GameLink {
  /** Some scene's plugin, for what all scenes share. */
  input!: InputSystemPlugin;
  /** They see each step's input as the devices gave it. */
  readonly onLive = new Set<Watcher>();
  /** The one watcher that may change it. */
  rewrite: Watcher | undefined;
  /** They see it as the game will. */
  readonly onFinal = new Set<Watcher>();
  readonly onRoute = new Set<(report: RouteReport) => void>();
  readonly onRebind = new Set<() => void>();
  /** What is being done to the input, for the inspector to show. */
  status: (() => string) | undefined;
  private homeless = false;

  static of(scene: Phaser.Scene): GameLink {
    if (!(scene instanceof Runtime.Scene) || !scene.sys.game)
      throw new Error('The first argument must be a scene of a running game, such as `this`.');
    const { game } = scene.sys;
    if (!links.has(game)) links.set(game, new GameLink(game, scene));
    return links.get(game)!;
  }

  private constructor(
    readonly game: Phaser.Game,
    scene: Phaser.Scene,
  ) {
    this.moveTo(scene);
    const show = (watchers: Set<Watcher>, queue: DeviceQueue): void => {
      if (watchers.size) for (const watcher of watchers) watcher(queue);
    };
    this.input.devices.tap((queue) => {
      const home = this.homeless && game.scene.scenes.find(hasPlugin);
      if (home) this.moveTo(home);
      show(this.onLive, queue);
      this.rewrite?.(queue);
      show(this.onFinal, queue);
    });
  }

  private moveTo(scene: Phaser.Scene): void {
    this.input = inputSystemOf(scene);
    this.homeless = false;
    // A scene drops its listeners each time it stops.
    const listen = (): void => {
      this.input.on('route', (report) => this.onRoute.forEach((listener) => listener(report)));
      this.input.on('bindingschange', () => this.onRebind.forEach((listener) => listener()));
    };
    listen();
    scene.sys.events.on('shutdown', listen).once('destroy', () => (this.homeless = true));
  }
}
