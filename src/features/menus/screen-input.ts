import {
  type ActionMap,
  type ControlState,
  type GameObject,
  type HandleOptions,
  type InputHandle,
  type Refusal,
  type TouchRecord,
  type View,
  type Visual,
} from '../../feature';
import { BOOLEAN, FUNCTION, INDEX, checkOptions, demand } from '../../util/checks';
import { SLOP } from '../../util/feel';
import { navigationPriority, ScreenBinding } from './screen-binding';
import type { ScreenHost } from './screen-host';

/** Options for `screen.use`. Here `consume` is true by default. */
export type ScreenUseOptions<M extends ActionMap = ActionMap> = Omit<HandleOptions<M>, 'priority'>;

const USE_RULES = { player: INDEX, consume: BOOLEAN, enabled: BOOLEAN, collect: FUNCTION };

/** Makes a map live while a screen has the input. */
export function useMap<M extends ActionMap>(
  host: ScreenHost,
  map: M,
  options: ScreenUseOptions<M>,
): InputHandle<M> {
  const { node, menus } = host;
  const { input, tree } = menus;
  demand(map?.actions, 'map', "an action map: actionMap('wheel', { ... })", map);
  const { player = node.options.player, consume = true } = checkOptions(options, USE_RULES);
  input.features.checkPlayer(player);
  for (const action of Object.values(map.actions)) input.features.checkControls(action);

  const add = <T extends ActionMap>(
    added: T,
    own: ScreenUseOptions<T>,
    refusal: (state?: ControlState) => Refusal | undefined,
    onDestroy?: () => void,
  ): InputHandle<T> => {
    const priority = (): number => navigationPriority(node) + 2;
    const listener = { scene: node.scene, aboveBlockers: true, immediate: true, refusal };
    const handle = input.createHandle(
      added,
      { ...own, ...listener, player, priority: priority() },
      () => {
        node.bindings.delete(entry);
        onDestroy?.();
      },
    );
    const entry = {
      handle: handle as InputHandle,
      get priority() {
        return priority();
      },
      remove: () => handle.destroy(),
    };
    node.bindings.add(entry);
    return handle;
  };
  const refusal = (state?: ControlState): Refusal | undefined =>
    tree.reaches(node, state ? state.device.player : (player ?? node.player))
      ? undefined
      : 'blocked';
  const handle: InputHandle<M> = add(map, { ...options, consume }, refusal, () => opener.destroy());

  // A button gets no `press` from before its screen opened. A twin that picks one up tells its release.
  const buttons = Object.entries(map.actions)
    .filter(([, it]) => it.shape === 'button' && !it.options.pickUp && !it.triggers.length)
    .map(([name, it]) => [name, { ...it, options: { ...it.options, pickUp: true } }] as const);
  const opener = add({ name: map.name, actions: Object.fromEntries(buttons) }, {}, (state) =>
    state?.pressedAfter(host.openedAtEvent) ? 'disabled' : refusal(state),
  );
  for (const [name] of buttons) {
    const action = handle.actions[name];
    opener.actions[name].on('release', () => {
      if (handle.enabled && action.enabled && !action.down) action.emit('release', action);
    });
  }
  return handle;
}

/** Whether a point is in a screen's size, or else in the box around all its children but a backdrop. */
function isInside(screen: GameObject, { x, y }: TouchRecord, view: View): boolean {
  const { width, height } = view.viewport;
  const { width: ownWidth, list } = screen as Visual;
  const boxes = (ownWidth ? [screen] : list!.filter((it) => it.visible))
    .map((it) => view.bounds(it))
    .filter((box) => box.width && (box.width < width || box.height < height));
  return (
    boxes.some((box) => box.x <= x) &&
    boxes.some((box) => box.y <= y) &&
    boxes.some((box) => box.x + box.width >= x) &&
    boxes.some((box) => box.y + box.height >= y)
  );
}

/** Makes a click or a tap outside a screen go back, or call a function. */
export function bindTapOutside(
  { menus, node, object }: ScreenHost,
  response: 'back' | (() => void),
): void {
  const { router, input } = menus;
  let touch: TouchRecord | undefined;
  const onRelease = (): void => {
    if (!touch || input.pointers.distance(touch) > SLOP || isInside(object, touch, input.view))
      return;
    if (response !== 'back') return response();
    if (router.backTakers(0).length) menus.feedback.give('back');
    router.back(0);
  };
  const options = { event: 'release', yields: true } as const;
  const binding = new ScreenBinding(
    router,
    { node },
    ['Mouse.Left', 'Touch.Press'],
    onRelease,
    options,
  );
  binding.feedback = undefined;
  binding.action.on('press', () => (touch = input.pointers.touches.at(-1)));
  router.add(binding, node.bindings);
}
