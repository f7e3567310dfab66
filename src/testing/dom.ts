/** Replaces a property, and returns the function that puts the old one back. */
export function override(target: object, name: string, descriptor: PropertyDescriptor): () => void {
  const old = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, { configurable: true, ...descriptor });
  return () =>
    void (old ? Object.defineProperty(target, name, old) : Reflect.deleteProperty(target, name));
}

export const inJsdom = (): boolean => navigator.userAgent.includes('jsdom');

// Taken now, so that a test's fake timers cannot keep a game from booting.
const { setTimeout: setRealTimeout } = globalThis;

export const later = (task: () => void): void => void setRealTimeout(task);

/** Kept on the page and not in this module, which `jest.resetModules` loads again. */
const IMAGES_LOAD = Symbol.for('phaser-input-system: images load');

/** Phaser waits for its built-in images, which jsdom never loads. */
export function letImagesLoad(): void {
  if (IMAGES_LOAD in HTMLImageElement || !inJsdom()) return;
  Reflect.set(HTMLImageElement, IMAGES_LOAD, true);
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src')!;
  override(HTMLImageElement.prototype, 'src', {
    get,
    set(this: HTMLImageElement, source: string) {
      set!.call(this, source);
      later(() => this.dispatchEvent(new Event('load')));
    },
  });
}
