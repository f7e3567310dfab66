import { actionMap, button, type ActionDefinition, type BindingList } from '../../feature';

const step = (bindings: BindingList, required = false): ActionDefinition<'button'> =>
  button(bindings, { repeat: { delay: 500, interval: 120 }, required });
const direction = (name: string): ActionDefinition<'button'> =>
  step([`Arrow${name}`, `Pad.${name}`, `Pad.LeftStick.${name}`], true);

/** What works menus. A game changes it with `configure({ menuControls })`, and players rebind it like any map. */
export const menuControls = actionMap('menuControls', {
  up: direction('Up'),
  down: direction('Down'),
  left: direction('Left'),
  right: direction('Right'),
  next: step('Tab'),
  previous: step('Shift+Tab'),
  confirm: button(['Enter', 'Space', 'NumpadEnter', 'Pad.South'], { required: true }),
  back: button(['Escape', 'Pad.East', 'System.Back'], { required: true }),
  previousTab: button(['KeyQ', 'PageUp', 'Pad.LB'], { required: true }),
  nextTab: button(['KeyE', 'PageDown', 'Pad.RB'], { required: true }),
});
