import { Action, emitSafely, type TouchRecord } from '../../feature';
import { checkOptions } from '../../util/checks';
import { remove } from '../../util/list';
import { length } from '../../util/math';
import { promptsId } from '../prompts/api';
import { Controller, type ControllerGroup, type Press, type Widget } from './controller';
import { Sprite, drawButton } from './look';
import { BUTTON_RULES, type TouchButtonOptions } from './options';
import { buttonPlace, defaultButtonRadius } from './placement';
import { StickController } from './joystick';
import { TouchWidget } from './touch-widget';

/** How far from its centre a button takes touches, in radii. A thumb often lands just outside. */
const REACH = 1.2;
/** The same with `slide`. It is over half of the default spacing, so that a thumb can rest on two. */
const SLIDE_REACH = 1.45;
/** A sliding thumb lets go only here, so that one on the border does not flutter. */
const SLIDE_RELEASE = 1.55;
const PRESSED_SCALE = 0.92;
/** For a game without prompts. The other pad buttons show their own names, such as `LB`. */
const LETTERS: Record<string, string> = { South: 'A', East: 'B', West: 'X', North: 'Y' };

/**
 * An on-screen button, in screen space. It needs no assets. It emits `press`, and then `release`
 * or `cancel`, each with itself.
 */
export class TouchButton extends TouchWidget {
  readonly face: Phaser.GameObjects.GameObject;

  constructor(scene: Phaser.Scene, options: TouchButtonOptions = {}) {
    let controller!: ButtonController;
    super(
      scene,
      'TouchButton',
      checkOptions(options, BUTTON_RULES).name,
      (widget, group) => (controller = new ButtonController(widget, group, options)),
    );
    this.face = controller.face.object;
  }
}

class ButtonController extends Controller<TouchButtonOptions> {
  readonly name = 'button';
  readonly beatsClickables = true;
  readonly face: Sprite;
  private readonly pressedFace: Sprite | undefined;
  /** The fingers that hold it down. */
  private readonly fingers: TouchRecord[] = [];
  /** The fingers that landed on it. With `slide`, they may be on other buttons by now. */
  private readonly owned: TouchRecord[] = [];

  constructor(widget: Widget, group: ControllerGroup, options: TouchButtonOptions) {
    super(widget, group, options);
    const { feeds = 'Pad.South', face, pressedFace } = options;
    if (feeds !== false) this.feed.connect(feeds, 'button');
    const label = (widget.label =
      options.label ?? (feeds instanceof Action ? feeds.definition.label : this.padLabel()));
    this.face = new Sprite(widget.scene, face, drawButton(label, false));
    if (pressedFace || !face)
      this.pressedFace = new Sprite(widget.scene, pressedFace, drawButton(label, true));
    widget.add([this.face, this.pressedFace ?? []].flat().map((it) => it.object));
  }

  get down(): boolean {
    return this.fingers.length > 0;
  }

  /** A listener may then go fullscreen or open a window, even in Safari. */
  get immediate(): boolean {
    return this.widget.listenerCount('release') > 0;
  }

  distanceTo(press: Press): number {
    const distance = this.radiiTo(press);
    const isInReach = distance <= (this.options.slide ? SLIDE_REACH : REACH);
    // Below zero, so that it comes before any stick whose area it is in.
    return isInReach && this.hears(press) ? distance - 2 : Infinity;
  }

  /** A finger that has rolled on to another button keeps that one, even if this one is hidden. */
  override isLive(): boolean {
    return (
      this.isListening ||
      this.partners().some(
        (it) => it.isListening && it.fingers.some((touch) => this.owned.includes(touch)),
      )
    );
  }

  begin(touch: TouchRecord): void {
    this.owned.push(touch);
    this.hold(touch);
    this.move(touch);
  }

  move(touch: TouchRecord): void {
    if (!this.options.slide) return;
    const { all } = this.group;
    // Releases come first, so that a fast roll is never a chord.
    for (let i = 0; i < all.length; i++) {
      const other = all[i];
      if (this.isPartner(other) && other.radiiTo(touch) > SLIDE_RELEASE) other.letGo(touch, false);
    }
    for (let i = 0; i < all.length; i++) {
      const other = all[i];
      if (this.isPartner(other) && other.distanceTo(touch) < 0) other.hold(touch);
    }
  }

  end(touch: TouchRecord, cancelled = false): void {
    remove(this.owned, touch);
    for (const button of this.partners()) button.letGo(touch, cancelled || !button.isListening);
  }

  cancel(touch: TouchRecord): void {
    this.end(touch, true);
  }

  override refresh(): void {
    while (this.down && !this.isListening) this.letGo(this.fingers[0], true);
  }

  measure(): void {
    const { placement } = this;
    const neighbours = this.group.alongside(this.widget.scene);
    const row = neighbours
      .filter((it) => it instanceof ButtonController)
      .filter((it) => it.placement.automatic);
    const largest = Math.max(...row.map((it) => it.designedRadius()));
    const stick = neighbours
      .filter((it) => it instanceof StickController)
      .find((it) => it.topInCorner);
    const place = buttonPlace(placement.view, largest, row.indexOf(this), stick?.topInCorner);
    placement.design(place, { x: this.designedRadius(), y: this.designedRadius() });
  }

  applyLayout(): void {
    const { widget } = this;
    const { x, y, radius } = this.placement.home;
    for (const face of [this.face, this.pressedFace]) face?.fit({ x: radius, y: radius });
    widget.setSize(2 * (widget.radius = radius), 2 * radius);
    this.place(Object.assign(widget.home, { x, y }));
    this.showFace();
  }

  update(): void {
    this.refresh();
    this.fade(this.down);
  }

  private padLabel(): string {
    const [name] = this.feed.names;
    if (!name) return '';
    const short = name.split('.').pop()!;
    return this.input.features.find(promptsId)?.controlLabel(name) ?? LETTERS[short] ?? short;
  }

  private designedRadius(): number {
    return this.placement.toPixels(this.options.radius) ?? defaultButtonRadius(this.placement.view);
  }

  private radiiTo(point: Press): number {
    const { x, y, radius, scaleX, scaleY } = this.widget;
    return length((point.x - x) / scaleX, (point.y - y) / scaleY) / radius;
  }

  /** Whether a finger that landed on this button can work that control. */
  private isPartner(other: Controller): other is ButtonController {
    return other instanceof ButtonController && !!this.options.slide && !!other.options.slide;
  }

  private partners(): ButtonController[] {
    return [this, ...this.group.all.filter((it) => this.isPartner(it))];
  }

  private hold(touch: TouchRecord): void {
    if (this.fingers.includes(touch) || this.fingers.push(touch) > 1) return;
    this.fade(true);
    this.vibrate(this.options.vibrate, touch);
    this.output('press');
  }

  private letGo(touch: TouchRecord, cancelled: boolean): void {
    if (!remove(this.fingers, touch) || this.down) return;
    if (cancelled) this.feed.cancel();
    this.output(cancelled ? 'cancel' : 'release');
  }

  private output(event: 'press' | 'release' | 'cancel'): void {
    const { widget } = this;
    this.feed.write({ x: Number(this.down), y: 0 });
    this.showFace();
    this.input.dispatcher.post(() => emitSafely(widget, event, widget));
  }

  private showFace(): void {
    const { face, pressedFace, down } = this;
    face.object.visible = !(down && pressedFace);
    if (pressedFace) pressedFace.object.visible = down;
    // The game's own pressed face is shown as it was drawn.
    if (!this.options.pressedFace) (pressedFace ?? face).setZoom(down ? PRESSED_SCALE : 1);
  }
}
