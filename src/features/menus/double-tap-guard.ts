import type { DeviceEvent, GameInput } from '../../feature';
import { length } from '../../util/math';

/** The longest pause in milliseconds, and the greatest distance in CSS pixels, in a double tap. */
const MAX_PAUSE = 350;
const MAX_DISTANCE = 40;

/** Ignores the second half of a double tap that would land on what the first opened or uncovered. */
export class DoubleTapGuard {
  private first: { id: number; x: number; y: number; time: number; object: unknown } | undefined;
  private topMenu: unknown;
  private menuChanged = false;

  constructor(private readonly input: GameInput) {
    input.pointerRouter.addFilter((press, object) => this.ignores(press, object));
  }

  /** Notes the deepest menu that pointers reach. */
  follow(topMenu: unknown): void {
    this.menuChanged ||= topMenu !== this.topMenu;
    this.topMenu = topMenu;
  }

  /** The pause counts from when the first press ends. */
  tick(): void {
    const { first, input } = this;
    if (first && input.pointers.find(first.id)) first.time = input.clock.now;
  }

  private ignores({ id, x, y, time, button }: DeviceEvent, object: unknown): boolean {
    const { first } = this;
    if (button) return false;
    const isSecond =
      first &&
      time - first.time < MAX_PAUSE &&
      length(x - first.x, y - first.y) < MAX_DISTANCE * this.input.pointers.pixelSize;
    if (isSecond && this.menuChanged && (!object || object !== first.object)) return true;
    this.first = { id, x, y, time, object };
    this.menuChanged = false;
    return false;
  }
}
