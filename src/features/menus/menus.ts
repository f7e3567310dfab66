import type { Ticker } from '../../core/pipeline/pipeline';
import type { Press } from '../../core/pipeline/device';
import type { Emitter } from '../../util/callbacks';
import { closest, type GameObject } from '../../phaser/objects';
import type { Stage } from '../../phaser/stage';
import type { FocusItem } from './focus-item';
import { Router, type RouterListener } from './router';
import type { ScreenNode } from './screen-node';
import { Announcer } from './announcer';
import { FocusRings } from './focus-rings';
import { itemSpace } from './item-space';
import { ScenePauses } from './pauses';
import type { Appearance } from './transition';

const isScreen = ({ type }: GameObject): boolean => type === 'Screen';

/** The nearest screen's node, from an object outwards. */
export const nodeAround = (object: GameObject | undefined): ScreenNode | undefined =>
  closest<GameObject & { node: ScreenNode }>(object, isScreen)?.node;

/** Joins the router to Phaser: paused scenes, transitions, the focus ring and screen readers. */
export class Screens implements RouterListener, Ticker {
  readonly router: Router;
  readonly rings: FocusRings;
  readonly announcer: Announcer;
  /** Each scene's `ui`. */
  readonly listeners: Emitter[] = [];
  /** The scenes that each screen pauses. */
  readonly pausedBy = new WeakMap<ScreenNode, Phaser.Scene[]>();
  readonly appearing = new Set<Appearance>();
  private readonly pauses = new ScenePauses();
  private changePosted = false;

  constructor(private readonly stage: Stage) {
    const { pipeline } = stage;
    this.router = new Router(pipeline, itemSpace, this);
    this.rings = new FocusRings(stage, this.router.focus);
    this.announcer = new Announcer(stage.game);
    pipeline.tickers.push(this);
    stage.screenReaches = (object, byOwner): boolean | undefined => {
      const node = nodeAround(object);
      return node && (byOwner ? this.router.forest.reaches(node) : this.pointerReaches(node));
    };
  }

  /** Pointers are player 0's. */
  pointerReaches(node: ScreenNode): boolean {
    return !this.stage.pipeline.silence && this.router.forest.reaches(node, 0);
  }

  changed(): void {
    const { dispatcher } = this.stage.pipeline;
    if (this.changePosted) return;
    this.changePosted = true;
    // Later, so that closing one menu and opening another does not resume the game in between.
    dispatcher.post(() => {
      this.changePosted = false;
      this.tell('change');
      if (this.router.forest.open.every((node) => !node.active || node.mode === 'game'))
        this.announcer.clear();
      this.pauses.set(
        this.router.forest.open.flatMap((node) => (node.standing && this.pausedBy.get(node)) || []),
      );
    });
  }

  blocked(press: Press): void {
    this.tell('blocked', press);
  }

  touched(item: FocusItem, gained: boolean): void {
    this.announcer.touched(item, gained);
    if (gained) this.tell('focus', item.object);
  }

  tick(): void {
    const { now, previous } = this.stage.pipeline.clock;
    this.pauses.tick();
    if (this.appearing.size) {
      for (const appearance of this.appearing) {
        appearance.advance(Math.max(0, now - previous));
        if (!appearance.moving) this.appearing.delete(appearance);
      }
    }
    this.router.focus.review(false);
  }

  private tell(event: string, payload?: unknown): void {
    for (const listener of this.listeners)
      this.stage.pipeline.dispatcher.post(listener, event, payload);
  }
}
