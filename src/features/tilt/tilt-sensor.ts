import { control, type GameInput } from '../../feature';
import { TiltMeter } from './tilt-meter';

const TILT = 'Motion.Tilt';

/**
 * - `off`: no live action is bound to tilt.
 * - `waiting`: no reading has come. There may be no sensor, or iOS may need a tap first.
 * - `denied`: the player refused to share the sensor.
 * - `on`: readings are coming.
 */
export type TiltStatus = 'off' | 'waiting' | 'denied' | 'on';

/** `inputSystem.tilt`. */
export interface Tilt {
  readonly status: TiltStatus;
  /** Makes the way that the phone is held now count as level. */
  recenter(): void;
}

type OrientationEventClass = { requestPermission?(): Promise<PermissionState> };

/** `window.orientation` comes first: before 16.4 iOS has nothing else, and 16.4 reverses `angle`. */
const screenAngle = (): number => window.orientation ?? screen.orientation?.angle ?? 0;

/** Listens to the phone's orientation for as long as a live action is bound to it. */
export class TiltSensor implements Tilt {
  private readonly meter = new TiltMeter();
  /** Set while it listens. */
  private stopListening: (() => void) | undefined;
  private permission: PermissionState | 'asking' = 'prompt';
  private hasReading = false;
  private needsSending = false;
  private isBlurred = false;

  constructor(private readonly input: GameInput) {
    input.devices.add([control(TILT)]).usesDeadZone = true;
    input.on('listenersChanged', () => this.setListening(input.takersOf(TILT).length > 0));
    input.signal.addEventListener('abort', () => this.setListening(false));
  }

  get status(): TiltStatus {
    if (!this.stopListening) return 'off';
    if (this.permission === 'denied') return 'denied';
    return this.hasReading ? 'on' : 'waiting';
  }

  recenter(): void {
    this.meter.recenter();
    this.needsSending = true;
  }

  private setListening(isWanted: boolean): void {
    if (isWanted) this.stopListening ??= this.listen();
    else this.stopListening?.();
  }

  private listen(): () => void {
    const { input } = this;
    const listeners = Object.entries({
      deviceorientation: this.onReading,
      touchend: this.onTap,
      click: this.onTap,
      blur: this.onFocusChange,
      focus: this.onFocusChange,
      visibilitychange: this.onFocusChange,
    }) as [string, EventListener][];
    for (const [type, listener] of listeners) window.addEventListener(type, listener, true);
    const stopPolling = input.on('poll', this.send);
    // A reset brings the control to rest, though the phone may not have moved.
    const stopResending = input.on('reset', () => (this.needsSending = true));
    return () => {
      for (const [type, listener] of listeners) window.removeEventListener(type, listener, true);
      stopPolling();
      stopResending();
      this.stopListening = undefined;
      this.hasReading = this.isBlurred = false;
      this.recenter();
      this.send();
    };
  }

  private readonly send = (): void => {
    if (!this.needsSending) return;
    this.needsSending = false;
    this.input.devices.send(control(TILT), this.meter.value.x, this.meter.value.y);
  };

  private readonly onReading = ({ beta, gamma }: DeviceOrientationEvent): void => {
    // A computer with no sensor sends one event that has no angles.
    if (this.isBlurred || !Number.isFinite(beta) || !Number.isFinite(gamma)) return;
    this.meter.read(beta!, gamma!, screenAngle());
    this.hasReading = this.needsSending = true;
  };

  private readonly onFocusChange = ({ type, target }: Event): void => {
    if (target instanceof Element) return;
    this.isBlurred = type === 'blur' || document.hidden;
    this.recenter();
  };

  private readonly onTap = (): void => {
    // A touch on a game in an iframe does not always give it the focus back.
    this.isBlurred = false;
    const Orientation = window.DeviceOrientationEvent as OrientationEventClass | undefined;
    if (this.permission !== 'prompt' || !Orientation?.requestPermission) return;
    this.permission = 'asking';
    Orientation.requestPermission().then(
      (answer) => (this.permission = answer),
      // iOS does not count the end of a swipe as a tap. The next touch asks again.
      () => (this.permission = 'prompt'),
    );
  };
}
