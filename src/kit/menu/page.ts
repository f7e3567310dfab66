import {
  DragArea,
  Screen,
  menuControls,
  type Confirm,
  type DragAreaOptions,
  type ScreenOptions,
} from 'phaser-input-system';
import { check, demand, whole } from '../../util/checks';
import type { GameObject } from '../../phaser/objects';
import { TOUCH_TARGET, type Context } from '../context';
import { $addRow, $beforeLayout, $inPage, $rows, $wantedWidth } from '../internal';
import type { ScrollView } from '../scroll/scroll-view';
import type { Label } from '../strings';
import { Button, type ButtonSettings } from '../widgets/button';
import { Note } from '../widgets/note';
import { Picker, type PickerSettings } from '../widgets/picker';
import type { Initial } from '../widgets/value-widget';
import { Slider, type SliderSettings } from '../widgets/slider';
import { TextField, type TextFieldSettings } from '../widgets/text-field';
import { Toggle } from '../widgets/toggle';
import { Widget, type WidgetSettings } from '../widgets/widget';
import { Grid } from './grid';
import { RowList } from './row-list';
import type { Cell, Row } from './rows';

/** The share of the list's height that one press scrolls. */
const KEY_SCROLL = 0.4;
/** The width that a row with a label and a value asks for. */
const VALUE_ROW_WIDTH = 440;
const SLOT_SIZE = 64;

/** A Screen that stacks rows, and scrolls if they do not fit: a menu, or one of its tabs. */
export class Page extends Screen {
  /** The kit that it belongs to. */
  readonly kit: Context;
  readonly scroller: ScrollView;
  /** The width that its rows would like, in theme pixels. @internal */
  [$wantedWidth] = 0;
  /** @internal */
  readonly [$rows]: RowList;
  /** Runs before each layout in which it is shown. @internal */
  [$beforeLayout]: (() => void) | undefined;

  /** @internal */
  constructor(kit: Context, options: ScreenOptions) {
    super(kit.liveScene(), options);
    this.kit = kit;
    this[$rows] = new RowList(kit, this);
    this.scroller = this[$rows].scroller;
    scrollByKeys(kit, this, this.scroller);
  }

  /** Adds a button that calls a function, or opens a screen. */
  button(
    label: Label,
    action: ((how: Confirm) => unknown) | Screen,
    options?: ButtonSettings,
  ): Button {
    const { kit } = this;
    const onPress = action instanceof Screen ? () => kit.inputSystem.ui.push(action) : action;
    return this.#single(new Button(kit, this, label, onPress, options));
  }

  /** Adds an on and off switch. */
  toggle(
    label: Label,
    value: Initial<boolean>,
    onChange: (on: boolean) => void,
    options?: WidgetSettings,
  ): Toggle {
    return this.#single(
      new Toggle(this.kit, this, label, value, onChange, options),
      VALUE_ROW_WIDTH,
    );
  }

  /** Adds a slider, from 0 to 1 unless `options` say otherwise. */
  slider(
    label: Label,
    value: Initial<number>,
    onChange: (value: number) => void,
    options?: SliderSettings,
  ): Slider {
    return this.#single(
      new Slider(this.kit, this, label, value, onChange, options),
      VALUE_ROW_WIDTH,
    );
  }

  /** Adds a choice among a few values. */
  picker<const T>(
    label: Label,
    choices: readonly T[],
    value: Initial<NoInfer<T>>,
    onChange: (choice: T) => void,
    options?: PickerSettings<T>,
  ): Picker<T> {
    return this.#single(
      new Picker(this.kit, this, label, choices, value, onChange, options),
      VALUE_ROW_WIDTH,
    );
  }

  /** Adds a row that shows some text, and opens `kit.askText` to change it. */
  textField(
    label: Label,
    value: Initial<string>,
    onChange: (text: string) => void,
    options?: TextFieldSettings,
  ): TextField {
    return this.#single(
      new TextField(this.kit, this, label, value, onChange, options),
      VALUE_ROW_WIDTH,
    );
  }

  /** Adds a heading over the rows that follow. */
  heading(text: Label): Note {
    const note = new Note(this.kit, text, 'heading');
    this[$addRow]({ cells: [note], marginTop: this.kit.theme.gap });
    return note;
  }

  /** Adds a centred paragraph. */
  note(text: Label): Note {
    return this.#single(new Note(this.kit, text, 'text'));
  }

  /**
   * Adds your own objects, centred in a grid. Their pixels become theme pixels. To keep an
   * arrangement of your own, pass one Container.
   */
  content<T extends GameObject | GameObject[]>(objects: T): T {
    const list: GameObject[] = [objects].flat();
    demand(list.length && list.every((it) => it?.scene), 'objects', 'live GameObjects', objects);
    this.#single(new Grid(this.kit, list));
    return objects;
  }

  /** Adds a grid of drop targets that each hold one drag item, as for an inventory. */
  slots<Payload = unknown>(
    count: number,
    {
      size = Math.max(this.kit.scaled(SLOT_SIZE), this.kit.minTarget),
      ...options
    }: DragAreaOptions<Payload> & { size?: number } = {},
  ): DragArea<Payload>[] {
    check('count', count, whole(1, 1000));
    const least = Math.min(this.kit.minTarget, this.kit.scaled(TOUCH_TARGET));
    demand(size >= least, 'size', `at least ${least}`, size);
    const areas = Array.from(
      { length: count },
      () => new DragArea(this.kit.liveScene(), 0, 0, size, size, { slot: true, ...options }),
    );
    this.#single(new Grid(this.kit, areas)).addSlots();
    return areas;
  }

  /** Destroys its rows, so that it can be filled again. */
  clear(): this {
    this[$rows].clear();
    this[$beforeLayout] = undefined;
    this[$wantedWidth] = 0;
    this.kit.invalidate();
    return this;
  }

  /** @internal */
  [$addRow](row: Row, fixed = false): void {
    for (const cell of row.cells) if (cell instanceof Widget) cell[$inPage] = true;
    this[$rows].add(row, fixed);
    this.kit.invalidate();
  }

  #single<T extends Cell>(cell: T, wantedWidth = 0): T {
    this[$wantedWidth] = Math.max(this[$wantedWidth], this.kit.scaled(wantedWidth));
    this[$addRow]({ cells: [cell] });
    return cell;
  }
}

/** Lets up and down scroll where there is no widget to move to, as through a long text. */
function scrollByKeys(kit: Context, page: Screen, scroller: ScrollView): void {
  const { up, down } = menuControls.actions;
  const scroll = (way: number) => (): void => {
    const { focused } = kit.inputSystem.ui;
    const { content } = scroller;
    if (focused) {
      if (!(focused instanceof Widget) || focused.parentContainer !== content) return;
      const isAhead = (it: GameObject): boolean =>
        it instanceof Widget && (it.y - focused.y) * way > 0 && it.enabled && it.visible;
      if (content.list.some(isAhead)) return;
    }
    scroller.scrollY += Math.round(way * KEY_SCROLL * scroller.height);
  };
  page.bind(up, scroll(-1), { consume: false, event: 'repeat' });
  page.bind(down, scroll(1), { consume: false, event: 'repeat' });
}
