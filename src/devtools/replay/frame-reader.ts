import type { Change, Entry, Frame } from './format';

/** Walks through a recording's entries, one frame at a time. */
export class Cursor {
  /** The frame to play next, or none at the end. */
  frame: Frame | undefined;
  /** What changes ahead of it. */
  change: Change | undefined;
  private index = 0;
  private repeats = 0;

  constructor(private readonly entries: Entry[]) {
    this.advance();
  }

  advance(): void {
    this.change = undefined;
    if (this.repeats) return void this.repeats--;
    const entry = this.entries.at(this.index++);
    if (typeof entry === 'number') {
      this.frame = this.frame!.slice(0, 2) as Frame;
      this.repeats = entry - 1;
    } else if (!entry || Array.isArray(entry)) this.frame = entry;
    else {
      this.change = entry;
      this.frame = this.entries[this.index++] as Frame;
    }
  }
}
