import type { DeviceEvent, DeviceQueue, Viewport } from 'phaser-input-system';
import { MOUSE_ID } from 'phaser-input-system/feature';
import { ANY, FUNCTION, between, checkOptions } from '../../util/checks';
import { clamp } from '../../util/math';
import { isInputPrivate } from '../../util/private-input';
import { restoreSeating, seatingOf } from '../seating';
import { ReplayController } from './controller';
import {
  PIXEL_STEPS,
  blank,
  currentEvents,
  decode,
  encode,
  insert,
  isPlugging,
  round,
  timeOf,
} from './events';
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
  private bindings: string | undefined;
  private bindingsMayDiffer = false;
  /** Input that came before `start` had its frame. */
  private readonly heldBack: DeviceEvent[] = [];
  private steps = 0;
  private lastTick: number | undefined;
  /** What has happened since the last step. */
  private changes: Change[] = [];
  /** The step under way, whose `delta` is not known yet. */
  private pending: [Frame, Change[]] | undefined;
  private readonly stopRounding: () => void;

  /** @internal */
  constructor(
    private readonly controller: ReplayController,
    private readonly options: RecordOptions,
  ) {
    const { events, input } = controller.link;
    const { size, maxSize } = (this.writer = this.newWriter());
    if (size > maxSize)
      throw new Error(
        `The data and bindings alone take ${size} characters; "maxSize" is ${maxSize}.`,
      );
    this.finished = new Promise((resolve) => (this.finish = resolve));
    // A press must find its owner at the place where the replay will have it.
    this.stopRounding = input.devices.tapPointers((press) => {
      press.x = round(press.x, PIXEL_STEPS);
      press.y = round(press.y, PIXEL_STEPS);
    });
    events.on('bindingschange', this.onBindingsChange);
    controller.setRun(this);
    controller.rescan();
  }

  get recording(): boolean {
    return this.text === undefined;
  }

  get frames(): number {
    return this.writer.frames;
  }

  /** Ends it, and returns its JSON text. Later calls return the same. */
  stop(): string {
    const { controller } = this;
    this.writePending(controller.link.game.loop.delta);
    if (this.text === undefined) {
      this.finish((this.text = this.writer.toString()));
      this.stopRounding();
      controller.link.events.off('bindingschange', this.onBindingsChange);
      controller.setRun(undefined);
    }
    return this.text;
  }

  /** @internal */
  status(): string {
    return `recording frame ${this.frames}`;
  }

  /** @internal */
  get waitsForStep(): boolean {
    return this.heldBack.length > 0 || (!!this.options.start && this.steps <= START_FRAME);
  }

  /** @internal */
  early(queue: DeviceQueue): void {
    if (isInputPrivate(this.controller.link.game)) return;
    const lastTick = this.lastTick!;
    const change: Change = this.change(queue) ?? {};
    change.early = this.rowsOf(queue, lastTick, (time) =>
      Number.isFinite(time) ? Math.max(0, toTicks(time) - lastTick) : 0,
    );
    this.changes.push(change);
    queueMicrotask(() => {
      if (this.changes.at(-1) === change) change.settled = true;
    });
  }

  /** @internal */
  step(queue: DeviceQueue): void {
    const index = this.steps++;
    if (this.options.start) this.holdBackUntilStart(queue, index);
    if (!index) this.begin(queue);
    const change = this.change(queue);
    if (change) this.changes.push(change);
    const tick = toTicks(queue.time);
    const gap = Math.max(0, tick - (this.lastTick ?? tick));
    this.lastTick = tick;
    queue.time = tick / TICKS_PER_MS;
    const rows = this.rowsOf(queue, tick, (time) => clamp(tick - toTicks(time), 0, gap));
    this.pending = [[gap, 0, ...rows], this.changes];
    this.changes = [];
    if (index === START_FRAME) this.options.start?.();
  }

  /** @internal */
  delta(real: number): number {
    this.writePending(real);
    return toTicks(real) / TICKS_PER_MS;
  }

  private readonly onBindingsChange = (): void => void (this.bindingsMayDiffer = true);

  private newWriter(): Writer {
    const { link } = this.controller;
    const { data, maxSize = MAX_SIZE } = this.options;
    const viewport = (this.viewport = link.input.view.viewport);
    const text = (this.bindings = link.bindings?.export());
    const start = { viewport, bindings: text && JSON.parse(text), seating: seatingOf(link) };
    return new Writer(start, data, maxSize);
  }

  private begin(queue: DeviceQueue): void {
    const { link } = this.controller;
    const { x, y } = link.input.pointers.position;
    // Leaves the game with no more memory of who used what than the replay will have.
    restoreSeating(link, seatingOf(link));
    this.writer = this.newWriter();
    forgetOwners(queue);
    // A release with no press tells the replay where the pointer is, and does nothing else.
    const afterReset = queue.events.findIndex(({ type }) => type === 'reset') + 1;
    insert(queue, afterReset, { type: 'up', id: MOUSE_ID, x, y });
  }

  /** The rows for the queue's events. The live game then gets what the replay will read from them. */
  private rowsOf(queue: DeviceQueue, tick: number, ticksOf: (time: number) => number): number[][] {
    const { names, indexOf } = this.writer;
    const rows: number[][] = [];
    const isPrivate = isInputPrivate(this.controller.link.game);
    queue.pixelSize = this.viewport.pixelSize;
    for (const event of currentEvents(queue)) {
      // Even the count and the rhythm of a password's keys stay out.
      if (event.type === 'typed') blank(event);
      else if (!isPrivate || isPlugging(event)) {
        const row = encode(event, ticksOf(event.time), indexOf);
        rows.push(row);
        decode(row, names, event).time = timeOf(row, tick, queue.early);
      }
    }
    return rows;
  }

  /** Until `start` has had its frame, input would meet a game that the replay does not have. */
  private holdBackUntilStart(queue: DeviceQueue, index: number): void {
    if (index > START_FRAME) this.heldBack.splice(0).forEach((event, i) => insert(queue, i, event));
    else {
      // The first of all is the reset.
      for (const event of currentEvents(queue).slice(index ? 0 : 1)) {
        this.heldBack.push({ ...event, owner: undefined });
        blank(event);
      }
    }
  }

  /** How the view and the bindings have changed since the last call, if they have. */
  private change(queue: DeviceQueue): Change | undefined {
    const { input, bindings } = this.controller.link;
    const { viewport } = input.view;
    let change: Change | undefined;
    if (viewport !== this.viewport) {
      change = { viewport: (this.viewport = viewport) };
      forgetOwners(queue);
    }
    const text = this.bindingsMayDiffer ? bindings?.export() : this.bindings;
    if (text && text !== this.bindings) change = { ...change, bindings: JSON.parse(text) };
    this.bindings = text;
    this.bindingsMayDiffer = false;
    return change;
  }

  private writePending(delta: number): void {
    if (!this.pending) return;
    const [frame, changes] = this.pending;
    this.pending = undefined;
    frame[1] = Math.max(0, toTicks(delta) || 0);
    this.full = !this.writer.add(frame, changes);
    if (this.full) this.stop();
  }
}

/** For presses that were given an owner in a game that has changed since. The replay sees only the change. */
function forgetOwners(queue: DeviceQueue): void {
  for (const event of currentEvents(queue)) event.owner = undefined;
}

/** Records a game's input from its next step on, across scenes. What is held now is cancelled. */
export function record(scene: Phaser.Scene, options: RecordOptions = {}): Recorder {
  checkOptions(options, {
    start: FUNCTION,
    data: ANY,
    maxSize: between(1, MAX_SIZE),
  });
  return new Recorder(ReplayController.idle(scene), options);
}
