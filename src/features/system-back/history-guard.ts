import { attempt } from '../../util/callbacks';
import { remove } from '../../util/list';

/** Names the current entry. Without the Navigation API, only a change of length gives news. */
const entryKey = (): string | undefined => window.navigation?.currentEntry?.key;

/** The extra entry, and the page's own beneath it. */
interface Twins {
  readonly key: string | number;
  readonly baseKey: string | number;
  baseHref: string;
  /** The tab's history grows with other frames' entries too, and those are not ours to undo. */
  length: number;
}

/**
 * Catches the browser's Back with one extra history entry, a twin of the page's own in address
 * and state, and takes that entry away when it is no longer wanted. What the page stores on one of the
 * two is carried to the other.
 */
export class HistoryGuard {
  /** The last one gets the Back. */
  private readonly takers: (() => void)[] = [];
  private twins: Twins | undefined;
  /** `elsewhere` once the page has navigated by itself. */
  private place: 'guard' | 'base' | 'elsewhere' = 'elsewhere';
  /** Where a move that we asked for is going. */
  private heading: 'guard' | 'base' | undefined;
  /** Only a new menu or a Back calls for an entry, so entries cannot pile up by themselves. */
  private due = false;
  private state: unknown;
  private href = '';
  /** The page has replaced its state or address since the last move. */
  private stored = false;

  constructor() {
    // For the life of the page, since the move that follows a game's end arrives after it.
    window.addEventListener('popstate', (event) => event.isTrusted && this.moved(event), true);
    // Going back would call off the navigation that has begun.
    window.addEventListener('beforeunload', () => this.twins && (this.twins.length = 0));
  }

  /** Called on every step, after any Back has been handled. */
  update(onBack: () => void, wanted: boolean): void {
    const { takers } = this;
    if (wanted && !takers.includes(onBack)) this.due = takers.push(onBack) > 0;
    // Later, in case the code that awaits the menu navigates, or opens another.
    if (!wanted && remove(takers, onBack)) setTimeout(() => this.leave());
    this.observe();
    if (!wanted || !this.due || this.heading) return;
    this.due = false;
    // Chromium's Back skips entries pushed with no click or key press since the last Back.
    if (this.place === 'base' && this.twins!.length === history.length) this.move('guard');
    else if (this.place !== 'guard') attempt(() => this.push());
  }

  private isAt(place: 'guard' | 'base'): boolean {
    return (entryKey() ?? history.length) === this.twins?.[place === 'base' ? 'baseKey' : 'key'];
  }

  private observe(): void {
    if (this.place === 'elsewhere' || !this.isAt(this.place))
      return void (this.place = 'elsewhere');
    const { state, href, stored } = this;
    this.note();
    this.stored = stored || state !== this.state || href !== this.href;
  }

  private note(): void {
    this.state = history.state;
    this.href = location.href;
    this.stored = false;
  }

  private push(): void {
    const baseKey = entryKey();
    history.pushState(history.state, '');
    const { length } = history;
    const key = entryKey() ?? length;
    this.twins = { key, baseKey: baseKey ?? length, baseHref: location.href, length };
    this.place = 'guard';
    this.note();
  }

  private leave(): void {
    if (this.takers.length || this.heading) return;
    this.observe();
    if (this.place === 'guard' && this.twins!.length === history.length) this.move('base');
    else if (this.place === 'base') this.forget();
  }

  /** The extra entry now lies ahead, where the next one will replace it. */
  private forget(): void {
    this.twins = undefined;
    this.place = 'elsewhere';
  }

  private move(to: 'guard' | 'base'): void {
    this.heading = to;
    history.go(to === 'base' ? -1 : 1);
  }

  private carry(): void {
    const { state, href } = this;
    history.replaceState(state, '', href);
    // A router that listened ahead of us has just seen the old address.
    window.dispatchEvent(new PopStateEvent('popstate', { state }));
  }

  private moved(event: Event): void {
    const { twins, heading, place } = this;
    const to = heading ?? 'base';
    this.heading = undefined;
    const betweenTwins =
      (heading || place === 'guard') &&
      this.isAt(to) &&
      (to === 'guard' || !!entryKey() || location.href === twins!.baseHref);
    if (betweenTwins) {
      event.stopImmediatePropagation();
      if (this.stored) this.carry();
      this.place = to;
      if (to === 'base') twins!.baseHref = location.href;
      this.due ||= !heading;
      if (!heading) this.takers.at(-1)?.();
    } else if (entryKey() && this.isAt('guard')) {
      this.place = 'guard';
      twins!.length = history.length;
    } else this.place = 'elsewhere';
    this.note();
    this.leave();
  }
}
