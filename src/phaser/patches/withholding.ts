import type { PhaserPresses } from '../phaser-presses';
import Runtime from '../runtime';
import { patch } from './patch';

/** The private methods of Phaser's InputManager that its DOM listeners call. */
type InputManager = Phaser.Input.InputManager & {
  onTouchStart(event: TouchEvent): void;
  onTouchCancel(event: TouchEvent): void;
} & Record<MouseHandler, (event: MouseEvent) => void>;

type MouseHandler = `onMouse${'Down' | 'Move' | 'Up' | 'Wheel'}`;

/** Runs Phaser's handler on an event, with one field changed for that handler alone. */
function withField<E extends Event>(
  event: E,
  field: keyof E,
  value: unknown,
  handler: (event: E) => void,
): void {
  const real = event[field];
  Object.defineProperty(event, field, { value, configurable: true });
  try {
    handler(event);
  } finally {
    Object.defineProperty(event, field, { value: real });
  }
}

/**
 * Phaser gives a pointer to a finger on any element, and waits on the window for it to lift. If a
 * menu takes the element off the page meanwhile, the window never hears, and the pointer is lost.
 */
function cancelIfRemoved(manager: InputManager, element: Node): void {
  const lifetime = new AbortController();
  const onEnd = (event: TouchEvent): void => {
    if (!event.targetTouches?.length) lifetime.abort();
    if (!element.isConnected && manager.game) manager.onTouchCancel(event);
  };
  for (const type of ['touchend', 'touchcancel'])
    element.addEventListener(type, onEnd as EventListener, { signal: lifetime.signal });
}

/**
 * Keeps whole presses from Phaser, so that neither its events nor its pointers show them. Returns
 * the functions that undo this.
 */
export function withholdPresses(game: Phaser.Game, presses: PhaserPresses): (() => void)[] {
  const manager = game.input as InputManager;
  /** Pointers added for fingers that Phaser sees but the plugin owns. */
  let added = 0;

  const guard = (name: MouseHandler, passes: (event: MouseEvent) => boolean): (() => void) =>
    patch(manager, name, (next) => (event: MouseEvent) => {
      if (!passes(event)) return;
      const withheld = presses.withheldButtons;
      // Phaser takes `isDown` from `buttons`, so a withheld button would leave it stuck.
      if (withheld) withField(event, 'buttons', event.buttons & ~withheld, next);
      else next(event);
    });

  /** The fingers that Phaser gets. The game has as many pointers as it asked for, whatever the plugin owns. */
  function shownTouches(touches: Touch[]): Touch[] {
    // Before 3.85, Phaser never uses its last pointer.
    const pointers = manager.pointers.slice(1, Runtime.VERSION < '3.85' ? -1 : undefined);
    const inUse = pointers.filter((it) => it.active);
    let spare =
      pointers.length -
      added -
      inUse.filter((it) => !presses.ofFinger(it.identifier)?.owned).length;
    const shown = touches.filter(({ identifier }) => {
      const press = presses.ofFinger(identifier);
      const isShown = press?.exposure !== 'none' && (press?.owned || spare-- > 0);
      // Browsers reuse identifiers, so this must not hide a later finger beside the canvas.
      if (press && !isShown) presses.delete(press);
      return isShown;
    });
    const missing = inUse.length + shown.length - pointers.length;
    if (missing > 0) added += manager.addPointer(missing).length;
    return shown;
  }

  return [
    // A finger that Phaser never saw begin has no pointer, so Phaser ignores the rest of it too.
    patch(manager, 'onTouchStart', (next) => (event: TouchEvent) => {
      if (event.target !== game.canvas) cancelIfRemoved(manager, event.target as Node);
      withField(event, 'changedTouches', shownTouches(Array.from(event.changedTouches)), next);
    }),
    guard('onMouseWheel', () => !presses.wheelIsWithheld),
    guard('onMouseDown', (event) => presses.ofButton(event.button)?.exposure !== 'none'),
    guard('onMouseMove', (event) => {
      // A context menu or another frame can swallow a release.
      if (event.isTrusted) presses.keepButtons(event.buttons);
      return !presses.withheldButtons || manager.pointers[0].isDown;
    }),
    guard('onMouseUp', (event) => {
      const press = presses.ofButton(event.button);
      if (press?.exposure !== 'none') return true;
      presses.delete(press);
      return false;
    }),
  ];
}
