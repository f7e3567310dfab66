import type { DeviceEvent } from '../../devices/device-queue';
import { Action } from '../../pipeline/action';
import type { TouchRecord } from '../../pipeline/touch';
import {
  ANY,
  BOOLEAN,
  DURATION,
  FRACTION,
  NUMBER,
  POSITIVE,
  checkOptions,
  either,
  oneOf,
  shape,
} from '../../util/errors';
import { contains, emptyRect, length, type Point } from '../../util/math';
import type { Camera, Visual } from '../../view/objects';
import type { Zone } from '../../view/stage';
import type { FeedTarget } from '../feed';
import { Phases, type PhaseOptions, type StickPhase } from '../phases';
import { defaultMargin, defaultStickRadius, type WidgetOptions } from '../placement';
import { Stick, type StickOptions } from '../stick';
import { CursorKeys } from './cursor-keys';
import { createPart, drawBase, drawThumb, fitPart, type Skin } from './look';
import { TouchWidget, WIDGET_RULES } from './touch-widget';

/** Options for `this.add.joystick`. Sizes are game pixels, or up to 1, fractions of the view. */
export interface JoystickOptions extends WidgetOptions, StickOptions, PhaseOptions {
  /**
   * A pad control or an action, or one for each axis, or `false` for nothing.
   * @defaultValue `Pad.LeftStick` for the first stick, and `Pad.RightStick` for the second
   */
  feeds?: FeedTarget | { x?: FeedTarget; y?: FeedTarget } | false;
  /** The base, and how far the thumb travels. Two values make an ellipse. @defaultValue 60 CSS pixels */
  radius?: number | Point;
  /** @defaultValue 0.45 of the base */
  thumbRadius?: number;
  /** The area around its home that takes touches. @defaultValue 6 radii across, or 3 if fixed */
  area?: { width: number; height: number };
  base?: Skin;
  thumb?: Skin;
}

const RULES = {
  ...WIDGET_RULES,
  radius: either(POSITIVE, shape({ x: POSITIVE, y: POSITIVE })),
  thumbRadius: POSITIVE,
  area: shape({ width: POSITIVE, height: POSITIVE }),
  base: ANY,
  thumb: ANY,
  floating: oneOf(true, false, 'follow'),
  deadzone: FRACTION,
  square: BOOLEAN,
  inputScale: shape({ x: NUMBER, y: NUMBER }),
  startupDelay: DURATION,
  activationDelay: DURATION,
  inactiveDelay: DURATION,
  resetDelay: DURATION,
};

/** A virtual joystick, in screen space. It needs no assets. */
export class Joystick extends TouchWidget {
  /** `x` and `y`, each from -1 to 1. */
  readonly value: Readonly<Point>;
  readonly base: Phaser.GameObjects.GameObject;
  readonly thumb: Phaser.GameObjects.GameObject;
  /** Whether its default place is the right-hand corner. @internal */
  readonly onRight: boolean;
  private readonly stick: Stick;
  private readonly phases: Phases;
  private readonly zone: Zone;
  private touch: TouchRecord | undefined;
  private cursors: CursorKeys | undefined;
  private drawnSize = '';

  constructor(
    scene: Phaser.Scene,
    private readonly options: JoystickOptions = {},
  ) {
    super(scene, checkOptions(options, RULES));
    const { feed } = this;
    const others = this.widgets.all.filter(
      (it) => it instanceof Joystick && !it.scene.sys.isSleeping(),
    ) as Joystick[];
    const spare = ['Pad.LeftStick', 'Pad.RightStick'].find(
      (name) => !others.some((it) => it.feed.names.includes(name)),
    );
    const { feeds = spare } = options;
    if (typeof feeds === 'object' && !(feeds instanceof Action)) {
      for (const axis of ['x', 'y'] as const) {
        const target = checkOptions(feeds, { x: ANY, y: ANY })[axis];
        if (target) feed.connect(target, 'axis', axis);
      }
    } else if (feeds) feed.connect(feeds, 'vector');
    feed.source.square = !!options.square || !!options.inputScale;

    this.type = 'Joystick';
    this.onRight =
      /RightStick/.test(`${feed.names}`) ||
      (!/LeftStick/.test(`${feed.names}`) && others.some((it) => !it.onRight));
    this.label = options.label ?? (this.onRight ? 'Right stick' : 'Left stick');
    this.stick = new Stick(options);
    this.phases = new Phases(options);
    this.value = this.stick.value;
    this.add([
      (this.base = createPart(scene, options.base)),
      (this.thumb = createPart(scene, options.thumb)),
    ]);
    this.zone = {
      name: 'stick',
      area: emptyRect(),
      solid: false,
      hesitates: !!options.activationDelay,
      distanceTo: (press) => this.distanceTo(press),
      isLive: () => this.isListening(),
      begin: (touch) => this.consider((this.touch = touch)),
      tick: (touch) => this.consider(touch),
      move: (touch) => this.drag(touch),
      end: () => this.letGo(false),
      cancel: () => this.letGo(true),
    };
    this.install(this.zone);
  }

