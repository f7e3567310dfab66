import type { Screen } from 'phaser-input-system';
import Runtime from '../../phaser/runtime';
import { isWithin } from '../../phaser/objects';
import { hasFeature } from '../checks';
import type { Context } from '../context';
import { $arrange, $box, $dock, $isHidden, $naturalWidth, $place, $step } from '../internal';
import { BarEntry } from './bar-entry';

const SPACING = 6;

/** Lists what the player can do just now, with Back last. Entries can be clicked or tapped. */
export class ActionBar extends Runtime.GameObjects.Container {
  /** What it shows, in order. */
  entries: BarEntry[] = [];
  /** Set by a dialog that shows it on some devices only. @internal */
  [$isHidden] = false;
  readonly #kit: Context;
  readonly #screen: Screen | undefined;

  /** @internal */
  constructor(kit: Context, screen: Screen | undefined) {
    super(kit.liveScene());
    this.#kit = kit;
    this.#screen = screen;
    kit.listen(this, 'step', () => {
      for (let i = 0; this.visible && i < this.entries.length; i++) this.entries[i][$step]();
    });
  }

  /** Keeps it in the bottom right-hand corner of the safe area. @internal */
  [$dock](): this {
    const kit = this.#kit;
    kit.listen(this, 'layout', () => {
      const { x, y, width, height } = kit.safeArea;
      const margin = kit.theme.padding / 2;
      const needed = this[$arrange](width - 2 * margin);
      kit.place(this, x + width - margin, y + height - margin - needed);
    });
    kit.invalidate();
    return this;
  }

  /** Lays out its entries to the left of its position and below it, and returns its height. @internal */
  [$arrange](width: number): number {
    const kit = this.#kit;
    if (this[$isHidden]) {
      this.visible = false;
      return 0;
    }
    const spacing = kit.scaled(SPACING);
    const height = kit.minTarget;
    // It keeps its entries under a dialog and in a pointer's drag, so that its menu keeps its shape.
    this.visible = this.#isReachable();
    const isDragging =
      hasFeature(kit.scene, 'dragFeature') && kit.inputSystem.drags.some(({ touch }) => touch);
    if (this.visible && !isDragging) this.#updateEntries();
    const lines: BarEntry[][] = [];
    let room = 0;
    for (const entry of this.entries) {
      entry.resize(Math.min(width, entry[$naturalWidth]()), height);
      if (entry[$box].width > room) {
        lines.push([]);
        room = width;
      }
      lines.at(-1)!.unshift(entry);
      room -= entry[$box].width + spacing;
    }
    lines.forEach((line, row) => {
      let right = 0;
      for (const entry of line) {
        kit.place(entry, right - entry[$box].width / 2, row * (height + spacing) + height / 2);
        right -= entry[$box].width + spacing;
      }
    });
    return Math.max(0, lines.length * (height + spacing) - spacing);
  }

  /** Puts it at the right of a strip, or in the middle if it has several entries. @internal */
  [$place](left: number, top: number, width: number): void {
    // The entries lie to the left of its position, on one line or on several.
    const used = Math.max(...this.entries.map((it) => it[$box].width / 2 - it.x / this.#kit.unit));
    const spare = this.entries.length > 2 ? Math.max(0, width - used) : 0;
    this.#kit.place(this, left + width - spare / 2, top);
  }

  #isReachable(): boolean {
    const screen = this.#screen;
    const { top, mode } = this.#kit.inputSystem.ui;
    if (screen && !screen.isActivated) return false;
    if (!top || mode !== 'menu' || screen?.options.player !== undefined) return true;
    return !!screen && (isWithin(top, screen) || isWithin(screen, top));
  }

  #updateEntries(): void {
    const kit = this.#kit;
    const player = this.#screen?.options.player;
    const old = this.entries;
    this.entries = kit.inputSystem.ui.actionBar(player).map((entry) => {
      const kept = old.find((it) => it.entry.binding === entry.binding);
      if (kept) return Object.assign(kept, { entry });
      const added = new BarEntry(kit, entry);
      this.add(added);
      return added;
    });
    for (const entry of old) if (!this.entries.includes(entry)) entry.destroy();
  }
}
