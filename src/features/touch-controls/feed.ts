import { PARTS, partsOf, type Part } from '../../core/actions/binding';
import { combinationsOf, controlsNamed } from '../../core/actions/combinations';
import type { ActionDefinition } from '../../core/actions/definition';
import { properBinding, shapeOf } from '../../core/actions/grammar';
import type { ControlName } from '../../core/devices/control-names';
import {
  LEFT,
  UP,
  X_AXIS,
  control,
  overlaps,
  type Control,
  type Shape,
} from '../../core/devices/controls';
import { Action } from '../../core/pipeline/action';
import type { Processor } from '../../core/pipeline/processor';
import { Source, type Signal } from '../../core/pipeline/device';
import { ANY, checkOptions } from '../../util/checks';
import type { Point } from '../../util/math';
import { quote } from '../../util/names';

/** A pad control, or an action. */
export type FeedTarget = Extract<ControlName, `Pad.${string}`> | (string & {}) | Action;

/** Carries part of a widget's value to one axis of one signal. */
interface Wire {
  signal: Signal;
  /** What is read: the widget's x and y, weighted. */
  from: readonly [x: number, y: number];
  to: 'x' | 'y';
  /** 1 or -1 for a button or a half axis, which takes only what is positive. 0 for a whole axis. */
  half: number;
}

const X = PARTS.right;
const Y = PARTS.down;

/** Writes an on-screen control's value to what it feeds, as a device of its own. */
export class Feed {
  readonly source = new Source('touch', true);
  /** The names of what it feeds. */
  readonly names: string[] = [];
  private readonly wires: Wire[] = [];
  private readonly signals: Signal[] = [];
  private readonly actions: ActionDefinition[] = [];
  private readonly controls: Control[] = [];

  constructor(private readonly processor: Processor) {}

  /** Feeds `target` with the whole value, or with one axis of it. A button's value is its `x`. */
  connect(target: FeedTarget, shape: Shape, axis?: 'x' | 'y'): void {
    const from = axis === 'y' ? Y : X;
    if (target instanceof Action) {
      const { collector, definition } = target;
      const port = collector.wiring.port();
      if (shape === 'button' && definition.shape === 'vector')
        throw new Error(`A button cannot feed the vector "${definition.id}".`);
      const isAxis = definition.shape === 'axis';
      this.wire(port, from, definition.shape === 'vector' ? axis : 'x');
      if (shape === 'vector' && !isAxis) this.wire(port, Y, 'y');
      this.actions.push(definition);
      this.names.push(definition.id);
      return;
    }
    const name =
      typeof target === 'string'
        ? (properBinding(target, shape === 'button' ? 'axis' : shape) as string)
        : '';
    if (!/^Pad\.[\w.]+$/.test(name)) {
      throw new Error(
        `"feeds" takes a pad control such as "Pad.South", or an action, not ${quote(target)}.`,
      );
    }
    this.names.push(name);
    const parts = partsOf(name);
    for (const [part, button] of Object.entries(parts ?? {})) {
      const [x, y] = PARTS[part as Part];
      this.wire(control(button), shape === 'vector' ? [x, y] : [x * from[0], x * from[1]], 'x', 1);
    }
    if (parts) return;
    const [fed] = controlsNamed(name);
    const { covers, root } = fed;
    this.controls.push(fed);
    if (shapeOf(name) === 'vector') {
      this.wire(root, X, 'x');
      this.wire(root, Y, 'y');
    } else {
      const vertical = root !== fed && !(covers & X_AXIS);
      const half = fed.shape === 'axis' ? 0 : root !== fed && covers & (LEFT | UP) ? -1 : 1;
      this.wire(root, from, vertical ? 'y' : 'x', half);
    }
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
    const fed = [
      ...this.controls,
      ...this.signals.filter((it) => !it.views.length).map((it) => it.control),
    ];
    return (
      this.actions.some((action) => action.id === id) ||
      defaults
        .flatMap((it) => combinationsOf(it, shape))
        .some(({ held }) => held.length === 1 && fed.some((it) => overlaps(it, held[0])))
    );
  }

  write(value: Point): void {
    const { wires, signals } = this;
    for (let i = 0; i < wires.length; i++) {
      const { signal, from, to, half } = wires[i];
      const amount = value.x * from[0] + value.y * from[1];
      const fed = half ? Math.max(0, amount) * half : amount;
      if (to === 'x') signal.x = fed;
      else signal.y = fed;
    }
    for (let i = 0; i < signals.length; i++) this.processor.write(signals[i]);
  }

  cancel(): void {
    this.processor.cancelSource(this.source);
  }

  private wire(target: Control, from: Wire['from'], to: 'x' | 'y' = 'x', half = 0): void {
    const signal = this.source.signal(target);
    this.wires.push({ signal, from, to, half });
    if (!this.signals.includes(signal)) this.signals.push(signal);
  }
}
