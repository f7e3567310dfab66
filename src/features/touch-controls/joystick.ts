import { startOf, type TouchRecord } from '../../feature';
import { checkOptions } from '../../util/checks';
import { contains, emptyRect, length, type Point } from '../../util/math';
import { Controller, type Widget } from './controller';
import { CursorKeys } from './cursor-keys';
import { Sprite, drawBase, drawThumb } from './look';
import { JOYSTICK_RULES, type JoystickOptions } from './options';
import { cornerPlace, defaultStickRadius } from './placement';
import { Stick } from './stick';
import { TouchWidget } from './touch-widget';

/**
 * `waiting` for its first frame, `starting` during its startup delay, `inactive`, `active` while
 * held, `deactivating` until it fades, and `resetting` until it goes home.
 */
export type StickPhase =
  'waiting' | 'starting' | 'inactive' | 'active' | 'deactivating' | 'resetting';

/** A virtual joystick, in screen space. It needs no assets. */
export class Joystick extends TouchWidget {
  /** `x` and `y`, each from -1 to 1. */
  readonly value: Readonly<Point>;
  readonly base: Phaser.GameObjects.GameObject;
  readonly thumb: Phaser.GameObjects.GameObject;
  readonly #controller: StickController;

  constructor(scene: Phaser.Scene, options: JoystickOptions = {}) {
    let controller!: StickController;
    super(
      scene,
      'Joystick',
      checkOptions(options, JOYSTICK_RULES).name,
      (widget, neighbours) => (controller = new StickController(widget, options, neighbours)),
    );
    this.#controller = controller;
    this.value = controller.stick.value;
    this.base = controller.base.object;
    this.thumb = controller.thumb.object;
  }

  get phase(): StickPhase {
    return this.#controller.phase;
  }

  /**
   * Phaser Keys for code written against `keyboard.createCursorKeys()`. They follow this stick,
   * the arrow keys and a pad; or if it feeds `Pad.RightStick`, this stick and that one.
   */
  createCursorKeys(): Phaser.Types.Input.Keyboard.CursorKeys {
    return this.#controller.createCursorKeys();
  }
}

/** Gets a stick its finger, and follows that finger until it lifts or is taken away. */
export class StickController extends Controller<JoystickOptions> {
  readonly name = 'stick';
  readonly beatsClickables = false;
  readonly single = true;
  readonly hasActivationDelay = !!this.options.activationDelay;
  readonly area = emptyRect();
  readonly stick = new Stick(this.options);
  readonly base: Sprite;
  readonly thumb: Sprite;
  phase: StickPhase = 'waiting';
  /** The y of its top, if the game has it in the bottom right quarter, where buttons go. */
  topInCorner: number | undefined;
  private phaseStart = 0;
  /** Whether its default place is the right-hand corner. */
  private readonly onRight: boolean;
  private cursors: CursorKeys | undefined;

  constructor(widget: Widget, options: JoystickOptions, neighbours: Controller[]) {
    super(widget, options);
    const { feed } = this;
    const others = neighbours.filter((it) => it instanceof StickController);
    const spare = ['Pad.LeftStick', 'Pad.RightStick'].find(
      (name) => !others.some((it) => it.feed.mentions(name)),
    );
    feed.connectStick(options.feeds ?? spare);
    feed.device.square = !!options.square || !!options.inputScale;
    this.onRight =
      feed.mentions('Pad.RightStick') ||
      (!(options.feeds && feed.mentions('Pad.LeftStick')) && others.some((it) => !it.onRight));
    widget.label = options.label ?? (this.onRight ? 'Right stick' : 'Left stick');
    this.base = new Sprite(widget.scene, options.base, drawBase);
    this.thumb = new Sprite(widget.scene, options.thumb, drawThumb);
    widget.add([this.base.object, this.thumb.object]);
  }

  get down(): boolean {
    return this.phase === 'active';
  }

  override get isDrawn(): boolean {
    return this.hasStarted && super.isDrawn;
  }

  private get hasStarted(): boolean {
    return this.phase !== 'starting' && !(this.phase === 'waiting' && this.options.startupDelay);
  }

  createCursorKeys(): Phaser.Types.Input.Keyboard.CursorKeys {
    return (this.cursors ??= new CursorKeys(this.widget, this.input, this.feed)).keys;
  }

