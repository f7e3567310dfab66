// The pictures of the level and of the on-screen controls. A game would load its own.
import { paint } from '../art';
import { PALETTE } from '../pixel-art/atlas';

export const TILE = 12;

/** Gives the palette's letter for a pixel, counted from the picture's centre. */
type Shader = (x: number, y: number) => string | false;

const ICONS = {
  jump: (x: number, y: number) =>
    y > -7 && (y < 0 ? Math.abs(x) < y + 7 : y < 6 && Math.abs(x) < 2),
  run: (x: number, y: number) =>
    [0, 7].some((tip) => Math.abs(tip - x - Math.abs(y) - 1.5) < 1.6) && Math.abs(y) < 6,
  pause: (x: number, y: number) => Math.abs(y) < 5 && Math.abs(Math.abs(x) - 2.5) < 1.5,
};

const round =
  (radius: number, icon: (x: number, y: number) => boolean, down: boolean): Shader =>
  (x, y) => {
    const depth = radius - Math.hypot(x, y);
    if (depth < 2) return depth > 0 && (depth < 1 ? 'k' : 's');
    return icon(x, y) ? (down ? 'k' : 'w') : down ? 'y' : 'm';
  };

/** Its arms are a third of its width, as a d-pad's `pressedFace` needs. */
const cross =
  (down: boolean): Shader =>
  (x, y) => {
    const [along, across] = [Math.abs(x), Math.abs(y)].sort((a, b) => b - a);
    const depth = Math.min(24 - along, 8 - across);
    if (depth < 2) return depth > 0 && (depth < 1 ? 'k' : 's');
    const isArrow = along > 14 && along + across < 20;
    if (down) return along > 9 && (isArrow ? 'k' : 'y');
    return isArrow ? 'w' : 'm';
  };

const earth: Shader = (x, y) => (Math.abs(7 * x + 13 * y) % 17 < 1 ? 'm' : 'o');

export function addPictures(scene: Phaser.Scene): void {
  const add = (key: string, size: number, shader: Shader): unknown =>
    paint(scene, key, size, size, (pen) => {
      for (let i = 0; i < size * size; i++) {
        const [x, y] = [i % size, Math.floor(i / size)];
        pen.fillStyle =
          PALETTE[shader(x + 0.5 - size / 2, y + 0.5 - size / 2) || ''] ?? 'transparent';
        pen.fillRect(x, y, 1, 1);
      }
    });

  add('earth', TILE, earth);
  add('grass', TILE, (x, y) => (y < -5 ? 'k' : y < -2 + (Math.floor(x) & 1) ? 'g' : earth(x, y)));
  add('coin', 8, (x, y) => Math.hypot(x, y) < 4 && (Math.hypot(x, y) < 3 ? 'y' : 'k'));
  add(
    'cloud',
    32,
    (x, y) =>
      y < 5 && Math.min(Math.hypot(Math.abs(x) - 8, y - 2) + 2, Math.hypot(x, y)) < 8 && 'w',
  );
  add('pause', 22, round(11, ICONS.pause, false));
  for (const down of [false, true]) {
    const suffix = down ? ' down' : '';
    add(`cross${suffix}`, 48, cross(down));
    for (const name of ['jump', 'run'] as const)
      add(name + suffix, 30, round(15, ICONS[name], down));
  }
}
