import type { Modifier } from './control-names';
import type { DeviceEvent, DeviceEventType, DeviceQueue } from './device-queue';

/** What the DOM listeners need to know during the browser's event, before the next step. */
export interface DeviceHost {
  readonly queue: DeviceQueue;
  readonly canvas: HTMLCanvasElement;
  /** Aborts when the game is destroyed. */
  readonly signal: AbortSignal;
  /** Turns an event's page position, and its movement in CSS pixels, into game pixels, in place. */
  toView(event: DeviceEvent): void;
  /** Whether a live binding would take this control with these modifiers held. */
  wouldTake(name: string, modifiers: Modifier[]): boolean;
  /**
   * Decides who owns the press or wheel turn just queued, before Phaser sees it. Returns whether
   * the browser's default should be prevented.
   */
  assignPointer(event: DeviceEvent, touchIdentifier?: number): boolean;
  /** Called at the start of a browser event that may queue a press or a release. */
  beforeEvent(): void;
  /** Called at the end of a browser event, after Phaser's listeners, with the first event that it queued. */
  afterEvent(firstIndex: number): void;
}

const FLAGS = { Ctrl: 'ctrlKey', Alt: 'altKey', Shift: 'shiftKey', Meta: 'metaKey' } as const;

export const heldModifiers = (event: KeyboardEvent | MouseEvent): Modifier[] =>
  (Object.keys(FLAGS) as Modifier[]).filter((modifier) => event[FLAGS[modifier]]);

/** Whether a press is on the game, and not on some other element inside the one listened to. */
export const isOnGame = (host: DeviceHost, { target, currentTarget }: Event): boolean =>
  target === host.canvas || target === currentTarget;

/** Queues an event at the time of the DOM event behind it. */
export function enqueue(
  host: DeviceHost,
  cause: Event,
  type: DeviceEventType,
  name?: string,
  id?: number,
): DeviceEvent {
  const event = host.queue.add(type, name, id);
  event.time = cause.timeStamp;
  return event;
}

/** Listens ahead of Phaser and the page, to an event whose default is never prevented. */
export function watch<E extends Event>(
  { signal }: DeviceHost,
  target: EventTarget,
  type: string,
  handler: (event: E) => unknown,
): void {
  target.addEventListener(type, handler as EventListener, { signal, capture: true, passive: true });
}

/**
 * Listens ahead of Phaser and the page. If `handler` returns true, the browser's default is
 * prevented, but only after Phaser's own listener, which ignores prevented events.
 */
export function listen<E extends Event>(
  host: DeviceHost,
  target: EventTarget,
  type: string,
  handler: (event: E) => boolean | void,
): void {
  const { signal, queue } = host;
  let prevent: boolean | void;
  let firstIndex = 0;
  const late = (event: Event): void => {
    if (prevent && event.cancelable) event.preventDefault();
    host.afterEvent(firstIndex);
  };
  // Not tied to the signal, which in Chromium keeps a little of every listener ever added with it.
  const addLate = (): void => target.addEventListener(type, late, { passive: false });
  const removeLate = (): void => target.removeEventListener(type, late);
  const early = (event: Event): void => {
    host.beforeEvent();
    firstIndex = queue.count;
    prevent = handler(event as E);
    if (!prevent || target !== window) return;
    // Move to the end again, in case a second game on the page has started listening since.
    removeLate();
    addLate();
  };
  target.addEventListener(type, early, { signal, passive: false, capture: true });
  addLate();
  signal.addEventListener('abort', removeLate);
}
