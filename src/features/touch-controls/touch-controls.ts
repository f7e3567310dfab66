import { destroyWithScene, type FeatureId, type GameInput, type GameObject } from '../../feature';
import { circlesOverlap, nearestFreePlace } from '../../util/circles';
import { enlist, lowest } from '../../util/list';
import { contains, length, type Point, type Viewport } from '../../util/math';
import { promptsId } from '../prompts/api';
import { rebindingId, type RebindingApi } from '../rebinding/api';
import type { Controller, ControllerGroup, Press } from './controller';
import { KeyFeeder } from './feed-keys';

/** Where a thumb can land to work a stick or a d-pad. */
export type TouchArea = 'canvas' | 'parent';

export const touchControlsId: FeatureId<TouchControls> = { name: 'touchControlsFeature' };

/** A game's on-screen controls, kept laid out and up to date. */
export class TouchControls implements ControllerGroup {
  readonly widgets: GameObject[] = [];
  readonly all: Controller[] = [];
  private readonly rebinding: RebindingApi | undefined;
  /** What the last layout was made for. */
  private viewport: Viewport | undefined;
  private revision: number | undefined;
  private touchArea: TouchArea = 'canvas';
  private hasLetterbox = false;
  private ownKeyFeeder: KeyFeeder | undefined;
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
        input.on('refresh', () => all.forEach((it) => it.refresh?.())),
      ];
    }
    destroyWithScene(widget);
    const removals = [
      enlist(all, controller),
      enlist(this.widgets, widget),
      input.pointerRouter.addZone(controller),
    ];
    input.view.pin(widget).once('destroy', () => {
      // An action's `cancel` listener may destroy it again, which Phaser cannot do twice at once.
      widget.ignoreDestroy = true;
      input.dispatcher.batch(() => {
        controller.hidden = true;
        input.refresh();
        for (const remove of removals) remove();
        if (!all.length) for (const unsubscribe of this.subscriptions) unsubscribe();
      });
    });
    this.layOut();
  }

  /** Made on first use, since it listens to the keyboard. */
  get keyFeeder(): KeyFeeder {
    return (this.ownKeyFeeder ??= new KeyFeeder(this.input));
  }

  setTouchArea(area: TouchArea): void {
    if (area === 'parent' && !this.hasLetterbox) this.addLetterbox();
    this.touchArea = area;
  }

  letterboxTaker(press: Press): Controller | undefined {
    if (!this.isInLetterbox(press)) return undefined;
    return lowest(
      this.all.filter((it) => !it.beatsClickables && it.hears(press)),
      ({ widget: { home } }) => length(press.x - home.x, press.y - home.y),
    );
  }

  /** The name of what a control feeds, with a number if another control has that name already. */
  defaultNameOf({ widget, feed }: Controller): string {
    const stem = feed.names.join(' ') || widget.type;
    // Controls that do the same in different scenes share a layout.
    const rivals = this.alongside(widget.scene).filter(
      (it) => it.widget.scene === widget.scene || !feed.names.length,
    );
    let name = stem;
    for (let i = 2; rivals.some((it) => it.widget.name === name); i++) name = `${stem} ${i}`;
    return name;
  }

  alongside(scene: Phaser.Scene): Controller[] {
    return this.all.filter(
      ({ widget }) =>
        widget.scene === scene || !(widget.scene.sys.isSleeping() || scene.sys.isSleeping()),
    );
  }

  private isInLetterbox({ x, y }: Point): boolean {
    return (
      this.touchArea === 'parent' && !contains({ x: 0, y: 0, ...this.input.view.viewport }, x, y)
    );
  }

  private addLetterbox(): void {
    const { game, devices, pointerRouter } = this.input;
    this.hasLetterbox = true;
    devices.addPageTouches((event, isStart) => {
      const [target] = event.composedPath();
      const { parent, parentIsWindow } = game.scale;
      // In fullscreen, Phaser puts the canvas into an element of its own.
      const isAround =
        target === game.canvas.parentElement ||
        target === parent ||
        (parentIsWindow && (target === document.body || target === document.documentElement));
      if (!isAround || !isStart) return isAround;
      // The page keeps the touch unless some stick could use it.
      return (
        this.touchArea === 'parent' && this.all.some((it) => !it.beatsClickables && it.isLive())
      );
    });
    // A second thumb on a stick that is in use goes to nobody, since the game is not there either.
    pointerRouter.addZone({
      name: 'letterbox',
      distanceTo: (press) => (this.isInLetterbox(press) ? Number.MAX_VALUE : Infinity),
    });
  }

  private isStale(): boolean {
    const { all } = this;
    for (let i = 0; i < all.length; i++) if (all[i].needsLayout) return true;
    return this.viewport !== this.input.view.viewport || this.revision !== this.rebinding?.revision;
  }

  private layOut(): void {
    const { all, rebinding } = this;
    const view = (this.viewport = this.input.view.viewport);
    this.revision = rebinding?.revision;
    for (const it of all) it.prepareLayout(view, rebinding?.layoutOf(it.widget.name));
    // Sticks come first, because a button's default place depends on them.
    for (const it of [...all].sort((a, b) => +a.beatsClickables - +b.beatsClickables)) it.measure();

    // A player's layout may have been made for another view, so it has to be fitted into this one.
    const unsettled = all.filter((it) => it.placement.isSaved);
    while (unsettled.length) {
      const { placement, widget } = unsettled[0];
      const obstacles = this.alongside(widget.scene)
        // Controls that the game itself puts in one place are not shown together.
        .filter(
          (it) =>
            !unsettled.includes(it) && !circlesOverlap(it.placement.designed, placement.designed),
        )
        .map((it) => it.placement.home);
      placement.home = nearestFreePlace(placement.home, obstacles, view);
      unsettled.shift();
    }
    for (const it of all) it.applyLayout();
  }

  private update(): void {
    const { all } = this;
    for (let i = 0; i < all.length; i++) all[i].update();
  }
}
