import type { ControlName } from '../devices/control-names';

/** A control's name, or a chord such as `Ctrl+KeyS`. Letter case and spaces do not matter. */
export type Chord = ControlName | (string & {});

/** A direction of a composite binding. */
export type Part = 'negative' | 'positive' | 'up' | 'down' | 'left' | 'right';

/** Buttons that make up an axis (`negative`, `positive`) or a vector (the four directions). */
export type Composite = { readonly [P in Part]?: Chord };

/** One way to work an action. */
export type Binding = Chord | Composite;

/** One binding or several. */
export type BindingList = Binding | readonly Binding[];

/** Each part's direction. */
export const PARTS: Record<Part, readonly [x: number, y: number]> = {
  negative: [-1, 0],
  positive: [1, 0],
  up: [0, -1],
  left: [-1, 0],
  down: [0, 1],
  right: [1, 0],
};

const fourWay = (stem: string): Composite => ({
  up: `${stem}Up`,
  left: `${stem}Left`,
  down: `${stem}Down`,
  right: `${stem}Right`,
});

/** Names that stand for a composite. */
export const PRESETS = new Map<string, Composite>([
  ['WASD', { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' }],
  ['Arrows', fourWay('Arrow')],
  ['Pad.Dpad', fourWay('Pad.')],
  ['Pad.Dpad.X', { negative: 'Pad.Left', positive: 'Pad.Right' }],
  ['Pad.Dpad.Y', { negative: 'Pad.Up', positive: 'Pad.Down' }],
]);

/** The parts of a composite or a preset in its proper form. A plain binding has none. */
export const partsOf = (binding: Binding): Composite | undefined =>
  typeof binding === 'string' ? PRESETS.get(binding) : binding;
