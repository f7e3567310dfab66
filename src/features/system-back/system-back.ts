import { listen, type DeviceHost } from '../../core/devices/device-host';
import { HistoryGuard } from './history-guard';

/** Two sources this many milliseconds apart report one press. A slow frame may come between. */
const ECHO_TIME = 400;
const TIZEN_BACK = 10009;
const WEBOS_BACK = 461;

/** Whether a key is a TV remote's Back. */
export const isBackKey = ({ key, keyCode }: KeyboardEvent): boolean =>
  keyCode === TIZEN_BACK || keyCode === WEBOS_BACK || key === 'GoBack';

/** A page has one history, however many games it has. */
let historyGuard: HistoryGuard | undefined;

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
  private lastSource = '';
  private lastTime = -Infinity;
  private escapeIsDown = false;

  constructor(private readonly host: DeviceHost) {
    listen(host, window, 'keydown', (event: KeyboardEvent) => {
      this.escapeIsDown ||= event.key === 'Escape';
      // The keyboard reports a remote's key, and an app's shell may then report it again.
      if (isBackKey(event)) this.note('key');
    });
    for (const type of ['keyup', 'blur'])
      listen(host, window, type, () => void (this.escapeIsDown = false));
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
    if (useHistory) historyGuard ??= new HistoryGuard();
    historyGuard?.update(this.onHistory, useHistory);
  }

  /**
   * Reports a press from a source that may have a twin: Capacitor also fires Cordova's event.
   * Returns whether the game has it, which is so for an echo even if nothing wants Back any more.
   */
  report(source: string, wanted = true): boolean {
    if (source !== this.lastSource && performance.now() - this.lastTime < ECHO_TIME) return true;
    if (!wanted) return false;
    this.note(source);
    this.host.queue.add('control', 'System.Back').x = 1;
    this.host.queue.add('control', 'System.Back');
    return true;
  }

  private note(source: string): void {
    this.lastSource = source;
    this.lastTime = performance.now();
  }

  private readonly onHistory = (): void => void this.report('history');

  private readonly onBackButton = (): void => void this.report('cordova');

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
      if (!this.escapeIsDown) this.report('watcher');
      this.rearm();
    };
  };
}
