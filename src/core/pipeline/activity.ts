import type { InputDevice } from '../actions/combinations';
import { remove } from '../../util/list';
import type { Source } from './device';

/** CSS pixels that the mouse must travel to count as picked up, and not just nudged. */
const MOUSE_TRAVEL = 24;

export const deviceOfSource = ({ kind }: Source): InputDevice =>
  kind === 'gamepad' || kind === 'touch' ? kind : 'keyboard';

/** Two sources with the same look have the same prompts. */
const lookOf = (source: Source & { id?: string }): string => source.id ?? deviceOfSource(source);

/** Which device is in use, going by deliberate input only. */
export class Activity {
  /** What to assume before any input. */
  device: InputDevice = 'keyboard';
  /** Player 0 has used the keyboard, the mouse or touch. */
  hostUsed = false;
  /** Every device that has been used, the latest first. */
  recent: Source[] = [];
  travel = 0;

  constructor(private readonly onChange: () => void) {}

  get lastUsed(): Source | undefined {
    return this.recent[0];
  }

  /** Whether the keyboard or a pad is in use, as opposed to a pointer. */
  get navigating(): boolean {
    return this.device !== 'touch' && this.lastUsed?.kind !== 'mouse';
  }

  /** The device that a player last used. */
  sourceOf(player: number): Source | undefined {
    const { recent } = this;
    for (let i = 0; i < recent.length; i++) if (recent[i].player === player) return recent[i];
    return undefined;
  }

  use(source: Source): void {
    if (source.kind === 'system' || source.virtual) return;
    const { lastUsed, device, recent } = this;
    this.travel = 0;
    this.hostUsed ||= source.kind !== 'gamepad' && !source.player;
    if (source === lastUsed) return;
    const look = lookOf(source);
    const own = this.sourceOf(source.player) ?? source;
    remove(recent, source);
    recent.unshift(source);
    this.device = deviceOfSource(source);
    if (look !== (lastUsed ? lookOf(lastUsed) : device) || look !== lookOf(own)) this.onChange();
  }

  nudge(mouse: Source, distance: number): void {
    if ((this.travel += distance) > MOUSE_TRAVEL) this.use(mouse);
  }
}
