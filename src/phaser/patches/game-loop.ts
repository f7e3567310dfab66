import { patch } from './patch';

type Step = (time: number, delta: number) => void;

/** Lets `wrapper` choose the `time` and `delta` that the scenes get. Returns the undo. */
export const wrapSceneUpdate = (
  game: Phaser.Game,
  wrapper: (update: Step, time: number, delta: number) => void,
): (() => void) =>
  patch(game.scene, 'update', (update) => (time, delta) => wrapper(update, time, delta));

/**
 * Makes the game sit out each frame of the display for which `skips` is true. Call it during a
 * step or later: the loop only gets its callback after the first scene is created. Returns the undo.
 */
export const skipFrames = (game: Phaser.Game, skips: (time: number) => boolean): (() => void) =>
  patch(game.loop, 'callback', (step) => (time, ...rest) => {
    if (!skips(time)) step(time, ...rest);
  });
