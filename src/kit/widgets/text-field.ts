import { Screen } from 'phaser-input-system';
import { closest } from '../../phaser/objects';
import { read } from '../../util/callbacks';
import { TEXT, check } from '../../util/checks';
import { withDefaults } from '../checks';
import type { Context } from '../context';
import type { Pen } from '../draw/pen';
import { $activate, $change, $drawValue, $initValue, $validate, $valueWidth } from '../internal';
import type { Label } from '../strings';
import { checkTextOptions, type TextSettings } from '../text/text-options';
import { ValueWidget, valueStyle, type Initial } from './value-widget';
import { INSET, WIDGET_DEFAULTS, type WidgetSettings } from './widget';

/** Options for a text field. */
export interface TextFieldSettings extends WidgetSettings, TextSettings {}

/** Shows some text, and opens `kit.askText` to change it. */
export class TextField extends ValueWidget<string> {
  readonly #screen: Screen;
  readonly #settings: TextSettings;

  constructor(
    kit: Context,
    screen: Screen,
    label: Label,
    value: Initial<string>,
    onChange: (text: string) => void,
    { enabled, default: isDefault, focusable, ...settings }: TextFieldSettings = {},
  ) {
    checkTextOptions(settings);
    const common = withDefaults(WIDGET_DEFAULTS, { enabled, default: isDefault, focusable });
    super(kit, screen, label, 'textRole', onChange, common);
    this.#screen = screen;
    this.#settings = settings;
    this[$initValue](value);
  }

  override get valueText(): string {
    return this.value || String(read(this.#settings.placeholder ?? ''));
  }

  /** @internal */
  protected [$validate](value: string): string {
    check('value', value, TEXT);
    return value;
  }

  /** @internal */
  protected override [$activate](): void {
    const player = playerOf(this.#screen);
    void this.kit
      .askText(() => this.label, { ...this.#settings, value: this.value, player })
      .then((text) => text !== undefined && this.scene && this[$change](text));
  }

  /** @internal */
  protected [$valueWidth](width: number): number {
    return Math.round(width * 0.58);
  }

  /** @internal */
  protected [$drawValue](pen: Pen, left: number, middle: number): void {
    const { kit } = this;
    const margin = kit.scaled(6);
    const inset = kit.scaled(INSET) - margin;
    const box = {
      x: left,
      y: margin,
      width: pen.width - left - margin,
      height: pen.height - 2 * margin,
    };
    const text = kit.skin.fit(valueStyle(kit), this.valueText, box.width - 2 * inset, {
      maxLines: 1,
    });
    pen.part('textBox', box);
    pen.text(text, left + inset, middle, this.value ? kit.theme.text : kit.theme.mutedText, 'left');
  }
}

/** A tab belongs to the player of the menu that it is in. */
function playerOf(screen: Screen): number | undefined {
  return closest<Screen>(screen, (it) => it instanceof Screen && it.options.player !== undefined)
    ?.options.player;
}
