import type { Menus } from './menus';

const CONTROLS = 'a[href],button,input,select,textarea,iframe,summary,[contenteditable],[tabindex]';

function hasOtherControls(canvas: HTMLCanvasElement): boolean {
  const isTabStop = (it: HTMLElement): boolean =>
    !it.contains(canvas) &&
    it.tabIndex >= 0 &&
    !it.matches(':disabled,[inert] *') &&
    it.getClientRects().length > 0;
  return window !== parent || [...document.querySelectorAll<HTMLElement>(CONTROLS)].some(isTabStop);
}

/**
 * Whether a key is a Tab off either end of a menu that Back cannot close. It must then go on to the
 * page around the game, or someone who has only a keyboard could never get there.
 */
export function leavesByTab({ input, tree, focus }: Menus, event: KeyboardEvent): boolean {
  if (event.key !== 'Tab' || event.type !== 'keydown' || event.repeat) return false;
  const { canvas } = input.game;
  const { player } = input.devices.stateOf('Tab').device;
  const own = focus.forPlayer(player);
  const takers = input.takersOf('Tab');
  const leaves =
    !!own &&
    !tree.route(player).top!.takesBack &&
    takers.length > 0 &&
    takers.every((it) => it === own.handle) &&
    own.cursor.isAtEnd(event.shiftKey ? -1 : 1) &&
    hasOtherControls(canvas);
  if (!leaves) return false;
  // The browser moves on from whatever has the focus, and can come back only to a tab stop.
  if (canvas.tabIndex < 0) canvas.tabIndex = 0;
  canvas.focus({ preventScroll: true });
  return true;
}
