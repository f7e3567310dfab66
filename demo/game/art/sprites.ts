import type Phaser from 'phaser';
import { light, neon, paint, polygon } from './paint';
import { glows, palette } from './palette';

/** Paints what moves in the arena. Everything faces right. */
export function paintSprites(scene: Phaser.Scene): void {
  const sprite = (key: string, size: number, color: string, ...paths: string[]): void =>
    paint(scene, key, [size], (pen) => {
      light(pen, 0, 0, size / 2, `${color}40`);
      for (const path of paths) neon(pen, path, color);
    });

  for (const player of [0, 1]) {
    const color = glows[`pilot${player}`];
    sprite(`pilot${player}`, 112, color, 'M25 0L-17 19L-9 0L-17-19Z', 'M9 0L-1 4V-4Z');
    sprite(`bolt${player}`, 72, color, 'M-20 0H14');
  }
  sprite('dart', 88, glows.dart, 'M19 0L-4 13L-16 0L-4-13Z', 'M-4-13L3 0L-4 13');
  sprite('spinner', 96, glows.spinner, polygon(8, 24, 9), polygon(4, 3));
  sprite('hulk', 128, glows.hulk, polygon(6, 32), polygon(3, 17));

  const tracks = 'M-40-35H36V-22H-40ZM-40 22H36V35H-40Z';
  sprite('tank', 160, palette.gold, tracks, 'M-33-22H26L42-10V10L26 22H-33Z');
  sprite('turret', 160, palette.gold, 'M8-4H56V4H8Z', polygon(6, 16));
  sprite('shell', 96, palette.gold, 'M16 0L4 9L-26 0L4-9Z');

  for (const [key, color] of Object.entries(glows)) {
    paint(scene, `${key}-spark`, [24], (pen) => {
      light(pen, 0, 0, 12, `${color}c0`);
      light(pen, 0, 0, 4, '#ffffffff');
    });
    paint(scene, `${key}-blast`, [160], (pen) => {
      light(pen, 0, 0, 78, `${color}70`);
      pen.strokeStyle = pen.shadowColor = color;
      pen.shadowBlur = 20;
      pen.lineWidth = 2;
      pen.arc(0, 0, 64, 0, 2 * Math.PI);
      pen.stroke();
    });
  }
}
