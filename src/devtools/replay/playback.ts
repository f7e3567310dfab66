import type { DeviceEvent, DeviceQueue } from 'phaser-input-system';
import { Pad } from 'phaser-input-system/feature';
import {
  BOOLEAN,
  FUNCTION,
  POSITIVE,
  checkOptions,
  either,
  isRecord,
  oneOf,
} from '../../util/checks';
import { isInputPrivate } from '../../util/private-input';
import { restoreSeating, seatingOf, type Seating } from '../seating';
import { ReplayController } from './controller';
import { Display } from './display';
import { blank, currentEvents, decode, insert, isPlugging, timeOf } from './events';
import { START_FRAME, TICKS_PER_MS, toTicks, type Change, type RecordingFile } from './format';
import { Pacer } from './pacer';
import { FrameReader, read, unreadable, type RecordingInfo } from './reader';

/** A chain of this many `await`s has time to finish between two browser events that are replayed. */
const SETTLING_TURNS = 32;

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

/** Whether saved bindings hold anything that a player has changed. */
const hasChanges = (saved: object): boolean =>
  Object.values(saved).some((part) => isRecord(part) && Object.keys(part).length > 0);

/** A replay under way. */
export class Playback {
  readonly finished: Promise<ReplayEnd>;
  /** How many frames it has. */
  readonly frames: number;
  /** How many have been played. */
  frame = 0;
  playing = true;
  /** The player's input must not be processed at all. @internal */
  readonly waitsForStep = true;
  private finish!: (end: ReplayEnd) => void;
  private readonly reader: FrameReader;
  private readonly display: Display;
  private readonly pacer = new Pacer();
  private readonly leaveSandbox: (() => void) | undefined;
  private ownSeating: Seating | undefined;
  private tick = 0;
  private recordedDelta: number | undefined;
  /** The events for the flush under way. */
  private earlyRows: number[][] = [];
  /** The recorded events that were last queued. */
  private queued: DeviceEvent[] = [];
  private wasPrivate = false;
  private readonly stopWatching: () => void;

