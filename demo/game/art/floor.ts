import type Phaser from 'phaser';
import { DETAIL, light, paint } from './paint';
import { hex, palette } from './palette';

const TILE = 256;

export function paintFloor(scene: Phaser.Scene): void {
  paint(scene, 'nebula', [256], (pen) => {
    light(pen, 0, 0, 128, '#1a1260c0');
    light(pen, -42, 26, 62, '#0e7fb048');
    light(pen, 44, -24, 66, '#c0268c40');
    light(pen, 25, 60, 50, '#6a2cff48');
    light(pen, -40, -55, 45, '#6a2cff40');
  });
  paint(scene, 'grid', [TILE], (pen) => {
    for (let at = -96; at < TILE / 2; at += 64) {
      pen.fillStyle = `${palette.grid}2a`;
      pen.fillRect(at - 1, -TILE / 2, 2, TILE);
      pen.fillRect(-TILE / 2, at - 1, TILE, 2);
    }
    pen.strokeStyle = `${palette.muted}60`;
    pen.lineWidth = 2;
    pen.stroke(new Path2D('M-37-32h10m-5-5v10M91 96h10m-5-5v10'));
  });
}

/** A grid over a nebula, inside a glowing wall that is `extent` from the middle. */
export function addFloor(layer: Phaser.GameObjects.Container, extent: number): void {
  const { add } = layer.scene;
  layer.add(add.image(0, 0, 'nebula').setDisplaySize(3.2 * extent, 3.2 * extent));
  for (let x = TILE / 2 - extent; x < extent; x += TILE) {
    for (let y = TILE / 2 - extent; y < extent; y += TILE) {
      layer.add(add.image(x, y, 'grid').setScale(1 / DETAIL));
    }
  }
  const wall = add.graphics();
  for (const width of [36, 20, 9, 3]) {
    wall.lineStyle(width, hex(width > 3 ? palette.grid : palette.text), 2.4 / width);
    wall.strokeRect(-extent, -extent, 2 * extent, 2 * extent);
  }
  layer.add(wall);
}
