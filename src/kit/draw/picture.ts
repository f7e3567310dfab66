/** Something that can be painted on a canvas. Its sizes are whole game pixels. */
export interface Picture {
  /** Pictures with the same key look the same, and share one texture. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** The border that keeps its size when the picture is stretched. */
  readonly corner?: number;
  /** Pixel art, which must not be smoothed. */
  readonly isCrisp?: boolean;
  /** Paints it with its top left at 0, 0. */
  paint(context: CanvasRenderingContext2D): void;
}

/** A strip of a picture along one axis, and where that strip is drawn. */
export interface Slice {
  from: number;
  size: number;
  to: number;
  length: number;
}

/** Cuts one axis of a picture into two ends and a middle that stretches to fill `target`. */
export function slices(source: number, target: number, corner = 0): Slice[] {
  if (source === target || !corner) return [{ from: 0, size: source, to: 0, length: target }];
  const end = Math.min(corner, Math.floor(target / 2), Math.floor((source - 1) / 2));
  return [
    { from: 0, size: end, to: 0, length: end },
    { from: end, size: source - 2 * end, to: end, length: target - 2 * end },
    { from: source - end, size: end, to: target - end, length: end },
  ].filter(({ length }) => length > 0);
}

/** Paints a picture on a new canvas of its size. */
export function toCanvas(picture: Omit<Picture, 'key'>): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, picture.width);
  canvas.height = Math.max(1, picture.height);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingEnabled = !picture.isCrisp;
  picture.paint(context);
  return canvas;
}

/** Paints a picture with its top left at `x`, `y`. */
export function paintAt(
  context: CanvasRenderingContext2D,
  picture: Picture,
  x: number,
  y: number,
): void {
  context.save();
  context.translate(x, y);
  context.imageSmoothingEnabled = !picture.isCrisp;
  picture.paint(context);
  context.restore();
}

/** A picture stretched to another size, with its corners kept. */
export function stretch(picture: Picture, width: number, height: number): Picture {
  if (picture.width === width && picture.height === height) return picture;
  return {
    key: `${picture.key} at ${width} ${height}`,
    width,
    height,
    isCrisp: picture.isCrisp,
    paint(context) {
      const source = toCanvas(picture);
      for (const x of slices(picture.width, width, picture.corner))
        for (const y of slices(picture.height, height, picture.corner))
          context.drawImage(source, x.from, y.from, x.size, y.size, x.to, y.to, x.length, y.length);
    },
  };
}
