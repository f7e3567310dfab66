import {
  inputSystemOf,
  type Feedback,
  type RouteReport,
  type TouchRecord,
  type UI,
} from 'phaser-input-system';
import { isSameData } from '../../util/checks';
import { SLOP } from '../../util/feel';
import type { GameLink } from '../game-link';
import { Explanation, claimant, ignoredNote, type Menu } from './explain';
import { titleOf } from './live-state';
import { note, type Note, type Row } from './section';

const LENGTH = 12;

interface Entry {
  name: string;
  notes: Note[];
  times: number;
  wasTaken?: boolean;
}

const same = (a: Entry, b: Entry): boolean => a.name === b.name && isSameData(a.notes, b.notes);

/** The latest presses, and what became of each. */
export class PressLog {
  private readonly entries: Entry[] = [];
  private menu: Menu | undefined;
  private feedbackSource: UI | undefined;
  /** When a finger last had each of these results. */
  private readonly latest = {
    action: -Infinity,
    choice: -Infinity,
    refusal: -Infinity,
    echo: -Infinity,
  };

  constructor(private readonly link: GameLink) {}

  /** A report comes after its press's callbacks, which may have closed the menu that took it. */
  noteMenu(): void {
    const { ui } = this.link;
    if (!ui) return;
    const { top, mode, enabled, open } = ui;
    this.menu = top && {
      title: titleOf(top),
      blocks: mode === 'menu',
      enabled: enabled && top.enabled,
    };
    // A scene's `ui` falls silent when that scene stops, so use one that has a screen open.
    if (open.length) this.listenTo(inputSystemOf(open[0].scene).ui);
  }

  /** Follows the feedback of this `ui`, in place of the last one. */
  listenTo(ui: UI | undefined): void {
    if (ui === this.feedbackSource) return;
    this.feedbackSource?.off('feedback', this.onFeedback);
    this.feedbackSource = ui?.on('feedback', this.onFeedback);
  }

  route(report: RouteReport): void {
    const { control, device, player, result, by, steps } = report;
    const { input } = this.link;
    if (result === 'typed') return;
    const onScreen = device === 'touch' && control.startsWith('Pad.');
    const name = control + (onScreen ? ' (touch)' : player > 0 ? ` (player ${player})` : '');
    const notes = new Explanation(report, input, this.menu).notes();
    const wasTaken = result === 'handled';
    if (device === 'touch' && wasTaken) this.latest[by ? 'echo' : 'action'] = input.clock.eventTime;
    this.noteMenu();
    if (!notes.length) return;
    const entry = { name, notes, times: 1, wasTaken };
    if (!steps.some(({ outcome }) => outcome === 'stale')) return this.add(entry);
    // A held control is reported again each time that the listeners change. That is no news if the
    // log has it already, nor if this very press made the change, as Escape does by closing a menu.
    const last = this.entries.find((it) => it.name === name);
    const madeTheChange = last === this.entries[0] && last?.wasTaken;
    if (!last || !(madeTheChange || same(last, entry))) this.add({ ...entry, wasTaken: false });
  }

  typed(): void {
    const notes = [note('ignored in a text field or another control of the page', 'warn')];
    this.add({ name: 'A key', notes, times: 1 });
  }

  /** A finger that something owns reaches no binding, so it has no report. Call this as it lifts. */
  touch(touch: TouchRecord): void {
    const result = !touch.isMouse && this.resultOf(touch);
    if (result) this.add({ name: 'Touch', notes: [result], times: 1 });
  }

  /** The latest first. */
  rows(): Row[] {
    return this.entries.map(({ name, notes, times }) => ({
      name: times > 1 ? `${name} ×${times}` : name,
      notes,
    }));
  }

  private readonly onFeedback = ({ type }: Feedback): void => {
    this.latest[type === 'refused' ? 'refusal' : 'choice'] = this.link.input.clock.eventTime;
  };

  private resultOf(touch: TouchRecord): Note | undefined {
    const { input } = this.link;
    const { owner, contenders, phase, beginTime } = touch;
    const had = (result: keyof typeof this.latest): boolean => this.latest[result] >= beginTime;
    // These have a report, as `Touch.Press`.
    if (owner === 'game' || contenders[0] === input.gamePointer.backdrop) return;
    if (owner === 'ignored') return had('echo') ? undefined : ignoredNote(input);
    if (owner === 'none' || owner === 'gesture')
      return note(`left to Phaser${owner === 'none' ? '' : ' and the gestures'}`, 'idle');
    const taker = claimant(owner, this.menu);
    if (phase === 'cancel') return had('echo') ? undefined : note(`cancelled on ${taker}`, 'warn');
    if (had('refusal')) return note(`refused by ${taker}`, 'warn');
    const moved = input.pointers.distance(touch) >= SLOP;
    const didSomething = had('action') || had('choice') || (moved && !/screen|button/.test(owner));
    return didSomething
      ? note(`taken by ${taker}`, 'good')
      : note(`went to ${taker}, and fired no action`, 'idle');
  }

  private add(entry: Entry): void {
    const { entries } = this;
    if (entries.length && same(entries[0], entry)) entries[0].times++;
    else if (entries.unshift(entry) > LENGTH) entries.pop();
  }
}
