import type { DeviceEvent, DeviceEventType, Viewport } from 'phaser-input-system';
import type { Seating } from '../seating';

export const FORMAT = 'phaser-input-system/replay';
/** Version 2 added `early` and `ignored`. */
export const VERSION = 2;
/** In characters. */
export const MAX_SIZE = 16_000_000;
export const MAX_FRAMES = 1_000_000;

/** The frame on which `start` runs. The one before it clears away what was held. */
export const START_FRAME = 1;

/** A power of two, so that times add and subtract exactly wherever a replay's clock starts. */
export const TICKS_PER_MS = 64;
export const toTicks = (ms: number): number => Math.round(ms * TICKS_PER_MS);

export type Field = Exclude<keyof DeviceEvent, 'type' | 'time' | 'owner'>;

const CONTROL: Field[] = ['name', 'x', 'y', 'id'];
const POINTER: Field[] = ['id', 'x', 'y', 'dx', 'dy', 'force', 'button', 'clicked', 'ignored'];
const PAD: Field[] = ['name', 'id', 'x', 'y'];

/** An event is its place in this list, its time in ticks, then these fields. Only append here. */
export const LAYOUTS: readonly (readonly [DeviceEventType, Field[]])[] = [
  ['control', CONTROL],
  ['held', CONTROL],
  ['void', CONTROL],
  ['down', POINTER],
  ['move', POINTER],
  ['up', POINTER],
  ['abort', POINTER],
  ['wheel', POINTER],
  ['zoom', POINTER],
  ['connect', PAD],
  ['disconnect', PAD],
  ['reset', []],
  ['touched', []],
];

/** Ticks since the last frame, the scenes' `delta` in ticks, and the events. */
export type Frame = [gap: number, delta: number, ...events: number[][]];

/** What happened between two frames, in the order of these fields. */
export interface Change {
  viewport?: Viewport;
  /** As `bindings.export()` gives them, parsed. */
  bindings?: object;
  /** Events that were processed inside a browser event, for a menu, and did not wait for the frame. */
  early?: number[][];
  /** Promises had the chance to settle after `early`. They always do, except in a test. */
  settled?: boolean;
}

/** A number stands for that many frames with no events, timed like the last. */
export type Entry = Frame | Change | number;

/** What the first frame meets. */
export interface Start {
  viewport: Viewport;
  /** Left out by a game without rebinding. */
  bindings?: object;
  seating: Seating;
}

/** A recording's JSON. */
export interface RecordingFile {
  format: typeof FORMAT;
  version: number;
  data?: unknown;
  start: Start;
  /** An event's `name` is a place in this list. */
  names: string[];
  frames: Entry[];
}
