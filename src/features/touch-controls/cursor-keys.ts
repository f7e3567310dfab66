import { PARTS } from '../../core/actions/binding';
import { button } from '../../core/actions/definition';
import Runtime from '../../phaser/runtime';
import { InputHandle } from '../../core/pipeline/handle';
import type { Pipeline } from '../../core/pipeline/pipeline';
import type { Signal } from '../../core/pipeline/device';
import { length, type Point } from '../../util/math';
import { isRunning, type GameObject } from '../../phaser/objects';
import type { Feed } from './feed';

type Keys = Phaser.Types.Input.Keyboard.CursorKeys;

/** Splits the circle into eight equal directions. */
const DIAGONAL = Math.sin(Math.PI / 8);
const MIN_PUSH = 0.15;

/** Real Phaser Keys, so that `JustDown` and their events work, driven by a handle. */
export class CursorKeys {
  readonly keys = {} as Keys;
  private readonly ports: { signal: Signal; x: number; y: number }[] = [];

  constructor(
    owner: GameObject,
    private readonly pipeline: Pipeline,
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
    const handle = new InputHandle(pipeline, { name: 'cursors', actions }, {}, (signal) =>
      // On-screen sticks come in by the ports below, so that each drives only its own keys.
      signal?.source.virtual && signal.control.root.views.length
        ? 'disabled'
        : pipeline.refusal(isRunning(scene), signal?.source.player),
    );
    owner.once('destroy', () => handle.destroy());

    for (const name of Object.keys(actions) as (keyof Keys)[]) {
      const action = handle.actions[name];
      const plugin =
        scene.input?.keyboard ?? ({ game: scene.game } as Phaser.Input.Keyboard.KeyboardPlugin);
      const key = (this.keys[name] = new Key(plugin, KeyCodes[name.toUpperCase() as 'UP']));
      const event = (): KeyboardEvent => ({ timeStamp: pipeline.clock.now }) as KeyboardEvent;
      action.on('press', () => key.onDown(event()));
      action.on('release', () => key.onUp(event())).on('cancel', () => key.onUp(event()));
      if (name === 'space' || name === 'shift') continue;
      const [x, y] = PARTS[name];
      this.ports.push({ signal: feed.source.signal(action.collector.wiring.port()), x, y });
    }
  }

  write(value: Point): void {
    const needed = Math.max(MIN_PUSH, length(value.x, value.y) * DIAGONAL);
    for (let i = 0; i < this.ports.length; i++) {
      const { signal, x, y } = this.ports[i];
      this.pipeline.processor.set(signal, Number(value.x * x + value.y * y > needed));
    }
  }
}
