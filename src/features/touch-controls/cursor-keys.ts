import { PARTS, Runtime, button, directControlOf, isRunning } from '../../feature';
import type { ControlState, GameInput, GameObject } from '../../feature';
import type { Point } from '../../util/math';
import { Direction } from './direction';
import type { Feed } from './feed';

type Keys = Phaser.Types.Input.Keyboard.CursorKeys;

const MIN_PUSH = 0.15;

/** Real Phaser Keys, so that `JustDown` and their events work, driven by a handle. */
export class CursorKeys {
  readonly keys = {} as Keys;
  private readonly outputs: { state: ControlState; part: readonly [number, number] }[] = [];
  private readonly direction = new Direction(MIN_PUSH);

  constructor(
    owner: GameObject,
    private readonly input: GameInput,
    feed: Feed,
  ) {
    const { scene } = owner;
    const { events } = scene.sys;
    const keyboard = scene.input?.keyboard;
    const { Key, KeyCodes } = Runtime.Input.Keyboard;
    // In a twin-stick game, walking with the arrows must not aim too.
    const stems = feed.mentions('Pad.RightStick')
      ? ['Pad.RightStick.']
      : ['Arrow', 'Pad.', 'Pad.LeftStick.'];
    const direction = (name: string): ReturnType<typeof button> =>
      button(
        stems.map((stem) => stem + name),
        { pickUp: true },
      );
    const actions = {
      up: direction('Up'),
      down: direction('Down'),
      left: direction('Left'),
      right: direction('Right'),
      space: button(['Space', 'Pad.South']),
      shift: button('Shift', { pickUp: true }),
    };
    const handle = input.createHandle(
      { name: 'cursors', actions },
      {
        scene,
        refusal: (state) => {
          // On-screen sticks come in through `write`, so that each drives only its own keys.
          const isStick = state?.device.virtual && state.control.root.parts.length;
          const isLocked = keyboard && !(keyboard.enabled && keyboard.manager.enabled);
          return isStick || isLocked ? 'disabled' : undefined;
        },
      },
    );
    // Phaser resets its own keys, with no event, when their scene pauses or sleeps.
    const reset = (): void => Object.values(this.keys).forEach((key) => key.reset());
    events.on('pause', reset).on('sleep', reset);
    owner.once('destroy', () => {
      handle.destroy();
      events.off('pause', reset).off('sleep', reset);
    });

    for (const name of Object.keys(actions) as (keyof Keys)[]) {
      const action = handle.actions[name];
      const plugin = keyboard ?? ({ game: scene.game } as Phaser.Input.Keyboard.KeyboardPlugin);
      const key = (this.keys[name] = new Key(plugin, KeyCodes[name.toUpperCase() as 'UP']));
      const event = (): KeyboardEvent => ({ timeStamp: input.clock.now }) as KeyboardEvent;
      const release = (): unknown => (isRunning(scene) ? key.onUp(event()) : key.reset());
      action.on('press', () => key.onDown(event()));
      action.on('release', release).on('cancel', release);
      if (name !== 'space' && name !== 'shift')
        this.outputs.push({
          state: feed.device.stateOf(directControlOf(action)),
          part: PARTS[name],
        });
    }
  }

  write(value: Point): void {
    const { direction, outputs } = this;
    direction.update(value);
    for (let i = 0; i < outputs.length; i++)
      this.input.processor.set(outputs[i].state, Number(direction.has(outputs[i].part)));
  }
}
