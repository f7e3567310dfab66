import type { DeviceEvent } from '../core/devices/device-queue';
import { Pipeline } from '../core/pipeline/pipeline';
import type { Contender } from '../core/pointers/pointers';
import type { Rect, Viewport } from '../util/math';
import { isRunning, isShown, type GameObject } from './objects';
import { Overlay } from './screen-space';
import { Targets, type PointerTarget } from './targets';
import { measureViewport } from './viewport';

/** A part of the view that an on-screen stick or button listens to. */
export interface Zone extends Contender {
  /** An interactive object that covers all this is a background. Without it, the whole view. */
  readonly area?: Rect;
  /** Drawn over the game, so it beats the game's clickable objects. */
  readonly solid: boolean;
  /** Lets the game see the touch until it has made up its mind. */
  readonly hesitates: boolean;
  /** How far off a press is. The nearest zone gets it, and `Infinity` declines. */
  distanceTo(press: DeviceEvent): number;
  /** The next step will give it this press. */
  expect?(press: DeviceEvent): void;
}

const stages = new WeakMap<Phaser.Game, Stage>();

/** What the GameObjects of one game share: its pipeline, its screen space and its hit targets. */
export class Stage {
  readonly pipeline = new Pipeline();
  readonly overlay: Overlay;
  readonly targets = new Targets();
  readonly zones: Zone[] = [];
  /** Whether the screen that an object is in can be reached, or `undefined` if it is in none. */
  screenReaches: ((object: GameObject, byOwner?: boolean) => boolean | undefined) | undefined;
  /** Stands in for the real viewport, during a replay. */
  simulated: Viewport | undefined;
  private readonly services = new Map<unknown, unknown>();
  private measured: Viewport | undefined;

  constructor(readonly game: Phaser.Game) {
    stages.set(game, this);
    this.overlay = new Overlay(game);
    game.scale.on('resize', () => (this.measured = undefined));
  }

  /** A new object after each resize. */
  get viewport(): Viewport {
    return this.simulated ?? (this.measured ??= measureViewport(this.game));
  }

  /** This game's one instance of a class, made when first needed. */
  service<T>(Service: new (stage: Stage) => T): T {
    if (!this.services.has(Service)) this.services.set(Service, new Service(this));
    return this.services.get(Service) as T;
  }

  /** Whether no menu is in a pointer's way to an object. */
  reaches(object: GameObject): boolean {
    return this.screenReaches?.(object) ?? this.pipeline.pointersReachGame;
  }

  /**
   * The same, and it can be seen. A screen keeps its contents working while its scene is paused.
   * `byOwner` asks for the screen's own player, and not for pointers.
   */
  isOperable(object: GameObject, byOwner = false): boolean {
    return (
      isShown(object) &&
      (this.screenReaches?.(object, byOwner) ??
        (this.pipeline.pointersReachGame && isRunning(object.scene)))
    );
  }

  /** Adds a target that is live only while its object is operable. */
  claim(object: GameObject, target: PointerTarget): () => void {
    const { isLive } = target;
    target.isLive = (): boolean => this.isOperable(object) && isLive?.call(target) !== false;
    const delist = this.targets.add(object, target);
    return () => {
      const { pointers } = this.pipeline;
      delist();
      target.isLive = isLive;
      for (const touch of pointers.touches) pointers.withdraw(touch, target);
    };
  }
}

export function stageOf(scene: Phaser.Scene): Stage {
  const stage = stages.get(scene?.sys.game);
  if (stage) return stage;
  throw new Error(
    "Install the plugin first: this.plugins.install('InputSystem', InputSystemPlugin, true, 'inputSystem').",
  );
}
