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
