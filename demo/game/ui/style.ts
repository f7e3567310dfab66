import type Phaser from 'phaser';
import type { KitOptions } from 'phaser-input-system/kit';
import { DETAIL } from '../art/paint';
import { font, palette } from '../art/palette';

export const kitOptions: KitOptions = {
  theme: {
    font,
    backdrop: 'rgba(7, 6, 26, 0.55)',
    panel: '#100d30',
    border: '#3d3590',
    surface: '#1d1850',
    focus: '#2e2778',
    hover: '#372f8c',
    pressed: '#4a40b0',
    track: palette.night,
    text: palette.text,
    mutedText: palette.muted,
    accent: palette.cyan,
    onAccent: palette.night,
    danger: '#ff86b9',
  },
};

/** Text that is centred on its y, and stays sharp when it is scaled to a dense screen. */
export function addText(
  scene: Phaser.Scene,
  text: string,
  fontSize: number,
  color = palette.text,
): Phaser.GameObjects.Text {
  const style = { fontFamily: font, fontStyle: '600', fontSize, color, resolution: DETAIL };
  return scene.add.text(0, 0, text, style).setOrigin(0, 0.5);
}
