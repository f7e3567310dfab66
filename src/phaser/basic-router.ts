import { MOUSE_ID } from '../core/devices/control-names';
import type { DeviceEvent } from '../core/devices/device-queue';
import type { GamePointer } from '../core/pointers/game-pointer';
import { pointerKind, type Contender, type PointerOwner } from '../core/pointers/touch';
import { clickableIn, interactivesAt } from './clickables';
import type { Hearing } from './hearing';

/** What a router needs from the rest of the game's input. */
export interface RouterHost {
  readonly game: Phaser.Game;
  readonly hearing: Hearing;
  readonly gamePointer: GamePointer;
  wouldTake(name: string): boolean;
}

export const ownedBy = (contenders: Contender[]): PointerOwner => ({
  contenders,
  claimedBy: contenders[0].name,
});

const IGNORED: Contender = { name: 'ignored' };

/**
 * Decides, once, who a press belongs to: one of the game's clickable objects, or else the game.
 * `viewFeature` replaces it with a router that also knows sticks, menus and gestures.
 */
export class BasicRouter<Host extends RouterHost = RouterHost> {
  /** @internal */
  constructor(protected readonly host: Host) {}

  /** Puts in the patches that keep presses from Phaser. @internal */
  patchPhaser?(): void;

  /** Called at the end of a browser event, with the first device event that it queued. @internal */
  afterEvent?(firstIndex: number): void;

  /** Gives a real press or wheel turn its owner. Returns whether to prevent the browser's default. @internal */
  assign(event: DeviceEvent, _touchIdentifier?: number): boolean {
    const { host } = this;
    const isPress = event.type === 'down';
    event.ignored = this.isLeftAlone(event);
    event.clicked = isPress && !event.ignored && !!clickableIn(interactivesAt(host.game, event));
    event.owner = this.decide(event);
    // A touch that something listens for must not also scroll the page, nor come back as a click.
    return event.id !== MOUSE_ID && host.wouldTake('Touch.Press');
  }

  /** @internal */
  decide({ type, ignored, clicked }: DeviceEvent): PointerOwner {
    const { hearing, gamePointer } = this.host;
    if (type !== 'down') return { contenders: [], takeWheel: ignored ? () => {} : undefined };
    if (ignored) return ownedBy([IGNORED]);
    if (clicked) return { contenders: [], claimedBy: 'game object' };
    return { contenders: [hearing.pointersReachGame ? gamePointer : gamePointer.backdrop] };
  }

  /** Whether the game is paused, or Phaser has locked this pointer. It is then left to Phaser and the page. */
  protected isLeftAlone(event: DeviceEvent): boolean {
    const { hearing } = this.host;
    return hearing.gamePaused || hearing.locks.has(pointerKind(event));
  }
}
