import {
  Painting,
  closest,
  locator,
  rootOf,
  type GameInput,
  type GameObject,
  type TopLayer,
  type Visual,
} from '../../feature';
import { roundedBox } from '../../util/canvas';
import { NUMBER, shape, type Rule } from '../../util/checks';
import { drawingPixelSize } from '../../util/feel';
import { emptyRect, newPoint, type Rect } from '../../util/math';
import type { Focus, PlayerFocus } from './focus';

/** How the focus ring looks. Sizes are CSS pixels. */
export interface FocusRingStyle {
  /** @defaultValue 0xffd54a */
  color?: number;
  /** @defaultValue 3 */
  width?: number;
  /** The gap around the item. @defaultValue 6 */
  padding?: number;
  /** @defaultValue 8 */
  radius?: number;
  /** Each player's colour, when players have a focus each. @defaultValue `color`, blue, red, green */
  playerColors?: number[];
}

const COLORS: Rule = [
  (value) => Array.isArray(value) && value.length > 0 && value.every(NUMBER[0]),
  'a list of colours, such as [0xffd54a, 0x4fc3f7]',
];

export const RING_STYLE = /* @__PURE__ */ shape({
  color: NUMBER,
  width: NUMBER,
  padding: NUMBER,
  radius: NUMBER,
  playerColors: COLORS,
});

/** How one ring is told apart from the others. */
interface Marks {
  /** The player that its tag names, if it has a tag. */
  player: number | undefined;
  /** Rings around the same item take turns, dash by dash. This one is number `turn` of `turns`. */
  turn: number;
  turns: number;
}

const DARK = '#10141f';
/** In CSS pixels. */
const TAG = { width: 24, height: 16 };
const DASH = 12;

/** A ring around more game pixels than this is painted smaller, and stretched. */
const MAX_SIZE = 2000;

const differs = (a: Rect, b: Rect): boolean =>
  Math.abs(a.width - b.width) + Math.abs(a.height - b.height) > 0.5;

/** One ring. It is a picture, since a Graphics is triangulated again on every frame. */
class FocusRing extends Painting {
  /** The size of box that it was painted for, and of the one on the last frame. */
  private readonly painted = emptyRect();
  private readonly last = emptyRect();
  private around: GameObject | undefined;
  private look: FocusRingStyle | undefined;
  private unit = 0;
  private readonly marks: Marks = { player: undefined, turn: 0, turns: 1 };

  surround(object: GameObject, box: Rect, style: FocusRingStyle, unit: number, marks: Marks): void {
    const { painted, last } = this;
    const { player, turn, turns } = this.marks;
    // While an item grows or pulses, the ring is only stretched.
    const settled = object !== this.around || !differs(last, box);
    last.width = box.width;
    last.height = box.height;
    this.around = object;
    const sameMarks = player === marks.player && turn === marks.turn && turns === marks.turns;
    const sameLook = sameMarks && style === this.look && unit === this.unit;
    if (!sameLook || (settled && differs(painted, box))) {
      Object.assign(this.marks, marks);
      this.repaint(box, style, unit);
    }
    this.scaleX = 1 + (box.width - Math.min(painted.width, MAX_SIZE)) / this.width;
    this.scaleY = 1 + (box.height - Math.min(painted.height, MAX_SIZE)) / this.height;
    this.x = box.x + box.width / 2;
    this.y = box.y + box.height / 2;
    this.visible = true;
  }

  private repaint(box: Rect, style: FocusRingStyle, unit: number): void {
    const { color = 0xffd54a, width = 3, padding = 6, radius = 8 } = style;
    const { playerColors = [color, 0x4fc3f7, 0xff7a8a, 0x7be08a] } = style;
    const { player, turn, turns } = this.marks;
    const own = player === undefined ? color : playerColors[player % playerColors.length];
    const [w, h] = [box.width, box.height].map((it) => Math.min(it, MAX_SIZE) + 2 * padding * unit);
    const margin = (width + (player === undefined ? 16 : 2 * TAG.height + 4)) * unit;
    const css = `#${own.toString(16).padStart(6, '0')}`;
    Object.assign(this.painted, box);
    this.look = style;
    this.unit = unit;
    this.paint(w + margin, h + margin, (context) => {
      roundedBox(context, { x: -w / 2, y: -h / 2, width: w, height: h }, radius * unit);
      if (turns > 1) context.setLineDash([DASH * unit, (turns - 1) * DASH * unit]);
      context.lineDashOffset = turn * DASH * unit;
      // A glow for dark backgrounds, and a dark edge for light ones.
      context.shadowColor = `${css}99`;
      context.shadowBlur = 7 * unit;
      context.strokeStyle = DARK;
      context.lineWidth = (width + 2) * unit;
      context.stroke();
      context.shadowBlur = 0;
      // The glow must not tint the item.
      context.globalCompositeOperation = 'destination-out';
      context.fill();
      context.globalCompositeOperation = 'source-over';
      context.stroke();
      context.strokeStyle = css;
      context.lineWidth = width * unit;
      context.stroke();
      if (player !== undefined) drawTag(context, player, w / 2, h / 2 + (width / 2) * unit, unit);
    });
  }
}

