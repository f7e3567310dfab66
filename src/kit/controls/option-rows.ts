import type { ActionDefinition, AdjustableOptions, Point } from 'phaser-input-system';
import { isRecord } from '../../util/checks';
import { PAD_DEAD_ZONE } from '../../util/feel';
import { length } from '../../util/math';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { SkinnedObject } from '../draw/skinned-object';
import { $addRow, $draw, $heightFor, $redraw } from '../internal';
import type { Page } from '../menu/page';
import { Slider } from '../widgets/slider';
import type { Rebinder } from './rebinder';

const PREVIEW_SIZE = 64;
const DOT_RADIUS = 5;
const MAX_DEAD_ZONE = 0.6;

/** Where a stick is just now, over a disc that is its dead zone. */
class StickPreview extends SkinnedObject {
  /** From -1 to 1, as last drawn. */
  readonly stick = { x: 0, y: 0 };
  private read: (() => Point) | undefined;

  constructor(
    kit: Context,
    page: Page,
    findStick: () => () => Point,
    private readonly deadZone: () => number,
  ) {
    super(kit);
    kit.listen(this, 'layout', () => (this.read = undefined));
    kit.listen(this, 'step', () => {
      if (!page.isOpen) return;
      const { x, y } = (this.read ??= findStick())();
      if (x === this.stick.x && y === this.stick.y) return;
      Object.assign(this.stick, { x, y });
      this[$redraw]();
    });
  }

  [$heightFor](width: number): number {
    return width;
  }

  protected [$draw](pen: Pen): void {
    const { x, y } = this.stick;
    const middle = pen.width / 2;
    const reach = middle - this.kit.scaled(DOT_RADIUS);
    const disc = (radius: number): Parameters<Pen['part']>[1] => ({
      x: middle - radius,
      y: pen.height / 2 - radius,
      width: 2 * radius,
      height: 2 * radius,
    });
    const pushed = length(x, y);
    const scale = reach / Math.max(1, pushed);
    pen.part('stickArea', disc(middle));
    pen.part('deadZone', disc(reach * this.deadZone()));
    pen.icon(
      'stickDot',
      middle + x * scale,
      pen.height / 2 + y * scale,
      pushed > this.deadZone() ? 'pressed' : 'rest',
    );
  }
}

const pointOf = (scale: AdjustableOptions['scale'] = 1): Point =>
  typeof scale === 'number' ? { x: scale, y: scale } : { x: 1, y: 1, ...scale };

const sizeOf = (scale: AdjustableOptions['scale']): number =>
  length(pointOf(scale).x, pointOf(scale).y);

/** Adds a row for each option that an action marks `adjustable`. */
export function addOptionRows(page: Page, action: ActionDefinition, rebinder: Rebinder): void {
  const { kit } = page;
  const { options: designed } = action;
  const get = (): AdjustableOptions => rebinder.bindings.getOptions(action);
  const set = (options: AdjustableOptions): void => rebinder.bindings.setOptions(action, options);
  const label =
    (name: 'mode' | 'holdTime' | 'invert' | 'invertX' | 'invertY' | 'sensitivity' | 'deadZone') =>
    (): string =>
      kit.strings.option(action.label, kit.strings[name]);
  const percent = (share: number): string => `${Math.round(share * 100)}%`;

  const rows = {
    toggle(): void {
      const format = (toggle: boolean): string => kit.strings[toggle ? 'toggle' : 'hold'];
      page.picker(
        label('mode'),
        [false, true],
        () => !!get().toggle,
        (toggle) => set({ toggle }),
        { format },
      );
    },
    hold(): void {
      const max = Math.max(1000, Math.ceil((designed.hold ?? 0) / 500) * 1000);
      const format = (ms: number): string => kit.strings.seconds(ms / 1000);
      page.slider(
        label('holdTime'),
        () => get().hold!,
        (hold) => set({ hold }),
        { max, format },
      );
    },
    invert(): void {
      const flips = (axis: 'x' | 'y'): boolean => get().invert === true || get().invert === axis;
      const flip = (x: boolean, y: boolean): void => set({ invert: x === y ? x : x ? 'x' : 'y' });
      if (action.shape === 'axis')
        return void page.toggle(
          label('invert'),
          () => flips('x'),
          (on) => flip(on, on),
        );
      page.toggle(
        label('invertX'),
        () => flips('x'),
        (on) => flip(on, flips('y')),
      );
      page.toggle(
        label('invertY'),
        () => flips('y'),
        (on) => flip(flips('x'), on),
      );
    },
    // A share of the game's own scale, which may be in any units, and differ between the axes.
    scale(): void {
      const { x, y } = pointOf(designed.scale);
      const change = (share: number): void =>
        set({ scale: isRecord(designed.scale) ? { x: x * share, y: y * share } : x * share });
      const range = { min: 0.2, max: 3, step: 0.1, format: percent };
      page.slider(
        label('sensitivity'),
        () => sizeOf(get().scale) / sizeOf(designed.scale) || 1,
        change,
        range,
      );
    },
    deadzone(): void {
      const inner = (): number => {
        const { deadzone } = get();
        return typeof deadzone === 'number' ? deadzone : (deadzone?.inner ?? PAD_DEAD_ZONE.inner);
      };
      const step = 0.025;
      const outer = (isRecord(designed.deadzone) && (designed.deadzone.outer as number)) || 1;
      const range = {
        max: Math.max(step / 2, Math.min(MAX_DEAD_ZONE, outer - step)),
        step,
        format: percent,
      };
      const slider = new Slider(
        kit,
        page,
        label('deadZone'),
        inner,
        (deadzone) => set({ deadzone }),
        range,
      );
      const preview = new StickPreview(
        kit,
        page,
        () => rebinder.stickOf(action),
        () => slider.value,
      );
      const size = (): number => kit.scaled(PREVIEW_SIZE);
      page[$addRow]({
        cells: [slider, preview],
        widths: (available) => [available - size(), size()],
      });
    },
  };
  for (const name of new Set(designed.adjustable)) rows[name]();
}
