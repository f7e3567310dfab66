import type Phaser from 'phaser';
import { allGear, kinds, type Kind } from '../rules/gear';
import { light, neon, paint, polygon } from './paint';
import { font, palette } from './palette';

const gearLooks: Record<Kind, [path: string, color: string]> = {
  weapon: ['M0-18L5-7V2L12 9H-12L-5 2V-7Z', palette.pink],
  engine: ['M4-18L-10-2H-1L-4 11L10-6H1Z', palette.gold],
  shield: ['M0-17L12-12V-3Q12 6 0 11Q-12 6-12-3V-12Z', palette.cyan],
};

/** Paints the logo, the gear and the HUD's buttons. */
export function paintIcons(scene: Phaser.Scene): void {
  paint(scene, 'logo', [480, 110], (pen) => {
    const gradient = pen.createLinearGradient(-210, 0, 210, 0);
    [palette.cyan, palette.violet, palette.pink].forEach((it, i) =>
      gradient.addColorStop(i / 2, it),
    );
    pen.font = `italic 900 64px ${font}`;
    pen.textAlign = 'center';
    pen.shadowColor = palette.violet;
    pen.shadowBlur = 50;
    pen.fillStyle = gradient;
    pen.fillText('AFTERGLOW', 0, 24, 420);
    pen.strokeStyle = '#ffffffb0';
    pen.strokeText('AFTERGLOW', 0, 24, 420);
  });

  for (const { name, kind, level } of allGear) {
    paint(scene, name, [52], (pen) => {
      const [path, color] = gearLooks[kind];
      neon(pen, path, color, 2);
      pen.fillStyle = color;
      for (let pip = 0; pip < level; pip++) pen.fillRect(8 * pip - 4 * level + 1, 17, 6, 3);
    });
  }
  for (const kind of kinds) {
    paint(scene, `${kind}-outline`, [52], (pen) => {
      pen.strokeStyle = `${gearLooks[kind][1]}70`;
      pen.translate(0, 3);
      pen.stroke(new Path2D(gearLooks[kind][0]));
    });
  }

  const buttons = { pause: 'M-5-7V7M5-7V7', inventory: 'M-9-4H9V9H-9ZM-4-4V-9H4V-4' };
  for (const [key, path] of Object.entries(buttons)) {
    paint(scene, key, [48], (pen) => {
      light(pen, 0, 0, 24, `${palette.grid}80`);
      pen.strokeStyle = palette.muted;
      pen.stroke(new Path2D(polygon(6, 23)));
      neon(pen, path, palette.cyan, 2);
    });
  }
}
