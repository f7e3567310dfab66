import type { RouteReport, TouchRecord } from 'phaser-input-system';
import type { GameLink } from '../game-link';
import { Explanation, claimant, type Menu } from './explain';
import { titleOf } from './live-state';
import { note, type Note, type Row } from './section';

const LENGTH = 12;

interface Entry {
  name: string;
  notes: Note[];
  times: number;
}

const same = (a: Entry, b: Entry): boolean =>
  a.name === b.name && JSON.stringify(a.notes) === JSON.stringify(b.notes);

/** The latest presses, and what became of each. */
export class PressLog {
  private readonly entries: Entry[] = [];
  private readonly seen = new WeakSet<TouchRecord>();
  private menu: Menu | undefined;

  constructor(private readonly link: GameLink) {}

  /** A report comes after its press's callbacks, which may have closed the menu that took it. */
  noteMenu(): void {
    const { ui } = this.link;
    const top = ui?.top;
    this.menu = top && { title: titleOf(top), blocks: ui.mode === 'menu' };
  }

  route(report: RouteReport): void {
    const { control, device, player, steps } = report;
    if (report.result === 'typed') return;
    const onScreen = device === 'touch' && control.startsWith('Pad.');
    const name = control + (onScreen ? ' (touch)' : player > 0 ? ` (player ${player})` : '');
    const notes = new Explanation(report, this.link.input, this.menu).notes();
    this.noteMenu();
    if (!notes.length) return;
    const entry = { name, notes, times: 1 };
    // A held control is reported again each time that the listeners change.
    const last = this.entries.find((it) => it.name === name);
    const held = steps.some(({ outcome }) => outcome === 'stale');
    if (!held || !last || !same(last, entry)) this.add(entry);
  }

  typed(): void {
    this.add({ name: 'A key', notes: [note('ignored in a text field', 'warn')], times: 1 });
  }

  /** A finger that something owns reaches no binding, so it has no report. */
  touch(touch: TouchRecord): void {
    const { owner, isMouse } = touch;
    if (this.seen.has(touch)) return;
    this.seen.add(touch);
    if (isMouse || owner === 'game' || owner === 'ignored') return;
    const text =
      owner === 'none'
        ? 'owned by nothing in the plugin'
        : `taken by ${claimant(owner, this.menu)}`;
    this.add({ name: 'Touch', notes: [note(text, 'good')], times: 1 });
  }

  /** The latest first. */
  rows(): Row[] {
    return this.entries.map(({ name, notes, times }) => ({
      name: times > 1 ? `${name} ×${times}` : name,
      notes,
    }));
  }

  private add(entry: Entry): void {
    const { entries } = this;
    if (entries.length && same(entries[0], entry)) entries[0].times++;
    else if (entries.unshift(entry) > LENGTH) entries.pop();
  }
}
