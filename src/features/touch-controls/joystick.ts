import { startOf, type TouchRecord } from '../../feature';
import { checkOptions } from '../../util/checks';
import { contains, emptyRect, length, newPoint, type Point } from '../../util/math';
import { Controller, type ControllerGroup, type Press, type Widget } from './controller';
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
      (widget, group) =>
        (controller = new StickController(widget, group, options, [
          new Sprite(scene, options.base, drawBase),
          new Sprite(scene, options.thumb, drawThumb),
        ])),
    );
    this.#controller = controller;
    this.value = controller.value;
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
  readonly value: Point = this.stick.value;
  readonly base: Sprite;
  readonly thumb: Sprite;
  phase: StickPhase = 'waiting';
  /** The y of its top, if the game has it in the bottom right quarter, where buttons go. */
  topInCorner: number | undefined;
  private phaseStart = 0;
  /** The base's size, before any `setScale`. */
  private readonly radius = newPoint();
  /** Whether its default place is the right-hand corner. */
  private readonly onRight: boolean;
  private cursors: CursorKeys | undefined;

  constructor(
    widget: Widget,
    group: ControllerGroup,
    options: JoystickOptions,
    sprites: [base: Sprite, thumb: Sprite],
  ) {
    super(widget, group, options);
    const { feed } = this;
    const others = group.alongside(widget.scene).filter((it) => it instanceof StickController);
    const spare = ['Pad.LeftStick', 'Pad.RightStick'].find(
      (name) => !others.some((it) => it.feed.mentions(name)),
    );
    feed.connectStick(options.feeds ?? spare);
    feed.device.square = !!options.square || !!options.inputScale;
    this.onRight =
      feed.mentions('Pad.RightStick') ||
      (!(options.feeds && feed.mentions('Pad.LeftStick')) && others.some((it) => !it.onRight));
    widget.label = options.label ?? (this.onRight ? 'Right stick' : 'Left stick');
    [this.base, this.thumb] = sprites;
    widget.add([this.base.object, this.thumb.object]);
  }

  get down(): boolean {
    return this.phase === 'active';
  }

  override get isDrawn(): boolean {
    return this.hasStarted && super.isDrawn;
  }

  protected override get isListening(): boolean {
    return this.hasStarted && super.isListening;
  }

  private get hasStarted(): boolean {
    return this.phase !== 'starting' && !(this.phase === 'waiting' && this.options.startupDelay);
  }

  createCursorKeys(): Phaser.Types.Input.Keyboard.CursorKeys {
    return (this.cursors ??= new CursorKeys(this.widget, this.input, this.feed)).keys;
  }

  distanceTo(press: Press): number {
    const { stick } = this;
    const taker = this.group.letterboxTaker(press);
    const isInReach = taker
      ? taker === this
      : stick.covers(press) || contains(this.area, press.x, press.y);
    return isInReach && this.hears(press)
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
    const start = startOf(touch);
    const isFixed = this.options.floating === false;
    const inLetterbox = !!this.group.letterboxTaker({ ...start, id: touch.id });
    this.stick.grab(start, inLetterbox && !(isFixed && contains(this.area, start.x, start.y)));
    this.stick.drag({ stepX: touch.travelX, stepY: touch.travelY });
    this.output(touch);
  }

  move(touch: TouchRecord): void {
    if (!this.down) return;
    this.stick.drag(touch);
    this.output(touch);
  }

  end(touch: TouchRecord): void {
    if (!this.down) return;
    this.enter('deactivating', this.input.clock.eventTime);
    this.stick.release();
    this.output(touch);
  }

  cancel(touch: TouchRecord): void {
    this.feed.cancel();
    this.end(touch);
  }

  measure(): void {
    const { placement, radius } = this;
    const { view } = placement;
    const given = this.options.radius;
    const { x, y } = typeof given === 'object' ? given : { x: given, y: given };
    radius.x = placement.toPixels(x) ?? defaultStickRadius(view);
    radius.y = placement.toPixels(y) ?? radius.x;
    const place = placement.design(cornerPlace(view, radius, this.onRight), radius);
    const inCorner = place.x > view.width / 2 && place.y > view.height / 2;
    this.topInCorner = inCorner ? place.y - radius.y : undefined;
    radius.x *= placement.zoom;
    radius.y *= placement.zoom;
  }

  applyLayout(): void {
    const { stick, options, placement, widget, radius, scale } = this;
    const { x, y } = placement.home;
    this.base.fit(radius);
    this.fitThumb(radius);
    widget.setSize(2 * (widget.radius = radius.x), 2 * radius.y);
    stick.view = placement.view;
    stick.radius.x = radius.x * Math.abs(scale.x) || 1;
    stick.radius.y = radius.y * Math.abs(scale.y) || 1;
    const radii = options.floating === false ? 3 : 6;
    const width = placement.toPixels(options.area?.width, 'width') ?? radii * stick.radius.x;
    const height = placement.toPixels(options.area?.height, 'height') ?? radii * stick.radius.y;
    Object.assign(this.area, { x: x - width / 2, y: y - height / 2, width, height });
    Object.assign(widget.home, Object.assign(stick.home, { x, y }));
    stick.moveTo(this.down && options.floating !== false ? stick.centre : stick.home);
    this.draw();
  }

  update(): void {
    if (this.phase !== 'inactive' && !this.down) this.advancePhase();
    this.fade(this.down || this.phase === 'deactivating');
  }

  protected fitThumb(base: Point): void {
    const given = this.placement.toPixels(this.options.thumbRadius);
    const radius = given ? given * this.placement.zoom : 0.45 * Math.min(base.x, base.y);
    this.thumb.fit({ x: radius, y: radius });
  }

  /** Passes on what the finger has done to the stick. */
  protected output(_finger: { id: number }): void {
    this.write();
    this.draw();
  }

  protected write(): void {
    this.feed.write(this.value);
    this.cursors?.write(this.value);
  }

  protected drawThumb(): void {
    this.thumb.object.x = this.stick.thumb.x * this.radius.x;
    this.thumb.object.y = this.stick.thumb.y * this.radius.y;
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

  private draw(): void {
    this.place(this.stick.centre);
    this.drawThumb();
  }
}
