import { Painting, gameInputOf } from '../../feature';
import type { ActionRef, BindingList, FeatureId } from '../../feature';
import { ANY, DURATION, INDEX, NUMBER, POSITIVE, TEXT, checkOptions } from '../../util/checks';
import { drawingPixelSize } from '../../util/feel';

/** Options for `this.add.cursor`. */
export interface CursorOptions {
  /** Bindings, or a vector action whose bindings to follow. @defaultValue 'Pad.LeftStick' */
  move?: BindingList | Exclude<ActionRef, string>;
  /** Bindings, or a button action whose bindings to follow. @defaultValue 'Pad.South' */
  click?: BindingList | Exclude<ActionRef, string>;
  /** Only this player moves it. @defaultValue anyone */
  player?: number;
  /** Where it starts, in game pixels from the view's top left. @defaultValue the middle */
  x?: number;
  y?: number;
  /** Its top speed, in game pixels a second. @defaultValue the view's longer side */
  speed?: number;
  /** Milliseconds that it takes to reach its top speed, from a third of it. @defaultValue 500 */
  accelerationTime?: number;
  /** The arrow's colour, as in CSS. @defaultValue 'white' */
  color?: string;
  /** A texture to show in place of the arrow. It points with its origin, at first its top left. */
  texture?: string;
}

/** Makes a game's cursors work. */
export interface CursorRegistry {
  add(cursor: Cursor): { readonly inUse: boolean };
}

export const cursorId: FeatureId<CursorRegistry> = { name: 'cursorFeature' };

/** The arrow's corners, in CSS pixels from its tip. */
const ARROW = [
  [0, 0],
  [0, 26],
  [7, 20],
  [12, 31],
  [17, 29],
  [12, 18],
  [21, 18],
];
/** A square with the tip at its centre. */
const ARROW_BOX = 68;

/**
 * A pointer that a pad moves. To Phaser and to the plugin it is the mouse. Its position is in the
 * view, and it is drawn above every scene. Hiding it turns it off.
 */
export class Cursor extends Painting {
  readonly options: CursorOptions;
  readonly #driver: { readonly inUse: boolean };

  constructor(scene: Phaser.Scene, options: CursorOptions = {}) {
    const input = gameInputOf(scene);
    const registry = input.features.get(cursorId, 'A cursor');
    const { viewport } = input.view;
    const {
      x,
      y,
      texture,
      color = 'white',
    } = checkOptions(options, {
      move: ANY,
      click: ANY,
      player: INDEX,
      x: NUMBER,
      y: NUMBER,
      speed: POSITIVE,
      accelerationTime: DURATION,
      color: TEXT,
      texture: TEXT,
    });
    if (texture && !scene.sys.textures.exists(texture))
      throw new Error(`There is no texture "${texture}". Load it before making the cursor.`);
    super(scene, x ?? viewport.width / 2, y ?? viewport.height / 2);
    this.type = 'Cursor';
    this.options = options;
    this.#driver = registry.add(this);
    const unit = drawingPixelSize(viewport);
    if (texture) this.setTexture(texture).setOrigin(0);
    else
      this.paint(ARROW_BOX * unit, ARROW_BOX * unit, (context) => {
        Object.assign(context, { fillStyle: color, lineWidth: 3 * unit, lineJoin: 'round' });
        for (const [across, down] of ARROW) context.lineTo(across * unit, down * unit);
        context.closePath();
        context.stroke();
        context.fill();
      });
  }

  /** Whether it shows and can click. It does while its player is using the pad. */
  get inUse(): boolean {
    return this.#driver.inUse;
  }
}
