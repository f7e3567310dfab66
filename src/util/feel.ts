import type { Viewport } from './math';

/** CSS pixels that a touch may wander and still be a tap. */
export const SLOP = 8;
/** Milliseconds that make a long press. */
export const LONG_PRESS = 500;
/** The longest pause in milliseconds in a double tap on a menu. */
export const DOUBLE_TAP_PAUSE = 350;
/** The greatest distance in CSS pixels between the taps of a double tap. */
export const DOUBLE_TAP_DISTANCE = 40;
/** A finger that has not moved for this many milliseconds has no speed. */
export const REST_TIME = 100;
/** CSS pixels in one notch of the wheel. */
export const NOTCH_PIXELS = 100;
/** How far a pad's stick moves before it counts, and from where it counts as fully pushed. */
export const PAD_DEAD_ZONE = { inner: 0.125, outer: 0.925 };
/** The most repeats that one long frame makes up for. The rest are skipped. */
export const MAX_CATCH_UP = 10;

export const prefersReducedMotion = (): boolean =>
  !!window.matchMedia?.('(prefers-reduced-motion: reduce)').matches;

/**
 * Game pixels in a CSS pixel, for sizing what is drawn. A canvas under 100 CSS pixels is a thumbnail
 * or is collapsed, and its true figure would ask for huge textures.
 */
export const drawingPixelSize = ({ width, height, pixelSize }: Viewport): number =>
  Math.min(width, height) / pixelSize < 100 ? Math.min(1, pixelSize) : pixelSize;
