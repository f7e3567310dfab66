import type { Pauses } from 'phaser-input-system';
import { Pad, gameInputOf, type ControlState } from 'phaser-input-system/feature';
import { POSITIVE } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import { createDialog } from '../menu/dialog';
import type { Menu } from '../menu/menu';
import type { Page } from '../menu/page';
import { Button } from '../widgets/button';

/** Options for `kit.padSetup`. */
export interface PadSetupOptions {
  /** Takes this player's pad only. @defaultValue the first such pad that is pressed */
  player?: number;
  /** Milliseconds that each question waits. @defaultValue 10000 */
  timeout?: number;
  /** Scenes to pause meanwhile, as for a screen. */
  pauses?: Pauses;
}

const fourWays = (stem: string): string[] =>
  ['Up', 'Down', 'Left', 'Right'].map((direction) => stem + direction);

/** The controls to ask for. Skipping one of a group skips the rest of it. */
const GROUPS = [
  ...['South', 'East', 'West', 'North'].map((name) => [name]),
  fourWays(''),
  ...['Start', 'Select', 'LB', 'RB', 'LT', 'RT'].map((name) => [name]),
  [...fourWays('LeftStick.'), 'L3'],
  [...fourWays('RightStick.'), 'R3'],
].map((group) => group.map((name) => `Pad.${name}`));

const QUESTIONS = GROUPS.flat();

/** What leaves the setup, for someone who is not holding the pad. */
const WAYS_OUT = ['Escape', 'System.Back', 'Mouse.Left', 'Touch.Press', 'Pad.East'];

/** Asks for each control of a pad with no standard mapping. Its first two answers then skip and go back. */
class PadSetup {
  readonly finished: Promise<boolean>;
  private readonly dialog: Menu;
  private pad: Pad | undefined;
  /** The answers so far, by standard name. */
  private layout: Record<string, string> = {};
  /** The question being asked. Past the last, it asks whether to save. */
  private index = 0;
  private readonly earlier: { index: number; layout: Record<string, string> }[] = [];
  /** Until this comes up no press counts, since some triggers are a button and an axis at once. */
  private lastPress: ControlState | undefined;
  private isRepeat = false;
  private deadline = 0;
  private seconds = 0;

  constructor(
    private readonly kit: Context,
    private readonly options: PadSetupOptions & { timeout: number },
  ) {
    const input = gameInputOf(kit.scene);
    const { player, pauses } = options;
    const since = input.clock.lastEventId;
    const dialog = (this.dialog = createDialog(kit, () => this.question(), { player, pauses }));
    dialog.note(() => this.hint());
    dialog.notice.text = (): string => (this.isRepeat ? kit.strings.padRepeat : '');
    kit.listen(dialog, 'step', () => this.update());
    this.restartClock();
    this.finished = dialog.open<boolean>().then(Boolean);
    const release = input.grab('pad setup', (state) => {
      if (state.pressedAfter(since)) this.press(state);
    });
    dialog.once('close', release).once('destroy', release);
  }

  private question(): string {
    const { strings } = this.kit;
    return this.index < QUESTIONS.length
      ? strings.padQuestion(QUESTIONS[this.index])
      : strings.padDone;
  }

  private hint(): string {
    const { index, seconds, layout } = this;
    const { strings } = this.kit;
    if (!index) return `${strings.padFirst} ${strings.countdown(seconds)}`;
    if (index === QUESTIONS.length) return strings.padSave(seconds);
    return layout['Pad.East'] ? strings.padSkipOrUndo(seconds) : strings.padSkip(seconds);
  }

  private update(): void {
    const { kit, pad, dialog } = this;
    if (!dialog.isOpen) return;
    const left = this.deadline - kit.time;
    const isUnplugged = pad && !kit.inputSystem.devices.pads.includes(pad);
    if (isUnplugged || kit.scene.sys.isSleeping()) return void dialog.close();
    if (left <= 0) return this.index % QUESTIONS.length ? this.skip() : void dialog.close();
    if (Math.ceil(left / 1000) !== this.seconds) kit.invalidate();
    this.seconds = Math.ceil(left / 1000);
  }

