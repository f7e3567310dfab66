import type { PointerTarget, View } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
import { $createThumb, $scrollBy, $wholePixels } from '../internal';
import { localShift } from './scroll-input';
import type { ScrollView } from './scroll-view';

/** How a scroll bar looks. */
export interface ScrollBarStyle {
  /** @defaultValue 0x9aa3b8 */
  color?: number;
  /** @defaultValue 0.7 */
  alpha?: number;
  /** Its thickness. @defaultValue 4 */
  width?: number;
}

/** The part of a scroll bar that is seen. Its sizes are pixels of the scroll view. */
export interface Thumb {
  readonly object: Phaser.GameObjects.GameObject;
  thickness(): number;
  resize(width: number, height: number): unknown;
}

/** The shortest thumb, and the strip that can be grabbed, in thicknesses of the bar. */
const MIN_LENGTH = 6;
const GRAB_WIDTH = 3;

function plainThumb(scene: Phaser.Scene, style: ScrollBarStyle): Thumb {
  const { color = 0x9aa3b8, alpha = 0.7, width: thickness = 4 } = style;
  const object = new Runtime.GameObjects.Rectangle(scene, 0, 0, 2, 2, color, alpha);
  return {
    object,
    thickness: () => thickness,
    resize: (width, height) => object.setScale(width / 2, height / 2),
  };
}

/** Shows how far along one axis a scroll view is, and can be dragged. */
export class ScrollBar extends Runtime.GameObjects.Container {
  private readonly thumb: Thumb;
  /** Pixels scrolled for each pixel that the thumb moves. */
  private ratio = 0;

  constructor(
    private readonly scrollView: ScrollView,
    view: View,
    private readonly upright: boolean,
    style: ScrollBarStyle,
  ) {
    super(scrollView.scene);
    this.thumb = scrollView.options[$createThumb]?.() ?? plainThumb(this.scene, style);
    this.add(this.thumb.object);
    const target: PointerTarget = {
      name: 'scroll',
      begin: (touch) => {
        scrollView.scrollTo(scrollView.scrollX, scrollView.scrollY);
        view.win(touch, target);
      },
      move: (touch) => {
        const { x, y } = localShift(view, scrollView, touch, touch.stepX, touch.stepY);
        scrollView[$scrollBy](upright ? 0 : x * this.ratio, upright ? y * this.ratio : 0);
      },
    };
    view.claim(this, target);
  }

  /** `size` is the view's size along this bar, and `breadth` is its size across it. */
  show(at: number, max: number, size: number, breadth: number): void {
    this.visible = max > 0;
    if (!this.visible) return;
    const { thumb, upright } = this;
    const thickness = thumb.thickness();
    const track = size - 2 * thickness;
    const share = (track * size) / (size + max);
    const length = Math.min(track / 1.1, Math.max(MIN_LENGTH * thickness, share));
    const exact = (at / max - 0.5) * (track - length);
    const along = this.scrollView.options[$wholePixels] ? Math.round(exact) : exact;
    const across = breadth / 2 - thickness;
    const grab = GRAB_WIDTH * thickness;
    this.ratio = max / (track - length);
    this.setPosition(upright ? across : along, upright ? along : across);
    this.setSize(upright ? grab : length, upright ? length : grab);
    thumb.resize(upright ? thickness : length, upright ? length : thickness);
  }
}
