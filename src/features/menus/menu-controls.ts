import { actionMap, button, type ActionDefinition, type BindingList } from '../../feature';

const step = (bindings: BindingList): ActionDefinition<'button'> =>
  button(bindings, { repeat: { delay: 500, interval: 120 } });
const direction = (name: string): ActionDefinition<'button'> =>
  step([`Arrow${name}`, `Pad.${name}`, `Pad.LeftStick.${name}`]);

/** What works menus. Rebind it like any map: `bindings.set(menuControls.actions.up, …)`. */
export const menuControls = actionMap('menuControls', {
  up: direction('Up'),
  down: direction('Down'),
  left: direction('Left'),
  right: direction('Right'),
  next: step('Tab'),
  previous: step('Shift+Tab'),
  confirm: button(['Enter', 'Space', 'NumpadEnter', 'Pad.South']),
  back: button(['Escape', 'Pad.East', 'System.Back']),
  previousTab: button(['KeyQ', 'PageUp', 'Pad.LB']),
  nextTab: button(['KeyE', 'PageDown', 'Pad.RB']),
});