  distanceTo(press: Point & { id: number }): number {
    const { stick } = this;
    const isInReach = stick.covers(press) || contains(this.area, press.x, press.y);
    return isInReach && this.hasStarted && this.hears(press)
      ? length(press.x - stick.home.x, press.y - stick.home.y)
      : Infinity;
  }

  begin(touch: TouchRecord): void {
    this.tick(touch);
  }

  tick(touch: TouchRecord): void {
    const { clock, pointers } = this.input;
    if (this.down || clock.eventTime - touch.beginTime < (this.options.activationDelay ?? 0))
      return;
    pointers.win(touch, this);
    this.enter('active', clock.eventTime);
    this.stick.grab(startOf(touch));
    this.stick.drag({ stepX: touch.travelX, stepY: touch.travelY });
    this.output();
  }

  move(touch: TouchRecord): void {
    if (!this.down) return;
    this.stick.drag(touch);
    this.output();
  }

  end(): void {
    if (!this.down) return;
    this.enter('deactivating', this.input.clock.eventTime);
    this.stick.release();
    this.output();
  }

  cancel(): void {
    this.feed.cancel();
    this.end();
  }

  layOut(): void {
    const { stick, options, placement, widget } = this;
    const view = (stick.view = placement.view);
    const given = options.radius;
    const { x, y } = typeof given === 'object' ? given : { x: given, y: given };
    const radiusX = placement.measure(x) ?? defaultStickRadius(view);
    const radiusY = placement.measure(y) ?? radiusX;
    const zoom = (placement.measure(placement.saved.radius) ?? radiusX) / radiusX || 0;
    const radius = Object.assign(stick.radius, { x: radiusX * zoom, y: radiusY * zoom });
    const thumb =
      zoom * (placement.measure(options.thumbRadius) ?? 0.45 * Math.min(radiusX, radiusY));
    this.base.fit(radius);
    this.thumb.fit({ x: thumb, y: thumb });
    widget.setSize(2 * (widget.radius = radius.x), 2 * radius.y);

    const corner = cornerPlace(view, radius, this.onRight);
    const designed = placement.designed(corner);
    const inCorner = designed.x > view.width / 2 && designed.y > view.height / 2;
    this.topInCorner = inCorner ? designed.y - radius.y : undefined;
    const home = Object.assign(stick.home, Object.assign(widget.home, placement.home(corner)));
    const radii = options.floating === false ? 3 : 6;
    const width = placement.measure(options.area?.width, 'width') ?? radii * radius.x;
    const height = placement.measure(options.area?.height, 'height') ?? radii * radius.y;
    Object.assign(this.area, { x: home.x - width / 2, y: home.y - height / 2, width, height });

    stick.moveTo(this.down && options.floating !== false ? stick.centre : home);
    this.draw();
  }

  update(): void {
    if (this.phase !== 'inactive' && !this.down) this.advancePhase();
    this.fade(this.down || this.phase === 'deactivating');
  }

  private advancePhase(): void {
    const { startupDelay = 0, inactiveDelay = 500, resetDelay = 2000 } = this.options;
    if (this.phase === 'waiting') this.enter('starting', this.input.clock.now);
    this.expire('starting', startupDelay, 'inactive');
    this.expire('deactivating', inactiveDelay, resetDelay ? 'resetting' : 'inactive');
    if (!this.expire('resetting', resetDelay, 'inactive')) return;
    this.stick.moveTo(this.stick.home);
    this.draw();
  }

  /** Goes on to `next` if it has been in `phase` for `delay`, and returns whether it did. */
  private expire(phase: StickPhase, delay: number, next: StickPhase): boolean {
    const isDue = this.phase === phase && this.input.clock.now - this.phaseStart >= delay;
    if (isDue) this.enter(next, this.phaseStart + delay);
    return isDue;
  }

  private enter(phase: StickPhase, time: number): void {
    this.phase = phase;
    this.phaseStart = time;
  }

  private output(): void {
    this.feed.write(this.stick.value);
    this.cursors?.write(this.stick.value);
    this.draw();
  }

  private draw(): void {
    const { centre, thumb, radius } = this.stick;
    this.place(centre);
    this.thumb.object.x = thumb.x * radius.x;
    this.thumb.object.y = thumb.y * radius.y;
  }
}
