import { isComposing, isTextField } from '../../util/typing';
import { watch, type DeviceHost } from './device-host';

function isModal(element: Element): boolean {
  try {
    return element.matches('dialog:modal,[aria-modal=true]');
  } catch {
    // Browsers from before 2022 do not know `:modal`.
    return element.matches('dialog[open],[aria-modal=true]');
  }
}

/** Tells the keys that are the page's from those that are the game's. */
export class PageFocus {
  /** Elements whose controls are part of the game, such as an HTML menu. */
  readonly adopted: Element[] = [];
  /** Each may say that a key is the page's. */
  readonly tests: ((event: KeyboardEvent) => boolean)[] = [];
  private readonly dialogs = document.getElementsByTagName('dialog');
  /** The last Tab, unless a pointer has pressed since. */
  private tab: KeyboardEvent | undefined;

  constructor(private readonly host: DeviceHost) {
    // `:focus-visible` cannot tell this, since any key turns it on.
    const onKey = (event: KeyboardEvent): void => {
      // Of a Tab that comes into the page from outside, only the keyup is seen.
      if (event.key === 'Tab' && !event.altKey && (event.type === 'keydown' || !this.tab))
        this.tab = event;
    };
    // After the keyboard's own listener, so that a Tab is judged by the one before it.
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, onKey, { signal: host.signal });
    for (const type of ['mousedown', 'touchstart'])
      watch(host, window, type, () => (this.tab = undefined));
  }

  /** Whether a key is for a text field, a modal dialog, or a control that was reached by Tab. */
  takes(event: KeyboardEvent): boolean {
    // The path reaches into open shadow roots, where `target` stops at the host.
    const path = event.composedPath() as HTMLInputElement[];
    if (isComposing(event) || isTextField(path[0])) return true;
    const isOnPage = path[0] !== event.currentTarget && this.isPages(event.target as Element);
    if (isOnPage && this.tab?.defaultPrevented === false) return true;
    const mayBeModal = isOnPage || this.dialogs.length;
    if (mayBeModal && [...path, ...this.dialogs].some((it) => this.isPages(it) && isModal(it)))
      return true;
    for (let i = 0; i < this.tests.length; i++) if (this.tests[i](event)) return true;
    return false;
  }

  /** Phaser prevents a press on the canvas from taking the focus out of a text field. */
  leaveTextField(): void {
    let element = document.activeElement as HTMLInputElement | null;
    if (!element || !this.isPages(element)) return;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement as never;
    if (isTextField(element)) element.blur();
  }

  private isPages(node: Element): boolean {
    return (
      node instanceof Element &&
      node !== document.body &&
      !node.contains(this.host.canvas) &&
      !this.adopted.some((it) => it.contains(node))
    );
  }
}
