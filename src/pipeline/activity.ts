import type { InputDevice } from '../actions/combinations';
import type { Source } from './signal';

/** CSS pixels that the mouse must travel to count as picked up, and not just nudged. */
const MOUSE_TRAVEL = 24;

const deviceOfSource = ({ kind }: Source): InputDevice =>
  kind === 'gamepad' || kind === 'touch' ? kind : 'keyboard';

/** Which device is in use, going by deliberate input only. */
export class Activity {
  /** What to assume before any input. */
  device: InputDevice = 'keyboard';
  lastUsed: Source | undefined = undefined;
  /** Player 0 has used the keyboard, the mouse or touch. */
  hostUsed = false;
  private readonly byPlayer = new Map<number, Source>();
  private travel = 0;

  constructor(private readonly onChange: () => void) {}

  /** Whether the keyboard or a pad is in use, as opposed to a pointer. */
  get navigating(): boolean {
    return this.device !== 'touch' && this.lastUsed?.kind !== 'mouse';
  }

  /** The device that a player last used, or with no player, that anyone did. */
  sourceOf(player?: number): Source | undefined {
    return player === undefined ? this.lastUsed : this.byPlayer.get(player);
  }

  deviceOf(player?: number): InputDevice | undefined {
    const source = this.sourceOf(player);
    return source && deviceOfSource(source);
  }

  use(source: Source): void {
    if (source.kind === 'system' || source.virtual) return;
    const before = this.device;
    const own = this.byPlayer.get(source.player);
    this.travel = 0;
    if (source === this.lastUsed && source === own) return;
    this.lastUsed = source;
    this.device = deviceOfSource(source);
    this.hostUsed ||= source.kind !== 'gamepad' && !source.player;
    this.byPlayer.set(source.player, source);
    const newPad = source.kind === 'gamepad' && source !== own;
    const changed =
      newPad || this.device !== before || (own && deviceOfSource(own) !== this.device);
    if (changed) this.onChange();
  }

  nudge(mouse: Source, distance: number): void {
    if ((this.travel += distance) > MOUSE_TRAVEL) this.use(mouse);
  }
}
