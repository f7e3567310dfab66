import type { ActionDefinition } from '../actions/definition';
import type { InputHandle } from '../pipeline/handle';
import type { Audience } from '../pipeline/pipeline';
import Runtime from '../phaser';
import { Scheduler } from './scheduler';
import { Scope, type ScopeHost } from './scope';

type MaybeEmitter = Partial<Pick<Phaser.Events.EventEmitter, 'once' | 'off'>>;

/** The scopes of one run of one scene. */
export class Scopes implements ScopeHost {
  private readonly byOwner = new Map<object, { scope: Scope; end(): void }>();
  private tasks: Scheduler | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly audience: Audience,
    readonly use: (action: ActionDefinition, player: number | undefined) => InputHandle,
  ) {}

  scheduler(): Scheduler {
    if (!this.tasks) {
      this.tasks = new Scheduler(this.scene.time);
      this.scene.sys.events.on('update', this.tasks.update, this.tasks);
    }
    return this.tasks;
  }

  /** The same scope each time. An owner that is no emitter lasts until the scene stops. */
  of(owner: object & MaybeEmitter): Scope {
    const known = this.byOwner.get(owner);
    if (known) return known.scope;
    const scope = new Scope(this, owner);
    const end = (): void => {
      this.byOwner.delete(owner);
      owner.off?.('destroy', end);
      scope.end();
    };
    this.byOwner.set(owner, { scope, end });
    owner.once?.('destroy', end);
    if (owner instanceof Runtime.GameObjects.GameObject && !owner.scene) end();
    return scope;
  }

  end(): void {
    for (const { end } of this.byOwner.values()) end();
    if (this.tasks) this.scene.sys.events.off('update', this.tasks.update, this.tasks);
  }
}
