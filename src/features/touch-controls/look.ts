import type { Point } from '../../util/math';

/** Paints one part of the default look, with 0, 0 at its centre. */
export type Draw = (context: CanvasRenderingContext2D, radius: Point) => void;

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
