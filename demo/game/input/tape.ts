import type Phaser from 'phaser';
import { record, replay, type Playback, type Recorder } from 'phaser-input-system/devtools';
import { newRun, startRun, type Run } from '../run';

/** Records a run from its first frame, and plays it again. It outlasts the scenes. */
class Tape {
  text: string | undefined;
  private recorder: Recorder | undefined;
  private playback: Playback | undefined;

  get status(): '' | 'recording' | 'playing' {
    return this.recorder?.recording ? 'recording' : this.playback?.playing ? 'playing' : '';
  }

  record(scene: Phaser.Scene): void {
    const run = newRun();
    this.recorder = record(scene, { data: run, start: () => startRun(scene, run) });
  }

  stop(): void {
    if (this.recorder?.recording) this.text = this.recorder.stop();
  }

  play(scene: Phaser.Scene): void {
    const start = (run: Run): void => startRun(scene, run);
    if (this.text) this.playback = replay(scene, this.text, { start, interruptible: true });
  }
}

export const tape = new Tape();
