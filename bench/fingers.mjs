import { stubNoPads } from './pads.mjs';

/**
 * Plays fingers on the canvas, as real touch events that are made once. `positionsAt(frame)` gives
 * each finger's `[x, y]`. They go down at `start`, and stay down.
 */
export function playFingers(period, positionsAt, start = positionsAt(period - 1)) {
  let moves;
  let frames = 0;
  stubNoPads();

  function eventOf(type, target, positions) {
    const touches = positions.map(
      ([x, y], identifier) =>
        new Touch({ identifier, target, clientX: x, clientY: y, pageX: x, pageY: y }),
    );
    return new TouchEvent(type, { bubbles: true, touches, changedTouches: touches });
  }

  return (frame, { canvas }) => {
    // Phaser's interactive objects join in on the frame after they are made.
    if (frames++ === 0) return;
    if (!moves) {
      // Phaser asks this for each finger. Its cost is the same for all, and drowns the rest.
      document.elementFromPoint = () => canvas;
      canvas.dispatchEvent(eventOf('touchstart', canvas, start));
      moves = Array.from({ length: period }, (_, at) =>
        eventOf('touchmove', canvas, positionsAt(at)),
      );
    }
    canvas.dispatchEvent(moves[frame]);
  };
}
