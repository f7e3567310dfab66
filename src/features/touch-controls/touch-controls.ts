import type { FeatureId, GameInput, GameObject } from '../../feature';
import { enlist } from '../../util/list';
import type { Viewport } from '../../util/math';
import { promptsId } from '../prompts/api';
import { rebindingId, type RebindingApi } from '../rebinding/api';
import type { Controller } from './controller';

export const touchControlsId: FeatureId<TouchControls> = { name: 'touchControlsFeature' };

/** A game's on-screen controls, kept laid out and up to date. */
export class TouchControls {
  readonly widgets: GameObject[] = [];
  private readonly all: Controller[] = [];
  private readonly rebinding: RebindingApi | undefined;
  /** What the last layout was made for. */
  private viewport: Viewport | undefined;
  private revision: number | undefined;
  private subscriptions: (() => void)[] = [];

  constructor(private readonly input: GameInput) {
    this.rebinding = input.features.find(rebindingId);
    input.features
      .find(promptsId)
      ?.supplyOnScreenLabels(
        (action) => this.all.find((it) => it.feed.works(action))?.widget.label,
      );
  }

  /** Makes a control work until its widget is destroyed. */
  add(controller: Controller): void {
    const { input, all } = this;
    const { widget } = controller;
    if (!all.length) {
      this.subscriptions = [
        input.on('prepare', () => this.isStale() && this.layOut()),
        input.on('update', () => this.update()),
      ];
    }
    const removals = [
      enlist(all, controller),
      enlist(this.widgets, widget),
      input.pointerRouter.addZone(controller),
    ];
    input.view.pin(widget).once('destroy', () => {
      for (const remove of removals) remove();
      if (!all.length) for (const unsubscribe of this.subscriptions) unsubscribe();
      controller.hidden = true;
      input.refresh();
    });
    this.layOut();
  }

  /** The controls that are on screen together with a scene's own. */
  alongside(scene: Phaser.Scene): Controller[] {
    return this.all.filter(
      ({ widget }) =>
        widget.scene === scene || !(widget.scene.sys.isSleeping() || scene.sys.isSleeping()),
    );
  }

  private isStale(): boolean {
    const { all } = this;
    for (let i = 0; i < all.length; i++) if (all[i].wasMoved) return true;
    return this.viewport !== this.input.view.viewport || this.revision !== this.rebinding?.revision;
  }

  private layOut(): void {
    const viewport = (this.viewport = this.input.view.viewport);
    this.revision = this.rebinding?.revision;
    for (const it of this.all) it.prepareLayout(viewport, this.rebinding?.layoutOf(it.widget.name));
    // Sticks come first, because a button's default place depends on them.
    for (const it of [...this.all].sort((a, b) => +a.beatsClickables - +b.beatsClickables))
      it.layOut(this.alongside(it.widget.scene));
  }

  private update(): void {
    const { all } = this;
    for (let i = 0; i < all.length; i++) all[i].update();
  }
}
