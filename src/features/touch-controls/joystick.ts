import { checkOptions } from '../../util/checks';
import type { Point } from '../../util/math';
import type { Camera } from '../../phaser/objects';
import { cornerPlace, defaultStickRadius } from './default-places';
import { drawBase, drawThumb } from './look';
import type { StickPhase } from './phases';
import { Stick } from './stick';
import { CursorKeys } from './cursor-keys';
import { JOYSTICK_RULES, type JoystickOptions } from './options';
import { Part } from './skin';
import { StickZone } from './stick-zone';
import { TouchWidget } from './touch-widget';

/** A virtual joystick, in screen space. It needs no assets. */
export class Joystick extends TouchWidget {
  /** `x` and `y`, each from -1 to 1. */
  readonly value: Readonly<Point>;
  readonly base: Phaser.GameObjects.GameObject;
  readonly thumb: Phaser.GameObjects.GameObject;
  /** Its top, if the game has it in the bottom right quarter, where buttons go. @internal */
  topInCorner: number | undefined;
  /** Whether its default place is the right-hand corner. */
  private readonly onRight: boolean;
  private readonly stick: Stick;
  private readonly zone: StickZone;
  private readonly parts: { base: Part; thumb: Part };
  private cursors: CursorKeys | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly options: JoystickOptions = {},
  ) {
    super(scene, checkOptions(options, JOYSTICK_RULES));
    const { feed } = this;
    const others = this.widgets.beside<Joystick>(scene, (this.type = 'Joystick'));
    const spare = ['Pad.LeftStick', 'Pad.RightStick'].find(
      (name) => !others.some((it) => it.feed.mentions(name)),
    );
    feed.connectStick(options.feeds ?? spare);
    feed.source.square = !!options.square || !!options.inputScale;
    this.onRight =
      feed.mentions('Pad.RightStick') ||
      (!(options.feeds && feed.mentions('Pad.LeftStick')) && others.some((it) => !it.onRight));
    this.label = options.label ?? (this.onRight ? 'Right stick' : 'Left stick');

    this.stick = new Stick(options);
    this.value = this.stick.value;
    this.zone = new StickZone(this, this.stick, this.pipeline, options, () => this.output());
    const base = new Part(scene, options.base, drawBase);
    const thumb = new Part(scene, options.thumb, drawThumb);
    this.parts = { base, thumb };
    this.add([(this.base = base.object), (this.thumb = thumb.object)]);
    this.install(this.zone);
  }

  get phase(): StickPhase {
    return this.zone.phases.phase;
  }

  get down(): boolean {
    return this.zone.held;
  }

  /**
   * Phaser Keys for code written against `keyboard.createCursorKeys()`. They follow this stick,
   * the arrow keys and a pad; or if it feeds `Pad.RightStick`, this stick and that one.
   */
  createCursorKeys(): Phaser.Types.Input.Keyboard.CursorKeys {
    return (this.cursors ??= new CursorKeys(this, this.pipeline, this.feed)).keys;
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return this.zone.phases.started && super.willRender(camera);
  }

  /** @internal */
  layOut(): void {
    const { stick, options, placement, parts } = this;
    const view = (stick.view = placement.view);
    const given = options.radius;
    const { x, y } = typeof given === 'object' ? given : { x: given, y: given };
    const radiusX = placement.measure(x) ?? defaultStickRadius(view);
    const radiusY = placement.measure(y) ?? radiusX;
    const zoom = (placement.measure(placement.saved.radius) ?? radiusX) / radiusX || 0;
    const radius = Object.assign(stick.radius, { x: radiusX * zoom, y: radiusY * zoom });
    const thumb =
      zoom * (placement.measure(options.thumbRadius) ?? 0.45 * Math.min(radiusX, radiusY));
    parts.base.fit(radius);
    parts.thumb.fit({ x: thumb, y: thumb });
    this.setSize(2 * (this.radius = radius.x), 2 * radius.y);

    const corner = cornerPlace(view, radius, this.onRight);
    const designed = placement.designed(corner);
    const inCorner = designed.x > view.width / 2 && designed.y > view.height / 2;
    this.topInCorner = inCorner ? designed.y - radius.y : undefined;
    const home = Object.assign(stick.home, Object.assign(this.home, placement.home(corner)));
    const radii = options.floating === false ? 3 : 6;
    const width = placement.measure(options.area?.width, 'width') ?? radii * radius.x;
    const height = placement.measure(options.area?.height, 'height') ?? radii * radius.y;
    Object.assign(this.zone.area, { x: home.x - width / 2, y: home.y - height / 2, width, height });

    stick.moveTo(this.down && options.floating !== false ? stick.centre : home);
    this.draw();
  }

  /** @internal */
  tick(): void {
    const { phases } = this.zone;
    if (phases.advance(this.pipeline.clock)) {
      this.stick.moveTo(this.home);
      this.draw();
    }
    this.fade(phases.phase === 'active' || phases.phase === 'deactivating');
  }

  private output(): void {
    this.feed.write(this.value);
    this.cursors?.write(this.value);
    // A position that the game has just set would be drawn over.
    if (this.noticeMove()) this.widgets.layOut();
    this.draw();
  }

  private draw(): void {
    const { centre, thumb, radius } = this.stick;
    const { object } = this.parts.thumb;
    this.place(centre);
    object.x = thumb.x * radius.x;
    object.y = thumb.y * radius.y;
  }
}
