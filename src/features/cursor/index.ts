import { viewFeature, type Feature } from '../../feature';
import { Cursor, type CursorOptions } from './cursor';
import { Cursors } from './cursors';

export { Cursor, type CursorOptions };

/** What `cursorFeature` adds to `this.add`. */
export interface CursorFactories {
  /** A pointer that a pad moves. It hovers, clicks and drags as the mouse does. */
  cursor(options?: CursorOptions): Cursor;
}

/** `this.add.cursor`. */
export const cursorFeature: Feature<Cursors> = {
  name: 'cursorFeature',
  needs: [viewFeature],
  setup: (input) => new Cursors(input),
  factories: { cursor: Cursor },
};
