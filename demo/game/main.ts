import Phaser from 'phaser';
import { InputSystemPlugin } from 'phaser-input-system';
import { palette } from './art/palette';
import { tape } from './input/tape';
import { ArenaScene } from './scenes/arena-scene';
import { BootScene } from './scenes/boot-scene';
import { HudScene } from './scenes/hud-scene';

/** The window in device pixels, so that the game is sharp. Past 2 to 1, more only costs frames. */
function windowSize(): [width: number, height: number] {
  const ratio = Math.min(devicePixelRatio, 2);
  return [Math.round(innerWidth * ratio), Math.round(innerHeight * ratio)];
}

const [width, height] = windowSize();
const game = new Phaser.Game({
  type: new URLSearchParams(location.search).has('canvas') ? Phaser.CANVAS : Phaser.AUTO,
  backgroundColor: palette.night,
  audio: { noAudio: true },
  scale: {
    parent: 'game',
    mode: Phaser.Scale.FIT,
    autoCenter: Phaser.Scale.CENTER_BOTH,
    width,
    height,
  },
  plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
  scene: [BootScene, ArenaScene, HudScene],
});

game.events.on('prestep', () => {
  const { scale } = game;
  const [width, height] = windowSize();
  // A replay keeps the size that it was recorded at.
  if (tape.status === 'playing' || (width === scale.width && height === scale.height)) return;
  scale.getParentBounds();
  scale.setGameSize(width, height);
});

// For the browser's console, and the tests.
Object.assign(window, { game });
