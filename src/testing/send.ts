import { override } from './dom';
import { catchUncaught } from './errors';

/** Where a test's input goes, and when. */
export interface Page {
  readonly game: Phaser.Game;
  readonly time: number;
  /** `shiftKey` and its kin, for the keys that are held. */
  modifiers(): EventModifierInit;
}

export const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/**
 * Sends an event stamped with the test's clock, and returns whether its default was prevented.
 * Throws what a listener throws.
 */
export function send(page: Page, target: EventTarget, event: Event, fields: object = {}): boolean {
  for (const [name, value] of Object.entries({ timeStamp: page.time, ...fields }))
    override(event, name, { value });
  const errors: unknown[] = [];
  const stopCatching = catchUncaught((error) => errors.push(error));
  const prevented = !target.dispatchEvent(event);
  stopCatching();
  if (errors.length) throw errors[0];
  return prevented;
}

/** A position in game pixels, as the DOM has it. */
export class Place {
  /** The canvas, or outside it, its parent. */
  readonly element: HTMLElement;
  readonly fields: Record<string, number>;

  constructor(
    private readonly page: Page,
    x: number,
    y: number,
  ) {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new Error(`A position is two numbers in game pixels, not ${x}, ${y}.`);
    const { scale, canvas } = page.game;
    const inside = x >= 0 && y >= 0 && x <= scale.width && y <= scale.height;
    const pageX = scale.canvasBounds.x + x / scale.displayScale.x;
    const pageY = scale.canvasBounds.y + y / scale.displayScale.y;
    this.element = inside ? canvas : (canvas.parentElement ?? document.body);
    this.fields = { pageX, pageY, clientX: pageX - scrollX, clientY: pageY - scrollY };
  }

  /** Sends an event from here. Phaser asks the document what is under a moving finger. */
  send(target: EventTarget, event: Event, fields: object): boolean {
    const restore = override(document, 'elementFromPoint', { value: () => this.element });
    try {
      return send(this.page, target, event, fields);
    } finally {
      restore();
    }
  }
}