  /** It runs while input is being routed, so what the game would notice is posted for later. */
  private press(state: ControlState): void {
    const { kit, layout, options } = this;
    const { device, control } = state;
    const { name, root } = control;
    const post = (task: () => void): void => gameInputOf(kit.scene).dispatcher.post(task);
    if (WAYS_OUT.includes(name)) return post(() => this.dialog.close());
    if (!(device instanceof Pad) || !device.layout || device !== (this.pad ?? device)) return;
    if (device.player !== (options.player ?? device.player)) return;
    if (this.lastPress?.down && this.lastPress !== state) return;
    const asked = QUESTIONS[this.index];
    // A trigger on an axis rests at its negative end.
    if (/[LR]T$/.test(asked) && name.endsWith('Negative')) return;
    this.pad = device;
    this.lastPress = state;

    if (name === layout['Pad.East']) this.undo();
    else if (name === layout['Pad.South'] && !asked) post(() => this.save());
    else if (name === layout['Pad.South'] && asked !== 'Pad.East') this.skip();
    else if (Object.values(layout).some((it) => `${it}.`.startsWith(`${root.name}.`))) {
      // A stick that springs back goes past its centre, which is no mistake of the player's.
      this.isRepeat = root === control;
      kit.invalidate();
    } else if (asked) {
      const answers = { [asked]: name };
      // One half of an axis gives the opposite direction too.
      const otherHalf = root.parts.find((half) => half !== control);
      if (otherHalf && /(Up|Left)$/.test(asked))
        answers[QUESTIONS[this.index + 1]] = otherHalf.name;
      this.advance(this.index + Object.keys(answers).length, answers);
    }
  }

  private skip(): void {
    const group = GROUPS.find((names) => names.includes(QUESTIONS[this.index]))!;
    this.advance(QUESTIONS.indexOf(group.at(-1)!) + 1, {});
  }

  private advance(next: number, answers: Record<string, string>): void {
    const { index, layout } = this;
    this.earlier.push({ index, layout });
    this.ask(next, { ...layout, ...answers });
  }

  private undo(): void {
    const { index, layout } = this.earlier.pop()!;
    this.ask(index, layout);
  }

  private ask(index: number, layout: Record<string, string>): void {
    this.index = index;
    this.layout = layout;
    this.isRepeat = false;
    this.restartClock();
    this.kit.inputSystem.ui.announce(this.question());
    this.kit.invalidate();
  }

  private restartClock(): void {
    const { timeout } = this.options;
    this.deadline = this.kit.time + timeout;
    this.seconds = Math.ceil(timeout / 1000);
  }

  private save(): void {
    this.kit.inputSystem.bindings.setPadLayout(this.pad!.id, this.layout);
    this.dialog.close(true);
  }
}

/** Resolves with whether a layout was saved. */
export function padSetup(kit: Context, options?: PadSetupOptions): Promise<boolean> {
  const defaults = { player: undefined, timeout: 10_000, pauses: undefined };
  const settings = withDefaults(defaults, options, { timeout: POSITIVE });
  gameInputOf(kit.scene).features.get({ name: 'rebindingFeature' }, 'kit.padSetup()');
  return new PadSetup(kit, settings).finished;
}

/** A button that opens the setup. It shows only while a pad is connected that the setup can teach. */
export function padSetupButton(kit: Context, page: Page, player?: number): Button {
  const input = gameInputOf(kit.scene);
  const open = (): unknown => padSetup(kit, { player });
  const button = new Button(kit, page, () => kit.strings.padSetup, open);
  const update = (): void => {
    const wanted = input.devices.pads.some(
      (pad) => pad?.layout && pad.player === (player ?? pad.player),
    );
    if (button.visible !== wanted) kit.invalidate();
    button.visible = wanted;
  };
  update();
  for (const phase of ['connect', 'disconnect', 'refresh'] as const)
    button.once('destroy', input.on(phase, update));
  return button;
}
