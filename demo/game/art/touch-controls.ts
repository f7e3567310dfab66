import type Phaser from 'phaser';
import { light, neon, paint } from './paint';
import { font, palette } from './palette';

const circle = (radius: number): string =>
  `M${radius} 0A${radius} ${radius} 0 1 1 ${radius} -0.01Z`;

/** Skins for the sticks and the touch buttons, in place of their default look. */
export function paintTouchControls(scene: Phaser.Scene): void {
  for (const [key, color] of Object.entries({ move: palette.cyan, aim: palette.pink })) {
    paint(scene, `${key}-base`, [128], (pen) => {
      pen.globalAlpha = 0.55;
      neon(pen, circle(57), color, 2);
      pen.globalAlpha = 1;
      pen.strokeStyle = color;
      pen.lineWidth = 2;
      for (let side = 0; side < 4; side++) {
        pen.rotate(Math.PI / 2);
        pen.stroke(new Path2D('M42-6L48 0L42 6'));
      }
    });
    paint(scene, `${key}-thumb`, [64], (pen) => {
      neon(pen, circle(25), color);
      light(pen, 0, 0, 25, `${color}e0`);
    });
  }
  for (const [label, color] of Object.entries({ Dash: palette.violet, Tank: palette.gold })) {
    paint(scene, `${label}-button`, [80], (pen) => {
      neon(pen, circle(33), color, 2);
      pen.font = `800 15px ${font}`;
      pen.textAlign = 'center';
      pen.fillStyle = palette.text;
      pen.fillText(label.toUpperCase(), 0, 5.5);
    });
  }
}
