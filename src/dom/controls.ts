// Finding the browser's own controls, and working them as a player would.
import type { Feedback } from 'phaser-input-system';

const FOCUSABLE =
  'a[href],button,input,select,textarea,summary,[tabindex],[contenteditable]:not([contenteditable=false])';
export const CLICKABLE =
  'a[href],button,summary,[role=button],input:is([type=button],[type=submit],[type=checkbox],[type=radio])';
const UNUSABLE = ':disabled,[tabindex^="-"]:not([role]),[inert],[inert] *';
/** A range with `step="any"` is crossed in this many presses. */
const STEPS = 100;

/** Whether it can take the focus just now. */
export const isUsable = (control: HTMLElement): boolean =>
  !control.matches(UNUSABLE) &&
  control.getClientRects().length > 0 &&
  // What is inside a closed `details` has a box, but is not shown.
  control.checkVisibility?.() !== false &&
  getComputedStyle(control).visibility === 'visible';

/** The usable controls inside an element, in the order of the document. */
export const controlsIn = (element: HTMLElement): HTMLElement[] =>
  [...element.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    // A focusable wrapper, such as a tab panel, would only be in the way of what is inside it.
    (it) => isUsable(it) && !(it.matches('[tabindex]') && it.querySelector(FOCUSABLE)),
  );

export const scrolls = (element: Element): boolean =>
  (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) &&
  /auto|scroll/.test(getComputedStyle(element).overflow);

/** Whether left and right change its value. */
export const isAdjustable = (control: Element): control is HTMLSelectElement | HTMLInputElement =>
  control.matches('select:not([multiple]),input:is([type=range],[type=number]):not([readonly])');

/** Whether the browser, and not the plugin, gets its keys, though it has no need of up and down. */
export const isOneLine = (control: Element): boolean =>
  control instanceof HTMLSelectElement
    ? !control.multiple
    : control instanceof HTMLInputElement &&
      /^(text|search|url|tel|email|password|number)$/.test(control.type) &&
      !control.matches('[list],[role=combobox]');

/** Moves a select, a range or a number one step, tells the page, and returns whether it changed. */
export function adjust(
  control: HTMLSelectElement | HTMLInputElement,
  sign: number,
  wrap = false,
): boolean {
  const state = (): unknown => ('selectedIndex' in control ? control.selectedIndex : control.value);
  const before = state();
  // None of these sets `value`, which React watches in order to ignore a page's own changes.
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options].filter(
      (it) => it.selected || !it.matches(':disabled,[hidden]'),
    );
    const index = options.findIndex((it) => it.selected) + sign;
    const next = options[wrap ? index % options.length : index];
    if (next) control.selectedIndex = next.index;
  } else if (control.step !== 'any') control.stepUp(sign);
  else {
    const step = (Number(control.max || STEPS) - Number(control.min)) / STEPS;
    control.valueAsNumber = (control.valueAsNumber || 0) + sign * step;
  }
  if (state() === before) return false;
  for (const type of ['input', 'change'])
    control.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  return true;
}

/** Does what Confirm means for a control. A pad cannot work a select's list, so it takes the next option. */
export function activate(control: HTMLElement): Feedback['type'] {
  if (control.getAttribute('aria-disabled') === 'true') return 'refused';
  if (control instanceof HTMLSelectElement) return adjust(control, 1, true) ? 'adjust' : 'edge';
  control.click();
  return 'confirm';
}

const inlineDisplays = new WeakMap<HTMLElement, string>();

/** Shows or hides an element. Unless it is `optional`, it shows even if its style sheet hides it. */
export function setShown(element: HTMLElement, shown: boolean, optional: boolean): void {
  const { style } = element;
  element.hidden = !shown;
  if (shown) {
    if (style.display === 'none') style.display = inlineDisplays.get(element) ?? '';
    if (element instanceof HTMLDialogElement && !element.open) element.show();
    if (!optional && getComputedStyle(element).display === 'none') style.display = 'revert';
  } else if (getComputedStyle(element).display !== 'none') {
    inlineDisplays.set(element, style.display);
    style.display = 'none';
  }
}
