import type { Binding, PadFamily } from 'phaser-input-system';
import { properBinding } from 'phaser-input-system/feature';
import {
  ANY,
  INDEX,
  NUMBER,
  POSITIVE,
  TEXT,
  check,
  checkOptions,
  demand,
  either,
  isRecord,
  oneOf,
  shape,
  type Rule,
} from '../../util/checks';
import { COLOR } from '../checks';
import { bitmapFontSize } from './fonts';
import { findFrame } from './frames';

/** The state that a widget is drawn in. */
export type Look = 'rest' | 'focus' | 'hover' | 'pressed' | 'disabled';

/** One of the game's pictures. */
export interface SkinFrame {
  /** The key of a loaded texture. */
  texture: string;
  /** @defaultValue the whole texture, or the first frame of an atlas or a sprite sheet */
  frame?: string | number;
  /** Pixels at each edge that keep their size when it is stretched. @defaultValue 0 */
  corner?: number;
  /** The CSS colour of text on it. @defaultValue the theme's */
  textColor?: string;
}

/** A picture, and what changes in each other state: `focus: { frame: 'lit' }`. */
export interface SkinPart extends SkinFrame {
  focus?: Partial<SkinFrame>;
  /** @defaultValue `focus` */
  hover?: Partial<SkinFrame>;
  /** @defaultValue `hover` */
  pressed?: Partial<SkinFrame>;
  /** @defaultValue the picture at rest, dimmed */
  disabled?: Partial<SkinFrame>;
}

/** The parts that the kit draws. */
export interface SkinParts {
  /** Covers the game behind a menu. */
  backdrop?: SkinPart;
  /** Behind a menu or a dialog. */
  panel?: SkinPart;
  button?: SkinPart;
  /** Behind a toggle, a slider or a picker. @defaultValue `button` */
  row?: SkinPart;
  /** Behind a binding in the controls screen, and a key of the keyboard for pads. @defaultValue `button` */
  cell?: SkinPart;
  /** Behind an entry of an action bar that has a prompt. One without is a `button`. */
  barEntry?: SkinPart;
  tab?: SkinPart;
  /** The tab whose page is showing. */
  currentTab?: SkinPart;
  toggleOn?: SkinPart;
  toggleOff?: SkinPart;
  sliderTrack?: SkinPart;
  /** The track up to the thumb. */
  sliderFill?: SkinPart;
  sliderThumb?: SkinPart;
  /** A picker's arrows. */
  leftArrow?: SkinPart;
  rightArrow?: SkinPart;
  /** On the button that resets an action. */
  resetIcon?: SkinPart;
  /** On the button that clears a binding. */
  clearIcon?: SkinPart;
  /** The live stick beside a dead zone: its range, the dead zone, and a dot that is `pressed` outside that. */
  stickArea?: SkinPart;
  deadZone?: SkinPart;
  stickDot?: SkinPart;
  /** Behind a slot. Its `hover` shows that an item would be dropped there. */
  slot?: SkinPart;
  /** Behind text that can be edited, its caret, and the part of it that is selected. */
  textBox?: SkinPart;
  caret?: SkinPart;
  selection?: SkinPart;
  /** The progress of a hold, in an action bar. */
  meter?: SkinPart;
  scrollBar?: SkinPart;
  /** Over the focused widget or slot. */
  focusRing?: SkinPart;
  /** Behind the name of a key. */
  key?: SkinPart;
  /** Behind the name of any other control that has no glyph. */
  padButton?: SkinPart;
  /** Around a control in the touch layout editor, and around the selected one. */
  touchHandle?: SkinPart;
  currentTouchHandle?: SkinPart;
}

/** The game's own fonts and pictures. What it leaves out is drawn in the theme's colours. */
export interface KitSkin extends SkinParts {
  /** The key of a bitmap font. Its letters are tinted, so they should be white. */
  bitmapFont?: string;
  /** The bitmap font of menu titles. @defaultValue `bitmapFont` */
  titleFont?: string;
  /** Pictures of controls, by name (`'Pad.South'`) or by family and name (`'switch:Pad.South'`). */
  glyphs?: Record<string, SkinFrame>;
  /** Theme pixels in one pixel of the pictures: 0.5 for art at double size. @defaultValue 1 */
  scale?: number;
}

export type PartName = keyof SkinParts;

const FRAME_RULES = { texture: TEXT, frame: either(TEXT, NUMBER), corner: INDEX, textColor: COLOR };
const STATE = shape(FRAME_RULES);
const STATE_RULES = { focus: STATE, hover: STATE, pressed: STATE, disabled: STATE };
const PART = shape({ ...FRAME_RULES, ...STATE_RULES });
const FAMILY = oneOf(...(['xbox', 'playstation', 'switch'] satisfies PadFamily[]));

const PART_RULES: Record<PartName, Rule> = {
  backdrop: PART,
  panel: PART,
  button: PART,
  row: PART,
  cell: PART,
  barEntry: PART,
  tab: PART,
  currentTab: PART,
  toggleOn: PART,
  toggleOff: PART,
  sliderTrack: PART,
  sliderFill: PART,
  sliderThumb: PART,
  leftArrow: PART,
  rightArrow: PART,
  resetIcon: PART,
  clearIcon: PART,
  stickArea: PART,
  deadZone: PART,
  stickDot: PART,
  slot: PART,
  textBox: PART,
  caret: PART,
  selection: PART,
  meter: PART,
  scrollBar: PART,
  focusRing: PART,
  key: PART,
  padButton: PART,
  touchHandle: PART,
  currentTouchHandle: PART,
};

/**
 * Throws for anything misspelt or not loaded, so that no menu fails later, when it opens. Returns the
 * skin with each glyph under its control's proper name.
 */
export function checkSkin(scene: Phaser.Scene, skin: KitSkin): KitSkin {
  const others = { bitmapFont: TEXT, titleFont: TEXT, glyphs: ANY, scale: POSITIVE };
  const { bitmapFont, titleFont, glyphs = {} } = checkOptions(skin, { ...PART_RULES, ...others });
  for (const font of [bitmapFont, titleFont]) if (font !== undefined) bitmapFontSize(scene, font);

  for (const name of Object.keys(PART_RULES) as PartName[]) {
    const part = skin[name];
    if (!part) continue;
    findFrame(scene, part, `skin.${name}`);
    for (const look of Object.keys(STATE_RULES) as Exclude<Look, 'rest'>[])
      if (part[look]) findFrame(scene, { ...part, ...part[look] }, `skin.${name}.${look}`);
  }

  demand(isRecord(glyphs), 'glyphs', "an object such as { 'Pad.South': { texture } }", glyphs);
  const properGlyphs: KitSkin['glyphs'] = {};
  for (const [name, glyph] of Object.entries(glyphs)) {
    const [control, family] = name.split(':').reverse();
    if (family !== undefined) check(`the family in ${name}`, family, FAMILY);
    properGlyphs[(family ? `${family}:` : '') + properBinding(control as Binding)] = glyph;
    check(name, glyph, STATE);
    findFrame(scene, glyph, `skin.glyphs['${name}']`);
  }
  return { ...skin, glyphs: properGlyphs };
}
