import { assert, test } from './support/index.mjs';

/** A small game with a stick, a menu and a body that physics moves. It logs each frame. */
async function play(open, { mode = 'FIT', ...options } = {}) {
  const page = await open({ touch: true, entries: ['devtools'], ...options });
  await page.boot(
    (mode) => ({
      scale: { mode: Phaser.Scale[mode], width: 800, height: 600 },
      physics: { default: 'arcade' },
      scene: {
        create() {
          const { actionMap, button, vector } = PhaserInputSystem;
          const { inputSystem: input } = this;
          const map = actionMap('hero', {
            move: vector(['WASD', 'Pad.LeftStick']),
            jump: button(['Space', 'Pad.South', 'Mouse.Left']),
            charge: button('KeyC', { hold: 100 }),
            pause: button('Escape'),
          });
          const say = (what) => log.push(`${this.frame} ${what}`);
          log.length = this.frame = 0;
          this.hero = input.use(map).actions;
          this.body = this.physics.add.existing(this.add.rectangle(300, 200, 20, 20)).body;
          window.stick = this.add.joystick();
          const menu = this.add.screen({ title: 'Pause' });
          for (const y of [100, 200])
            menu.item(this.add.rectangle(300, y, 200, 60), () => (say(`row ${y}`), menu.close()));
          for (const name of ['jump', 'charge']) this.hero[name].on('press', () => say(name));
          this.hero.pause.on('press', () => input.ui.push(menu).then(() => say('closed')));
          input.gestures.on('flick', () => say('flick'));
        },
        update() {
          this.body.setVelocity(this.hero.move.x * 200, this.hero.move.y * 200);
          log.push(`${this.frame++} at ${this.body.x} ${this.body.y}`);
        },
      },
    }),
    mode,
  );
  return page;
}

async function recordSession(page) {
  const pad = await page.connectPad();
  await pad.leftStick(0, 1);
  await page.run(() => {
    window.recorder = PhaserInputSystemDevtools.record(scene, {
      start: () => scene.scene.restart(),
    });
  });
  await page.step(5);
  await pad.leftStick(0, 0);
  await page.keys.down('KeyC');
  await page.mouse.click(600, 100);
  await page.step(10);
  const { x, y } = await page.run(() => stick.home);
  const thumb = await page.touch.start(x, y);
  await thumb.move(x + 35, y - 10);
  await page.step(10);
  await thumb.end();
  const finger = await page.touch.start(700, 100);
  await finger.move(450, 100);
  await page.step();
  await finger.end();
  for (const key of ['Escape', 'ArrowDown', 'Enter']) {
    await page.step(3);
    await page.keys.press(key);
  }
  await page.step(3);
  return { text: await page.run(() => recorder.stop()), log: await page.takeLog() };
}

const startReplay = (page, text, options = {}) =>
  page.run(
    (text, options) => {
      const start = () => scene.scene.restart();
      window.playback = PhaserInputSystemDevtools.replay(scene, text, { start, ...options });
    },
    text,
    options,
  );

/** Returns how many frames of the display it took. */
const playOut = (page, hz) =>
  page.run(async (hz) => {
    let frames = 0;
    for (; playback.frame < playback.frames; frames++) await harness.step(1, 1000 / hz);
    return frames;
  }, hz);

const canvasSize = (page) =>
  page.run(() => {
    const { width, height } = game.canvas.getBoundingClientRect();
    return [game.scale.width, game.scale.height, width, height].map(Math.round);
  });

test(
  'a recording replays in a smaller window at 144 Hz, at its own speed',
  { portable: true },
  async ({ open }) => {
    const page = await play(open, { width: 1000, height: 750 });
    const live = await recordSession(page);
    const events = live.log
      .filter((line) => !line.includes(' at '))
      .map((line) => line.replace(/^\d+ /, ''));
    assert.deepEqual(events, ['jump', 'charge', 'flick', 'row 200', 'closed']);

    await page.resize(520, 390);
    await page.stepUntil(() => game.scale.displayScale.x > 1.5);
    await startReplay(page, live.text);
    await page.keys.down('KeyA');
    const displayFrames = await playOut(page, 144);
    assert.deepEqual(await page.takeLog(), live.log);
    const ratio = displayFrames / (await page.run(() => playback.frames));
    assert.ok(Math.abs(ratio - 144 / 60) < 0.1, `${ratio} display frames for each recorded one`);
  },
);

