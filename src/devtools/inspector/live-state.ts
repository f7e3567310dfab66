import type { Action, Screen } from 'phaser-input-system';
import {
  closest,
  parentOf,
  textIn,
  type ControlState,
  type Device,
  type GameObject,
} from 'phaser-input-system/feature';
import { read } from '../../util/callbacks';
import type { GameLink } from '../game-link';
import { seatingOf } from '../seating';
import { decimals, note, type Note, type Row } from './section';

export function titleOf({ options: { title }, name }: Screen): string {
  return read(title) ?? (name || 'screen');
}

function heldNote({ control, x, y }: ControlState): Note {
  const value = control.shape === 'vector' ? decimals(x, y) : x === 1 ? '' : decimals(x);
  return note(`${control.name.replace(/^(Pad|Mouse)\./, '')} ${value}`.trim(), 'good');
}

/** What the devices are doing, before any binding or dead zone. */
export function deviceRows(link: GameLink): Row[] {
  const { processor, devices, pointers } = link.input;
  const heldOn = (test: (device: Device) => boolean): Note[] =>
    processor.held
      .filter(
        ({ control, device }) => control.root === control && !control.relative && test(device),
      )
      .map(heldNote);
  const pads = seatingOf(link).pads.map(({ id, slot, player, connected }) => ({
    name: `Pad ${slot}`,
    notes: [
      note(id.replace(/\s*\(.*/, '').slice(0, 28), 'idle'),
      note(player < 0 ? 'not joined' : `player ${player}`, 'idle'),
      ...(connected ? heldOn((it) => it === devices.pads[slot]) : [note('unplugged', 'bad')]),
      ...(devices.hearsPads ? [] : [note('silent until the window has the focus', 'warn')]),
    ],
  }));
  const keys = heldOn(({ kind }) => kind === 'keyboard');
  const { x, y } = pointers.position;
  const position = note(`${Math.round(x)}, ${Math.round(y)}`, 'idle');
  // Such as a tilt sensor. Fingers have a section of their own.
  const others = heldOn(({ kind }) => !['keyboard', 'mouse', 'touch', 'gamepad'].includes(kind));
  return [
    { name: 'Keyboard', notes: keys.length ? keys : [note('nothing held', 'idle')] },
    { name: 'Pointer', notes: [position, ...heldOn(({ kind }) => kind === 'mouse')] },
    ...pads,
    ...(others.length ? [{ name: 'Other', notes: others }] : []),
  ];
}

function actionNote(name: string, action: Action): Note {
  const { state, progress, enabled, value, x, y, definition } = action;
  if (!enabled) return note(`${name} disabled`, 'bad');
  if (state === 'idle')
    return progress ? note(`${name} ${Math.round(progress * 100)}%`, 'warn') : note(name, 'idle');
  const reading = { button: state, axis: decimals(value), vector: decimals(x, y) };
  return note(`${name} ${reading[definition.shape]}`, action.down ? 'good' : 'plain');
}

/** A row for each handle of a named map. A scope's bindings show in the routes only. */
export const actionRows = ({ input }: GameLink): Row[] =>
  [...input.gameHandles]
    .filter(({ map }) => Object.values(map.actions).some(({ id }) => id.startsWith(`${map.name}.`)))
    .map(({ map, player, enabled, actions }) => ({
      name: player === undefined ? map.name : `${map.name} (player ${player})`,
      notes: enabled
        ? Object.entries(actions).map(([name, action]) => actionNote(name, action))
        : [note('disabled', 'idle')],
    }));

export const touchRows = ({ input }: GameLink): Row[] =>
  input.pointers.touches.map(({ id, isMouse, x, y, owner }) => ({
    name: isMouse ? 'Mouse' : `Finger ${id}`,
    notes: [
      owner === 'none' ? note('no owner', 'warn') : note(owner, 'good'),
      note(`${Math.round(x)}, ${Math.round(y)}`, 'idle'),
    ],
  }));

export function screenRows({ ui }: GameLink): Row[] {
  if (!ui) return [];
  const { open, top, focused } = ui;
  const screenAround = (object: GameObject): Screen | undefined =>
    closest<Screen>(parentOf(object), (it) => open.includes(it as never));
  const rowsOf = (screen: Screen, depth: number): Row[] => {
    const { mode = 'menu', modal, player } = screen.options;
    const state = screen === top ? 'has the input' : screen.isActivated ? 'active' : 'covered';
    const notes = [note(state, screen === top ? 'good' : 'idle'), note(`mode ${mode}`, 'idle')];
    if (!ui.enabled || !screen.enabled) notes.push(note('disabled', 'bad'));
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
  return open.filter((it) => !screenAround(it)).flatMap((it) => rowsOf(it, 0));
}
