// A beep for each kind of feedback. A game would load its own with `this.load.audio`.
import Phaser from 'phaser';

const RATE = 22050;

/** The notes of each sound, in hertz. */
const TUNES = {
  move: [660],
  confirm: [660, 990],
  back: [550, 370],
  edge: [165],
  adjust: [880],
  refused: [140, 110, 110],
};

export function addSounds(scene: Phaser.Scene): void {
  const noteLength = Math.round(RATE * 0.05);
  for (const [key, notes] of Object.entries(TUNES)) {
    const buffer = new AudioBuffer({ length: noteLength * notes.length, sampleRate: RATE });
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) {
      const square = Math.sign(
        Math.sin((2 * Math.PI * notes[Math.floor(i / noteLength)] * i) / RATE),
      );
      samples[i] = 0.06 * square * (1 - i / samples.length);
    }
    scene.cache.audio.add(key, buffer);
  }
}