  /** @internal */
  constructor(
    private readonly controller: ReplayController,
    private readonly file: RecordingFile,
    info: RecordingInfo,
    private readonly options: ReplayOptions,
  ) {
    const { game, input } = controller.link;
    this.frames = info.frames;
    this.reader = new FrameReader(file.frames);
    this.display = new Display(game, input.view);
    this.finished = new Promise((resolve) => (this.finish = resolve));
    this.leaveSandbox = this.useRecordedBindings();
    this.stopWatching = input.on('prepare', () => this.dropIfPrivate());
    controller.setRun(this);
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
  skipsFrame(time: number): boolean {
    const gap = (this.reader.frame?.[0] ?? 0) / TICKS_PER_MS;
    return !this.pacer.isDue(time, gap, this.options.speed ?? 1);
  }

  /** @internal */
  early(queue: DeviceQueue): void {
    currentEvents(queue).forEach(blank);
    this.releaseIfHandedOver(queue);
    this.enqueue(queue, this.earlyRows);
  }

  /** @internal */
  step(queue: DeviceQueue): void {
    const { reader, file, options } = this;
    const { frame } = reader;
    const live = currentEvents(queue);
    const interrupted = options.interruptible && live.some(isPress);
    const { isPrivate } = this;
    // Private input is not in the recording, so the viewer gives it.
    live.filter((event) => !isPrivate || interrupted || isPlugging(event)).forEach(blank);
    this.recordedDelta = undefined;
    this.queued = [];
    if (!frame || interrupted) return this.end(frame ? 'interrupted' : 'ended');
    if (!this.ownSeating) this.begin(queue);
    this.playChanges(reader.changes.length);
    // One of the game's callbacks may have stopped it.
    if (!this.playing) return;
    const [gap, delta, ...rows] = frame;
    // What the game's callbacks have queued is also among the rows.
    if (!isPrivate) currentEvents(queue).forEach(blank);
    this.releaseIfHandedOver(queue);
    if (this.isPrivate && (rows.length || reader.changes.length)) {
      // It waits here until the viewer has answered.
      this.tick = toTicks(queue.time);
      return;
    }
    const index = this.frame++;
    queue.time = (this.tick += gap) / TICKS_PER_MS;
    this.recordedDelta = delta / TICKS_PER_MS;
    this.enqueue(queue, rows);
    reader.advance();
    if (reader.changes.length) void this.playBetweenSteps();
    if (index === START_FRAME) options.start?.(file.data);
  }

  /** @internal */
  delta(real: number): number {
    return this.recordedDelta ?? real;
  }

  private get isPrivate(): boolean {
    return isInputPrivate(this.controller.link.game);
  }

  /** Once a recorded press has opened something private, the rest of its frame must not reach that. */
  private dropIfPrivate(): void {
    if (!this.controller.link.input.clock.draining || !this.isPrivate) return;
    for (const event of this.queued.splice(0)) blank(Object.assign(event, { x: 0, y: 0 }));
  }

  /** Between the recording and the viewer, lets go of what is held: its release will never come. */
  private releaseIfHandedOver(queue: DeviceQueue): void {
    if (this.wasPrivate === this.isPrivate) return;
    this.wasPrivate = this.isPrivate;
    const time = -Infinity;
    for (const { device, control } of this.controller.link.input.processor.held) {
      if (device instanceof Pad)
        insert(queue, 0, { type: 'control', name: control.name, id: device.slot, time });
    }
    insert(queue, 0, { type: 'reset', time });
  }

  /** Checks all of the recording's bindings, and puts the first in force. Returns the undo. */
  private useRecordedBindings(): (() => void) | undefined {
    const { bindings, input } = this.controller.link;
    const { start, frames } = this.file;
    const later = frames.flatMap((entry) => (entry as Change).bindings ?? []);
    if (!bindings) {
      if ([start.bindings ?? {}, ...later].some(hasChanges))
        input.features.get({ name: 'rebindingFeature' }, 'A recording with changed bindings');
      return undefined;
    }
    try {
      for (const saved of later) bindings.sandbox(JSON.stringify(saved))();
      return bindings.sandbox(JSON.stringify(start.bindings ?? { version: 1, bindings: {} }));
    } catch (error) {
      throw unreadable(error);
    }
  }

  private begin(queue: DeviceQueue): void {
    const { link } = this.controller;
    this.tick = toTicks(queue.time);
    this.ownSeating = seatingOf(link);
    restoreSeating(link, this.file.start.seating);
    this.display.show(this.file.start.viewport);
  }

  private enqueue(queue: DeviceQueue, rows: number[][]): void {
    this.queued = rows.map((row) => {
      const event = decode(row, this.file.names, queue.add('reset'));
      event.time = timeOf(row, this.tick, queue.early);
      return event;
    });
    queue.pixelSize = this.controller.link.input.view.viewport.pixelSize;
  }

  /**
   * Plays what happened after the step under way, and lets promises settle where they did live, so
   * that code which awaits a menu goes on before the next event. The next step plays what is left.
   */
  private async playBetweenSteps(): Promise<void> {
    const { frame, reader } = this;
    while (reader.changes.some(({ settled }) => settled)) {
      for (let turn = 0; turn < SETTLING_TURNS; turn++) await null;
      if (this.frame !== frame || !this.playing || this.isPrivate) return;
      this.playChanges(reader.changes.findIndex(({ settled }) => settled) + 1);
    }
  }

  private playChanges(count: number): void {
    const { bindings } = this.controller.link;
    const { changes } = this.reader;
    for (const change of changes.slice(0, count)) {
      if (!this.playing || (change.early && this.isPrivate)) return;
      changes.shift();
      if (change.viewport) this.display.show(change.viewport);
      if (change.bindings && bindings) {
        // The replayed input has usually made this change already.
        const text = JSON.stringify(change.bindings);
        if (text !== JSON.stringify(JSON.parse(bindings.export()))) bindings.import(text);
      }
      if (change.early) {
        this.earlyRows = change.early;
        this.controller.flush();
      }
    }
  }

  private end(how: ReplayEnd): void {
    if (!this.playing) return;
    this.playing = false;
    const { controller, ownSeating } = this;
    controller.setRun(undefined);
    this.stopWatching();
    this.finish(how);
    if (controller.isGameDestroyed) return;
    controller.rescan();
    this.leaveSandbox?.();
    if (!ownSeating) return;
    restoreSeating(controller.link, ownSeating);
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
  return new Playback(ReplayController.idle(scene), ...read(text), options as ReplayOptions);
}
