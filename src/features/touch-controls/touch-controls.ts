import type { Ticker } from '../../core/pipeline/pipeline';
import type { Viewport } from '../../util/math';
import type { Stage } from '../../phaser/stage';
import type { TouchWidget } from './touch-widget';

/** A game's on-screen controls, kept laid out and up to date. */
export class TouchWidgets implements Ticker {
  readonly all: TouchWidget[] = [];
  private viewport: Viewport | undefined;
  private revision = -1;

  constructor(private readonly stage: Stage) {
    const { pipeline } = stage;
    pipeline.tickers.push(this);
    pipeline.prompts.onScreen = (action): string | undefined =>
      this.all.find((it) => it.feed.works(action))?.label;
  }

  /** Those of one type that are on screen together with a scene's own. */
  beside<T extends TouchWidget>(scene: Phaser.Scene, type: string): T[] {
    const awake = ({ sys }: Phaser.Scene): boolean => !sys.isSleeping();
    return this.all.filter(
      (it) => it.type === type && (it.scene === scene || (awake(it.scene) && awake(scene))),
    ) as T[];
  }

  /** All together, because a button's default place depends on the sticks and the other buttons. */
  layOut(): void {
    const { all, stage } = this;
    const { bindings } = stage.pipeline;
    this.viewport = stage.viewport;
    this.revision = bindings.revision;
    for (const widget of all) {
      widget.noticeMove();
      widget.placement.update(stage.viewport, bindings.overrides.layout(widget.name));
    }
    for (const widget of all) if (widget.type === 'Joystick') widget.layOut();
    for (const widget of all) if (widget.type !== 'Joystick') widget.layOut();
  }

  tick(): void {
    const { all, stage } = this;
    if (!all.length) return;
    let stale =
      this.viewport !== stage.viewport || this.revision !== stage.pipeline.bindings.revision;
    for (let i = 0; i < all.length; i++) stale ||= all[i].noticeMove();
    if (stale) this.layOut();
    for (let i = 0; i < all.length; i++) all[i].tick();
  }
}
