import {
  Action,
  Device,
  LEFT,
  PARTS,
  UP,
  X_AXIS,
  combinationsOf,
  control,
  controlsNamed,
  directControlOf,
  overlaps,
  partsOf,
  properBinding,
} from '../../feature';
import type {
  ActionDefinition,
  Control,
  ControlName,
  ControlState,
  Part,
  Processor,
  Shape,
} from '../../feature';
import { ANY, checkOptions } from '../../util/checks';
import type { Point } from '../../util/math';
import { quote } from '../../util/names';
import { Direction } from './direction';

/** A pad control, or an action. */
export type FeedTarget = Extract<ControlName, `Pad.${string}`> | (string & {}) | Action;

/** Carries part of a widget's value to one axis of one control. */
interface Output {
  /** A button, or all or part of a stick. */
  fed: Control;
  /** The state of the whole button or stick. */
  state: ControlState;
  /** What is read: the widget's x and y, weighted. */
  from: readonly [x: number, y: number];
  to: 'x' | 'y';
  /** 1 or -1 for a button or a half axis, which takes only what is positive. 0 for a whole axis. */
  half: number;
  /** It is a pad's on-or-off button, and so reads only the widget's direction. */
  digital: boolean;
}

const { right: X, down: Y } = PARTS;

/** Writes an on-screen control's value to what it feeds, as a device of its own. */
export class Feed {
  readonly device = new Device('touch', true);
  /** The names of the controls, and the ids of the actions, that it feeds. */
  readonly names: string[] = [];
  private readonly outputs: Output[] = [];
  private direction: Direction | undefined = undefined;

  constructor(private readonly processor: Processor) {}

  /** Feeds `target` with the whole value, or with one axis of it. A button's value is its `x`. */
  connect(target: FeedTarget, shape: Shape, axis: 'x' | 'y' = 'x'): void {
    const from = axis === 'y' ? Y : X;
    if (target instanceof Action) {
      const { id, shape: fedShape } = target.definition;
      if (shape === 'button' && fedShape === 'vector')
        throw new Error(`A button cannot feed the vector "${id}".`);
      this.names.push(id);
      this.addOutput(directControlOf(target), from, fedShape === 'vector' ? axis : 'x');
      if (shape === 'vector' && fedShape !== 'axis')
        this.addOutput(directControlOf(target), Y, 'y');
      return;
    }
    const needed = shape === 'button' ? 'axis' : shape;
    const name = typeof target === 'string' ? (properBinding(target, needed) as string) : '';
    const expected = 'a pad control such as "Pad.South", or an action from use()';
    if (!/^Pad\.[\w.]+$/.test(name))
      throw new Error(`"feeds" takes ${expected}, not ${quote(target)}.`);
    this.names.push(name);
    const parts = partsOf(name);
    for (const [part, button] of Object.entries(parts ?? {})) {
      const [x, y] = PARTS[part as Part];
      const weights =
        shape === 'vector' ? ([x, y] as const) : ([x * from[0], x * from[1]] as const);
      this.addOutput(control(button), weights, 'x', 1);
    }
    if (parts) return;
    const [fed] = controlsNamed(name);
    const isPart = fed.root !== fed;
    const half = fed.shape !== 'button' ? 0 : isPart && fed.covers & (LEFT | UP) ? -1 : 1;
    this.addOutput(fed, from, isPart && !(fed.covers & X_AXIS) ? 'y' : 'x', half);
    if (fed.shape === 'vector') this.addOutput(fed, Y, 'y');
  }

  /** Connects a stick: to one target, to one for each axis, or to none. */
  connectStick(feeds: FeedTarget | { x?: FeedTarget; y?: FeedTarget } | false = false): void {
    if (typeof feeds === 'object' && !(feeds instanceof Action)) {
      const { x, y } = checkOptions(feeds, { x: ANY, y: ANY });
      if (x) this.connect(x, 'axis', 'x');
      if (y) this.connect(y, 'axis', 'y');
    } else if (feeds !== false) this.connect(feeds, 'vector');
  }

  /** Whether it feeds this pad stick, or any part of it. */
  mentions(stick: string): boolean {
    return this.names.some((name) => name.startsWith(stick));
  }

  /** Whether it works this action, directly or through a default binding. */
  works({ id, defaults, shape }: ActionDefinition): boolean {
    const isFed = ({ held }: { held: Control[] }): boolean =>
      held.length === 1 && this.outputs.some(({ fed }) => overlaps(fed, held[0]));
    return this.names.includes(id) || defaults.some((it) => combinationsOf(it, shape).some(isFed));
  }

  write(value: Point): void {
    const { outputs, direction } = this;
    direction?.update(value);
    for (let i = 0; i < outputs.length; i++) {
      const { state, from, to, half, digital } = outputs[i];
      const amount = digital ? Number(direction!.has(from)) : value.x * from[0] + value.y * from[1];
      const fed = half ? Math.max(0, amount) * half : amount;
      if (to === 'x') state.x = fed;
      else state.y = fed;
      // Both axes of a stick go in one write.
      if (i + 1 === outputs.length || outputs[i + 1].state !== state) this.processor.write(state);
    }
  }

  cancel(): void {
    this.processor.cancelDevice(this.device);
  }

  private addOutput(fed: Control, from: Output['from'], to: 'x' | 'y', half = 0): void {
    const digital = fed.device === 'gamepad' && !fed.analog;
    if (digital) this.direction ??= new Direction();
    this.outputs.push({ fed, state: this.device.stateOf(fed.root), from, to, half, digital });
  }
}
