const words = <T extends string>(text: T): Words<T>[] => text.split(' ') as Words<T>[];

type Words<T extends string, Found = never> = T extends `${infer Word} ${infer Rest}`
  ? Words<Rest, Found | Word>
  : Found | T;

export const LETTERS = words('A B C D E F G H I J K L M N O P Q R S T U V W X Y Z');
export const DIGITS = words('0 1 2 3 4 5 6 7 8 9');
export const DIRECTIONS = words('Left Right Up Down');

export const NAMED_KEYS = [
  ...words('Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock'),
  ...words('Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period'),
  ...words('Slash IntlBackslash IntlRo IntlYen ContextMenu NumLock ScrollLock Pause PrintScreen'),
  ...words('NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter'),
  ...words('NumpadEqual NumpadComma Convert NonConvert KanaMode MediaPlayPause'),
  ...words(
    'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24',
  ),
];

/** Each modifier's name for either side, and the stem of its two key codes. */
export const MODIFIERS = { Ctrl: 'Control', Alt: 'Alt', Shift: 'Shift', Meta: 'Meta' } as const;

/** The `id` of the mouse among pointers. Fingers count from 0. */
export const MOUSE_ID = -1;

/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS = words('Left Middle Right Back Forward');

/** The bit in `MouseEvent.buttons` for each `MouseEvent.button`. */
export const BUTTON_BITS = [1, 4, 2, 8, 16];

/** In the order of the standard gamepad mapping. */
export const PAD_BUTTONS = words(
  'South East West North LB RB LT RT Select Start L3 R3 Up Down Left Right Home',
);

type Direction = (typeof DIRECTIONS)[number];

/** The main direction of a movement. */
export const directionOf = (x: number, y: number): Direction =>
  DIRECTIONS[Math.abs(x) > Math.abs(y) ? Number(x > 0) : 2 + Number(y > 0)];

type WithAxes<T extends string> = T | `${T}.${'X' | 'Y'}`;
type WithDirections<T extends string> = WithAxes<T> | `${T}.${Direction}`;

/** `Shift`, `Ctrl`, `Alt` or `Meta`. */
export type Modifier = keyof typeof MODIFIERS;

/** Every name that a binding can be made of. */
export type ControlName =
  | `Key${(typeof LETTERS)[number]}`
  | `${'Digit' | 'Numpad'}${(typeof DIGITS)[number]}`
  | `Arrow${Direction}`
  | (typeof NAMED_KEYS)[number]
  | Modifier
  | `${(typeof MODIFIERS)[Modifier]}${'Left' | 'Right'}`
  | `Mouse.${(typeof MOUSE_BUTTONS)[number]}`
  | `Pad.${(typeof PAD_BUTTONS)[number]}`
  | `Gesture.${'Pinch' | 'Rotate' | 'Tap' | 'DoubleTap' | 'LongPress'}`
  | WithAxes<'Mouse.Move' | 'Gesture.Pan'>
  | WithDirections<'Mouse.Wheel' | 'Pad.LeftStick' | 'Pad.RightStick' | 'Pad.Dpad'>
  | WithDirections<'Gesture.Flick' | 'Motion.Tilt'>
  | 'Touch.Press'
  | 'System.Back'
  | 'WASD'
  | 'Arrows';
