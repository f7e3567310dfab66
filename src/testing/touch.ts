import { BUBBLING, positionFields, send, type Page } from './dom';

let identifiers = 0;

/** One finger on the glass. Positions are game pixels. */
export class TestFinger {
  private readonly identifier = identifiers++;

  /** @internal */
  constructor(
    private readonly page: Page,
    private x: number,
    private y: number,
  ) {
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
    const { page, identifier } = this;
    const target = page.game.canvas;
    const changedTouches = [
      { identifier, target, force: 1, ...positionFields(page, this.x, this.y) },
    ];
    send(page, target, new Event(type, BUBBLING), { changedTouches });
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
