import { control, isBackKey, type GameInput } from '../../feature';
import { menusId } from '../menus/api';
import { HistoryGuard } from './history-guard';

const BACK = 'System.Back';
/** Two sources this many milliseconds apart report one press. A slow frame may come between. */
const ECHO_TIME = 400;

type Source = 'key' | 'watcher' | 'history' | 'shell' | 'call';

interface CloseWatcher {
  onclose: (() => void) | null;
  destroy(): void;
}

type WithCloseWatcher = { CloseWatcher?: new () => CloseWatcher };

/** A page has one history, however many games it has. */
let historyGuard: HistoryGuard | undefined;

/**
 * The platform's Back. Listening to it disables its default, so each source is only listened to
 * while something would handle it.
 */
export class SystemBack {
  private isListening = false;
  private watcher: CloseWatcher | undefined;
  private lastSource: Source | undefined;
  private lastTime = -Infinity;
  private escapeIsDown = false;
  /** Set while `browserBack` is on. */
  private stopFollowingHistory: (() => void) | undefined;

  constructor(private readonly input: GameInput) {
    const { signal } = input;
    const options = { signal, capture: true };
    window.addEventListener('keydown', this.onKeyDown, options);
    for (const type of ['keyup', 'blur'])
      window.addEventListener(type, () => (this.escapeIsDown = false), options);
    // Cordova only notices listeners that are added once it is ready.
    document.addEventListener('deviceready', this.listenAfresh);
    input.on('listenersChanged', () => {
      this.setListening(input.wouldTake(BACK));
      this.updateHistory();
    });
    signal.addEventListener('abort', () => {
      document.removeEventListener('deviceready', this.listenAfresh);
      this.setListening(false);
      this.useHistory(false);
    });
  }

  /** Whether the browser's Back button counts too. */
  useHistory(enabled: boolean): void {
    this.stopFollowingHistory?.();
    this.stopFollowingHistory = enabled ? this.input.on('end', this.updateHistory) : undefined;
    if (enabled) historyGuard ??= new HistoryGuard();
    else this.updateHistory();
  }

  /**
   * Reports a press, unless another source has just reported it: Capacitor also fires Cordova's
   * event. Returns whether the game has the press, which it has for such an echo too.
   */
  report(source: Source): boolean {
    const { input } = this;
    if (source !== this.lastSource && performance.now() - this.lastTime < ECHO_TIME) return true;
    if (!input.wouldTake(BACK)) return false;
    this.notePress(source);
    input.devices.send(control(BACK), 1);
    input.devices.send(control(BACK), 0);
    return true;
  }

  private notePress(source: Source): void {
    this.lastSource = source;
    this.lastTime = performance.now();
  }

  private setListening(isListening: boolean): void {
    if (isListening === this.isListening) return;
    this.isListening = isListening;
    this.listenAfresh();
  }

  private readonly updateHistory = (): void => {
    const { hearing, features } = this.input;
    // Not for a game's actions: if Back both opened and closed a menu, the page could not be left.
    const isWanted =
      this.stopFollowingHistory && (hearing.isGrabbed || features.find(menusId)?.takesSystemBack());
    historyGuard?.update(this.onHistoryBack, !!isWanted);
  };

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    this.escapeIsDown ||= event.key === 'Escape';
    // The keyboard reports a remote's key, and an app's shell may then report it again.
    if (isBackKey(event)) this.notePress('key');
  };

  private readonly onHistoryBack = (): void => void this.report('history');

  private readonly onShellBack = (): void => void this.report('shell');

  private readonly listenAfresh = (): void => {
    document.removeEventListener('backbutton', this.onShellBack);
    this.watcher?.destroy();
    this.watcher = undefined;
    if (!this.isListening) return;
    document.addEventListener('backbutton', this.onShellBack);
    const { CloseWatcher } = window as WithCloseWatcher;
    if (!CloseWatcher) return;
    this.watcher = new CloseWatcher();
    this.watcher.onclose = (): void => {
      // On a desktop the watcher also fires for Escape, which the keyboard has reported.
      if (!this.escapeIsDown) this.report('watcher');
      this.listenAfresh();
    };
  };
}