  get phase(): StickPhase {
    return this.phases.phase;
  }

  /**
   * Phaser Keys for code written against `keyboard.createCursorKeys()`. They follow this stick,
   * and also the real keys and a pad.
   */
  createCursorKeys(): Phaser.Types.Input.Keyboard.CursorKeys {
    return (this.cursors ??= new CursorKeys(this, this.pipeline, this.feed.source)).keys;
  }

  /** @internal */
  override willRender(camera: Camera): boolean {
    return this.phases.started && super.willRender(camera);
  }

  /** @internal */
  layOut(): void {
    const { stick, options, home, zone } = this;
    const view = (stick.view = this.stage.viewport);
    const given =
      typeof options.radius === 'object'
        ? options.radius
        : { x: options.radius, y: options.radius };
    const radiusX = this.measure(given.x) ?? defaultStickRadius(view);
    const radiusY = this.measure(given.y) ?? radiusX;
    const zoom = (this.measure(this.saved.radius) ?? radiusX) / radiusX;
    const radius = Object.assign(stick.radius, { x: radiusX * zoom, y: radiusY * zoom });
    const margin = defaultMargin(view);
    this.radius = radius.x;
    this.placeHome({
      x: this.onRight
        ? view.width - view.insets.right - margin - radius.x
        : view.insets.left + margin + radius.x,
      y: view.height - view.insets.bottom - margin - radius.y,
    });
    Object.assign(stick.home, home);

    const radii = options.floating === false ? 3 : 6;
    const width = this.measure(options.area?.width, 'width') ?? radii * radius.x;
    const height = this.measure(options.area?.height, 'height') ?? radii * radius.y;
    Object.assign(zone.area, { x: home.x - width / 2, y: home.y - height / 2, width, height });

    const thumb = (this.measure(options.thumbRadius) ?? 0.45 * Math.min(radiusX, radiusY)) * zoom;
    if (this.drawnSize !== (this.drawnSize = `${radius.x} ${radius.y} ${thumb}`)) {
      fitPart(this.base as Visual, radius, drawBase);
      fitPart(this.thumb as Visual, { x: thumb, y: thumb }, drawThumb);
    }
    this.setSize(2 * radius.x, 2 * radius.y);
    if (this.held && options.floating !== false) stick.moveTo(stick.centre);
    else stick.goHome();
    this.draw();
  }

  /** @internal */
  tick(): void {
    const { phases } = this;
    const counting = phases.phase !== 'inactive' && phases.phase !== 'active';
    if (counting && phases.advance(this.pipeline.clock.now)) {
      this.stick.goHome();
      this.draw();
    }
    this.fade(phases.phase === 'active' || phases.phase === 'deactivating');
  }

  /** @internal */
  protected get held(): boolean {
    return this.phases.phase === 'active';
  }

  private distanceTo(press: DeviceEvent): number {
    const { touch, stick, home } = this;
    // A release may be in the queue, ahead of this press.
    const busy = touch && !this.pipeline.isAboutToLift(touch);
    if (busy || !this.phases.started || !this.hears(press)) return Infinity;
    const onBase =
      length(
        (press.x - stick.centre.x) / stick.radius.x,
        (press.y - stick.centre.y) / stick.radius.y,
      ) <= 1;
    return onBase || contains(this.zone.area, press.x, press.y)
      ? length(press.x - home.x, press.y - home.y)
      : Infinity;
  }

  private consider(touch: TouchRecord): void {
    const { clock, pointers } = this.pipeline;
    if (this.held || clock.eventTime - touch.beginTime < (this.options.activationDelay ?? 0))
      return;
    pointers.win(touch, this.zone);
    this.phases.enter('active', clock.eventTime);
    this.stick.grab({ x: touch.x - touch.travelX, y: touch.y - touch.travelY });
    this.drag({ stepX: touch.travelX, stepY: touch.travelY });
  }

  private drag(step: { stepX: number; stepY: number }): void {
    if (!this.held) return;
    this.stick.drag(step);
    this.output();
  }

  private letGo(cancelled: boolean): void {
    this.touch = undefined;
    if (!this.held) return;
    this.phases.enter('deactivating', this.pipeline.clock.eventTime);
    this.stick.release();
    if (cancelled) this.feed.cancel();
    this.output();
  }

  private output(): void {
    this.feed.write(this.stick.value);
    this.cursors?.write(this.stick.value);
    this.draw();
  }

  private draw(): void {
    const { centre, thumb, radius } = this.stick;
    this.x = centre.x;
    this.y = centre.y;
    (this.thumb as Visual).x = thumb.x * radius.x;
    (this.thumb as Visual).y = thumb.y * radius.y;
  }
}
