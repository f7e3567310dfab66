import { Painting, Runtime, localBounds, type GameObject, type Visual } from '../../feature';
import { emptyRect, type Point } from '../../util/math';

/** A texture key, or any GameObject. It is centred, and scaled to fit if it has a size. */
export type Skin = string | GameObject;

/** A base, a thumb or a button's face: the game's skin, or else the default look. */
export class Sprite {
  readonly object: Visual;
  private size = '';

  constructor(
    scene: Phaser.Scene,
    private readonly skin: Skin | undefined,
    private readonly draw: Draw,
  ) {
    if (typeof skin === 'string' && !scene.sys.textures.exists(skin)) {
      throw new Error(`There is no texture "${skin}". Load it before making the control.`);
    }
    const object =
      typeof skin === 'string'
        ? new Runtime.GameObjects.Image(scene, 0, 0, skin)
        : (skin ?? new Painting(scene));
    (object as Partial<Phaser.GameObjects.Image>).setOrigin?.(0.5);
    this.object = Object.assign(object as Visual, { x: 0, y: 0 });
  }

  /** The default look is drawn again at its exact size, so that it is never stretched. */
  fit(radius: Point): void {
    const { object, size } = this;
    const { x, y } = radius;
    if (size === (this.size = `${x} ${y}`)) return;
    if (!this.skin) {
      const painting = object as GameObject as Painting;
      painting.paint(2 * x + 2, 2 * y + 2, (context) => this.draw(context, radius));
      return;
    }
    const { width, height } = localBounds(object, emptyRect());
    if (!width || !height) return;
    // Only an ellipse may change a skin's proportions.
    const longest = x === y ? Math.max(width, height) : 0;
    object.scaleX = (2 * x) / (longest || width);
    object.scaleY = (2 * y) / (longest || height);
  }
}

/** Paints one part of the default look, with 0, 0 at its centre. */
type Draw = (context: CanvasRenderingContext2D, radius: Point) => void;

const SHADE = 'rgba(12,16,28,0.5)';
const LIGHT = 'rgba(255,255,255,0.9)';

function ellipse(context: CanvasRenderingContext2D, { x, y }: Point, inset: number): void {
  context.beginPath();
  context.ellipse(0, 0, Math.max(0, x - inset), Math.max(0, y - inset), 0, 0, 2 * Math.PI);
}

/** A dark disc with a light rim, so that it shows on any background. */
function disc(context: CanvasRenderingContext2D, radius: Point): number {
  const line = Math.max(1.5, Math.min(radius.x, radius.y) * 0.04);
  ellipse(context, radius, 0);
  context.fillStyle = SHADE;
  context.fill();
  ellipse(context, radius, line);
  context.lineWidth = line;
  context.strokeStyle = context.fillStyle = LIGHT;
  context.stroke();
  return line;
}

export const drawBase: Draw = (context, radius) => {
  const line = disc(context, radius);
  context.lineCap = context.lineJoin = 'round';
  for (let i = 0; i < 4; i++) {
    const tip = (i % 2 ? radius.y : radius.x) * 0.8;
    context.beginPath();
    context.moveTo(tip - 2.5 * line, -2.5 * line);
    context.lineTo(tip, 0);
    context.lineTo(tip - 2.5 * line, 2.5 * line);
    context.stroke();
    context.rotate(Math.PI / 2);
  }
};

export const drawThumb: Draw = (context, radius) => {
  disc(context, radius);
  const sheen = context.createLinearGradient(0, -radius.y, 0, radius.y);
  sheen.addColorStop(0, '#fff');
  sheen.addColorStop(1, '#c3cbdc');
  ellipse(context, radius, radius.x * 0.06);
  context.fillStyle = sheen;
  context.fill();
};

export const drawButton =
  (label: string): Draw =>
  (context, radius) => {
    disc(context, radius);
    const setFont = (size: number): string =>
      (context.font = `bold ${size}px system-ui, sans-serif`);
    setFont(radius.x);
    setFont(radius.x * Math.min(0.8, (1.45 * radius.x) / (context.measureText(label).width || 1)));
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(label, 0, radius.y * 0.04);
  };
