import { patch } from './patch';

/**
 * Calls back just before anything pauses a scene or sends it to sleep. Phaser refuses both for a
 * scene that is paused already, and emits no event then. Returns the function that undoes this.
 */
export function beforeSuspend({ sys }: Phaser.Scene, callback: () => void): () => void {
  const undo = (['pause', 'sleep'] as const).map((name) =>
    patch(sys, name, (next) => (data) => (callback(), next(data))),
  );
  return () => undo.forEach((it) => it());
}

/** An entry in the Scene Manager's private queue. `keyA` is a scene or its key. */
interface SceneOperation {
  op: string;
  keyA: unknown;
}

/** Whether the game has asked to stop or suspend a scene, which Phaser does only in its next step. */
export function isLeaving(scene: Phaser.Scene | undefined): boolean {
  const sys = scene?.sys;
  const queue = (sys?.game.scene as { _queue: SceneOperation[] } | undefined)?._queue;
  return (
    !!queue?.length &&
    queue.some(
      ({ op, keyA }) =>
        (keyA === scene || keyA === sys!.settings.key) &&
        (op === 'pause' ? sys!.isActive() : /^(stop|sleep|switch|remove)$/.test(op)),
    )
  );
}
