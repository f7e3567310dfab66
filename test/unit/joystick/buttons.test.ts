import { destroyGames } from 'phaser-input-system/testing';
import { playOnPhone } from './support';

afterEach(() => {
  destroyGames();
  delete navigator.vibrate;
});

/** Run is at x 400 and Jump at 500, as far apart as default places are. */
async function play(slide = true, otherSlides = slide) {
  const game = await playOnPhone();
  const add = (feeds, x, slide) =>
    game.t.scene.add.touchButton({ feeds, x, y: 300, radius: 40, slide });
  return { ...game, b: add('Pad.West', 400, slide), a: add('Pad.South', 500, otherSlides) };
}

describe('with slide', () => {
  test('a thumb rolls on to the next button, rests on both, and leaves them', async () => {
    const { t, events } = await play();
    const thumb = t.touch.start(400, 300);
    expect(events()).toEqual(['run press']);
    const to = (x, y = 300) => (thumb.move(x, y), events());
    expect(to(450)).toEqual(['jump press']);
    expect(to(500)).toEqual(['run release']);
    expect(to(400)).toEqual(['jump release', 'run press']);
    expect(to(400, 100)).toEqual(['run release']);
    expect(to(500)).toEqual(['jump press']);
    thumb.end();
    expect(events()).toEqual(['jump release']);
  });

  test('a thumb that lands between two presses both, and a cancel cancels both', async () => {
    const { t, events } = await play();
    const thumb = t.touch.start(450, 300);
    expect(events()).toEqual(['run press', 'jump press']);
    thumb.cancel();
    expect(events()).toEqual(['run cancel', 'jump cancel']);
  });

  test('default places let a thumb rest on two', async () => {
    const { t, events } = await playOnPhone();
    const [a, b] = ['Pad.South', 'Pad.West'].map((feeds) =>
      t.scene.add.touchButton({ feeds, slide: true }),
    );
    t.touch.start((a.x + b.x) / 2, (a.y + b.y) / 2);
    expect(events().sort()).toEqual(['jump press', 'run press']);
  });

  test('a thumb that trembles on the border presses once', async () => {
    const { t, events } = await play();
    const thumb = t.touch.start(400, 300);
    for (const x of [443, 440, 443, 440]) {
      thumb.move(x, 300);
      t.step();
    }
    expect(events()).toEqual(['run press', 'jump press']);
  });

  test.each([
    [true, false, ['run release']],
    [false, true, []],
  ])('both buttons must have it: %s and %s', async (first, second, expected) => {
    const { t, events } = await play(first, second);
    const thumb = t.touch.start(400, 300);
    events();
    thumb.move(500, 300);
    expect(events()).toEqual(expected);
  });

  test.each(['hide', 'destroy'])(
    'to %s one of two held buttons cancels only that one',
    async (how) => {
      for (const [gone, name, other] of [
        ['a', 'jump', 'run'],
        ['b', 'run', 'jump'],
      ]) {
        const game = await play();
        const thumb = game.t.touch.start(400, 300).move(450, 300);
        game.events();
        if (how === 'hide') game[gone].setVisible(false);
        else game[gone].destroy();
        expect(game.log.splice(0)).toEqual([`${name} cancel`]);
        thumb.move(451, 300).end();
        expect(game.events()).toEqual([`${other} release`]);
      }
    },
  );

  test('a thumb that was down before a menu presses nothing after it', async () => {
    const { t, events } = await play();
    const thumb = t.touch.start(400, 300).move(450, 300);
    events();
    t.inputSystem.ui.push(t.scene.add.screen());
    expect(events().sort()).toEqual(['jump cancel', 'run cancel']);
    t.inputSystem.ui.pop();
    thumb.move(500, 300);
    expect(events()).toEqual([]);
  });
});

test('each press event is followed by one release or cancel, and it vibrates once', async () => {
  const { t, events, log } = await playOnPhone();
  navigator.vibrate = jest.fn();
  const touchButton = t.scene.add.touchButton({ feeds: false, vibrate: 10 });
  const { x, y } = touchButton;
  for (const event of ['press', 'release', 'cancel'])
    touchButton.on(event, (target) => log.push(target === touchButton && event));
  const thumbs = [t.touch.start(x, y), t.touch.start(x, y)];
  for (const thumb of thumbs) thumb.end();
  expect([events(), navigator.vibrate.mock.calls]).toEqual([['press', 'release'], [[10]]]);
  t.touch.start(x, y);
  t.step();
  touchButton.destroy();
  expect(events()).toEqual(['press', 'cancel']);
});

test("a tap's release comes inside the browser's event, where a listener may go fullscreen", async () => {
  const { t, log } = await playOnPhone();
  const touchButton = t.scene.add.touchButton({ feeds: false });
  touchButton.on('release', () => log.push('release'));
  t.touch.tap(touchButton.x, touchButton.y);
  expect(log).toEqual(['release']);
});

test.each([
  [{ face: 'up', pressedFace: 'down' }, ['down', 80]],
  [{ face: 'up' }, ['up', 73.6]],
])('with %j, a held button shows %j', async (options, expected) => {
  const { t } = await playOnPhone();
  for (const key of ['up', 'down']) t.scene.textures.createCanvas(key, 16, 16);
  const touchButton = t.scene.add.touchButton({ radius: 40, ...options });
  const shown = () =>
    touchButton.list
      .filter((it) => it.visible)
      .flatMap((it) => [it.texture.key, +it.displayWidth.toFixed(1)]);
  const thumb = t.touch.start(touchButton.x, touchButton.y);
  t.step();
  expect(shown()).toEqual(expected);
  thumb.end();
  t.step();
  expect(shown()).toEqual(['up', 80]);
});
