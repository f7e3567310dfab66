/**
 * Catches the browser's Back with one extra history entry, a twin of the page's own in address
 * and state, and takes that entry away when it is no longer wanted.
 */
export class HistoryGuard {
  private wanted = false;
  /** What the history looked like on the extra entry, while we are on it. */
  private guard: { length: number; href: string } | undefined;
  /** Back has just left the extra entry, so it still lies ahead. */
  private ahead = false;
  /** Runs when a move that we asked for arrives. */
  private arrive: (() => void) | undefined;

  constructor(
    signal: AbortSignal,
    private readonly onBack: () => void,
  ) {
    window.addEventListener('popstate', () => this.moved(), { signal });
  }

  /** Called on every step, after any Back has been handled. */
  update(wanted: boolean): void {
    this.wanted = wanted;
    if (this.arrive) return;
    if (this.guard && !wanted) this.leave();
    else if (wanted && !this.isOnGuard()) this.enter();
    this.ahead = false;
  }

  /** False once the page has navigated by itself: its entry is not ours to undo. */
  private isOnGuard(): boolean {
    return this.guard?.length === history.length && this.guard.href === location.href;
  }

  private enter(): void {
    const settle = (): void => void (this.guard = { length: history.length, href: location.href });
    if (this.ahead) {
      // Chromium's Back skips entries pushed with no click or key press since the last Back.
      this.arrive = settle;
      history.forward();
    } else {
      history.pushState(history.state, '');
      settle();
    }
  }

  private leave(): void {
    if (this.isOnGuard()) {
      const state: unknown = history.state;
      // The page may have stored state meanwhile.
      this.arrive = (): void => history.replaceState(state, '');
      history.back();
    }
    this.guard = undefined;
  }

  private moved(): void {
    const { arrive } = this;
    this.arrive = undefined;
    if (arrive) return arrive();
    this.ahead = this.isOnGuard();
    this.guard = undefined;
    if (this.ahead && this.wanted) this.onBack();
  }
}
