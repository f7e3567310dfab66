// Runs the example that the address names, as in run.html?joystick.
import Phaser from 'phaser';
import { InputSystemPlugin } from 'phaser-input-system';
import { SIZE, colors } from '../art';
import { exampleFor } from './catalog';

const modules = import.meta.glob<Phaser.Game | typeof Phaser.Scene>(
  [
    '../scenes/*.ts',
    '../cards/input.ts',
    '../yardstick/input.ts',
    '../pixel-art/game.ts',
    '../platformer/input.ts',
    '../old-game/touch.ts',
  ],
  { import: 'default' },
);

function play(scene: typeof Phaser.Scene): Phaser.Game {
  return new Phaser.Game({
    scene,
    parent: 'view',
    audio: { noAudio: true },
    backgroundColor: colors.night,
    scale: {
      mode: Phaser.Scale.FIT,
      autoCenter: Phaser.Scale.CENTER_BOTH,
      width: SIZE,
      height: SIZE,
    },
    plugins: { scene: [{ key: 'InputSystem', plugin: InputSystemPlugin, mapping: 'inputSystem' }] },
  });
}

const { title, files } = exampleFor(location.search.slice(1));
document.title = title;
modules[`../${files[0]}`]().then((example) => {
  // A global, to explore from the browser's console.
  Object.assign(window, { game: example instanceof Phaser.Game ? example : play(example) });
});
