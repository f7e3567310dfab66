import { MOUSE_ID, PINNED, hasStopped, viewToPage } from '../../feature';
import type { ControlState, GameInput, TopLayer } from '../../feature';
import { remove } from '../../util/list';
import { newPoint, type Point } from '../../util/math';
import type { Cursor, CursorRegistry } from './cursor';
import { CursorDriver } from './driver';

const DPAD = /^Pad\.(Up|Down|Left|Right)$/;
const NOWHERE: Point = { x: -1e4, y: -1e4 };

/** Works the mouse for a game's cursors. There is one mouse, so one cursor has it at a time. */
export class Cursors implements CursorRegistry, TopLayer {
  private readonly drivers: CursorDriver[] = [];
  private readonly shown: Cursor[] = [];
  private readonly clicks: [CursorDriver, 'press' | 'release' | 'cancel'][] = [];
  /** The cursor that has the mouse, where it last put it, and where it pressed, if it is pressing. */
  private owner: CursorDriver | undefined;
  private readonly position = newPoint();
  private pressedAt: Point | undefined;
  private isRunning = false;

  constructor(private readonly input: GameInput) {}

  add(cursor: Cursor): { inUse: boolean } {
    // Its scene's cameras skip it, since it is drawn above them all.
    cursor.cameraFilter = PINNED;
    if (hasStopped(cursor.scene)) return { inUse: false };
    const driver = new CursorDriver(this.input, cursor);
    if (!this.isRunning) this.subscribe();
    this.drivers.push(driver);
    for (const edge of ['press', 'release', 'cancel'] as const)
      driver.click.on(edge, () => this.clicks.push([driver, edge]));
    cursor.once('destroy', () => {
      driver.inUse = false;
      remove(this.drivers, driver);
      driver.handle.destroy();
    });
    return driver;
  }

  objectsToDraw(): Cursor[] {
    return this.shown;
  }

  private subscribe(): void {
    const { input, drivers } = this;
    this.isRunning = true;
    input.view.addTopLayer(this);
    input.on('poll', () => {
      for (let i = 0; i < drivers.length; i++) drivers[i].prepare();
    });
    input.on('simulate', () => this.update());
    input.processor.intercept((state) => void this.makeWayForMenu(state));
  }

  /** The d-pad gives the pad's buttons back to a menu, so that it can always be worked as usual. */
  private makeWayForMenu({ control, device }: ControlState): void {
    if (!DPAD.test(control.name) || this.input.hearing.blockerOf(device.player) === undefined)
      return;
    for (const driver of this.drivers) {
      if ((driver.handle.player ?? device.player) === device.player) driver.isPutAway = true;
    }
  }

  private update(): void {
    const { drivers, shown, clicks } = this;
    let count = 0;
    for (let i = 0; i < drivers.length; i++) {
      const driver = drivers[i];
      const { cursor, inUse } = driver;
      const { x, y } = cursor;
      driver.update();
      if (!driver.inUse) continue;
      shown[count++] = cursor;
      const stirred = !inUse || cursor.x !== x || cursor.y !== y;
      if (stirred && !this.pressedAt && !this.ownerHasMoved()) this.take(driver);
    }
    while (shown.length > count) shown.pop();
    this.input.activity.usesCursor = count > 0;
    if (this.ownerHasMoved()) this.send('mousemove', this.owner!.cursor);
    while (clicks.length) this.click(...clicks.shift()!);
  }

  private ownerHasMoved(): boolean {
    const { owner, position } = this;
    return !!owner?.inUse && (owner.cursor.x !== position.x || owner.cursor.y !== position.y);
  }

  private take(driver: CursorDriver): void {
    this.owner = driver;
    this.send('mousemove', driver.cursor);
  }

  private click(driver: CursorDriver, edge: 'press' | 'release' | 'cancel'): void {
    const { pointers } = this.input;
    const { pressedAt } = this;
    const { x, y } = driver.cursor;
    if (edge === 'press') {
      if (pressedAt || pointers.find(MOUSE_ID)) return;
      if (driver !== this.owner) this.take(driver);
      this.pressedAt = { x, y };
      return this.send('mousedown', driver.cursor);
    }
    if (!pressedAt || driver !== this.owner) return;
    if (edge === 'cancel') {
      // Phaser's mouse cannot be cancelled. It goes back to where it began, and lets go of nothing.
      const touch = pointers.find(MOUSE_ID);
      if (touch) pointers.cancel(touch);
      this.send('mousemove', pressedAt);
    }
    this.pressedAt = undefined;
    this.send('mouseup', edge === 'cancel' ? NOWHERE : driver.cursor);
    if (edge === 'cancel') this.send('mousemove', pressedAt);
  }

  private send(type: string, to: Point): void {
    const { game, clock, processor } = this.input;
    const { x, y } = viewToPage(game.scale, to);
    const holds = (name: string): boolean =>
      processor.held.some((it) => it.control.modifier === name);
    const event = new MouseEvent(type, {
      bubbles: true,
      cancelable: true,
      buttons: this.pressedAt ? 1 : 0,
      clientX: x - scrollX,
      clientY: y - scrollY,
      shiftKey: holds('Shift'),
      ctrlKey: holds('Ctrl'),
      altKey: holds('Alt'),
      metaKey: holds('Meta'),
    });
    // Only a drag counts as movement, so that a cursor does not turn a camera bound to `Mouse.Move`.
    const drags = type === 'mousemove' && this.pressedAt;
    const from = drags && viewToPage(game.scale, this.position);
    // Browsers round a made-up event's position, and stamp it with the real time, which no replay repeats.
    Object.defineProperties(event, {
      pageX: { value: x },
      pageY: { value: y },
      movementX: { value: from ? x - from.x : 0 },
      movementY: { value: from ? y - from.y : 0 },
      timeStamp: { value: clock.now },
    });
    this.position.x = to.x;
    this.position.y = to.y;
    game.canvas.dispatchEvent(event);
  }
}
