import type { PointerTarget, View } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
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

const MIN_LENGTH = 24;
/** The strip that can be grabbed, in thicknesses of the bar. */
const GRIP = 3;

/** Shows how far along one axis a scroll view is, and can be dragged. */
export class ScrollBar extends Runtime.GameObjects.Container {
  private readonly thumb: Phaser.GameObjects.Rectangle;
  private readonly thickness: number;
  /** Pixels scrolled for each that the thumb moves. */
  private gearing = 0;

  constructor(
    list: ScrollView,
    view: View,
    private readonly upright: boolean,
    { color = 0x9aa3b8, alpha = 0.7, width = 4 }: ScrollBarStyle,
  ) {
    super(list.scene);
    this.thickness = width;
    this.thumb = new Runtime.GameObjects.Rectangle(list.scene, 0, 0, 2, 2, color, alpha);
    this.add(this.thumb);
    const target: PointerTarget = {
      name: 'scroll',
      begin: (touch) => {
        list.scrollTo(list.scrollX, list.scrollY);
        view.win(touch, target);
      },
      move: (touch) => {
        const { x, y } = localShift(view, list, touch, touch.stepX, touch.stepY);
        list.scrollBy(upright ? 0 : x * this.gearing, upright ? y * this.gearing : 0);
      },
    };
    view.claim(this, target);
  }

  /** `size` is the view's along this bar, and `breadth` across it. */
  show(at: number, max: number, size: number, breadth: number): void {
    this.visible = max > 0;
    if (!this.visible) return;
    const { thickness, upright } = this;
    const track = size - 2 * thickness;
    const length = Math.min(track / 1.1, Math.max(MIN_LENGTH, (track * size) / (size + max)));
    const along = (at / max - 0.5) * (track - length);
    const across = breadth / 2 - thickness;
    this.gearing = max / (track - length);
    this.setPosition(upright ? across : along, upright ? along : across);
    this.setSize(upright ? GRIP * thickness : length, upright ? length : GRIP * thickness);
    this.thumb.setScale((upright ? thickness : length) / 2, (upright ? length : thickness) / 2);
  }
}
