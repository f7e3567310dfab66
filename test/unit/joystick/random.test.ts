import Phaser from 'phaser';
import { destroyGames } from 'phaser-input-system/testing';
import { playOnPhone, xy } from './support';

afterEach(destroyGames);

test.each([1, 2, 3, 4, 5, 6])(
  'after clumsy random play, nothing is stuck or doubled (seed %d)',
  async (seed) => {
    const random = new Phaser.Math.RandomDataGenerator([`${seed}`]);
    const { t, walk, jump, run } = await playOnPhone();
    const { ui } = t.inputSystem.configure({ touchArea: 'parent' });
    const feed = t.inputSystem.feedKeys({ Arrows: 'Pad.Dpad', Space: ['Pad.South', run] });
    const keyboard = t.game.scene.add('old', {}, true).input.keyboard;

    const held = new Set();
    const faults = [];
    let presses = 0;
    const note = (what, down) => {
      if (held.has(what) === down)
        faults.push(`${what.name ?? what} ${down ? 'down' : 'up'} twice`);
      held[down ? 'add' : 'delete'](what);
      presses += down;
    };
    keyboard
      .on('keydown', ({ code }) => note(code, true))
      .on('keyup', ({ code }) => note(code, false));
    const controls = [t.scene.add.dpad({ x: 60, y: 100, radius: 50 })];
    for (const [i, feeds] of ['Pad.South', 'Pad.West', false].entries()) {
      const added = t.scene.add.touchButton({ feeds, x: 170 + 90 * i, y: 100, slide: true });
      for (const event of ['press', 'release', 'cancel'])
        added.on(event, () => note(added, event === 'press'));
      controls.push(added);
    }

    const fingers = [];
    let spaceIsDown = false;
    const place = () => [random.between(-40, 400), random.between(50, 150)];
    const lift = (how) => () => fingers.splice(random.between(0, fingers.length), 1)[0]?.[how]();
    const mostly = () => random.frac() < 0.8;
    const moves = [
      ...Array(4).fill(() => fingers.length < 4 && fingers.push(t.touch.start(...place()))),
      ...Array(6).fill(() => random.pick(fingers)?.move(...place())),
      ...Array(5).fill(() => t.step(1, random.between(1, 60))),
      ...['end', 'end', 'end', 'cancel'].map(lift),
      () => {
        spaceIsDown = !spaceIsDown;
        t.keys[spaceIsDown ? 'down' : 'up']('Space');
        // Phaser 3 would repeat this real key event for each later one in the frame.
        t.step();
      },
      () => random.pick(controls).setVisible(mostly()),
      () => random.pick(controls).setActive(mostly()),
      () => (feed.enabled = mostly()),
      () => (t.scene.input.enabled = mostly()),
      () => (t.scene.sys.isPaused() ? t.scene.sys.resume() : mostly() || t.scene.sys.pause()),
      () => (ui.top ? ui.pop() : mostly() || ui.push(t.scene.add.screen())),
    ];
    for (let i = 0; i < 3000; i++) random.pick(moves)();

    for (const finger of fingers) finger.end();
    if (spaceIsDown) t.keys.up('Space');
    t.step(3);
    expect([faults, [...held]]).toEqual([[], []]);
    expect([xy(walk), jump.down, run.down, controls.some((it) => it.down)]).toEqual([
      [0, 0],
      false,
      false,
      false,
    ]);
    expect(presses).toBeGreaterThan(50);
  },
);
