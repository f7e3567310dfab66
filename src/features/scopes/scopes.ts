import type { ActionDefinition } from '../../core/actions/definition';
import Runtime from '../../phaser/runtime';
import type { Audience } from '../../core/pipeline/scene-events';
import type { InputHandle } from '../../core/pipeline/handle';
import { demand } from '../../util/checks';
import { stageOf } from '../../phaser/stage';
import type { ScopeHost } from './input-scope';
import { Scheduler } from './scheduler';
import { Scope } from './scope';

type MaybeEmitter = Partial<Pick<Phaser.Events.EventEmitter, 'once' | 'off'>>;

/** The scopes of one run of one scene. */
export class Scopes implements ScopeHost {
  /** Ended scopes stay, so that an owner in the middle of its `destroy` cannot start anew. */
  private readonly byOwner = new WeakMap<object, Scope>();
  private readonly enders = new Set<() => void>();
  private tasks: Scheduler | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly audience: Audience,
    readonly use: (action: ActionDefinition, player: number | undefined) => InputHandle,
  ) {}

  scheduler(): Scheduler {
    if (!this.tasks) {
      this.tasks = new Scheduler(this.scene.time, stageOf(this.scene).pipeline.clock);
      this.scene.sys.events.on('update', this.tasks.update, this.tasks);
    }
    return this.tasks;
  }

  /** The same scope each time. An owner that is no emitter lasts until the scene stops. */
  of(owner: object & MaybeEmitter): Scope {
    const known = this.byOwner.get(owner);
    if (known) return known;
    demand(owner === Object(owner), 'owner', 'an object, such as a sprite', owner);
    const scope = new Scope(this, owner);
    const end = (): void => {
      this.enders.delete(end);
      owner.off?.('destroy', end);
      scope.end();
    };
    this.byOwner.set(owner, scope);
    this.enders.add(end);
    owner.once?.('destroy', end);
    if (owner instanceof Runtime.GameObjects.GameObject && !owner.scene) end();
    return scope;
  }

  end(): void {
    for (const end of this.enders) end();
    if (this.tasks) this.scene.sys.events.off('update', this.tasks.update, this.tasks);
  }
}
