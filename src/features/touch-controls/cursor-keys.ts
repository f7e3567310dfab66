import { PARTS, Runtime, button, directControlOf } from '../../feature';
import type { ControlState, GameInput, GameObject } from '../../feature';
import { length, type Point } from '../../util/math';
import type { Feed } from './feed';

type Keys = Phaser.Types.Input.Keyboard.CursorKeys;

/** Splits the circle into eight equal directions. */
const DIAGONAL = Math.sin(Math.PI / 8);
const MIN_PUSH = 0.15;

/** Real Phaser Keys, so that `JustDown` and their events work, driven by a handle. */
export class CursorKeys {
  readonly keys = {} as Keys;
  private readonly directions: { state: ControlState; x: number; y: number }[] = [];

  constructor(
    owner: GameObject,
    private readonly input: GameInput,
    feed: Feed,
  ) {
    const { scene } = owner;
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
        // On-screen sticks come in through `write`, so that each drives only its own keys.
        refusal: (state) =>
          state?.device.virtual && state.control.root.parts.length ? 'disabled' : undefined,
      },
    );
    owner.once('destroy', () => handle.destroy());

    for (const name of Object.keys(actions) as (keyof Keys)[]) {
      const action = handle.actions[name];
      const plugin =
        scene.input?.keyboard ?? ({ game: scene.game } as Phaser.Input.Keyboard.KeyboardPlugin);
      const key = (this.keys[name] = new Key(plugin, KeyCodes[name.toUpperCase() as 'UP']));
      const event = (): KeyboardEvent => ({ timeStamp: input.clock.now }) as KeyboardEvent;
      action.on('press', () => key.onDown(event()));
      action.on('release', () => key.onUp(event())).on('cancel', () => key.onUp(event()));
      if (name === 'space' || name === 'shift') continue;
      const [x, y] = PARTS[name];
      this.directions.push({ state: feed.device.stateOf(directControlOf(action)), x, y });
    }
  }

  write(value: Point): void {
    const needed = Math.max(MIN_PUSH, length(value.x, value.y) * DIAGONAL);
    for (let i = 0; i < this.directions.length; i++) {
      const { state, x, y } = this.directions[i];
      this.input.processor.set(state, Number(value.x * x + value.y * y > needed));
    }
  }
}
