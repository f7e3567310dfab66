import type { Screen } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
import { isWithin } from '../../phaser/objects';
import { TOUCH_TARGET, type Context } from '../context';
import { BarEntry } from './bar-entry';

const SPACING = 6;

/** Lists what the player can do just now, with Back last. Entries can be clicked or tapped. */
export class ActionBar extends Runtime.GameObjects.Container {
  /** What it shows, in order. */
  entries: BarEntry[] = [];

  /** @internal */
  constructor(
    private readonly kit: Context,
    private readonly screen: Screen | undefined,
  ) {
    super(kit.liveScene());
    kit.listen(this, 'step', () => {
      for (let i = 0; this.visible && i < this.entries.length; i++) this.entries[i].tick();
    });
  }

  /** Keeps it in the bottom right-hand corner of the safe area. @internal */
  dock(): this {
    const { kit } = this;
    kit.listen(this, 'layout', () => {
      const { x, y, width, height } = kit.safeArea;
      const margin = kit.theme.padding / 2;
      const needed = this.arrange(width - 2 * margin);
      kit.place(this, x + width - margin, y + height - margin - needed);
    });
    kit.invalidate();
    return this;
  }

  /** Lays it out to the left of its position and below it, and returns its height. @internal */
  arrange(width: number): number {
    // It keeps its entries under a dialog and in a pointer's drag, so that its menu keeps its shape.
    this.visible = this.isInReach();
    if (this.visible && !this.kit.inputSystem.drags.some(({ touch }) => touch)) this.gather();
    const lines: BarEntry[][] = [];
    let room = 0;
    for (const entry of this.entries) {
      entry.resize(Math.min(width, entry.naturalWidth()), TOUCH_TARGET);
      if (entry.box.width > room) {
        lines.push([]);
        room = width;
      }
      lines.at(-1)!.unshift(entry);
      room -= entry.box.width + SPACING;
    }
    lines.forEach((line, row) => {
      let right = 0;
      for (const entry of line) {
        const y = row * (TOUCH_TARGET + SPACING) + TOUCH_TARGET / 2;
        this.kit.place(entry, right - entry.box.width / 2, y);
        entry.placeMeter();
        right -= entry.box.width + SPACING;
      }
    });
    return Math.max(0, lines.length * (TOUCH_TARGET + SPACING) - SPACING);
  }

  /** Puts it at the right of a strip, or with several entries, in the middle. @internal */
  fit(left: number, top: number, width: number): void {
    const used = this.entries.reduce((sum, { box }) => sum + box.width + SPACING, -SPACING);
    const spare = this.entries.length > 2 ? Math.max(0, width - used) : 0;
    this.kit.place(this, left + width - spare / 2, top);
  }

  private isInReach(): boolean {
    const { screen } = this;
    const { top, mode } = this.kit.inputSystem.ui;
    if (screen && !screen.isActivated) return false;
    if (!top || mode !== 'menu' || screen?.options.player !== undefined) return true;
    return !!screen && (isWithin(top, screen) || isWithin(screen, top));
  }

  private gather(): void {
    const old = this.entries;
    this.entries = this.kit.inputSystem.ui.actionBar(this.screen?.options.player).map((entry) => {
      const kept = old.find((it) => it.entry.binding === entry.binding);
      if (kept) return Object.assign(kept, { entry });
      const added = new BarEntry(this.kit, entry);
      this.add([added, added.meter]);
      return added;
    });
    for (const entry of old) if (!this.entries.includes(entry)) entry.destroy();
  }
}
