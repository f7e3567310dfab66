interface Example {
  /** What follows the `#` in its address. */
  id: string;
  title: string;
  /** What to try. */
  hint: string;
  /** The paths of its source, from the gallery's folder. The first is the one to run. */
  files: string[];
}

const scene = (id: string, title: string, hint: string): Example => ({
  id,
  title,
  hint,
  files: [`scenes/${id}.ts`, 'art.ts'],
});

export const examples: Example[] = [
  {
    id: 'yardstick',
    title: 'A whole game',
    hint: 'Input and menus in 60 lines. Move with WASD or a stick, and fire with the mouse or a second stick. Pinch to zoom, press Escape to pause, and open the bag to change weapon.',
    files: ['yardstick/input.ts', 'yardstick/game.ts', 'art.ts'],
  },
  {
    id: 'platformer',
    title: 'A platformer',
    hint: 'Input and menus in 45 lines. The arrows walk, Shift runs, Space jumps and Escape pauses. On a phone, hold Run and roll your thumb on to Jump.',
    files: ['input', 'game', 'pictures'].map((name) => `platformer/${name}.ts`),
  },
  {
    id: 'cards',
    title: 'A card game',
    hint: 'Runs of cards, with menus and name entry in HTML, in under 60 lines. Drag a card, or tap it to send it home. With keys or a pad, confirm picks a card up and puts it down.',
    files: ['cards/input.ts', 'cards/game.ts', 'cards/markup.ts', 'art.ts'],
  },
  {
    id: 'old-game',
    title: 'An old keyboard game',
    hint: 'The game reads Phaser’s own keys. One scene of 12 lines makes it playable by touch and by pad. Press Enter, or a pad’s Start.',
    files: ['old-game/touch.ts', 'old-game/game.ts', 'art.ts'],
  },
  scene(
    'actions',
    'Actions',
    'Move with WASD, the arrows or a stick. Shift sprints, and Space, a click or a tap away from the stick shouts.',
  ),
  scene(
    'triggers',
    'Chords and triggers',
    'Press J and K, apart and together. Tap L, hold it, and follow a tap with K. Tap I twice.',
  ),
  scene(
    'special-moves',
    'Special moves',
    'Roll from down to forward (S, both, D) and press J. Then try forward, down, both and J. A d-pad or a stick works too.',
  ),
  scene(
    'joystick',
    'Joystick',
    'Drag near the left stick, and it comes to your finger. The right one stays put, and turns the hero.',
  ),
  scene(
    'dpad',
    'D-pad and sliding buttons',
    'Slide around the d-pad. Hold Run, and roll on to Jump, or rest between them to hold both.',
  ),
  scene(
    'cursor-keys',
    'Cursor keys',
    'Use the arrows, the stick or a pad. Code written for Phaser’s cursor keys hears all three.',
  ),
  scene(
    'gestures',
    'Gestures',
    'Drag, flick, hold, pinch and twist. A double tap puts the card back. A mouse counts as one finger, and a trackpad can pinch.',
  ),
  scene(
    'tilt',
    'Tilt',
    'Tip your phone to roll, and tap to make the way you hold it level. On a computer, use the arrows or a pad.',
  ),
  scene(
    'drag-and-drop',
    'Drag and drop',
    'Drag a gem to a slot. Or pick one up with Enter, carry it with the arrows, and put it down with Enter.',
  ),
  scene(
    'cursor',
    'Pad cursor',
    'Point with a pad’s left stick, and click or drag with its bottom button. With no pad, use the arrows and Enter.',
  ),
  scene(
    'scroll-view',
    'Scroll view',
    'Flick the list, turn the wheel or hold an arrow. A touch that scrolls chooses nothing.',
  ),
  scene(
    'screens',
    'Screens and Back',
    'Open Options, then Erase save. Escape, a pad’s East button and the browser’s Back each close one screen.',
  ),
  scene(
    'weapon-wheel',
    'Weapon wheel',
    'Hold Q or a pad’s LB, point with the arrows or the stick, and let go. Or tap Weapons, and tap outside to close it.',
  ),
  scene(
    'focus',
    'Focus',
    'Move with the arrows, Tab or a pad, and confirm with Enter. Hovering and tapping work too.',
  ),
  scene(
    'widgets',
    'Kit widgets',
    'Work the menu with any device. Q and E, or a pad’s shoulder buttons, turn the tabs.',
  ),
  scene(
    'controls-screen',
    'Controls screen',
    'Choose a cell and press a new key, perhaps one that is taken. Go back to try it, then reload: it is saved.',
  ),
  {
    id: 'pixel-art',
    title: 'Pixel-art skin',
    hint: 'The same controls screen in a 320 × 180 game, with its own font, panels, glyphs and sounds. Try a pad, and change the name on the Game tab.',
    files: ['game', 'skin', 'atlas', 'font', 'sounds'].map((name) => `pixel-art/${name}.ts`),
  },
  scene(
    'text-entry',
    'Text entry',
    'Choose Name, then type or paste. A phone raises its keyboard, and a pad gets one on the screen.',
  ),
  scene(
    'html-menu',
    'HTML menu',
    'Press Escape or Start. The menu is plain HTML, and the arrows, a pad and Back all work it.',
  ),
  scene(
    'prompts',
    'Prompts',
    'Press a key, touch the screen or use a pad. The first column follows the device in use.',
  ),
  scene(
    'multiplayer',
    'Local multiplayer',
    'The first player has WASD and Space. Press Enter to join with the arrows, or any button to join with a pad. A pad goes to the first player if they have not used the keys.',
  ),
  scene(
    'character-select',
    'Character select',
    'Each player has a focus on the same cards. Press Enter to join with the arrows, or any button to join with a pad.',
  ),
  scene(
    'scopes',
    'Scopes and timers',
    'Click or tap to plant gems, and press Space to turn them. Each lasts five seconds.',
  ),
  scene(
    'inspector',
    'Inspector',
    'Tap, or press Space, F and Shift+S, and read where each press went. Then pause with Escape and press S.',
  ),
  scene(
    'replay',
    'Replay',
    'Start recording, and move with WASD or the stick. After four seconds, your input plays back.',
  ),
];

/** The example with this id, or else the first. */
export const exampleFor = (id: string): Example =>
  examples.find((it) => it.id === id) ?? examples[0];
