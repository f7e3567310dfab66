import type { DeviceEvent } from '../core/devices/device-queue';
import { isSameData } from '../util/checks';
import { measureAffine } from '../util/affine';
import { length, newPoint, type Point, type Viewport } from '../util/math';
import Runtime from './runtime';

type ScaleManager = Phaser.Scale.ScaleManager & {
  transformXY?(x: number, y: number, out: Point): void;
};

/** A hidden canvas has no size, and so no scale. */
const usable = (scale: number): number => (scale > 0 && scale < Infinity ? scale : 1);

const from = newPoint();
const vector = newPoint();

/** Turns a movement in CSS pixels into game pixels, in `vector`. */
function scaleMovement(scale: ScaleManager, dx: number, dy: number): void {
  vector.x = dx * usable(scale.displayScale.x);
  vector.y = dy * usable(scale.displayScale.y);
  if (!scale.transformXY) return;
  // Phaser 4 allows for a canvas that CSS has turned, but only for positions.
  scale.transformXY(0, 0, from);
  scale.transformXY(dx, dy, vector);
  vector.x = tidy(vector.x - from.x);
  vector.y = tidy(vector.y - from.y);
}

/** Drops the noise that a subtraction leaves. */
const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 || 0;

export function pixelSizeOf(scale: ScaleManager): number {
  if (!scale.transformXY) return usable(scale.displayScale.x);
  scaleMovement(scale, 1, 0);
  return usable(length(vector.x, vector.y));
}

/** Turns a page position and a movement in CSS pixels into game pixels, in place, as Phaser does. */
export function pageToView(scale: ScaleManager, event: DeviceEvent): void {
  scaleMovement(scale, event.dx, event.dy);
  event.dx = vector.x;
  event.dy = vector.y;
  if (scale.transformXY) return scale.transformXY(event.x, event.y, event);
  event.x = scale.transformX(event.x);
  event.y = scale.transformY(event.y);
}

/** Where a point of the view is on the page, however the canvas is scaled or turned. */
export const viewToPage = (scale: ScaleManager, point: Point): Point =>
  measureAffine((x, y) => {
    const sample = { x, y, dx: 0, dy: 0 };
    pageToView(scale, sample as DeviceEvent);
    return sample;
  }).invert(point, newPoint());

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** How far the ancestors that hide their overflow reach into the canvas, on each of `SIDES`. */
function cropsOf(canvas: HTMLElement, box: DOMRect): number[] | undefined {
  let crops: number[] | undefined;
  // The body's overflow is the window's, and nothing around a fullscreen element clips it.
  for (let it = canvas; it !== document.fullscreenElement && (it = it.parentElement!);) {
    if (it === document.body) break;
    if (!/hidden|clip/.test(getComputedStyle(it).overflow)) continue;
    const clip = it.getBoundingClientRect();
    if (clip.height) crops = gapsOf(clip, box).map((gap, i) => Math.max(gap, crops?.[i] ?? 0));
  }
  return crops;
}

type Box = Record<(typeof SIDES)[number], number>;

/** How far `inner` lies inside `outer`, on each of `SIDES`. */
const gapsOf = (inner: Box, outer: Box): number[] => [
  inner.top - outer.top,
  outer.right - inner.right,
  outer.bottom - inner.bottom,
  inner.left - outer.left,
];

/** Measures the view when asked, and again only after something that it depends on has changed. */
export class ViewportWatcher {
  private measured: Viewport | undefined;
  private isStale = true;
  /** An element whose padding is the safe area's insets. */
  private probe: HTMLElement | undefined;

  constructor(
    private readonly game: Phaser.Game,
    private readonly signal: AbortSignal,
  ) {
    game.scale.on('resize', () => (this.measured = undefined));
  }

  get viewport(): Viewport {
    if (this.isStale || !this.measured) {
      const viewport = this.measure();
      if (!isSameData(viewport, this.measured)) this.measured = viewport;
      this.isStale = false;
    }
    return this.measured!;
  }

  private measure(): Viewport {
    const { scale, canvas } = this.game;
    const style = getComputedStyle((this.probe ??= this.addProbe()));
    const box = canvas.getBoundingClientRect();
    const gaps = gapsOf(box, { top: 0, right: innerWidth, bottom: innerHeight, left: 0 });
    // ENVELOP crops the canvas for good. In other modes, what is off the screen can be scrolled to.
    const isCropped = scale.scaleMode === Runtime.Scale.ENVELOP;
    const crops = isCropped ? cropsOf(canvas, box) : [];
    const [top, right, bottom, left] = SIDES.map((side, i) => {
      const padding = parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
      return Math.max(crops?.[i] ?? 0, padding - (crops ? Math.max(0, gaps[i]) : gaps[i]));
    });
    const insets = { left: 0, right: 0, top: 0, bottom: 0 };
    // If CSS has turned the canvas, the page's left may be any of the game's sides.
    for (const [dx, dy] of [
      [left, top],
      [-right, -bottom],
    ]) {
      scaleMovement(scale, dx, dy);
      if (vector.x) insets[vector.x > 0 ? 'left' : 'right'] = Math.abs(vector.x);
      if (vector.y) insets[vector.y > 0 ? 'top' : 'bottom'] = Math.abs(vector.y);
    }
    return { width: scale.width, height: scale.height, pixelSize: pixelSizeOf(scale), insets };
  }

  /** The insets can change with no resize, as when a phone is turned by half a circle. */
  private addProbe(): HTMLElement {
    const probe = document.body.appendChild(document.createElement('div'));
    const [top, right, bottom, left] = SIDES.map((side) => `env(safe-area-inset-${side})`);
    // With a width and a height, its size changes even if two insets only change places.
    probe.style.cssText = `position:fixed;top:0;visibility:hidden;box-sizing:content-box;width:${left};height:${top};padding:${top} ${right} ${bottom} ${left}`;
    const observer = window.ResizeObserver && new ResizeObserver(() => (this.isStale = true));
    for (const element of [probe, this.game.canvas.parentElement])
      if (element) observer?.observe(element, { box: 'border-box' });
    const remove = (): void => {
      observer?.disconnect();
      probe.remove();
    };
    if (this.signal.aborted) remove();
    this.signal.addEventListener('abort', remove);
    return probe;
  }
}
