import type { GameObject } from '../objects';
import { patch } from './patch';

type Container = Phaser.GameObjects.Container & { addHandler(child: GameObject): void };

/** Calls back for each child that a Container gains, by any of its methods. Phaser has no event for this. */
export function afterChildAdded(
  container: Phaser.GameObjects.Container,
  callback: (child: GameObject) => void,
): void {
  patch(container as Container, 'addHandler', (next) => (child) => {
    next(child);
    callback(child);
  });
}
