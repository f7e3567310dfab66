import type { DeviceEvent, DeviceQueue, Viewport } from 'phaser-input-system';
import { MOUSE_ID } from '../../core/devices/control-names';
import { ANY, FUNCTION, between, checkOptions } from '../../util/checks';
import { Deck } from './controller';
import { blank, currentEvents, decode, encode, insert } from './events';
import { MAX_SIZE, START_FRAME, TICKS_PER_MS, toTicks, type Change, type Frame } from './format';
import { Writer } from './writer';

/** Options for `record`. */
export interface RecordOptions {
  /** Runs once all that was held is cleared. Put the game in a known state here, as the replay will. */
  start?: () => void;
  /** Anything that JSON can hold, such as a random seed. The replay's `start` gets it. */
  data?: unknown;
  /** The recording stops before it passes this many characters. @defaultValue 16,000,000 */
  maxSize?: number;
}

/** A recording under way. */
export class Recorder {
  /** Resolves with the text when it stops, for whatever reason. */
  readonly finished: Promise<string>;
  /** Whether it stopped at a limit. */
  full = false;
  private writer: Writer;
  private text: string | undefined;
  private finish!: (text: string) => void;
  private viewport!: Viewport;
  private bindings = '';
  private rebound = false;
  private readonly early: DeviceEvent[] = [];
  private lastTick: number | undefined;
  /** The step under way, whose `delta` is not known yet. */
  private pending: [Frame, Change | undefined] | undefined;

  /** @internal */
  constructor(
    private readonly deck: Deck,
    private readonly options: RecordOptions,
  ) {
    const { size, maxSize } = (this.writer = this.newWriter());
    if (size > maxSize)
      throw new Error(
        `The data and bindings alone take ${size} characters; "maxSize" is ${maxSize}.`,
      );
    this.finished = new Promise((resolve) => (this.finish = resolve));
    deck.link.onRebind.add(this.onRebind);
    deck.load(this);
    deck.rescan();
  }

  get recording(): boolean {
    return this.text === undefined;
  }

  get frames(): number {
    return this.writer.frames;
  }

  /** Ends it, and returns its JSON text. Later calls return the same. */
  stop(): string {
    this.flush(this.deck.link.game.loop.delta);
    if (this.text === undefined) {
      this.finish((this.text = this.writer.toString()));
      this.deck.link.onRebind.delete(this.onRebind);
      this.deck.load(undefined);
    }
    return this.text;
  }

  /** @internal */
  status(): string {
    return `recording frame ${this.frames}`;
  }

  /** @internal */
  step(queue: DeviceQueue): void {
    const index = this.frames;
    if (this.options.start) this.keepForStart(queue, index);
    if (!index) this.begin(queue);
    const change = this.change();
    const { writer } = this;
    const tick = toTicks(queue.time);
    const gap = Math.max(0, tick - (this.lastTick ?? tick));
    const frame: Frame = [gap, 0];
    this.lastTick = tick;
    queue.time = tick / TICKS_PER_MS;
    queue.pixelSize = this.viewport.pixelSize;
    for (const event of currentEvents(queue)) {
      // Even the count and the rhythm of a password's keys stay out.
      if (event.type === 'typed') blank(event);
      else {
        const age = Math.max(0, Math.min(gap, tick - toTicks(event.time)));
        const row = encode(event, age, writer.indexOf);
        frame.push(row);
        // The live game gets what the replay will.
        decode(row, writer.names, queue.time, event);
      }
    }
    this.pending = [frame, change];
    if (index === START_FRAME) this.options.start?.();
  }

  /** @internal */
  delta(real: number): number {
    this.flush(real);
    return toTicks(real) / TICKS_PER_MS;
  }

  private readonly onRebind = (): void => void (this.rebound = true);

  private newWriter(): Writer {
    const { view, bindings, players } = this.deck.link.input;
    const { data, maxSize = MAX_SIZE } = this.options;
    const viewport = (this.viewport = view.viewport);
    this.bindings = bindings.export();
    const start = { viewport, bindings: JSON.parse(this.bindings), seating: players.seating };
    return new Writer(start, data, maxSize);
  }

  private begin(queue: DeviceQueue): void {
    const { players, pointer } = this.deck.link.input;
    const { seating } = players;
    // Leaves the game with no more memory of who used what than the replay will have.
    players.seating = seating;
    this.writer = this.newWriter();
    // A release with no press tells the replay where the pointer is, and does nothing else.
    const afterReset = queue.events.findIndex(({ type }) => type === 'reset') + 1;
    insert(queue, afterReset, { type: 'up', id: MOUSE_ID, x: pointer.x, y: pointer.y });
  }

  /** Until `start` has had its frame, input would meet a game that the replay does not have. */
  private keepForStart(queue: DeviceQueue, index: number): void {
    if (index > START_FRAME) this.early.splice(0).forEach((event, i) => insert(queue, i, event));
    else {
      // The first of all is the reset.
      for (const event of currentEvents(queue).slice(index ? 0 : 1)) {
        this.early.push({ ...event });
        blank(event);
      }
    }
  }

  private change(): Change | undefined {
    const { view, bindings } = this.deck.link.input;
    let change: Change | undefined;
    if (view.viewport !== this.viewport) change = { viewport: (this.viewport = view.viewport) };
    const text = this.rebound ? bindings.export() : this.bindings;
    if (text !== this.bindings) change = { ...change, bindings: JSON.parse(text) };
    this.bindings = text;
    this.rebound = false;
    return change;
  }

  private flush(delta: number): void {
    if (!this.pending) return;
    const [frame, change] = this.pending;
    this.pending = undefined;
    frame[1] = Math.max(0, toTicks(delta) || 0);
    this.full = !this.writer.add(frame, change);
    if (this.full) this.stop();
  }
}

/** Records a game's input from its next step on, across scenes. What is held now is cancelled. */
export function record(scene: Phaser.Scene, options: RecordOptions = {}): Recorder {
  checkOptions(options, {
    start: FUNCTION,
    data: ANY,
    maxSize: between(1, MAX_SIZE),
  });
  return new Recorder(Deck.free(scene), options);
}
