/** Replaces a property, and returns the function that puts the old one back. */
export function override(target: object, name: string, descriptor: PropertyDescriptor): () => void {
  const old = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, { configurable: true, ...descriptor });
  return () =>
    void (old ? Object.defineProperty(target, name, old) : Reflect.deleteProperty(target, name));
}

/** Where a test's input goes, and when. */
export interface Page {
  readonly game: Phaser.Game;
  readonly time: number;
  /** `shiftKey` and its kin, for the keys that are held. */
  modifiers(): EventModifierInit;
}

let lastTarget: EventTarget | undefined;

/** Sends an event stamped with the test's clock. Returns whether its default was prevented. */
export function send(page: Page, target: EventTarget, event: Event, fields: object = {}): boolean {
  for (const [name, value] of Object.entries({ timeStamp: page.time, ...fields }))
    override(event, name, { value });
  lastTarget = target;
  return !target.dispatchEvent(event);
}

/** The fields of a mouse event or a touch at a position given in game pixels. */
export function positionFields(
  { game: { scale } }: Page,
  x: number,
  y: number,
): Record<string, number> {
  const pageX = scale.canvasBounds.x + x / scale.displayScale.x;
  const pageY = scale.canvasBounds.y + y / scale.displayScale.y;
  return { pageX, pageY, clientX: pageX - scrollX, clientY: pageY - scrollY };
}

export const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** Fills in what Phaser needs and jsdom lacks. It is harmless to leave in place, so it stays. */
export function fillInForJsdom(): void {
  if ('elementFromPoint' in document) return;
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src')!;
  override(HTMLImageElement.prototype, 'src', {
    get,
    set(this: HTMLImageElement, source: string) {
      set!.call(this, source);
      setTimeout(() => this.dispatchEvent(new Event('load')));
    },
  });
  override(document, 'elementFromPoint', { value: () => lastTarget });
}

/** Gives a canvas a place and a size where there is no layout, or at a chosen scale. */
export function layOut(canvas: HTMLCanvasElement, pixelSize: number): void {
  override(canvas, 'getBoundingClientRect', {
    value: () => {
      const width = canvas.width / pixelSize;
      const height = canvas.height / pixelSize;
      return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
    },
  });
}
