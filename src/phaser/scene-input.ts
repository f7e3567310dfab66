import type { ActionMap } from '../core/actions/action-map';
import type { HandleOptions, InputHandle } from '../core/pipeline/handle';
import { SceneEvents } from '../core/pipeline/scene-events';
import { attempt } from '../util/callbacks';
import { enlist } from '../util/list';
import type { GameInput } from './game-input';
import type { Listener } from './hearing';

/** All that a scene has set up since it started. Ending it leaves nothing behind. */
export class SceneInput {
  /** The emitter behind `inputSystem.on`. */
  readonly events: SceneEvents;
  private readonly cleanUps = new Set<() => void>();
  private readonly members = new Map<string, unknown>();

  /** @internal */
  constructor(
    readonly input: GameInput,
    readonly scene: Phaser.Scene,
  ) {
    const pointers: Listener = { scene, player: 0 };
    this.events = new SceneEvents(
      input.features.events,
      input.dispatcher,
      () => !input.hearing.refusal(pointers),
    );
    this.onEnd(enlist(input.scenes.all, this.events));
  }

  /** Runs a callback when the scene stops. */
  onEnd(cleanUp: () => void): void {
    this.cleanUps.add(cleanUp);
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
    cleanUps.add(destroy);
    input.gameHandles.add(handle as InputHandle);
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
    input.dispatcher.batch(() => {
      input.refresh();
      for (const cleanUp of this.cleanUps) attempt(cleanUp);
    });
  }
}
