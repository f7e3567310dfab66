import { isLocked } from './late-presses';
import type { World } from './world';

const DEVICES = ['keyboard', 'mouse', 'touch', 'gamepad'] as const;

/** What must hold after every step. Faults go to the witness. */
export function checkRules({ t, witness, ui, game, menus }: World) {
  const { touches, drags } = t.game.scene.getScene('idle').inputSystem;
  const down = touches.filter((touch) => touch.down);
  const { covered } = witness;

  witness.actions = witness.actions.filter(({ action, handle, scene, down: heard }) => {
    const { id } = action.definition;
    // A control that is picked up or lost late in a step is announced in the next.
    witness.check(
      heard ? action.down || action.justCancelled : !action.down || action.justPressed,
      `${id}’s events and state disagree`,
    );
    // Phaser has no flag for the system's Back.
    const locked =
      id !== 'onFoot.pause' && DEVICES.every((device) => isLocked(t.game, device, scene));
    const deaf =
      t.game.isPaused ||
      locked ||
      covered ||
      !handle.enabled ||
      !action.enabled ||
      !scene.sys.canInput();
    witness.check(!deaf || !action.down, `${id} is down while it cannot hear`);
    witness.check(Number.isFinite(action.x + action.y), `${id} is not a number`);
    return heard || scene.inputSystem.handles.includes(handle);
  });

  witness.screenActions = witness.screenActions.filter(({ action, screen }) => {
    witness.check(
      !action.down || screen.isActivated,
      'an action is down in a screen that is not active',
    );
    return screen.scene;
  });

  const sticks = game.sticks.filter((stick) => stick.scene && stick.phase === 'active');
  const onSticks = down.filter((touch) => touch.owner === 'stick');
  witness.check(sticks.length <= onSticks.length, 'a stick is active without a finger of its own');
  witness.check(!covered || !sticks.length, 'a stick works under a menu');
  const pointers = ['mouse', 'touch'] as const;
  const isOff = (scene) => pointers.every((device) => isLocked(t.game, device, scene));
  if (!t.game.isPaused) {
    witness.check(!sticks.length || !isOff(game.scene), 'a stick works while it is locked');
    for (const { touch, item } of drags)
      witness.check(!touch || !isOff(item.scene), 'a drag goes on while it is locked');
  }
  for (const { value, phase } of game.sticks) {
    witness.check(
      phase === 'active' || (!value.x && !value.y),
      'a stick is off centre when let go',
    );
  }
  const dragged = drags.flatMap(({ touch }) => touch ?? []);
  witness.check(new Set(dragged).size === dragged.length, 'one finger has two drags');
  for (const touch of dragged)
    witness.check(touch.down && touch.owner === 'drag', 'a drag does not own its finger');
  for (const { contenders } of dragged)
    witness.check(contenders.length === 1, 'a drag shares its finger');
  const hesitating = onSticks.filter(({ contenders }) => contenders.length > 1);
  witness.check(sticks.length + hesitating.length <= onSticks.length, 'a stick shares its finger');
  for (const touch of witness.ongoing as Set<any>) {
    witness.check(
      touch.owner !== 'drag' && touch.owner !== 'button',
      'the game has a touch that another owns',
    );
  }

  witness.items = witness.items.filter(({ item, dragging }) => {
    witness.check(
      dragging === drags.some((drag) => drag.item === item),
      'a drag ended with no event',
    );
    witness.check(
      !item.scene || item.area?.items.length === 1,
      'an item is lost, or shares a slot',
    );
    witness.check(dragging || !item.scene || item.alpha === 1, 'an item stayed dimmed');
    return item.scene;
  });

  const { focused, top } = ui;
  const usable = (item) => item.enabled && item.object.scene && item.object.parentContainer === top;
  witness.check(!top || top.isActivated, 'the top screen is not active');
  witness.check(!focused || (focused.scene && top), 'the focus is on nothing real');
  witness.check(focused || !menus.items.some(usable), 'the focus is lost');
}

/** What must hold after a step, once promises have settled. */
export function checkCaptures({ t, witness, game }: World) {
  if (t.game.isPaused || !witness.promises.some((it) => it.isCapture && !it.settled)) return;
  const { sys } = game.scene;
  witness.check(sys.isActive() || sys.isPaused(), 'a capture outlived its scene');
  witness.check(
    !witness.actions.some(({ action }) => action.down && !action.definition.options.toggle),
    'the game hears during a capture',
  );
}

/** What must hold once everything has been let go and every menu closed. */
export function checkIdle({ t, witness, game }: World) {
  const { touches, drags } = t.game.scene.getScene('idle').inputSystem;
  for (const { action } of witness.actions) {
    const { id, options } = action.definition;
    witness.check(options.toggle || action.state === 'idle', `${id} is stuck`);
  }
  witness.check(!touches.length && !drags.length, 'a touch or a drag is stuck');
  witness.check(!witness.ongoing.size, 'a touch or a gesture never ended');
  for (const control of [game.touchButton, ...game.extras])
    witness.check(
      !control.down && !control.value?.x && !control.value?.y,
      'a touch control is stuck',
    );
  witness.check(
    !witness.screenActions.some(({ action }) => action.down),
    'a screen’s action is stuck',
  );
  witness.check(
    witness.wasLocked || !witness.fedKeys.some((key) => key.isDown),
    'a fed key is stuck',
  );
  witness.check(
    witness.wasLocked || !t.game.input.pointers.some((it) => it.isDown),
    'Phaser never got a release',
  );
  witness.check(
    witness.promises.every((it) => it.settled),
    'the promise of a push, a dialog or a capture never settled',
  );
}
