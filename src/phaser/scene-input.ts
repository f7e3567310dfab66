import type { ActionMap } from '../core/actions/action-map';
import type { HandleOptions, InputHandle } from '../core/pipeline/handle';
import { SceneEvents } from '../core/pipeline/scene-events';
import { attempt } from '../util/callbacks';
import { enlist } from '../util/list';
import type { GameInput } from './game-input';
import type { Listener } from './hearing';
import { hasStopped } from './objects';

/** All that a scene has set up since it started. Ending it leaves nothing behind. */
export class SceneInput {
  /** The emitter behind `inputSystem.on`. */
  readonly events: SceneEvents;
  private ended: boolean;
  private readonly cleanUps = new Set<() => void>();
  private readonly members = new Map<string, unknown>();

  /** @internal */
  constructor(
    readonly input: GameInput,
    readonly scene: Phaser.Scene,
  ) {
    const pointers: Listener = { scene, player: 0, byPointer: true };
    this.ended = hasStopped(scene);
    this.events = new SceneEvents(
      input.features.events,
      input.dispatcher,
      () => !input.hearing.refusal(pointers),
    );
    this.onEnd(enlist(input.scenes.all, this.events));
    input.gamePointer.events.refresh();
  }

  /** Its scene has stopped. An `async create()` can go on after that, and must then have no effect. */
  get hasEnded(): boolean {
    return this.ended;
  }

  /** Runs a callback when the scene stops, or at once if it has stopped. */
  onEnd(cleanUp: () => void): void {
    if (this.ended) cleanUp();
    else this.cleanUps.add(cleanUp);
  }

  /** Makes an action map live until the scene stops, as `inputSystem.use` does. */
  use<M extends ActionMap>(map: M, options: HandleOptions<M> = {}): InputHandle<M> {
    const { input, scene, cleanUps } = this;
    input.features.checkPlayer(options.player);
    for (const action of Object.values(map.actions)) input.features.checkControls(action);
    const destroy = (): void => handle.destroy();
    const handle: InputHandle<M> = input.createHandle(map, { ...options, scene }, () => {
      cleanUps.delete(destroy);
      input.gameHandles.delete(handle as InputHandle);
    });
    input.gameHandles.add(handle as InputHandle);
    this.onEnd(destroy);
    return handle;
  }

  /** What a feature adds to this scene's `inputSystem`. @internal */
  member(name: string): unknown {
    let member = this.members.get(name);
    if (member === undefined) {
      const [create, service] = this.input.features.lookUp('members', name, `inputSystem.${name}`);
      this.members.set(name, (member = create(service, this)));
    }
    return member;
  }

  /** @internal */
  end(): void {
    const { input } = this;
    this.ended = true;
    input.dispatcher.batch(() => {
      input.stepper.refresh();
      for (const cleanUp of this.cleanUps) attempt(cleanUp);
    });
  }
}
