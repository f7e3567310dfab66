import type { ActionDefinition, RouteReport, RouteStep } from 'phaser-input-system';
import type { GameInput } from 'phaser-input-system/feature';
import { note, type Note } from './section';

/** The menu that had the input when a control was pressed. */
export interface Menu {
  title: string;
  blocks: boolean;
  enabled: boolean;
}

const CLAIMANTS: Record<string, string> = {
  'game object': "one of the game's clickable objects",
  'routing hook': 'a routing hook',
  capture: 'a rebinding capture',
  joining: 'a player joining',
  stick: 'an on-screen stick',
  button: 'a touch button',
  drag: 'a drag item',
  gesture: 'a gesture',
  scroll: 'a scroll view',
  screen: 'a screen',
};

/** Why the menus take a press for an echo of the one before. */
const ECHOES: Record<string, string> = {
  'double tap': 'it is the second half of a double tap whose first half changed the menu',
  'second finger': 'another finger has just chosen something in the menu',
  'duplicate press': 'another device or key has just made the same press',
  'scene change': "the menu's scene is about to stop, sleep or pause",
  'stick rebound': 'the stick seems to have sprung back. It counts if it stays there',
};

const LOCKED = "locked by one of Phaser's enabled flags";

/** Half of a stick, or a modifier: with no binding of its own, it is still likely to be in use. */
const PART_OF_MORE = /(Stick|Axis\d+)\.|^(Control|Alt|Shift|Meta)/;

const unique = (notes: Note[]): Note[] => [...new Map(notes.map((it) => [it.text, it])).values()];

/** What a touch's `owner`, or a report's `by`, stands for. */
export const claimant = (name: string, menu: Menu | undefined): string =>
  name === 'screen' && menu ? `the screen "${menu.title}"` : (CLAIMANTS[name] ?? `"${name}"`);

/** A pointer that was given to nobody. A recording does not keep the reason. */
export function ignoredNote({ hearing }: GameInput): Note {
  const isLocked = hearing.refusal({ aboveBlockers: true, byPointer: true }) === 'locked';
  return note(isLocked ? `ignored: ${LOCKED}` : 'ignored', 'warn');
}

/** What a taken press still has to be, for its action to fire. */
function condition({ hold, tap, taps, trigger }: ActionDefinition['options']): string {
  if (hold) return `, which needs a hold of ${hold} ms`;
  if (taps) return `, which needs ${taps} taps`;
  if (tap) return `, which needs a release within ${tap} ms`;
  return trigger ? ', whose own trigger decides' : '';
}

/** Puts one press's route into plain words. */
export class Explanation {
  private readonly definitions: Map<string, ActionDefinition>;
  private readonly winners: RouteStep[];

  constructor(
    private readonly report: RouteReport,
    private readonly input: GameInput,
    private readonly menu: Menu | undefined,
  ) {
    const all = [...input.gameHandles].flatMap(({ map }) => Object.values(map.actions));
    this.definitions = new Map(all.map((definition) => [definition.id, definition]));
    this.winners = report.steps.filter(({ outcome }) => outcome === 'taken');
  }

  /** None, if the report is not worth a row. */
  notes(): Note[] {
    const { control, result, by, steps } = this.report;
    const stale = steps.filter(({ outcome }) => outcome === 'stale');
    // The control was pressed earlier, and the rest of its route was told then.
    if (stale.length) return unique(stale.flatMap((step) => this.miss(step) ?? []));
    if (result === 'handled' && ECHOES[by!]) return [note(`ignored: ${ECHOES[by!]}`, 'warn')];
    if (by === 'ignored') return [ignoredNote(this.input)];
    if (result === 'handled' && by) return [note(`taken by ${claimant(by, this.menu)}`, 'good')];
    const notes = unique([
      ...this.winners.map(({ binding }) => note(`taken by ${this.taker(binding)}`, 'good')),
      ...steps.flatMap((step) => this.miss(step) ?? []),
    ]);
    if (result !== 'handled' && this.menu?.enabled === false)
      notes.unshift(note(`the screen "${this.menu.title}" is disabled`, 'bad'));
    if (notes.length || PART_OF_MORE.test(control)) return notes;
    return [by ? note(`blocked by the menu "${by}"`, 'bad') : note('no live binding', 'idle')];
  }

  private taker(binding: string): string {
    const definition = this.definitions.get(binding);
    if (definition) return binding + condition(definition.options);
    const [, owner, what] = /^(?:menuControls\.|(.*): )(.+)/s.exec(binding) ?? [];
    if (!what) return binding;
    if (owner === 'persistent' || owner === 'scope') return `a ${owner} binding (${what})`;
    const title = owner || this.menu?.title;
    return `${title ? `the screen "${title}"` : 'a screen'} (${what})`;
  }

  /** Why a binding did not get the press. The screens' own are too many to list. */
  private miss({ binding, outcome }: RouteStep): Note | undefined {
    const { report, menu } = this;
    const isGame = this.definitions.has(binding) || binding.startsWith('scope: ');
    const say = (why: string, tone: Note['tone'] = 'warn'): Note => note(`${binding} ${why}`, tone);
    const blocker = report.by ?? (menu?.blocks ? menu.title : undefined);
    if (!isGame) {
      const matters = outcome === 'locked' && !this.winners.length;
      return matters ? note(`a screen is ${LOCKED}`, 'bad') : undefined;
    }
    switch (outcome) {
      case 'stale':
        return say('is waiting for a fresh press');
      case 'silenced':
        return say(`is silenced by ${this.chord()}`);
      case 'consumed':
        return say('is outranked, and the press is consumed');
      case 'blocked':
        return blocker === undefined
          ? undefined
          : say(`is blocked by the menu "${blocker}"`, 'bad');
      case 'paused':
        return say(`is in a paused scene${blocker ? `, under the menu "${blocker}"` : ''}`, 'bad');
      case 'locked':
        return say(`is ${LOCKED}`, 'bad');
      case 'renamed':
        return say("is silenced, because its map binds this control's number");
      case 'disabled':
        return say('is disabled', 'idle');
      case 'player':
        return say(report.player < 0 ? 'needs this device to join' : "is another player's", 'idle');
      case 'incomplete':
        if (report.steps.some((it) => it.binding === binding && it.outcome !== outcome)) return;
        return say('needs other controls held, up or pressed first', 'idle');
      default:
        return undefined;
    }
  }

  private chord(): string {
    const [{ binding }] = this.winners;
    const definition = this.definitions.get(binding);
    if (definition?.options.sequence) return `the sequence of ${binding}`;
    const candidates = definition?.id
      ? this.input.bindingsOf(definition, this.report)
      : [binding.split(': ').at(-1)];
    const chord = candidates.find(
      (it) =>
        typeof it === 'string' && it.includes('+') && it.split('+').includes(this.report.control),
    );
    return chord ? `the chord ${chord}` : `a chord of ${binding}`;
  }
}
