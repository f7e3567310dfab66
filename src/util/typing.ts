const IME_KEY_CODE = 229;
const NOT_TEXT = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;

/** Whether an element keeps every key for itself. */
export const isTextField = (element: HTMLElement & { type?: string }): boolean =>
  element.isContentEditable ||
  (/^(INPUT|TEXTAREA|SELECT)$/.test(element.tagName) && !NOT_TEXT.test(element.type!));

/** Whether a key is for an input method, as in Japanese. Safari tells that only by its key code. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === IME_KEY_CODE;
