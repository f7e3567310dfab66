// The drawing that the examples share, so that each can show only its feature.
import Phaser from 'phaser';

type Scene = Phaser.Scene;
type Container = Phaser.GameObjects.Container;
type Image = Phaser.GameObjects.Image;
type Text = Phaser.GameObjects.Text;
type Pen = CanvasRenderingContext2D;

/** The side of the square view, in game pixels. */
export const SIZE = 720;

export const colors = {
  night: '#10152a',
  panel: '#1a2140',
  tile: '#2a3460',
  text: '#eef1ff',
  muted: '#9aa5cf',
  blue: '#62c6ff',
  green: '#6ee7a8',
  yellow: '#ffd166',
  red: '#ff6b81',
  violet: '#b69cff',
};
export const palette = [colors.blue, colors.yellow, colors.green, colors.red, colors.violet];

/** Draws a texture the first time that it is asked for, and returns its key. */
export function paint(
  scene: Scene,
  key: string,
  width: number,
  height: number,
  draw: (pen: Pen) => void,
): string {
  if (scene.textures.exists(key)) return key;
  const texture = scene.textures.createCanvas(key, width, height)!;
  draw(texture.context);
  texture.refresh();
  return key;
}

export function label(scene: Scene, x: number, y: number, text: string, size = 28): Text {
  const style = { fontFamily: 'system-ui, sans-serif', fontSize: size, color: colors.text };
  return scene.add.text(x, y, text, { ...style, align: 'center' }).setOrigin(0.5);
}

/** Writes the line at the top of the view. */
export function say(scene: Scene, text: string): void {
  const line = scene.children.getByName('status') as Text | null;
  (line ?? label(scene, SIZE / 2, 48, '').setName('status')).setText(text).setDepth(1);
}

export function panel(
  scene: Scene,
  x: number,
  y: number,
  width: number,
  height: number,
  color = colors.panel,
): Image {
  const key = paint(scene, `${width} ${height} ${color}`, width, height, (pen) => {
    Object.assign(pen, { fillStyle: color, strokeStyle: '#ffffff1c', lineWidth: 2 });
    pen.roundRect(1, 1, width - 2, height - 2, 16);
    pen.fill();
    pen.stroke();
  });
  return scene.add.image(x, y, key);
}

/** A plate with words on it. */
export function tile(
  scene: Scene,
  x: number,
  y: number,
  text: string,
  width = 320,
  height = 84,
): Container {
  const parts = [panel(scene, 0, 0, width, height, colors.tile), label(scene, 0, 0, text)];
  return scene.add.container(x, y, parts).setSize(width, height).setName(text);
}

export function drawHero(scene: Scene, x = SIZE / 2, y = SIZE / 2, color = colors.blue): Image {
  const key = paint(scene, `hero ${color}`, 112, 112, (pen) => {
    Object.assign(pen, { fillStyle: color, shadowColor: color, shadowBlur: 18 });
    pen.arc(56, 56, 32, 0, 2 * Math.PI);
    pen.fill();
    Object.assign(pen, { fillStyle: colors.night, shadowBlur: 0 });
    pen.fill(new Path2D('M80 56 50 40 57 56 50 72Z'));
  });
  return scene.add.image(x, y, key).setName('hero');
}

/** Moves the hero along a direction, and keeps it in view. */
export function walk(hero: Image, { x, y }: { x: number; y: number }, distance: number): void {
  hero.x = Phaser.Math.Clamp(hero.x + x * distance, 32, SIZE - 32);
  hero.y = Phaser.Math.Clamp(hero.y + y * distance, 112, SIZE - 32);
  if (x || y) hero.rotation = Math.atan2(y, x);
}

export function drawGem(scene: Scene, color: string, x = 0, y = 0): Image {
  const key = paint(scene, `gem ${color}`, 84, 84, (pen) => {
    pen.fillStyle = color;
    pen.fill(new Path2D('M22 10H62L82 34 42 78 2 34Z'));
    pen.fillStyle = '#ffffff55';
    pen.fill(new Path2D('M22 10H62L82 34H56L42 78 28 34H2Z'));
  });
  return scene.add.image(x, y, key);
}

/** A ring that spreads from a point and fades. */
export function ripple(scene: Scene, { x, y }: { x: number; y: number }): void {
  const ring = scene.add.circle(x, y, 32).setStrokeStyle(3, 0xffd166);
  const onComplete = (): void => ring.destroy();
  scene.tweens.add({ targets: ring, scale: 3, alpha: 0, duration: 400, onComplete });
}

/** A row of a table. The function that it returns fills the row's bar, from 0 to 1. */
export function meter(scene: Scene, row: number, text: string): (fill: number) => void {
  const y = 116 + 54 * row;
  label(scene, 48, y, text, 26).setOrigin(0, 0.5).setColor(colors.muted);
  scene.add.rectangle(580, y, 180, 20, 0x2a3460);
  const bar = scene.add.rectangle(490, y, 180, 20, 0x6ee7a8).setOrigin(0, 0.5).setScale(0, 1);
  // It drains slowly, so that a press of one frame can be seen.
  return (fill) => bar.setScale(Math.max(fill, bar.scaleX - 0.12), 1);
}
