import { isRecord } from '../../util/checks';
import {
  FLAG,
  LIST,
  NAME,
  OBJECT,
  REPEATS,
  START,
  TICKS,
  VERSION_NUMBER,
  VIEWPORT,
  eventCheck,
  listOf,
  optional,
} from './checks';
import {
  FORMAT,
  MAX_FRAMES,
  MAX_SIZE,
  TICKS_PER_MS,
  VERSION,
  type Change,
  type Entry,
  type Frame,
  type RecordingFile,
} from './format';

/** What a recording holds. */
export interface RecordingInfo {
  readonly frames: number;
  /** In milliseconds. */
  readonly duration: number;
  /** What was given to `record` as `data`. */
  readonly data: unknown;
}

export const unreadable = (cause: unknown): Error =>
  new Error(`The recording cannot be read: ${(cause as Error).message}`, { cause });

function parse(text: string): Record<string, unknown> {
  if (typeof text !== 'string')
    throw new Error(`expected its JSON text, not ${typeof text}. Load it with load.text().`);
  // Trimming also takes off a byte-order mark.
  const json = text.trim();
  if (json.length > MAX_SIZE)
    throw new Error(`it has ${json.length} characters, and the limit is ${MAX_SIZE}.`);
  if (!json) throw new Error('it is empty.');
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch (cause) {
    throw new Error(`it is cut short or is not JSON (${(cause as Error).message}).`, { cause });
  }
  if (!isRecord(file) || file.format !== FORMAT)
    throw new Error(`it is some other JSON, without "format": "${FORMAT}".`);
  VERSION_NUMBER(file.version, 'version');
  if ((file.version as number) > VERSION)
    throw new Error(
      `its version is ${file.version}, and this one reads up to ${VERSION}. Update the package.`,
    );
  return file;
}

function measure(entries: unknown[], nameCount: number): { frames: number; duration: number } {
  const EVENT = eventCheck(nameCount);
  let frames = 0;
  let ticks = 0;
  let gap = 0;
  entries.forEach((entry, i) => {
    const path = `frames[${i}]`;
    if (isRecord(entry)) {
      const { viewport, bindings, early, settled, ...rest } = entry;
      optional(VIEWPORT)(viewport, `${path}.viewport`);
      optional(OBJECT)(bindings, `${path}.bindings`);
      optional(LIST)(early, `${path}.early`);
      (early as unknown[] | undefined)?.forEach((row, j) => EVENT(row, `${path}.early[${j}]`));
      optional(FLAG)(settled, `${path}.settled`);
      const [unknown] = Object.keys(rest);
      if (unknown) throw new Error(`${path} has the unknown field "${unknown.slice(0, 40)}".`);
      if (typeof entries[i + 1] !== 'object')
        throw new Error(`${path} must be followed by a frame.`);
      return;
    }
    let count = 1;
    if (typeof entry === 'number' && frames) REPEATS((count = entry), path);
    else {
      LIST(entry, path);
      const frame = entry as number[];
      for (let j = 0; j < Math.max(2, frame.length); j++)
        (j < 2 ? TICKS : EVENT)(frame[j], `${path}[${j}]`);
      gap = frame[0];
    }
    ticks += count * gap;
    if ((frames += count) > MAX_FRAMES) throw new Error(`it has more than ${MAX_FRAMES} frames.`);
  });
  return { frames, duration: ticks / TICKS_PER_MS };
}

/** Checks all of a recording, so that a replay cannot fail part way. */
export function read(text: string): [RecordingFile, RecordingInfo] {
  try {
    const file = parse(text);
    START(file.start, 'start');
    listOf(NAME)(file.names, 'names');
    LIST(file.frames, 'frames');
    const size = measure(file.frames as unknown[], (file.names as string[]).length);
    return [file as unknown as RecordingFile, { ...size, data: file.data }];
  } catch (error) {
    throw unreadable(error);
  }
}

/** Describes a recording without playing it. Throws if it is damaged, naming the cause. */
export const readRecording = (text: string): RecordingInfo => read(text)[1];

/** Walks through a recording's entries, one frame at a time. */
export class FrameReader {
  /** The frame to play next, or none at the end. */
  frame: Frame | undefined;
  /** What happens ahead of that frame. Take each out as it is played. */
  readonly changes: Change[] = [];
  private index = 0;
  private repeats = 0;

  constructor(private readonly entries: Entry[]) {
    this.advance();
  }

  advance(): void {
    if (this.repeats) return void this.repeats--;
    const { entries } = this;
    while (isRecord(entries[this.index])) this.changes.push(entries[this.index++] as Change);
    const entry = entries.at(this.index++) as Frame | number | undefined;
    if (typeof entry !== 'number') this.frame = entry;
    else {
      this.frame = this.frame!.slice(0, 2) as Frame;
      this.repeats = entry - 1;
    }
  }
}
