import Runtime from '../../phaser/runtime';
import type { Context } from '../context';
import { $box, $draw, $erase, $followScroll, $isInView, $redraw } from '../internal';
import { Pen } from './pen';

/** A Container, centred on its position, that shows parts of the kit's skin. */
export abstract class SkinnedObject extends Runtime.GameObjects.Container {
  /** The kit that it belongs to. */
  readonly kit: Context;
  /** Its size in theme pixels. @internal */
  readonly [$box] = { width: 0, height: 0 };
  /** Set by a list, so that only the rows in view hold Images and textures. @internal */
  [$isInView]: (() => boolean) | undefined;
  /** Set while it is drawn. */
  #pen: Pen | undefined;

  /** @internal */
  constructor(kit: Context) {
    super(kit.liveScene());
    this.kit = kit;
  }

  /** Sets its size, in theme pixels. */
  resize(width: number, height: number): this {
    Object.assign(this[$box], { width, height });
    this[$redraw]();
    return this;
  }

  /** @internal */
  [$redraw](): void {
    const { kit } = this;
    const { width, height } = this[$box];
    if (!this.scene || kit.stopped || width <= 0) return;
    this.setSize(kit.pixels(width), kit.pixels(height));
    if (height <= 0 || this[$isInView]?.() === false) this[$erase]();
    else (this.#pen ??= new Pen(kit, this)).redraw((pen) => this[$draw](pen));
  }

  /** Gives up its Images and textures until it is next drawn. @internal */
  [$erase](): void {
    this.#pen?.redraw();
    this.#pen = undefined;
  }

  /** Draws it if it has come into view, and erases it if it has left. @internal */
  [$followScroll](): void {
    if (this[$isInView]?.() === !this.#pen) this[$redraw]();
  }

  /** @internal */
  protected abstract [$draw](pen: Pen): void;
}

/** Something that takes no input, such as a panel or a backdrop. */
export class Decoration extends SkinnedObject {
  readonly #draw: (pen: Pen) => void;

  constructor(kit: Context, draw: (pen: Pen) => void) {
    super(kit);
    this.#draw = draw;
  }

  protected [$draw](pen: Pen): void {
    this.#draw(pen);
  }
}
