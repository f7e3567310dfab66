import fc from 'fast-check';
import Phaser from 'phaser';
import { INPUT, UPHEAVAL, games, upheaval } from './moves';
import { checkCaptures, checkIdle, checkRules } from './rules';
import { THROWN } from './witness';
import { World } from './world';

// About 70 steps a run: STRESS_RUNS=15000 makes a million.
const numRuns = Number(process.env.STRESS_RUNS ?? 100);
const seed = Number(process.env.STRESS_SEED ?? 1);
const FRAME_TIMES = [1000 / 144, 1000 / 60, 1000 / 60, 1000 / 30, 120, 600];

// Phaser warns of each scene call that comes at the wrong moment, as many of these do.
beforeAll(() => jest.spyOn(console, 'warn').mockImplementation(() => {}));

const totals = { steps: 0, events: 0, drops: 0, unheard: 0 };

function step(world: World, ms?: number) {
  world.witness.visibilityChanged = false;
  world.t.step(1, ms);
  totals.steps++;
  checkRules(world);
  world.late.afterStep();
}

/** Lets promises settle, as a browser does between frames. The kit's dialogs chain a few. */
async function settle() {
  for (let turn = 0; turn < 10; turn++) await null;
}

/** Presses Back with nothing else going on. */
function pressBack(world: World, source: number) {
  const { t, witness, held } = world;
  const armed = witness.armed.splice(0);
  step(world);
  step(world);
  witness.closes = 0;
  const pad = held.pads[0];
  if (source === 0 && !held.keys.has('Escape')) t.keys.press('Escape');
  else if (source === 1) t.back();
  else pad?.press('East');
  step(world, 1);
  if (source === 2) pad?.release('East');
  step(world, 1);
  witness.check(witness.closes <= 1, 'one Back closed two screens');
  witness.armed = armed;
}

async function letGo(world: World) {
  const { t, witness, held } = world;
  witness.armed = [];
  witness.visibilityChanged = false;
  UPHEAVAL.resumeGame(world, 0, 0);
  UPHEAVAL.unlock(world, 0, 0);
  for (const { sys } of t.game.scene.scenes) {
    if (sys.isSleeping()) sys.wake();
    // The dialogs of a hidden scene are not listed, and so could not be closed.
    else if (sys.isActive() || sys.isPaused()) sys.setVisible(true);
  }
  for (const key of held.keys) t.keys.up(key);
  for (const button of held.buttons) t.mouse.up(button);
  for (const finger of held.fingers) finger.end();
  for (const pad of held.pads) pad?.disconnect();
  for (let i = 0; i < 4; i++) step(world, 200);
  // A dialog that has stepped aside for a launched scene is not listed until that scene stops.
  const map = t.game.scene.getScene('map');
  if (map) {
    // Phaser never ends a transition whose source has restarted, and will not stop its target.
    map.sys.settings.isTransition = false;
    t.game.scene.stop('map');
  }
  for (const screen of [...world.ui.open, ...world.screens()]) screen.close();
  for (let i = 0; i < 2; i++) step(world, 200);
  await settle();
  checkIdle(world);
}

async function play(moves) {
  const world = await World.create();
  const { witness } = world;
  const onError = (event) => {
    event.preventDefault();
    const { message, stack } = event.error;
    // A screen that is half way through its destruction rightly refuses to be pushed.
    witness.check(message === THROWN || /has been destroyed/.test(message), stack);
  };
  // In a paused game Phaser gets every pointer, so that its own click can resume.
  const noteCover = () => (witness.coveredAtInput = witness.covered && !world.t.game.isPaused);
  window.addEventListener('error', onError);
  // A cursor presses the mouse in the middle of a step.
  window.addEventListener('mousedown', noteCover, true);
  try {
    for (const [kind, name, a, b] of moves) {
      witness.visibilityChanged = false;
      noteCover();
      if (kind === 'input') INPUT[name](world, a, b);
      else if (kind === 'step') step(world, FRAME_TIMES[a % FRAME_TIMES.length]);
      else if (kind === 'now') upheaval(world, name, a, b);
      else if (kind === 'inCallback') witness.armed.push(() => upheaval(world, name, a, b));
      else pressBack(world, a % 3);
      if (kind === 'input' || name === 'blur') world.late.afterMove();
      if (kind === 'step') {
        await settle();
        checkCaptures(world);
      }
    }
    await letGo(world);
  } catch (error) {
    // As a fault, it is cut down to a few moves like any other.
    witness.check(false, error.stack.split('\n', 3).join(' '));
  } finally {
    world.t.destroy();
    await Promise.resolve();
    window.removeEventListener('error', onError);
    window.removeEventListener('mousedown', noteCover, true);
    // The canvas mock logs every call, both in Jest and on the canvases that Phaser reuses.
    jest.clearAllMocks();
    Phaser.Display.Canvas.CanvasPool.pool.length = 0;
    // jsdom frees some things only between tasks.
    await new Promise((resolve) => setTimeout(resolve));
  }
  totals.events += witness.events;
  totals.unheard += world.late.count;
  totals.drops += witness.drops;
  return witness.faults;
}

