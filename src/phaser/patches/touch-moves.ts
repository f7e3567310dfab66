import type { Devices } from '../../core/pipeline/devices';
import { patch } from './patch';

type InputManager = Phaser.Input.InputManager & { onTouchMove(event: TouchEvent): void };

/**
 * Takes fingers' moves from Phaser's DOM listener, in place of the plugin's own. The browser's call
 * to a second listener costs about as much as all that the plugin does with a move. Returns the
 * function that undoes the patch, for when the game is destroyed.
 */
export function shareTouchMoves(game: Phaser.Game, devices: Devices): () => void {
  const onMove = devices.touchScreen.stopListeningForMoves();
  return patch(game.input as InputManager, 'onTouchMove', (next) => (event) => {
    onMove(event);
    next(event);
  });
}
