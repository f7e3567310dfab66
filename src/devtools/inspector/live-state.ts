import { Screen, type Action, type InputSystemPlugin } from 'phaser-input-system';
import { closest, parentOf, textIn, type GameObject } from '../../phaser/objects';
import { decimals, note, type Note, type Row } from './section';

export const titleOf = ({ options, name }: Screen): string => options.title ?? (name || 'screen');

function actionNote(name: string, action: Action): Note {
  const { state, progress, enabled, value, x, y, definition } = action;
  if (!enabled) return note(`${name} disabled`, 'bad');
  if (state === 'idle')
    return progress ? note(`${name} ${Math.round(progress * 100)}%`, 'warn') : note(name, 'idle');
  const reading = { button: state, axis: decimals(value), vector: decimals(x, y) };
  return note(`${name} ${reading[definition.shape]}`, action.down ? 'good' : 'plain');
}

/** A row for each handle of a named map. A scope's bindings show in the routes only. */
export const actionRows = ({ handles }: InputSystemPlugin): Row[] =>
  handles
    .filter(({ map }) => Object.values(map.actions).some(({ id }) => id.startsWith(`${map.name}.`)))
    .map(({ map, player, enabled, actions }) => ({
      name: player === undefined ? map.name : `${map.name} (player ${player})`,
      notes: enabled
        ? Object.entries(actions).map(([name, action]) => actionNote(name, action))
        : [note('disabled', 'idle')],
    }));

export const touchRows = ({ touches }: InputSystemPlugin): Row[] =>
  touches.map(({ id, isMouse, x, y, owner }) => ({
    name: isMouse ? 'Mouse' : `Finger ${id}`,
    notes: [
      owner === 'none' ? note('no owner', 'warn') : note(owner, 'good'),
      note(`${Math.round(x)}, ${Math.round(y)}`, 'idle'),
    ],
  }));

const screenAround = (object: GameObject): Screen | undefined =>
  closest<Screen>(parentOf(object), (it) => it instanceof Screen);

export function screenRows({ ui }: InputSystemPlugin): Row[] {
  const { open, top, focused } = ui;
  const rowsOf = (screen: Screen, depth: number): Row[] => {
    const { mode = 'menu', modal, player } = screen.options;
    const state = screen === top ? 'has the input' : screen.isActivated ? 'active' : 'covered';
    const notes = [note(state, screen === top ? 'good' : 'idle'), note(`mode ${mode}`, 'idle')];
    if (modal) notes.push(note('modal', 'idle'));
    if (player !== undefined) notes.push(note(`player ${player}`, 'idle'));
    if (focused && screenAround(focused) === screen)
      notes.push(note(`focus: ${focused.name || textIn(focused).slice(0, 40) || focused.type}`));
    const children = open.filter((child) => screenAround(child) === screen);
    return [
      { name: titleOf(screen), notes, depth },
      ...children.flatMap((it) => rowsOf(it, depth + 1)),
    ];
  };
  return open.filter((it) => !open.includes(screenAround(it)!)).flatMap((it) => rowsOf(it, 0));
}
