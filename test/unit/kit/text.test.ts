import { actionMap, button } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { DEVICES, field, paintedOn, play, type } from './support';

afterEach(destroyGames);

async function asking(device = 'keyboard', options = {}, kitOptions = {}) {
  const game = await play(device, {}, kitOptions);
  const answers = [];
  if (device === 'pad') game.press('LT');
  game.kit.askText('Save as', options).then((text) => answers.push(text));
  await game.settle();
  return { ...game, answers };
}

test('the element has the focus at once, and Enter gives what was typed', async () => {
  const { kit, settle, ui } = await play();
  const answer = kit.askText('Save as', { value: 'Slot ', inputMode: 'email' });
  expect([document.activeElement, field().inputMode, field().getAttribute('aria-label')]).toEqual([
    field(),
    'email',
    'Save as',
  ]);
  type('1', 'Enter');
  await settle();
  expect([await answer, field(), ui.depth]).toEqual(['Slot 1', null, 0]);
});

test('Escape closes only the dialog, and gives undefined', async () => {
  const { kit, settle, ui } = await play();
  const menu = kit.menu('Saves');
  menu.open();
  const answer = kit.askText('Save as');
  await settle();
  type('a', 'Escape');
  await settle();
  expect([await answer, ui.top]).toEqual([undefined, menu]);
});

test.each(['mouse', 'touch'])('the %s works OK and Cancel', async (device) => {
  const answers = [];
  for (const name of ['OK', 'Cancel']) {
    const game = await asking(device);
    type('a');
    await game.use(name);
    answers.push(...game.answers);
  }
  expect(answers).toEqual(['a', undefined]);
});

test("typing reaches no action, no binding and none of Phaser's keys", async () => {
  const { scene, inputSystem, ui, settle } = await asking();
  const log = [];
  const map = actionMap('typedOver', { jump: button('KeyW') });
  inputSystem.use(map).actions.jump.on('press', () => log.push('action'));
  ui.bind('KeyW', () => log.push('binding'), { mode: 'any' });
  scene.input.keyboard.addKey('W');
  scene.input.keyboard.on('keydown', () => log.push('phaser'));
  type('w');
  await settle();
  expect([log, field().value]).toEqual([[], 'w']);
});

test('neither the held key that opened it nor an IME types or answers', async () => {
  const { answers, settle } = await asking();
  const isKept = (init) =>
    !field().dispatchEvent(
      new KeyboardEvent('keydown', { cancelable: true, bubbles: true, ...init }),
    );
  expect(isKept({ key: ' ', code: 'Space', repeat: true })).toBe(true);
  isKept({ key: 'Enter', code: 'Enter', repeat: true });
  expect(isKept({ key: 'Enter', code: 'Enter', isComposing: true })).toBe(false);
  expect(isKept({ key: 'Escape', code: 'Escape', keyCode: 229 })).toBe(false);
  await settle();
  expect(answers).toEqual([]);
});

test('text past the limit is cut, but never through an emoji', async () => {
  const { answers, settle } = await asking('keyboard', { maxLength: 4 });
  type('abc😀', 'Enter');
  await settle();
  expect(answers).toEqual(['abc']);
});

test('validate keeps it open and says why, until the text changes', async () => {
  const { answers, settle, words } = await asking('keyboard', {
    validate: (text) => !text && 'Type a name.',
  });
  type('Enter');
  await settle();
  expect([answers, words()]).toEqual([[], ['Save as', 'Type a name.']]);
  type('a');
  await settle();
  expect(words()).toEqual(['Save as']);
  type('Enter');
  await settle();
  expect(answers).toEqual(['a']);
});

