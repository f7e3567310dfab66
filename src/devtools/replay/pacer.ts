/** Milliseconds. A longer gap was a hidden tab or a breakpoint, and is not worth sitting through. */
const LONGEST_WAIT = 250;

/**
 * Spreads recorded frames over the display's. It never runs two in one, since promises have to
 * settle between frames as they did live.
 */
export class Pacer {
  private lastTime: number | undefined;
  private waited = 0;

  /** Whether a frame recorded `gap` milliseconds after the last is due at `time`. */
  isDue(time: number, gap: number, speed: number): boolean {
    const wait = Math.min(gap, LONGEST_WAIT) / speed;
    const elapsed = time - (this.lastTime ?? time - wait);
    this.lastTime = time;
    this.waited += elapsed;
    // The nearest display frame, and not the next, or jitter would halve the rate.
    if (this.waited + elapsed / 2 < wait) return false;
    this.waited = Math.min(this.waited - wait, elapsed / 2);
    return true;
  }
}
