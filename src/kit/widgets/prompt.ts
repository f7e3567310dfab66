import type { PromptInfo, PromptOptions, PromptTarget } from 'phaser-input-system';
import { between, check } from '../../util/checks';
import type { Context } from '../context';
import { SnappedImage } from '../../phaser/patches/snapped-image';
import { promptPicture, scalePicture } from '../skin/prompt-picture';

/** Options for `kit.prompt`. */
export interface PromptImageOptions extends PromptOptions {
  /** The height of a key cap, in theme pixels. @defaultValue the skin's own: 26 by default */
  size?: number;
}

/** An Image of what to press. It follows the device in use, the pad's family and rebinding. */
export class Prompt extends SnappedImage {
  /** What it shows now. */
  info!: PromptInfo;
  readonly #kit: Context;
  readonly #size: number | undefined;
  readonly #options: PromptOptions;
  #target!: PromptTarget;

  /** @internal */
  constructor(kit: Context, target: PromptTarget, { size, ...options }: PromptImageOptions = {}) {
    if (size !== undefined) check('size', size, between(1, 512));
    super(kit.liveScene());
    this.#kit = kit;
    this.#size = size;
    this.#options = options;
    this.#show(target);
    // Its size must be known before the menu that holds it is laid out.
    kit.listen(this, 'measure', () => this.#show(this.#target));
  }

  /** Shows another action or binding. */
  setTarget(target: PromptTarget): this {
    this.#show(target);
    return this;
  }

  #show(target: PromptTarget): void {
    const kit = this.#kit;
    this.info = kit.describe(target, this.#options);
    this.#target = target;
    if (!this.scene) return;
    const scale = this.#size ? this.#size / kit.skin.sizeOf('key').height : 1;
    const picture = scalePicture(promptPicture(kit.skin, this.info), scale);
    this.setTexture(kit.textures.acquire(this, picture).key);
  }
}
