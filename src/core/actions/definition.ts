import { checkOptions } from '../../util/checks';
import { PAD_DEAD_ZONE } from '../../util/feel';
import type { Control, Shape } from '../devices/controls';
import type { Binding, BindingList } from './binding';
import { controlsIn } from './combinations';
import { properBindings } from './grammar';
import { curve, invert, scale, snap, type DeadZone, type ValueModifier } from './modifiers';
import { ANALOG_RULES, BUTTON_RULES, type AnalogOptions, type ButtonOptions } from './options';
import { hold, multiTap, repeat, tap, toggle, type Trigger } from './triggers';

export const DEFAULT_WITHIN = 300;

/** An action as a map declares it. `inputSystem.use` turns it into a live one. */
export interface ActionDefinition<S extends Shape = Shape> {
  readonly shape: S;
  /** `map.action`, as saved bindings name it. Empty until the action is in a map. */
  readonly id: string;
  /** All the actions of its map. */
  readonly siblings: ActionDefinition[];
  /** The name that players see. */
  readonly label: string;
  readonly defaults: readonly Binding[];
  readonly options: ButtonOptions & AnalogOptions;
  /** The controls in its defaults that some feature supplies. @internal */
  readonly featureControls: Control[];
  /** Each one's result is the next one's input. */
  readonly triggers: Trigger[];
  /** @internal */
  readonly modifiers: ValueModifier[];
  /** @internal */
  readonly deadZone: DeadZone;
}

const present = <T>(list: (T | false | undefined)[]): T[] =>
  list.filter((item): item is T => !!item);

function triggersOf(options: ButtonOptions): Trigger[] {
  if (options.tap && options.hold) {
    throw new Error('An action cannot have both "tap" and "hold". Bind two actions to the key.');
  }
  const timing = typeof options.repeat === 'object' ? options.repeat : {};
  return present([
    !!options.taps && multiTap(options.taps, options.within ?? DEFAULT_WITHIN),
    !!options.tap && tap(options.tap),
    !!options.hold && hold(options.hold),
    options.trigger,
    options.toggle && toggle,
    options.repeat && repeat(timing.delay, timing.interval),
  ]);
}

function deadZoneOf({ deadzone = {} }: AnalogOptions): DeadZone {
  const given = typeof deadzone === 'number' ? { inner: deadzone } : deadzone;
  const { inner = PAD_DEAD_ZONE.inner } = given;
  const { outer = inner < PAD_DEAD_ZONE.outer ? PAD_DEAD_ZONE.outer : 1 } = given;
  if (inner >= outer) throw new Error('A dead zone\'s "inner" must be less than its "outer".');
  return { inner, outer };
}

function define<S extends Shape>(
  shape: S,
  bindings: BindingList,
  options: ButtonOptions & AnalogOptions,
): ActionDefinition<S> {
  checkOptions(options, shape === 'button' ? BUTTON_RULES : ANALOG_RULES);
  const defaults = properBindings(bindings, shape);
  return {
    shape,
    id: '',
    siblings: [],
    label: typeof options.label === 'string' ? options.label : '',
    defaults,
    featureControls: controlsIn(defaults).filter(({ feature }) => feature),
    options,
    triggers: triggersOf(options),
    deadZone: deadZoneOf(options),
    modifiers: present([
      !!options.curve && curve(options.curve),
      options.snap && snap(options.snap),
      options.invert && invert(options.invert),
      options.scale !== undefined && scale(options.scale),
      options.modifier,
    ]),
  };
}

/** An action that is on or off: `button(['Space', 'Pad.South'])`. */
export const button = (
  bindings: BindingList,
  options: ButtonOptions = {},
): ActionDefinition<'button'> => define('button', bindings, options);

/** An action from -1 to 1: `axis({ negative: 'KeyQ', positive: 'KeyE' })`. */
export const axis = (
  bindings: BindingList,
  options: AnalogOptions = {},
): ActionDefinition<'axis'> => define('axis', bindings, options);

/** An action with `x` and `y`, at most 1 long: `vector(['WASD', 'Pad.LeftStick'])`. */
export const vector = (
  bindings: BindingList,
  options: AnalogOptions = {},
): ActionDefinition<'vector'> => define('vector', bindings, options);
