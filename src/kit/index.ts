export { createKit } from './kit';
export type { Kit } from './kit';
export type { Context, KitOptions } from './context';
export { darkTheme } from './theme';
export type { Theme } from './theme';
export type { KitSkin, Look, SkinFrame, SkinPart, SkinParts } from './skin/kit-skin';
export { englishStrings } from './strings';
export type { Label, Strings } from './strings';

export { Menu } from './menu/menu';
export type { MenuOptions } from './menu/menu';
export { Page } from './menu/page';
export type { ConfirmOptions, DialogOptions } from './menu/dialog';
export type { ControlsOptions } from './controls/controls-page';
export type { PadSetupOptions } from './controls/pad-setup';

export { ActionBar } from './widgets/action-bar';
export type { BarEntry } from './widgets/bar-entry';
export { Button } from './widgets/button';
export type { ButtonSettings } from './widgets/button';
export type { Note } from './widgets/note';
export { Picker } from './widgets/picker';
export type { PickerSettings } from './widgets/picker';
export { Prompt } from './widgets/prompt';
export type { PromptImageOptions } from './widgets/prompt';
export type { Initial } from './widgets/value-widget';
export { Slider } from './widgets/slider';
export type { SliderSettings } from './widgets/slider';
export { TextField } from './widgets/text-field';
export type { TextFieldSettings } from './widgets/text-field';
export type { TextOptions, TextSettings } from './text/text-options';
export { Toggle } from './widgets/toggle';
export { Widget } from './widgets/widget';
export type { WidgetSettings } from './widgets/widget';

export { ScrollView } from './scroll/scroll-view';
export type { ScrollAxis, ScrollViewOptions } from './scroll/scroll-view';
export type { ScrollBarStyle } from './scroll/scroll-bar';
