import { control, isBackKey, type DeviceEvent, type GameInput } from '../../feature';
import { length } from '../../util/math';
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

interface NativeListener {
  remove(): unknown;
}

/** What a browser or an app shell may have put on `window`. */
interface Platform {
  CloseWatcher?: new () => CloseWatcher;
  Capacitor?: {
    isNativePlatform?(): boolean;
    Plugins?: {
      App?: {
        addListener(
          type: 'backButton',
          callback: () => void,
        ): NativeListener | Promise<NativeListener>;
      };
    };
  };
}

/** Listens to the Back of Capacitor or Cordova, until the function returned is called. */
function listenToShell(onBack: () => void): () => void {
  const { Capacitor } = window as Platform;
  const app = Capacitor?.isNativePlatform?.() !== false && Capacitor?.Plugins?.App;
  // For each `backbutton` listener, Capacitor adds a native one that it never removes.
  if (app) {
    const added = Promise.resolve(app.addListener('backButton', onBack));
    return () => void added.then((listener) => listener.remove());
  }
  document.addEventListener('backbutton', onBack);
  return () => document.removeEventListener('backbutton', onBack);
}

/** Whether an event is the player pressing something other than Back. */
const isOtherPress = ({ type, name, x, y }: DeviceEvent): boolean =>
  type === 'down' ||
  (type === 'control' && !/^(System|Motion)\./.test(name) && length(x, y) >= 0.5);

/** A page has one history, however many games it has. */
let historyGuard: HistoryGuard | undefined;

/**
 * The platform's Back. Listening to it disables its default, so each source is only listened to
 * while something would handle it.
 */
export class SystemBack {
  private isListening = false;
  /** `menuBacks`, until it may have changed. */
  private counted: number | undefined;
  private watcher: CloseWatcher | undefined;
  private stopShell: (() => void) | undefined;
  /** How many Backs the menus would have taken, before each of the watcher's latest with nothing in between. */
  private readonly streak: number[] = [];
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
    document.addEventListener('deviceready', this.updateShell);
    input.on('listenersChanged', () => {
      this.counted = undefined;
      this.setListening(input.wouldTake(BACK));
      this.updateHistory();
    });
    signal.addEventListener('abort', () => {
      document.removeEventListener('deviceready', this.updateShell);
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
    this.counted = undefined;
    input.devices.send(control(BACK), 1);
    input.devices.send(control(BACK), 0);
    return true;
  }

  /** How many Backs in a row would go to a menu or a capture, and not to the game's own actions. */
  private get menuBacks(): number {
    const { hearing, features } = this.input;
    return (this.counted ??= hearing.isGrabbed
      ? 1
      : (features.find(menusId)?.countSystemBacks() ?? 0));
  }

  private notePress(source: Source): void {
    this.lastSource = source;
    this.lastTime = performance.now();
  }

  private setListening(isListening: boolean): void {
    if (isListening !== this.isListening) {
      this.isListening = isListening;
      this.updateShell();
    }
    this.updateWatcher();
  }

  private readonly updateHistory = (): void => {
    // Not for a game's actions: if Back both opened and closed a menu, the page could not be left.
    historyGuard?.update(this.onHistoryBack, this.stopFollowingHistory ? this.menuBacks : 0);
  };

  private readonly updateShell = (): void => {
    this.stopShell?.();
    this.stopShell = this.isListening ? listenToShell(this.onShellBack) : undefined;
  };

  /**
   * A player who presses nothing but Back wants to leave. So from the third press on, Back is the
   * browser's, unless each press is still closing one more menu.
   */
  private wantsToLeave(): boolean {
    if (this.streak.length < 2) return false;
    const { menuBacks } = this;
    return !menuBacks || this.streak.some((earlier) => earlier <= menuBacks);
  }

  private updateWatcher(): void {
    const { CloseWatcher } = window as Platform;
    if (!CloseWatcher || !this.isListening || this.wantsToLeave()) {
      this.watcher?.destroy();
      this.watcher = undefined;
    } else if (!this.watcher) (this.watcher = new CloseWatcher()).onclose = this.onClose;
  }

  private readonly onClose = (): void => {
    // A watcher fires only once.
    this.watcher?.destroy();
    this.watcher = undefined;
    this.updateWatcher();
    // On a desktop it also fires for Escape, which the keyboard has reported.
    if (this.escapeIsDown) return;
    if (this.streak.push(this.menuBacks) === 1) this.followStreak();
    this.report('watcher');
  };

  /** Keeps the watcher up to date on each step, until the player presses something else. */
  private followStreak(): void {
    const { input } = this;
    const stopTap = input.devices.tap(({ events, count }) => {
      if (events.slice(0, count).some(isOtherPress)) this.streak.length = 0;
    });
    const stop = input.on('end', () => {
      this.updateWatcher();
      if (this.streak.length) return;
      stopTap();
      stop();
    });
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    this.escapeIsDown ||= event.key === 'Escape';
    // The keyboard reports a remote's key, and an app's shell may then report it again.
    if (isBackKey(event)) this.notePress('key');
  };

  private readonly onHistoryBack = (): void => void this.report('history');

  private readonly onShellBack = (): void => void this.report('shell');
}
