import { actionMap, axis, button, vector } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { trace, uncaughtIn, useActions } from './trace';

afterEach(destroyGames);

const onFoot = {
  move: vector(['WASD', 'Pad.LeftStick']),
  use: button('KeyE'),
  jump: button('Space'),
};
const driving = actionMap('driving', {
  steer: axis([{ negative: 'KeyA', positive: 'KeyD' }, 'Pad.LeftStick.X']),
  leave: button('KeyE'),
  boost: button('Space', { pickUp: true }),
});

test('live handles share a press', async () => {
  const { t, log, next } = await useActions(onFoot);
  trace(t.inputSystem.use(driving, { priority: 5 }).actions, log);
  t.keys.down('KeyE');
  expect(next()).toEqual(['use press', 'leave press']);
});

test('a consuming handle keeps what it binds from lower priorities, and nothing else', async () => {
  const { t, log, next } = await useActions(onFoot);
  trace(t.inputSystem.use(driving, { priority: 1, consume: true }).actions, log);
  t.keys.down('KeyE');
  t.keys.down('KeyW');
  expect(next()).toEqual(['leave press', 'move press']);
});

test('consuming one axis of a stick takes the stick, and gives it back', async () => {
  const { t, actions } = await useActions(onFoot);
  t.connectPad().leftStick(1, 0);
  t.step();
  const car = t.inputSystem.use(driving, { priority: 1, consume: true });
  expect([actions.move.x, car.actions.steer.value]).toEqual([0, 1]);
  car.enabled = false;
  expect([actions.move.x, car.actions.steer.value]).toEqual([1, 0]);
});

test('switching modes cancels the old, and only axes and opted-in buttons pick up', async () => {
  const { t, handle, actions, log, next } = await useActions(onFoot);
  const car = t.inputSystem.use(driving, { enabled: false });
  trace(car.actions, log);
  actions.use.on('press', () => handle.switchTo(car));
  car.actions.leave.on('press', () => car.switchTo(handle));
  t.keys.down('KeyD');
  t.keys.down('Space');
  next();
  t.keys.down('KeyE');
  expect(next()).toEqual([
    'use press',
    'move cancel',
    'use cancel',
    'jump cancel',
    'steer press',
    'boost press',
  ]);
  t.keys.repeat('KeyE');
  expect(next(3)).toEqual([]);
});

test('two taps in one frame switch there and back', async () => {
  const { t, handle, actions } = await useActions(onFoot);
  const car = t.inputSystem.use(driving, { enabled: false });
  const switches: string[] = [];
  actions.use.on('press', () => (switches.push('in'), handle.switchTo(car)));
  car.actions.leave.on('press', () => (switches.push('out'), car.switchTo(handle)));
  t.keys.press('KeyE');
  t.keys.press('KeyE');
  t.step();
  expect(switches).toEqual(['in', 'out']);
});

test('a press that is queued before a handle is enabled is not heard', async () => {
  const { t, handle, actions, next } = await useActions(onFoot, { enabled: false });
  t.keys.down('Space');
  t.keys.down('KeyW');
  handle.enabled = true;
  t.keys.down('KeyE');
  expect(next()).toEqual(['move press', 'use press']);
  expect(actions.move.y).toBe(-1);
});

test('disabling an action cancels it at once', async () => {
  const { t, actions, log, next } = await useActions(onFoot);
  t.keys.down('Space');
  next();
  actions.jump.enabled = false;
  expect([log.splice(0), actions.jump.state]).toEqual([['jump cancel'], 'idle']);
  actions.jump.enabled = true;
  t.keys.up('Space');
  expect(next()).toEqual([]);
});

test('a destroyed handle cancels, and hears no more', async () => {
  const { t, handle, next } = await useActions(onFoot);
  t.keys.down('Space');
  next();
  handle.destroy();
  handle.enabled = true;
  t.keys.down('KeyW');
  expect(next()).toEqual(['jump cancel']);
  expect(t.inputSystem.handles).toHaveLength(0);
});

describe('a collect rule', () => {
  const shooter = { aim: button('KeyQ'), sprint: button('Shift') };
  const collect = ({ aim, sprint }) => aim.down && sprint.cancel();

  test('can cancel one action with another', async () => {
    const { t, next } = await useActions(shooter, { collect });
    t.keys.down('Shift');
    next();
    t.keys.down('KeyQ');
    expect(next()).toEqual(['aim press', 'sprint cancel']);
  });

  test('keeps a press from ever being heard', async () => {
    const { t, actions, next } = await useActions(shooter, { collect });
    t.keys.down('KeyQ');
    next();
    t.keys.down('Shift');
    expect([next(), actions.sprint.consume()]).toEqual([[], false]);
  });

  test('can lift a key by itself', async () => {
    const { t, handle, log } = await useActions(shooter);
    handle.collect = ({ aim }) => aim.heldFor >= 200 && aim.release();
    t.keys.down('KeyQ');
    t.advance(400);
    t.keys.up('KeyQ');
    t.step();
    expect(log).toEqual(['aim press', 'aim release']);
  });

  test('that stops a vector lets it go on once the rule no longer holds', async () => {
    const rule = ({ aim, move }) => aim.down && move.cancel();
    const { t, actions } = await useActions(
      { aim: button('KeyQ'), move: vector('WASD') },
      { collect: rule },
    );
    t.keys.down('KeyD');
    t.keys.down('KeyQ');
    t.step(3);
    expect(actions.move.x).toBe(0);
    t.keys.up('KeyQ');
    t.step();
    expect(actions.move.x).toBe(1);
  });
});

describe('callbacks', () => {
  test('that throw are reported, and everyone else still hears', async () => {
    const { t, actions, log } = await useActions(onFoot);
    actions.jump.on('press', () => {
      throw new Error('oops');
    });
    actions.jump.on('press', () => log.push('later listener'));
    t.keys.down('Space');
    t.keys.down('KeyE');
    expect(await uncaughtIn(() => t.step())).toEqual(['oops']);
    expect(log).toEqual(['jump press', 'later listener', 'use press']);
  });

  test('that disable their action leave every listener with press, then cancel', async () => {
    const { t, actions } = await useActions(onFoot);
    actions.jump.on('press', () => (actions.jump.enabled = false));
    const late = trace({ jump: actions.jump });
    t.keys.down('Space');
    t.step();
    expect(late).toEqual(['jump press', 'jump cancel']);
  });

  test('may stop their scene', async () => {
    const { t, actions, next } = await useActions(onFoot);
    actions.jump.on('press', () => t.scene.sys.shutdown());
    t.keys.down('Space');
    t.keys.down('KeyE');
    expect(next()).toEqual(['jump press', 'jump cancel']);
  });
});
