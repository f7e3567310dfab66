import type Phaser from 'phaser';

/** All that is needed to play the same game again. A run with no seed is the title screen. */
export interface Run {
  seed?: string;
}

export const newRun = (): Run => ({ seed: String(Date.now()) });

export function startRun(scene: Phaser.Scene, run: Run): void {
  scene.scene.get('arena').scene.stop('hud').restart(run);
}
