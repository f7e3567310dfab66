/** Says, at the moment of delivery, whether an event still goes out. */
export type Admission = (event: string, payload: unknown) => boolean;

/**
 * An earlier callback may have opened a menu or paused the scene since an event was queued. Then
 * it is dropped, and if it was a beginning, so is the rest of what it began.
 */
export function admitWhile(hears: () => boolean): Admission {
  const unheard = new WeakSet<object>();
  return (event, payload) => {
    if (unheard.has(payload as object)) return false;
    if (event.endsWith('end') || event.endsWith('cancel') || event === 'mouseup' || hears())
      return true;
    if (event.endsWith('begin') || event.endsWith('start') || event === 'mousedown')
      unheard.add(payload as object);
    return false;
  };
}
