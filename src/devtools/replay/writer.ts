import { FORMAT, MAX_FRAMES, VERSION, type Change, type Frame, type Start } from './format';

/** Room for the count of empty frames that is still running. */
const RESERVE = `,${MAX_FRAMES}`.length;

/** Builds a recording's text, and never lets it pass a size. */
export class Writer {
  readonly names: string[] = [];
  frames = 0;
  size: number;
  private readonly entries: string[] = [];
  private readonly head: string;
  /** The names that the written frames use, and that `size` counts. */
  private namesWritten = 0;
  private last: Frame | undefined;
  private repeats = 0;

  constructor(
    start: Start,
    data: unknown,
    readonly maxSize: number,
  ) {
    this.head = JSON.stringify({ format: FORMAT, version: VERSION, data, start }).slice(0, -1);
    this.size = this.toString().length + RESERVE;
  }

  readonly indexOf = (name: string): number =>
    this.names.includes(name) ? this.names.indexOf(name) : this.names.push(name) - 1;

  /** Adds a frame and what came ahead of it, or returns false if they do not fit. */
  add(frame: Frame, changes: Change[]): boolean {
    if (this.frames === MAX_FRAMES) return false;
    const { last, names } = this;
    if (!changes.length && frame.length === 2 && frame[0] === last?.[0] && frame[1] === last[1]) {
      this.repeats++;
    } else {
      const texts = [this.repeats, ...changes, frame].filter((it) => it).map(toJson);
      const added = [...texts, ...names.slice(this.namesWritten).map(toJson)];
      const size = added.reduce((sum, text) => sum + text.length + 1, this.size);
      if (size > this.maxSize) return false;
      this.entries.push(...texts);
      this.size = size;
      this.namesWritten = names.length;
      this.last = frame;
      this.repeats = 0;
    }
    this.frames++;
    return true;
  }

  toString(): string {
    const names = toJson(this.names.slice(0, this.namesWritten));
    const entries = this.repeats ? [...this.entries, this.repeats] : this.entries;
    return `${this.head},"names":${names},"frames":[${entries.join()}]}`;
  }
}

const toJson = (value: unknown): string => JSON.stringify(value);
