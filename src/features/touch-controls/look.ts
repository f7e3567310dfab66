import { Painting, Runtime, localBounds, type GameObject, type Visual } from '../../feature';
import { emptyRect, type Point } from '../../util/math';

/** A texture key, or any GameObject. It is centred, and scaled to fit if it has a size. */
export type Skin = string | GameObject;

/** A base, a thumb or a face: the game's skin, or else the default look. */
export class Sprite {
  readonly object: Visual;
  private size = '';
  /** The scale at which it fits. */
  private readonly scale: Point;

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
    this.scale = { x: this.object.scaleX, y: this.object.scaleY };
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
    this.scale.x = (2 * x) / (longest || width);
    this.scale.y = (2 * y) / (longest || height);
    this.setZoom(1);
  }

  /** Draws it larger or smaller than fits. */
  setZoom(zoom: number): void {
    this.object.scaleX = this.scale.x * zoom;
    this.object.scaleY = this.scale.y * zoom;
  }
}

/** Paints one part of the default look, with 0, 0 at its centre. */
type Draw = (context: CanvasRenderingContext2D, radius: Point) => void;

const SHADE = 'rgba(12,16,28,0.5)';
const LIGHT = 'rgba(255,255,255,0.9)';
const INK = '#1b2236';

function ellipse(context: CanvasRenderingContext2D, { x, y }: Point, inset: number): void {
  context.beginPath();
  context.ellipse(0, 0, Math.max(0, x - inset), Math.max(0, y - inset), 0, 0, 2 * Math.PI);
}

const rimWidth = ({ x, y }: Point): number => Math.max(1.5, Math.min(x, y) * 0.04);

/** A dark disc with a light rim, so that it shows on any background. */
function disc(context: CanvasRenderingContext2D, radius: Point): void {
  const line = rimWidth(radius);
  ellipse(context, radius, 0);
  context.fillStyle = SHADE;
  context.fill();
  ellipse(context, radius, line);
  context.lineWidth = line;
  context.strokeStyle = context.fillStyle = LIGHT;
  context.stroke();
}

/** Four arrowheads that point outwards, with their tips at a share of the radius. */
function arrows(context: CanvasRenderingContext2D, radius: Point, line: number, at: number): void {
  context.lineWidth = line;
  context.lineCap = context.lineJoin = 'round';
  for (let i = 0; i < 4; i++) {
    const tip = (i % 2 ? radius.y : radius.x) * at;
    context.beginPath();
    context.moveTo(tip - 2.5 * line, -2.5 * line);
    context.lineTo(tip, 0);
    context.lineTo(tip - 2.5 * line, 2.5 * line);
    context.stroke();
    context.rotate(Math.PI / 2);
  }
}

/** Begins the path of a cross whose arms are a third of its width. */
function cross(context: CanvasRenderingContext2D, radius: number, inset: number): void {
  const [side, end] = [radius / 3 - inset, radius - inset];
  const corner = Math.max(0, 0.16 * radius - inset);
  context.beginPath();
  for (let i = 0; i < 4; i++) {
    context.lineTo(side, -side);
    context.arcTo(end, -side, end, side, corner);
    context.arcTo(end, side, side, side, corner);
    context.rotate(Math.PI / 2);
  }
  context.closePath();
}

export const drawCross: Draw = (context, radius) => {
  const line = rimWidth(radius);
  cross(context, radius.x, 0);
  context.fillStyle = SHADE;
  context.fill();
  cross(context, radius.x, line);
  context.lineWidth = line;
  context.lineJoin = 'round';
  context.strokeStyle = LIGHT;
  context.stroke();
  arrows(context, radius, 1.3 * line, 0.76);
};

/** The arms light up towards their ends. The middle is clear, since it shows for every direction. */
export const drawPressedCross: Draw = (context, radius) => {
  const line = rimWidth(radius);
  const glow = context.createLinearGradient(radius.x / 3, 0, 0.55 * radius.x, 0);
  glow.addColorStop(0, 'rgba(255,255,255,0)');
  glow.addColorStop(1, '#fff');
  cross(context, radius.x, line);
  context.clip();
  context.fillStyle = glow;
  for (let i = 0; i < 4; i++) {
    context.fillRect(0, -radius.x, radius.x, 2 * radius.x);
    context.rotate(Math.PI / 2);
  }
  context.strokeStyle = INK;
  arrows(context, radius, 1.3 * line, 0.76);
};

export const drawBase: Draw = (context, radius) => {
  disc(context, radius);
  arrows(context, radius, rimWidth(radius), 0.8);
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
  (label: string, pressed: boolean): Draw =>
  (context, radius) => {
    (pressed ? drawThumb : disc)(context, radius);
    context.fillStyle = pressed ? INK : LIGHT;
    const setFont = (size: number): string =>
      (context.font = `bold ${size}px system-ui, sans-serif`);
    setFont(radius.x);
    setFont(radius.x * Math.min(0.8, (1.45 * radius.x) / (context.measureText(label).width || 1)));
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(label, 0, radius.y * 0.04);
  };