/** Cuts out ever smaller runs of moves. On lists this long, fast-check's shrinking takes minutes. */
async function shorten(moves, fault) {
  for (let size = moves.length >> 1; size > 0; size >>= 1) {
    for (let at = moves.length - size; at >= 0; at -= size) {
      const shorter = [...moves.slice(0, at), ...moves.slice(at + size)];
      if ((await play(shorter)).includes(fault)) moves = shorter;
    }
  }
  return moves;
}

/** Games that once broke a rule, as the random test printed them. */
const KNOWN_GAMES = {
  'a screen does not pick up a held stick while its scene shuts down':
    'input mouseButton 18 61, input plug 38 49, inCallback moveScene 36 22, step  17 8, input aim 41 27, inCallback restart 14 58, step  9 50, now push 29 0, now blur 58 36, step  35 26',
  'a held stick does not reach the game as one menu’s scene stops and uncovers another':
    'now moveScene 41 23, now restart 8 13, step  42 8, input plug 37 8, input padStick 25 50, inCallback restart 5 13, now push 17 3, step  0 12',
  'a held key does not pass a menu that comes back as the scene above it is removed':
    'input systemBack 3 34, step  32 24, inCallback toggleItem 5 4, inCallback pop 24 36, inCallback moveScene 48 36, now moveScene 14 51, input key 62 43, step  1 26, input key 48 38, input tap 29 54, input key 14 59, input tapKey 48 61',
};

test.each(Object.entries(KNOWN_GAMES))('%s', async (_, printed) => {
  const moves = printed.split(', ').map((move) => move.split(' '));
  expect(await play(moves.map(([kind, name, a, b]) => [kind, name, +a, +b]))).toEqual([]);
});

test('a held key does not pass a menu that wakes just as the keyboard is unlocked', async () => {
  const { t, witness, game, menus, ui } = await World.create();
  t.keys.down('KeyS');
  game.scene.input.keyboard.enabled = false;
  menus.scene.sys.sleep();
  ui.push(menus.screens[0]);
  t.step();
  game.scene.input.keyboard.enabled = true;
  menus.scene.sys.wake();
  t.destroy();
  expect(witness.faults).toEqual([]);
});

test.each([
  ['keyboard is unlocked', (t) => (t.game.input.keyboard.enabled = true)],
  ['game resumes', (t) => t.game.resume()],
])('a held key does not pass a menu that is shown just as the %s', async (name, hearAgain) => {
  const { t, witness, menus, ui } = await World.create();
  t.keys.down('KeyS');
  t.step();
  menus.scene.sys.setVisible(false);
  ui.push(menus.screens[1]);
  if (name === 'game resumes') t.game.pause();
  else t.game.input.keyboard.enabled = false;
  t.step();
  menus.scene.sys.setVisible(true);
  hearAgain(t);
  t.keys.down('KeyE');
  t.step();
  t.destroy();
  expect(witness.faults).toEqual([]);
});

test(
  'the rules hold whatever players, the browser and the game’s callbacks do',
  async () => {
    const found = new Map<string, string>();
    for (let run = 0; run < numRuns; run++) {
      const [moves] = fc.sample(games, { numRuns: 1, seed: seed * 1e6 + run });
      const [fault] = await play(moves);
      if (!fault || found.has(fault.slice(0, 60))) continue;
      const shortest = await shorten(moves, fault);
      found.set(
        fault.slice(0, 60),
        `${fault}, after: ${shortest.map((it) => it.join(' ')).join(', ')}`,
      );
    }
    expect([...found.values()]).toEqual([]);
    if (process.env.STRESS_RUNS) process.stdout.write(`${JSON.stringify(totals)}\n`);
    // Otherwise a world in which nothing works would pass.
    expect(totals.drops).toBeGreaterThan(numRuns / 20);
    expect(totals.unheard).toBeGreaterThan(numRuns);
    expect(totals.events).toBeGreaterThan(totals.steps / 10);
  },
  numRuns * 2000,
);
