import { BUBBLING, Place, type Page } from './send';

let identifiers = 0;

/** One finger on the glass. Positions are game pixels, and may be outside the canvas. */
export class TestFinger {
  private readonly identifier = identifiers++;
  /** A touch's events all go to where it began. */
  private readonly target: HTMLElement;

  /** @internal */
  constructor(
    private readonly page: Page,
    private x: number,
    private y: number,
  ) {
    this.target = new Place(page, x, y).element;
    this.send('touchstart');
  }

  move(x: number, y: number): this {
    this.x = x;
    this.y = y;
    this.send('touchmove');
    return this;
  }

  end(): void {
    this.send('touchend');
  }

  /** The system takes the touch away, as for a notification. */
  cancel(): void {
    this.send('touchcancel');
  }

  private send(type: string): void {
    const { identifier, target } = this;
    const place = new Place(this.page, this.x, this.y);
    const changedTouches = [{ identifier, target, force: 1, ...place.fields }];
    place.send(target, new Event(type, BUBBLING), { changedTouches });
  }
}

/** A touch screen. */
export class TestTouch {
  /** @internal */
  constructor(private readonly page: Page) {}

  start(x: number, y: number): TestFinger {
    return new TestFinger(this.page, x, y);
  }

  /** Down and up, within one frame. */
  tap(x: number, y: number): void {
    this.start(x, y).end();
  }
}
