import { listen, type DeviceHost } from './device-host';
import { HistoryGuard } from './history-guard';

/** Two sources that report within this many milliseconds are reporting one press. */
const ECHO_TIME = 50;

interface CloseWatcher {
  onclose: (() => void) | null;
  destroy(): void;
}

type WithCloseWatcher = { CloseWatcher?: new () => CloseWatcher };

/**
 * The platform's Back. Listening to it disables its default, so each source is only listened to
 * while something would handle it.
 */
export class SystemBack {
  private armed = false;
  private watcher: CloseWatcher | undefined;
  private history: HistoryGuard | undefined;
  private lastSource = '';
  private lastTime = -Infinity;
  private escapeTime = -Infinity;

  constructor(private readonly host: DeviceHost) {
    listen(host, window, 'keydown', (event: KeyboardEvent) => {
      if (event.key === 'Escape') this.escapeTime = performance.now();
    });
    // Cordova only notices listeners added once it is ready.
    document.addEventListener('deviceready', this.rearm);
    host.signal.addEventListener('abort', () => {
      document.removeEventListener('deviceready', this.rearm);
      this.update(false, false);
    });
  }

  /** Called on every step: whether Back has a taker, and whether browser history counts too. */
  update(armed: boolean, useHistory: boolean): void {
    if (armed !== this.armed) {
      this.armed = armed;
      this.rearm();
    }
    if (useHistory) this.history ??= new HistoryGuard(this.host.signal, () => this.press());
    this.history?.update(useHistory);
  }

  /** Reports a press from a source that may have a twin: Capacitor also fires Cordova's event. */
  report(source: string): void {
    const now = performance.now();
    if (source !== this.lastSource && now - this.lastTime < ECHO_TIME) return;
    this.lastSource = source;
    this.lastTime = now;
    this.press();
  }

  private press(): void {
    this.host.queue.add('control', 'System.Back').x = 1;
    this.host.queue.add('control', 'System.Back');
  }

  private readonly onBackButton = (): void => this.report('cordova');

  private readonly rearm = (): void => {
    document.removeEventListener('backbutton', this.onBackButton);
    this.watcher?.destroy();
    this.watcher = undefined;
    if (!this.armed) return;
    document.addEventListener('backbutton', this.onBackButton);
    const { CloseWatcher } = window as WithCloseWatcher;
    if (!CloseWatcher) return;
    this.watcher = new CloseWatcher();
    this.watcher.onclose = (): void => {
      // On a desktop the watcher also fires for Escape, which the keyboard has reported.
      if (performance.now() - this.escapeTime > ECHO_TIME) this.report('watcher');
      this.rearm();
    };
  };
}