/** Names a player at a corner of their own, in the ring's colour. `x` and `y` are the bottom right one. */
function drawTag(
  context: CanvasRenderingContext2D,
  player: number,
  x: number,
  y: number,
  unit: number,
): void {
  const { width, height } = TAG;
  const across = Math.max(x - (width / 2 + 4) * unit, (width / 2) * unit);
  context.translate(
    player & 1 ? across : -across,
    (player & 2 ? 1 : -1) * (y + (height / 2) * unit),
  );
  context.scale(unit, unit);
  roundedBox(context, { x: -width / 2, y: -height / 2, width, height }, 4);
  context.fillStyle = context.strokeStyle;
  context.fill();
  Object.assign(context, { fillStyle: DARK, font: 'bold 12px sans-serif', textAlign: 'center' });
  context.fillText(`P${player + 1}`, 0, 4.5);
}

const box = emptyRect();
const centre = newPoint();
const marks: Marks = { player: undefined, turn: 0, turns: 1 };

const drawsOwnRing = (object: Visual): boolean => !!object.drawsFocusRing;

/** Draws a ring around each focused item, while its player is using keys or a pad. */
export class FocusRings implements TopLayer {
  style: FocusRingStyle | false = {};
  private readonly rings: FocusRing[] = [];

  constructor(
    private readonly input: GameInput,
    private readonly focus: Focus,
  ) {}

  objectsToDraw(): GameObject[] {
    const { rings, style, input } = this;
    const { all } = this.focus;
    let count = 0;
    for (let i = 0; i < all.length && style; i++) {
      const object = this.ringedBy(all[i]);
      if (!object || !locator.at().bounds(object, box)) continue;
      centre.x = box.x + box.width / 2;
      centre.y = box.y + box.height / 2;
      if (locator.at(centre).isClipped(object)) continue;
      // A game with large pixels cannot draw a finer line.
      const unit = Math.max(drawingPixelSize(input.view.viewport), 0.5);
      const ring = (rings[count++] ??= new FocusRing(input.game.scene.systemScene));
      ring.surround(object, box, style, unit, this.marksOf(all[i], object));
      const root = rootOf(object);
      ring.alpha = root.alpha * input.view.brightnessOf(root);
    }
    while (count < rings.length) rings[count++].visible = false;
    return rings;
  }

  private ringedBy(owner: PlayerFocus): GameObject | undefined {
    const object = owner.cursor.item?.object as GameObject | undefined;
    return object?.scene && this.isInUse(owner) && !closest(object, drawsOwnRing)
      ? object
      : undefined;
  }

  /** The result is reused. */
  private marksOf(owner: PlayerFocus, object: GameObject): Marks {
    const { all } = this.focus;
    let hasCompany = false;
    marks.turns = 0;
    for (let i = 0; i < all.length; i++) {
      hasCompany ||= !!all[i].player && !!all[i].cursor.item;
      if (all[i] === owner) marks.turn = marks.turns;
      if (this.ringedBy(all[i]) === object) marks.turns++;
    }
    marks.player = hasCompany ? owner.player : undefined;
    return marks;
  }

  private isInUse(owner: PlayerFocus): boolean {
    const { focus } = this;
    const { navigating, lastUsed } = this.input.activity;
    // Only player 0 has pointers.
    if (owner.player) return true;
    return (
      navigating && (focus.forPlayer(0) === owner || focus.forPlayer(lastUsed?.player) === owner)
    );
  }
}
