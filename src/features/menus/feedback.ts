import type { GameObject } from '../../feature';
import { attempt } from '../../util/callbacks';

export const FEEDBACK_TYPES = ['move', 'confirm', 'back', 'edge', 'adjust', 'refused'] as const;

/** What came of one act of a player in a menu, for sounds and rumble. */
export interface Feedback {
  type: (typeof FEEDBACK_TYPES)[number];
  /** The item that it happened to, if any. */
  object: GameObject | undefined;
  player: number;
}

/** Posts at most one `feedback` for each act of a player, whatever the game's callbacks do meanwhile. */
export class FeedbackPoster {
  /** That of the act under way. */
  current: Partial<Feedback> | undefined;

  constructor(readonly post: (feedback: Partial<Feedback>) => void) {}

  /** Runs what an act does. `feedback` is posted afterwards, if it has a type by then. */
  during(feedback: Partial<Feedback>, work: () => void): void {
    const outer = this.current;
    this.current = feedback;
    attempt(work);
    this.current = outer;
    if (feedback.type) this.post(feedback);
  }

  /** Replaces the feedback of the act under way, or without one, posts it. */
  give(type: Feedback['type'], object = this.current?.object): void {
    if (this.current) Object.assign(this.current, { type, object });
    else this.post({ type, object, player: 0 });
  }
}
