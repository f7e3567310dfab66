import type { ActionMap } from '../core/actions/action-map';
import { Gestures } from '../features/gestures/gestures';
import { InputHandle, type HandleOptions } from '../core/pipeline/handle';
import { Audience } from '../core/pipeline/scene-events';
import { Scopes } from '../features/scopes/scopes';
import { UI } from '../features/menus/ui';
import { enlist } from '../util/list';
import { contains, type Rect } from '../util/math';
import { locator } from './locator';
import { isRunning, type GameObject } from './objects';
import type { Hub } from './game-input';

/** A GameObject, or a rectangle of the view in game pixels. */
export type GestureArea = GameObject | Rect;

/** All that a scene has set up since it started. Ending it leaves nothing behind. */
export class SceneRun {
  readonly audience: Audience;
  private readonly cleanUps = new Set<() => void>();
  private ownUI: UI | undefined;
  private ownGestures: Gestures<GestureArea> | undefined;
  private ownScopes: Scopes | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly scene: Phaser.Scene,
  ) {
    const { pipeline } = hub;
    this.audience = new Audience(pipeline.dispatcher, () => !pipeline.refusal(isRunning(scene), 0));
    this.cleanUps.add(enlist(pipeline.audiences.all, this.audience));
  }

  get ui(): UI {
    return (this.ownUI ??= new UI(this.hub.screens, (cleanUp) => this.cleanUps.add(cleanUp)));
  }

  get gestures(): Gestures<GestureArea> {
    const { pipeline, pointerRouter } = this.hub;
    return (this.ownGestures ??= new Gestures<GestureArea>({
      pipeline,
      audience: this.audience,
      add: (client) => this.cleanUps.add(pointerRouter.recognisers.add(client)),
      isInside: (area, point) =>
        'type' in area && 'scene' in area
          ? !!area.scene && locator.at(point).hits(area)
          : contains(area, point.x, point.y),
    }));
  }

  get scopes(): Scopes {
    if (!this.ownScopes) {
      const scopes = (this.ownScopes = new Scopes(this.scene, this.audience, (action, player) =>
        this.use({ name: 'scope', actions: { action } }, { player }),
      ));
      this.cleanUps.add(() => scopes.end());
    }
    return this.ownScopes;
  }

  use<M extends ActionMap>(map: M, options: HandleOptions<M>): InputHandle<M> {
    const { pipeline } = this.hub;
    const { scene, cleanUps } = this;
    const handle = new InputHandle(pipeline, map, options, (signal) =>
      pipeline.refusal(isRunning(scene), signal ? signal.source.player : options.player),
    );
    const destroy = (): void => handle.destroy();
    cleanUps.add(destroy);
    handle.onDestroy = (): void => void cleanUps.delete(destroy);
    return handle;
  }

  end(): void {
    const { pipeline } = this.hub;
    pipeline.dispatcher.batch(() => {
      pipeline.refresh();
      for (const cleanUp of this.cleanUps) cleanUp();
    });
  }
}
