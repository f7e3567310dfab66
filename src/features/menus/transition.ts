import { attempt } from '../../util/callbacks';
import { prefersReducedMotion } from '../../util/feel';
import { clamp } from '../../util/math';

type Container = Phaser.GameObjects.Container;

const DEFAULT_DURATION = 160;
const SLIDE_DISTANCE = 24;

/** How a screen comes and goes. It takes or gives up input at once, whatever it looks like. */
export type Transition =
  | 'fade'
  | 'slide'
  | {
      /** @defaultValue 160 */
      duration?: number;
      /** Called on each frame with how far open it is, from 0 to 1. @defaultValue a fade */
      apply?: (screen: Container, openness: number) => void;
    };

/** Shows and hides one screen. It runs on the game's steps, so a paused scene does not stop it. */
export class ScreenVisibility {
  private openness = 0;
  private shown = false;
  private slid = 0;

  constructor(
    private readonly screen: Container,
    private readonly transition: Transition | undefined,
  ) {
    screen.visible = false;
  }

  show(shown: boolean): void {
    if (shown === this.shown) return;
    this.shown = shown;
    if (shown) this.screen.visible = true;
    this.advance(this.transition && !prefersReducedMotion() ? 0 : Infinity);
  }

  /** The game has hidden a screen that should be showing. */
  get hiddenByGame(): boolean {
    return this.shown && !this.screen.visible;
  }

  get moving(): boolean {
    return this.openness !== Number(this.shown);
  }

  advance(elapsed: number): void {
    const { screen, transition, shown } = this;
    const { duration = DEFAULT_DURATION, apply } = typeof transition === 'object' ? transition : {};
    const openness = (this.openness = clamp(
      this.openness + (duration ? elapsed / duration : 1) * (shown ? 1 : -1),
      0,
      1,
    ));
    if (!shown && !openness) screen.visible = false;
    if (apply) return attempt(() => apply(screen, openness));
    // Phaser cannot hit what has no opacity at all, and a click must not be lost.
    if (transition) screen.alpha = Math.max(0.01, openness);
    if (transition !== 'slide') return;
    const slid = SLIDE_DISTANCE * (1 - openness) ** 2;
    screen.y += slid - this.slid;
    this.slid = slid;
  }
}
