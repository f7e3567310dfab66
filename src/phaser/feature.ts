import type { Rule } from '../util/checks';
import type { GameInput } from './game-input';
import type { GameObject } from './objects';
import type { SceneInput } from './scene-input';

/** Stands for a feature without bundling its code. `Service` is what its `setup` returns. */
export interface FeatureId<Service = unknown> {
  /** The name that it is exported under, such as `tiltFeature`. Errors tell users to add this. */
  readonly name: string;
  /** Never set. It only carries the type. */
  readonly service?: Service;
}

/** A GameObject class whose constructor takes the scene first. */
export type Factory = new (scene: Phaser.Scene, ...rest: never[]) => GameObject;

/** Something to pass to `createInputSystem`. See "Writing a feature" in the manual. */
export interface Feature<Service = unknown> extends FeatureId<Service> {
  /** Features that are installed with it, and set up first. */
  readonly needs?: readonly AnyFeature[];
  /** Features that it uses only if the game has them. They are then set up first. */
  readonly worksWith?: readonly FeatureId[];
  /** Runs once for each game. */
  setup(input: GameInput): Service;
  /** Members of `this.inputSystem`. Each is made when a scene first reads it, and again after a restart. */
  readonly members?: Record<string, (service: Service, scene: SceneInput) => unknown>;
  /** Methods of `this.add`. */
  readonly factories?: Record<string, Factory>;
  /** Options of `configure`. No option is applied unless all pass their rules. */
  readonly options?: Record<string, { rule: Rule; apply(service: Service, value: never): void }>;
  /** Events for `inputSystem.on`, which it posts with `input.scenes.announce`. */
  readonly events?: readonly string[];
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each feature has a service of its own type
export type AnyFeature = Feature<any>;
