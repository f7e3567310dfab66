const lowerCase = (text: string): string => text.toLowerCase();

const PAD_QUESTIONS: Record<string, string> = {
  South: 'Press the bottom button.',
  East: 'Press the right button.',
  West: 'Press the left button.',
  North: 'Press the top button.',
  Start: 'Press Start, Menu or +.',
  Select: 'Press Select, Back or −.',
  LB: 'Press the left shoulder button.',
  RB: 'Press the right shoulder button.',
  LT: 'Pull the left trigger.',
  RT: 'Pull the right trigger.',
  L3: 'Press the left stick in.',
  R3: 'Press the right stick in.',
};

/** Every word that the kit shows or tells a screen reader. */
export const englishStrings = {
  back: 'Back',
  yes: 'Yes',
  no: 'No',
  cancel: 'Cancel',
  on: 'On',
  off: 'Off',

  buttonRole: 'button',
  toggleRole: 'switch',
  sliderRole: 'slider',
  pickerRole: 'picker',
  textRole: 'text field',

  ok: 'OK',
  shift: 'Shift',
  space: 'Space',
  delete: 'Delete',
  /** The rows of the keyboard that a pad types with. */
  letters: ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm.-_'] as readonly string[],

  controls: 'Controls',
  keyboard: 'Keyboard',
  gamepad: 'Gamepad',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  negative: 'Negative',
  positive: 'Positive',
  unbound: 'Not set',
  /** The row of an action's further bindings. */
  alternative: 'Also',
  needsKey: 'Needs a key',
  needsButton: 'Needs a button',
  lacking: (actions: string[]): string =>
    `Choose a control for ${actions.join(' and ')}. The usual one is in use.`,
  /** Counts from 1. */
  player: (number: number): string => `Player ${number}`,
  forPlayer: (player: string, action: string): string => `${player}: ${action}`,
  /** The heading over a map's actions, when there are several maps. */
  mapName: (name: string): string =>
    name
      .replace(
        /([a-z])([A-Z])/g,
        (_, end: string, capital: string) => `${end} ${capital.toLowerCase()}`,
      )
      .replace(/^./, (first) => first.toUpperCase()),
  /** The heading of a device's second column, and so on. */
  extraColumn: (device: string, number: number): string => `${device} ${number}`,
  /** What a prompt calls a control, given its usual English label. */
  controlName: (_control: string, label: string): string => label,
  direction: (action: string, direction: string): string => `${action}: ${direction}`,
  binding: (action: string, device: string): string => `${action}, ${device}`,
  pressKey: 'Press a key or a mouse button.',
  pressButton: 'Press a button on the gamepad.',
  moveStick: 'Move a stick on the gamepad.',
  /** `controls` names the keys and buttons that cancel, if there are any. */
  countdown: (seconds: number, controls = ['Esc'], canTap = true): string =>
    `To cancel, ${controls.length ? `press ${controls.join(' or ')}, ${canTap ? 'tap, ' : ''}or ` : ''}wait ${seconds} s.`,
  required: (action: string): string => `That would leave no way to use ${action} on this device.`,
  conflict: (control: string, actions: string[]): string =>
    `${control} is already used for ${actions.join(' and ')}.`,
  swap: 'Swap',
  replace: 'Replace',
  keepBoth: 'Keep both',
  resetAction: (action: string): string => `Reset ${action}`,
  clearAction: (action: string): string => `Clear ${action}`,
  clearBinding: (control: string): string => `Clear ${control}`,
  option: (action: string, option: string): string => `${action}: ${option}`,
  mode: 'Mode',
  hold: 'Hold',
  toggle: 'Toggle',
  holdTime: 'Hold time',
  seconds: (seconds: number): string => `${seconds.toFixed(2)} s`,
  invert: 'Invert',
  invertX: 'Invert left and right',
  invertY: 'Invert up and down',
  sensitivity: 'Sensitivity',
  deadZone: 'Dead zone',
  resetAll: 'Reset all',
  confirmResetAll: 'Reset all controls?',
  saveFailed: 'Your changes could not be saved. They will last until you close the game.',
  loadFailed: 'Some saved controls could not be read, so their defaults are in use.',

  padSetup: 'Set up gamepad',
  /** Gets a standard name, such as `Pad.South` or `Pad.LeftStick.Up`. */
  padQuestion: (control: string): string => {
    const [, name, way] = control.split('.');
    if (way) return `Push the ${name.slice(0, -5)} stick ${way}.`.replace(/ \w/g, lowerCase);
    return PAD_QUESTIONS[name] ?? `Press ${lowerCase(name)} on the d-pad.`;
  },
  padFirst: 'It is one of the four under your right thumb.',
  padSkip: (seconds: number): string => `If it has none, wait ${seconds} s.`,
  padSkipOrUndo: (seconds: number): string =>
    `If it has none, press the bottom button or wait ${seconds} s. To go back, press the right button.`,
  padRepeat: 'You have used that one already.',
  padDone: 'That is all.',
  padSave: (seconds: number): string =>
    `To save, press the bottom button. To leave things as they were, wait ${seconds} s.`,

  touchLayout: 'Touch layout',
  dragHint: 'Drag a control to move it.',
  pickHint: 'Drag a control, or confirm to pick it up.',
  moveHint: 'Move it, then confirm to put it down.',
  smaller: 'Smaller',
  larger: 'Larger',
  reset: 'Reset',
  mirror: 'Mirror',
  /** For screen readers: percentages of the view's width and height, and CSS pixels. */
  placement: (x: number, y: number, size: number): string =>
    `${x}% across, ${y}% down, size ${size}`,
};

/** The kit's words. Those that take arguments are functions. */
export type Strings = typeof englishStrings;

/** Words, or a function that is asked for them whenever they are laid out. */
export type Label = string | (() => string);
