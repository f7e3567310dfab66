import type { DeviceEvent, DeviceQueue } from 'phaser-input-system';
import { BOOLEAN, FUNCTION, POSITIVE, checkOptions, either, oneOf } from '../../util/checks';
import { Cursor } from './frame-reader';
import { Deck } from './controller';
import { Display } from './display';
import { blank, currentEvents, decode } from './events';
import {
  START_FRAME,
  TICKS_PER_MS,
  toTicks,
  type Change,
  type RecordingFile,
  type Seating,
} from './format';
import { Pacer } from './pacer';
import { read, unreadable, type RecordingInfo } from './reader';

/** Options for `replay`. */
export interface ReplayOptions<Data = unknown> {
  /** Runs on the same frame as the recording's `start`, with its `data`. Do what that did. */
  start?: (data: Data) => void;
  /** A share of the recorded speed. The display's frame rate is the limit. @defaultValue 1 */
  speed?: number;
  /** Ends at the player's first press, as an attract mode does. @defaultValue false */
  interruptible?: boolean;
}

/** Why a replay is over. */
export type ReplayEnd = 'ended' | 'stopped' | 'interrupted';

const isPress = ({ type, name, x }: DeviceEvent): boolean =>
  type === 'down' || (type === 'control' && x >= 0.5 && !/Stick|Axis/.test(name));

/** A replay under way. */
export class Playback {
  readonly finished: Promise<ReplayEnd>;
  /** How many frames it has. */
  readonly frames: number;
  /** How many have been played. */
  frame = 0;
  playing = true;
  private finish!: (end: ReplayEnd) => void;
  private readonly cursor: Cursor;
  private readonly display: Display;
  private readonly pacer = new Pacer();
  private readonly leaveSandbox: () => void;
  private ownSeating: Seating | undefined;
  private tick = 0;
  private recordedDelta: number | undefined;

  /** @internal */
  constructor(
    private readonly deck: Deck,
    private readonly file: RecordingFile,
    info: RecordingInfo,
    private readonly options: ReplayOptions,
  ) {
    const { game, input } = deck.link;
    this.frames = info.frames;
    this.cursor = new Cursor(file.frames);
    this.display = new Display(game, input.view);
    this.finished = new Promise((resolve) => (this.finish = resolve));
    try {
      for (const entry of file.frames) {
        const { bindings } = entry as Change;
        if (bindings) input.bindings.sandbox(JSON.stringify(bindings))();
      }
      this.leaveSandbox = input.bindings.sandbox(JSON.stringify(file.start.bindings));
    } catch (error) {
      throw unreadable(error);
    }
    deck.load(this);
  }

  /** Ends it, cancels what it holds, and gives the game back to the player. */
  stop(): void {
    this.end('stopped');
  }

  /** @internal */
  status(): string {
    return `replaying frame ${this.frame} of ${this.frames}`;
  }

  /** @internal */
  waits(time: number): boolean {
    const gap = (this.cursor.frame?.[0] ?? 0) / TICKS_PER_MS;
    return !this.pacer.isDue(time, gap, this.options.speed ?? 1);
  }

  /** @internal */
  step(queue: DeviceQueue): void {
    const { cursor, file, options } = this;
    const { frame, change } = cursor;
    const live = currentEvents(queue);
    const interrupted = options.interruptible && live.some(isPress);
    live.forEach(blank);
    this.recordedDelta = undefined;
    if (!frame || interrupted) return this.end(frame ? 'interrupted' : 'ended');
    const index = this.frame++;
    if (!index) this.begin(queue);
    const [gap, delta, ...rows] = frame;
    queue.time = (this.tick += gap) / TICKS_PER_MS;
    this.recordedDelta = delta / TICKS_PER_MS;
    for (const row of rows) decode(row, file.names, queue.time, queue.add('reset'));
    cursor.advance();
    if (change) this.apply(change);
    queue.pixelSize = this.deck.link.input.view.viewport.pixelSize;
    if (index === START_FRAME) options.start?.(file.data);
  }

  /** @internal */
  delta(real: number): number {
    return this.recordedDelta ?? real;
  }

  private begin(queue: DeviceQueue): void {
    const { players } = this.deck.link.input;
    this.tick = toTicks(queue.time);
    this.ownSeating = players.seating;
    players.seating = this.file.start.seating;
    this.display.show(this.file.start.viewport);
  }

  private apply({ viewport, bindings: recorded }: Change): void {
    const { bindings } = this.deck.link.input;
    if (viewport) this.display.show(viewport);
    // The replayed input has usually made this change already.
    const text = JSON.stringify(recorded);
    if (recorded && text !== JSON.stringify(JSON.parse(bindings.export()))) bindings.import(text);
  }

  private end(how: ReplayEnd): void {
    if (!this.playing) return;
    this.playing = false;
    const { deck, ownSeating } = this;
    deck.load(undefined);
    this.finish(how);
    if (deck.destroyed) return;
    deck.rescan();
    this.leaveSandbox();
    if (!ownSeating) return;
    deck.link.input.players.seating = ownSeating;
    this.display.restore();
  }
}

/**
 * Plays a recording from the game's next step on, in place of the player's input. Throws if the
 * text is damaged, naming the cause.
 */
export function replay<Data = unknown>(
  scene: Phaser.Scene,
  text: string,
  options: ReplayOptions<Data> = {},
): Playback {
  checkOptions(options, {
    start: FUNCTION,
    speed: either(POSITIVE, oneOf(Infinity)),
    interruptible: BOOLEAN,
  });
  return new Playback(Deck.free(scene), ...read(text), options as ReplayOptions);
}
