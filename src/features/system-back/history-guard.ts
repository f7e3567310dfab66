import { attempt } from '../../util/callbacks';

/** The `position` of a page that has gone to an entry of its own. */
const ELSEWHERE = -1;

/** Names the current entry. Without the Navigation API there is only the history's length to go by. */
const entryKey = (): string | number => window.navigation?.currentEntry?.key ?? history.length;
const hasKeys = (): boolean => typeof entryKey() === 'string';
const storageKey = (): string => `phaser-input-system.history:${location.pathname}`;

/** The page's own entry, and the extra ones on top of it. */
interface Entries {
  /** The page's own comes first. */
  keys: (string | number)[];
  baseHref: string;
  /** The page has replaced its state or address on one of them, so they are no longer alike. */
  differ: boolean;
}

/**
 * Catches the browser's Back with extra history entries, one for each open menu. They copy the page's
 * address and state, and are left again when the last menu closes. Where that is not safe, a Back from
 * such an entry is passed on to the page before, so that it never seems to do nothing.
 */
export class HistoryGuard {
  /** How many Backs each game would take. The last game gets them first. */
  private readonly takers = new Map<() => void, number>();
  private entries: Entries = { keys: [], baseHref: '', differ: false };
  /** Which of `entries` is the current one. */
  private position = ELSEWHERE;
  /** Where a move that we asked for is going. */
  private heading: number | undefined;
  /** We may move only while the history has this length. Other frames add entries too, which are not ours to undo. */
  private safeLength = 0;
  /** Nor may we move below this position, for the same reason. */
  private lowest = 0;
  /** Only a new menu or a Back calls for entries, so they cannot pile up by themselves. */
  private needsEntries = false;
  private state: unknown;
  private href = '';

  constructor() {
    // For the life of the page, since the move that follows a game's end arrives after it.
    window.addEventListener('popstate', (event) => event.isTrusted && this.onMove(event), true);
    // Going back would call off the navigation that has begun.
    window.addEventListener('beforeunload', () => (this.safeLength = 0));
    window.addEventListener('pagehide', () => this.save());
    window.addEventListener('pageshow', ({ persisted }) => persisted && this.restore());
    const [load] = performance.getEntriesByType?.('navigation') ?? [];
    if ((load as PerformanceNavigationTiming | undefined)?.type !== 'navigate') this.restore();
  }

  /** Called on every step, after any Back has been handled, with how many more a game would take. */
  update(onBack: () => void, count: number): void {
    const { takers } = this;
    const before = takers.get(onBack);
    if (count) takers.set(onBack, count);
    // Later, in case the code that awaits the menu navigates, or opens another.
    else if (takers.delete(onBack)) setTimeout(() => this.leave());
    this.watchPage();
    if (count > (before ?? 0)) this.needsEntries ||= !before || this.position !== ELSEWHERE;
    this.addEntries();
  }

  private get canMove(): boolean {
    // Another frame's entry may have replaced one of ours that lay ahead, and so kept the length.
    const last = this.entries.keys.at(-1);
    const isWhole = !hasKeys() || navigation.entries().some(({ key }) => key === last);
    return isWhole && this.safeLength === history.length;
  }

  /** Notices the page's own calls of `pushState` and `replaceState`, which fire no event. */
  private watchPage(): void {
    const { entries, position } = this;
    if (position === ELSEWHERE || this.heading !== undefined) return;
    if (entries.keys[position] === entryKey()) {
      entries.differ ||= this.state !== history.state || this.href !== location.href;
      this.notePage();
    } else this.loseTrack();
  }

  private notePage(): void {
    this.state = history.state;
    this.href = location.href;
  }

  /** The page's new entry has replaced any of ours that lay ahead. */
  private loseTrack(): void {
    if (this.position !== ELSEWHERE) this.entries.keys.splice(this.position + 1);
    this.position = ELSEWHERE;
  }

  private addEntries(): void {
    if (!this.needsEntries || this.heading !== undefined) return;
    const total = [...this.takers.values()].reduce((sum, count) => sum + count, 0);
    // Without keys, two extra entries could not be told apart.
    const wanted = hasKeys() ? total : Math.min(total, 1);
    const { position } = this;
    const ahead = Math.min(wanted, this.entries.keys.length - 1);
    // Chromium's Back skips entries pushed with no click or key press since the last Back, so reuse them.
    if (position !== ELSEWHERE && position < ahead && this.canMove) return this.move(ahead);
    this.needsEntries = false;
    for (let i = Math.max(position, 0); i < wanted; i++) attempt(() => this.push());
  }

  private push(): void {
    if (this.position <= 0) {
      this.entries = { keys: [entryKey()], baseHref: location.href, differ: false };
      this.position = this.lowest = 0;
    } else if (!this.canMove) this.lowest = this.position;
    const { keys } = this.entries;
    history.pushState(history.state, '');
    keys.splice(++this.position, Infinity, entryKey());
    if (!hasKeys()) keys[0] = entryKey();
    this.safeLength = history.length;
    this.notePage();
  }

  private leave(): void {
    if (this.takers.size || this.heading !== undefined) return;
    this.watchPage();
    if (this.position > this.lowest && this.canMove) this.move(this.lowest);
    // The extra entries lie ahead, and the next menu replaces them.
    else if (this.position === 0) this.safeLength = 0;
  }

  private move(to: number): void {
    this.heading = to;
    history.go(to - this.position);
  }

  /** Where a `popstate` has led. */
  private locate(): number {
    const { keys, baseHref } = this.entries;
    const index = keys.indexOf(entryKey());
    if (hasKeys() || index < 0) return index;
    return this.heading ?? (this.position > 0 && location.href === baseHref ? 0 : ELSEWHERE);
  }

  private onMove(event: Event): void {
    const { entries, position: from, heading, state, href } = this;
    const to = this.locate();
    this.heading = undefined;
    if (to === ELSEWHERE) return this.loseTrack();
    this.position = to;
    if (from === ELSEWHERE) {
      // The page has come back from an entry of its own, which is now the only thing ahead.
      if (this.safeLength) this.safeLength = history.length;
      entries.differ = true;
    } else {
      event.stopImmediatePropagation();
      if (entries.differ) {
        history.replaceState(state, '', href);
        // A router that listened ahead of us has just seen the old address.
        window.dispatchEvent(new PopStateEvent('popstate', { state }));
      }
    }
    if (!to) entries.baseHref = location.href;
    this.notePage();
    const spare = this.giveBacks((heading ?? from) - to);
    if (spare > 0) return history.go(-spare);
    this.addEntries();
    this.leave();
  }

  /** Returns how many of them no game wanted. */
  private giveBacks(count: number): number {
    for (const [onBack, wanted] of [...this.takers].reverse()) {
      for (let left = wanted; left > 0 && count > 0; count--) {
        this.takers.set(onBack, --left);
        this.needsEntries = true;
        onBack();
      }
    }
    return count;
  }

  /** The entries outlast the page, so a reload or a return must know them. */
  private save(): void {
    const { entries, position, href } = this;
    try {
      sessionStorage.setItem(storageKey(), JSON.stringify({ entries, position, href }));
    } catch {
      // A sandboxed iframe has no storage.
    }
  }

  private restore(): void {
    try {
      const { entries, position, href } = JSON.parse(sessionStorage.getItem(storageKey())!);
      if (!hasKeys()) entries.keys.fill(entryKey());
      if (href !== location.href || entries.keys[position] !== entryKey()) return;
      this.entries = entries;
      this.position = position;
      this.notePage();
    } catch {
      // Nothing was saved.
    }
  }
}
