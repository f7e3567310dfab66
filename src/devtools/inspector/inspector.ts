import { button, type DeviceQueue, type RouteReport } from 'phaser-input-system';
import { BOOLEAN, checkOptions, either, oneOf, typed } from '../../util/checks';
import { GameLink } from '../game-link';
import { actionRows, deviceRows, screenRows, touchRows } from './live-state';
import { Panel } from './panel';
import { PressLog } from './press-log';
import { TITLES, asText, type Row, type SectionName } from './section';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
const SECTIONS = Object.keys(TITLES) as SectionName[];
const LIVE_ROWS = {
  devices: deviceRows,
  actions: actionRows,
  touches: touchRows,
  screens: screenRows,
};
/** Milliseconds between redraws while no input comes. */
const IDLE_REFRESH = 100;

/** Options for `inspect`. */
export interface InspectorOptions {
  /** One key that shows and hides it, or `false`. The game still gets that key. @defaultValue 'F2' */
  key?: string | false;
  /** @defaultValue true */
  visible?: boolean;
  /** Of the window. @defaultValue 'top-right' */
  corner?: (typeof CORNERS)[number];
  /** @defaultValue all of them */
  sections?: SectionName[];
}

const inspectors = new WeakMap<GameLink, Inspector>();

function properKey(key: string): string {
  const [name] = button(key).defaults as string[];
  if (/[.+]|^(Ctrl|Alt|Shift|Meta)$/.test(name))
    throw new Error(`"key" must be one key, such as F2 or Backquote, not "${key}".`);
  return name;
}

/** An overlay that shows a game's input, and where each press went. */
export class Inspector {
  private readonly key: string | undefined;
  private readonly sections: SectionName[];
  private readonly panel: Panel;
  private readonly log: PressLog;
  private shown = false;
  private destroyed = false;
  /** An action's state follows its input for two more frames: press, release, idle. */
  private framesToDraw = 0;
  private drawnAt = -Infinity;

  /** @internal */
  constructor(
    private readonly link: GameLink,
    { key = 'F2', visible = true, corner = 'top-right', sections = SECTIONS }: InspectorOptions,
  ) {
    this.key = key ? properKey(key) : undefined;
    this.sections = [...new Set(sections)];
    this.panel = new Panel(link.game, corner, this.sections, () => (this.visible = false));
    this.log = new PressLog(link);
    link.onLive.add(this.onLive);
    link.onFinal.add(this.onFinal);
    link.events.on('route', this.onRoute);
    link.game.events.on('poststep', this.afterStep).on('destroy', this.destroy, this);
    this.visible = visible;
  }

  /** It goes on logging presses while hidden. */
  get visible(): boolean {
    return this.shown;
  }

  set visible(visible: boolean) {
    this.shown = visible && !this.destroyed;
    if (this.shown) this.draw();
    else this.panel.detach();
  }

  toggle(): void {
    this.visible = !this.visible;
  }

  /** What it shows, as plain text, for a bug report or a failing test. */
  toString(): string {
    return this.sections.map((name) => asText(name, this.rowsOf(name))).join('\n');
  }

  /** Removes it. Destroying the game does this too. */
  destroy(): void {
    const { link } = this;
    if (inspectors.get(link) === this) inspectors.delete(link);
    link.onLive.delete(this.onLive);
    link.onFinal.delete(this.onFinal);
    link.events.off('route', this.onRoute);
    link.game.events.off('poststep', this.afterStep).off('destroy', this.destroy, this);
    this.log.listenTo(undefined);
    this.destroyed = true;
    this.visible = false;
  }

  /** Reads the real devices, so that the key also works during a replay. */
  private readonly onLive = ({ events, count }: DeviceQueue): void => {
    for (let i = 0; i < count; i++) {
      const { type, name, x } = events[i];
      if (type === 'typed') this.log.typed();
      else if (type === 'control' && name === this.key && x) this.toggle();
    }
  };

  private readonly onFinal = (queue: DeviceQueue): void => {
    if (!queue.count) return;
    this.log.noteMenu();
    this.framesToDraw = 3;
  };

  private readonly onRoute = (report: RouteReport): void => {
    const isOwnKey = report.control === this.key && !report.steps.length;
    if (!isOwnKey) this.log.route(report);
    this.framesToDraw ||= 1;
  };

  private readonly afterStep = (time: number): void => {
    const { touches } = this.link.input.pointers;
    for (let i = 0; i < touches.length; i++) if (!touches[i].down) this.log.touch(touches[i]);
    if (!this.shown || (!this.framesToDraw && time - this.drawnAt < IDLE_REFRESH)) return;
    this.framesToDraw = Math.max(0, this.framesToDraw - 1);
    this.drawnAt = time;
    this.draw();
  };

  private rowsOf(name: SectionName): Row[] {
    return name === 'presses' ? this.log.rows() : LIVE_ROWS[name](this.link);
  }

  private draw(): void {
    const { panel, link, key, sections } = this;
    const { device } = link.input.activity;
    const status = [
      link.status?.(),
      `using ${device}`,
      key && device === 'keyboard' && `${key} hides`,
    ];
    panel.attach();
    panel.showStatus(status.filter((it) => it).join(' · '));
    for (const name of sections) panel.showRows(name, this.rowsOf(name));
    if (sections.includes('touches')) panel.showTouches(link.input.pointers.touches);
    panel.measure();
  }
}

/**
 * Adds the inspector to a scene's game. It stays through scene changes, and a second call returns
 * the first one as it is.
 */
export function inspect(scene: Phaser.Scene, options: InspectorOptions = {}): Inspector {
  checkOptions(options, {
    key: either(typed('string', 'a key'), oneOf(false)),
    visible: BOOLEAN,
    corner: oneOf(...CORNERS),
    sections: [
      (it) => Array.isArray(it) && it.every((name) => SECTIONS.includes(name)),
      `a list of ${SECTIONS.join(', ')}`,
    ],
  });
  const link = GameLink.of(scene);
  if (!inspectors.has(link)) inspectors.set(link, new Inspector(link, options));
  return inspectors.get(link)!;
}
