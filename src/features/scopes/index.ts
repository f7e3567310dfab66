import { Runtime, type Feature, type SceneInput } from '../../feature';
import { demand } from '../../util/checks';
import { Scheduler } from './scheduler';
import { Scope } from './scope';

export type { Routine, Wait } from './coroutine';
export type { KeyOptions, Scope } from './scope';

/** What `scopesFeature` adds to `this.inputSystem`. */
export interface ScopesMembers {
  /** Bindings and tasks that end with `owner`, or without one, with the scene. */
  scope(owner?: object): Scope;
}

type Owner = object & Partial<Pick<Phaser.Events.EventEmitter, 'once' | 'off'>>;

/** `inputSystem.scope` for one run of one scene. */
function scopesOf(sceneInput: SceneInput): ScopesMembers['scope'] {
  const { scene, input } = sceneInput;
  // Ended scopes stay in here, so that an owner cannot start a new one from its own `destroy`.
  const byOwner = new WeakMap<object, Scope>();
  const endings = new Set<() => void>();
  let scheduler: Scheduler | undefined;

  function getScheduler(): Scheduler {
    if (!scheduler) {
      scheduler = new Scheduler(scene.time, input.clock);
      scene.sys.events.on('update', scheduler.update, scheduler);
    }
    return scheduler;
  }

  sceneInput.onEnd(() => {
    for (const end of endings) end();
    if (scheduler) scene.sys.events.off('update', scheduler.update, scheduler);
  });

  return (owner: Owner = scene) => {
    const existing = byOwner.get(owner);
    if (existing) return existing;
    demand(owner === Object(owner), 'owner', 'an object, such as a sprite', owner);
    const scope = new Scope(sceneInput, getScheduler, owner);
    const end = (): void => {
      endings.delete(end);
      owner.off?.('destroy', end);
      scope.end();
    };
    byOwner.set(owner, scope);
    endings.add(end);
    owner.once?.('destroy', end);
    if (owner instanceof Runtime.GameObjects.GameObject && !owner.scene) end();
    return scope;
  };
}

/** `inputSystem.scope`: bindings, timers and coroutines that end with their owner. */
export const scopesFeature: Feature<void> = {
  name: 'scopesFeature',
  setup() {},
  members: { scope: (_, scene) => scopesOf(scene) },
};
