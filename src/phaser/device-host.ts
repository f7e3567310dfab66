import type { Modifier } from '../core/devices/control-names';
import { control } from '../core/devices/controls';
import type { DeviceHost } from '../core/devices/device-host';
import type { GameInput } from './game-input';
import { pageToView } from './viewport';

/** Answers the DOM listeners' questions about one game, during the browser's event. */
export function deviceHostOf(input: GameInput): DeviceHost {
  const { game, queue, signal } = input;
  return {
    queue,
    signal,
    canvas: game.canvas,
    toView(event): void {
      // Phaser's idea of where the canvas is can be half a second old.
      if (event.type === 'down') game.scale.updateBounds();
      pageToView(game.scale, event);
    },
    wouldTake: (name, modifiers) =>
      input.wouldTake(name, modifiers) || keepsFromHostPage(input, name, modifiers),
    beforeEvent: () => input.stepper.followGame(),
    assignPointer(event, identifier): boolean {
      if (event.type === 'down' && input.handles.all.size) input.devices.focus.leaveTextField();
      input.hooks.run('prepare');
      if (!queue.simulating) input.devices.runPointerTaps(event);
      return input.router.assign(event, identifier);
    },
    afterEvent: (firstIndex) => input.router.afterEvent?.(firstIndex),
  };
}

/** Whether a key would scroll the page around the game's iframe, although the game has a use for it at times. */
const keepsFromHostPage = (input: GameInput, name: string, modifiers: Modifier[]): boolean =>
  window.top !== window &&
  !modifiers.length &&
  /^(Arrow|Space|Page|Home|End)/.test(name) &&
  input.processor.matcher
    .bindingsOn(control(name))
    .some(({ receiver }) => receiver.refusal() !== 'disabled');