describe('a pad', () => {
  test('types with the keys on the screen, starting with a capital', async () => {
    const { use, answers } = await asking('pad');
    for (const key of ['W', 'e', 'Space', 'Shift', 'E', 'r', 'Delete', '1', 'OK']) await use(key);
    expect(answers).toEqual(['We E1']);
  });

  test('has buttons for delete, space, the caret and OK, and stops at the limit', async () => {
    const { press, settle, answers } = await asking('pad', { value: 'a😀b😀', maxLength: 6 });
    for (const name of 'West LB LB North RB South South Start'.split(' ')) press(name);
    await settle();
    expect(answers).toEqual(['a 😀1b']);
  });

  test("gets the game's letters, from the options or else the strings", async () => {
    const kitOptions = { strings: { letters: ['あいう'] } };
    const seen = [];
    for (const options of [{}, { letters: ['12', '3'] }]) {
      const { ui } = await asking('pad', options, kitOptions);
      seen.push(paintedOn(ui.top.scroller).join(' '));
    }
    expect(seen).toEqual(['あ い う Space Delete OK', '1 2 3 Space Delete OK']);
  });

  test('gets its keys when it is picked up, and they go for a finger', async () => {
    const { t, ui, press, settle } = await asking('keyboard', { letters: ['ab'] });
    const state = () => [paintedOn(ui.top.scroller).join(' '), field().inputMode];
    press('LT', 'pad');
    await settle();
    expect(state()).toEqual(['A B Shift Space Delete OK', 'none']);
    t.touch.tap(1, 1);
    await settle();
    expect(state()).toEqual(['OK Cancel', 'text']);
  });
});

test('under another dialog the element is hidden, and comes back with its text', async () => {
  const { kit, ui, settle, use } = await asking();
  const dialog = ui.top;
  type('ab');
  kit.confirm('A friend has joined. Stay?');
  await settle();
  expect([field().style.display, paintedOn(dialog)]).toEqual([
    'none',
    expect.arrayContaining(['ab']),
  ]);
  await use('Yes');
  expect([document.activeElement, field().value]).toEqual([field(), 'ab']);
});

test('while its scene sleeps, the element is hidden', async () => {
  const { t, settle } = await asking();
  t.game.scene.sleep(t.scene);
  await settle();
  expect([field().style.display, document.activeElement]).toEqual(['none', document.body]);
  t.game.scene.wake(t.scene);
  await settle();
  expect([field().style.display, document.activeElement]).toEqual(['', field()]);
});

test('stopping the scene removes the element, and gives undefined', async () => {
  const { scene, settle, answers } = await asking();
  scene.scene.stop();
  await settle();
  expect([answers, field()]).toEqual([[undefined], null]);
});

test.each(DEVICES)('a text row opens it by %s, and what is typed stays text', async (device) => {
  const { kit, use, settle } = await play(device);
  const log = [];
  const menu = kit.menu('Hero', { isActivated: true });
  const row = menu.textField('Name', '', (text) => log.push(text), { placeholder: 'Nobody' });
  await settle();
  expect(paintedOn(row)).toEqual(['Name', 'Nobody']);
  for (const last of ['Escape', 'Enter']) {
    await use('Name');
    type('<img src=x>', last);
    await settle();
  }
  expect([log, paintedOn(row)]).toEqual([['<img src=x>'], ['Name', '<img src=x>']]);
  expect(document.querySelector('img')).toBe(null);
});

test('a mistake names its cause, and opens nothing', async () => {
  const { kit, ui } = await play();
  const menu = kit.menu('Hero');
  const mistakes = {
    '"maxLength" must be a whole number': () => kit.askText('Name', { maxLength: 0 }),
    '"letters" must be a list of rows': () => kit.askText('Name', { letters: 'abc' }),
    'Did you mean "maxLength"?': () => menu.textField('Name', '', () => {}, { maxlength: 3 }),
    '"value" must be text': () => menu.textField('Name', 3, () => {}),
    '"question" must be text': () => kit.askText(undefined),
  };
  for (const [message, make] of Object.entries(mistakes)) expect(make).toThrow(message);
  expect([ui.depth, field()]).toEqual([0, null]);
});

test.each([
  ['true', (text) => text.length > 0],
  ['a promise', async () => undefined],
])('a validate that returns %s is named as the mistake', async (_, validate) => {
  const { answers } = await asking('keyboard', { value: 'Pip', validate });
  const errors = [];
  const onError = (event) => (errors.push(event.message), event.preventDefault());
  window.addEventListener('error', onError, { once: true });
  type('Enter');
  expect(errors).toEqual([expect.stringContaining('"validate()" must be a message')]);
  expect(answers).toEqual([]);
});