test('a RESIZE game replays at its recorded size, fitted to the window', async ({ open }) => {
  const page = await play(open, { mode: 'RESIZE' });
  const live = await recordSession(page);
  await page.resize(400, 700);
  await page.stepUntil(() => game.scale.width === 400);

  await startReplay(page, live.text, { speed: 0.5 });
  await playOut(page, 30);
  assert.deepEqual(await page.takeLog(), live.log);
  assert.deepEqual(await canvasSize(page), [800, 600, 400, 300]);
  await page.step(3);
  assert.deepEqual(await canvasSize(page), [400, 700, 400, 700]);
});

const panel = (page) =>
  page.run(() => {
    const shown = document
      .querySelector('.phaser-input-inspector')
      ?.shadowRoot.querySelector('.panel');
    return shown ? { ...shown.getBoundingClientRect().toJSON(), text: shown.textContent } : null;
  });

test(
  'input passes through the inspector, which fits a phone either way up',
  { portable: true },
  async ({ open }) => {
    const page = await play(open, { width: 390, height: 844 });
    await page.run(() => void PhaserInputSystemDevtools.inspect(scene));
    await page.mouse.click(400, 100);
    await page.step();
    const upright = await panel(page);
    assert.ok(upright.left < 195 && upright.right > 195 && upright.top < 49 && upright.bottom > 49);
    assert.match(upright.text, /Mouse\.Lefttaken by hero\.jump/);

    for (const key of 'QERTYUIOPFGH') await page.keys.press(`Key${key}`);
    const fits = async (width, height) => {
      await page.step();
      const { left, top, right, bottom } = await panel(page);
      assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height * 0.9);
    };
    await fits(390, 844);
    await page.resize(844, 390);
    await fits(844, 390);
    await page.keys.press('F2');
    await page.step();
    assert.equal(await panel(page), null);
  },
);

test('the test driver runs from its script build', { portable: true }, async ({ open }) => {
  const page = await open({ entries: ['testing'], html: '<p style="height: 300px">Tests</p>' });
  const result = await page.run(async () => {
    const { bootGame, destroyGames } = PhaserInputSystemTesting;
    const { actionMap, button, vector } = PhaserInputSystem;
    const t = await bootGame({
      assets: { 'hero.png': { width: 20, height: 30 } },
      scene: {
        preload() {
          this.load.image('hero', 'hero.png');
        },
      },
    });
    const map = actionMap('hero', {
      move: vector('Pad.LeftStick'),
      jump: button('Space'),
      fire: button('Pad.RT'),
      aim: button('Mouse.Right'),
    });
    const hero = t.inputSystem.use(map).actions;
    const stick = t.scene.add.joystick();
    t.keys.down('Space');
    t.connectPad().press('RT');
    t.mouse.move(700, 50);
    t.mouse.down('right');
    t.touch.start(stick.x, stick.y).move(-500, stick.y);
    t.step();
    const read = [hero.move.x, hero.jump.down, hero.fire.down, hero.aim.down];
    const { height } = t.scene.add.image(0, 0, 'hero');
    const scene = { create: () => JSON.parse('Broken') };
    const failure = await bootGame({ scene }).catch((error) => error.name);
    destroyGames();
    return [...read, height, failure, document.querySelectorAll('canvas').length];
  });
  assert.deepEqual(result, [-1, true, true, true, 30, 'SyntaxError', 0]);
});

test(
  'the wheel scrolls the inspector, and its buttons leave the keys to the game',
  { portable: true },
  async ({ open }) => {
    const page = await play(open, { width: 500, height: 375 });
    await page.run(() => {
      PhaserInputSystemDevtools.inspect(scene);
      window.inPanel = (selector) =>
        document.querySelector('.phaser-input-inspector').shadowRoot.querySelector(selector);
    });
    const middleOf = (selector) =>
      page.run((selector) => {
        const { x, y, width, height } = inPanel(selector).getBoundingClientRect();
        return [x + width / 2, y + height / 2].map((it) => it * game.scale.displayScale.x);
      }, selector);
    await page.mouse.move(...(await middleOf('.state')));
    await page.mouse.wheel(100);
    assert.ok((await page.run(() => inPanel('.state').scrollTop)) > 0);

    await page.mouse.click(...(await middleOf('.fold')));
    await page.keys.press('Space');
    await page.step();
    assert.ok((await panel(page)).height < 50);
    assert.equal((await page.takeLog()).filter((line) => line.endsWith('jump')).length, 1);
  },
);
