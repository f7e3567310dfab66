import { DOUBLE_TAP_DISTANCE, DOUBLE_TAP_PAUSE } from '../util/feel';
import { length } from '../util/math';

const placeOf = (event: Event): MouseEvent | Touch | undefined =>
  (event as TouchEvent).changedTouches?.[0] ??
  // A click that comes from a key or a script has a count of 0.
  (event instanceof MouseEvent && event.detail ? event : undefined);

/**
 * Call this when a menu opens or closes. If a click or a tap did that, the second half of a double
 * tap is kept from whatever is now in the same place, be it HTML or the game.
 */
export function ignoreSecondTap(): void {
  const first = window.event;
  const place = first && placeOf(first);
  if (!place) return;
  const lifetime = new AbortController();
  let isUnderWay = false;
  const onPress = (event: Event): void => {
    const { clientX, clientY } = placeOf(event) ?? { clientX: Infinity, clientY: 0 };
    if (event.type !== 'click') {
      isUnderWay =
        event.timeStamp - first.timeStamp < DOUBLE_TAP_PAUSE &&
        length(clientX - place.clientX, clientY - place.clientY) < DOUBLE_TAP_DISTANCE;
      if (!isUnderWay) lifetime.abort();
    }
    if (!isUnderWay || clientX === Infinity) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const options = { capture: true, passive: false, signal: lifetime.signal };
  for (const type of ['mousedown', 'touchstart', 'click'])
    window.addEventListener(type, onPress, options);
  // Long enough for a second press to end, too.
  setTimeout(() => lifetime.abort(), 3 * DOUBLE_TAP_PAUSE);
}
