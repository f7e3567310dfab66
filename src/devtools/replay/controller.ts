import type { DeviceQueue } from 'phaser-input-system';
import { GameLink } from '../game-link';
import { blank, currentEvents } from './events';

/** A recording or a replay under way. */
interface Tape {
  status(): string;
  /** Works on a step's input, and sets `queue.time`. */
  step(queue: DeviceQueue): void;
  /** The `delta` for the scenes on that step. */
  delta(real: number): number;
  /** Whether the game should sit out this frame of the display. */
  waits?(time: number): boolean;
  stop(): unknown;
}

const decks = new WeakMap<GameLink, Deck>();

/** Holds one tape at a time, and gives it a game's input and clock. */
export class Deck {
  /** The game is gone, so there is nothing to put back. */
  destroyed = false;
  private tape: Tape | undefined;
  /** The tape that had the step under way. It may have stopped since. */
  private stepping: Tape | undefined;
  private time = -Infinity;
  /** How far a fast replay has left the game's time ahead, since it must never go back. */
  private lead = 0;
  private rescanning = false;
  private paced = false;

  /** Throws if the game is already recording or replaying. */
  static free(scene: Phaser.Scene): Deck {
    const link = GameLink.of(scene);
    if (!decks.has(link)) decks.set(link, new Deck(link));
    const deck = decks.get(link)!;
    if (deck.tape) throw new Error(`This game is already ${deck.tape.status()}. Stop that first.`);
    return deck;
  }

  private constructor(readonly link: GameLink) {
    const { scene: scenes, events } = link.game;
    const update = scenes.update.bind(scenes);
    scenes.update = (time, delta): void => {
      const { stepping } = this;
      this.stepping = undefined;
      if (stepping) update(this.time, stepping.delta(delta));
      else update(time + this.lead, delta);
    };
    link.rewrite = (queue): void => this.step(queue);
    events.once('destroy', () => {
      this.destroyed = true;
      this.tape?.stop();
    });
  }

  load(tape: Tape | undefined): void {
    this.tape = tape;
    this.link.status = tape && ((): string => tape.status());
  }

  /** Cancels what is held, drops what is queued, and has the pads say anew what they hold. */
  rescan(): void {
    this.link.input.devices.rescan();
    this.rescanning = true;
  }

  private step(queue: DeviceQueue): void {
    if (this.rescanning) this.finishRescan(queue);
    this.lead = Math.max(this.lead, this.time - queue.time);
    queue.time += this.lead;
    for (let i = 0; i < queue.count; i++) queue.events[i].time += this.lead;
    if (!this.paced) this.pace();
    this.stepping = this.tape;
    try {
      this.tape?.step(queue);
    } finally {
      // A game's `start` may throw.
      this.time = queue.time;
    }
  }

  /** The game must not hear of a pad that it already has, but must of one that has gone. */
  private finishRescan(queue: DeviceQueue): void {
    this.rescanning = false;
    const events = currentEvents(queue);
    const reset = events.findIndex(({ type }) => type === 'reset');
    events.slice(0, Math.max(0, reset)).forEach(blank);
    for (const { id, slot, connected } of this.link.input.players.seating.pads) {
      if (!connected) continue;
      const found = events.find((it) => it.type === 'connect' && it.id === slot);
      if (!found) queue.add('disconnect', id, slot);
      else if (found.name === id) blank(found);
    }
  }

  /** Not done sooner, as the loop gets its callback after the first scene is created. */
  private pace(): void {
    this.paced = true;
    const { loop } = this.link.game;
    const { callback } = loop;
    loop.callback = (time, ...rest): void => {
      if (!this.tape?.waits?.(time)) callback(time, ...rest);
    };
  }
}
