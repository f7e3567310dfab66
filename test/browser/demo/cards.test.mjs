import { readFileSync } from 'node:fs';
import { test as plainTest } from 'node:test';
import { format } from 'prettier';
import { assert, test } from '../support/index.mjs';
import { openExample } from './examples-page.mjs';

const read = (file) =>
  readFileSync(new URL(`../../../demo/examples/cards/${file}`, import.meta.url), 'utf8');

plainTest("the card game's input and menus take 60 lines or fewer", async () => {
  const source = read('input.ts');
  const formatted = await format(source, { parser: 'typescript', printWidth: 100 });
  const { length } = formatted.split('\n').filter((line) => line.trim());
  assert.ok(length <= 60, `It has ${length}.`);
  assert.doesNotMatch(source, /prettier-ignore|@ts-|\bas any\b/);
  const input =
    /input|pointer|keyboard|keydown|gamepad|touch|mouse|interactive|add\.(screen|drag)/i;
  assert.doesNotMatch(read('game.ts'), input);
  assert.doesNotMatch(read('markup.ts'), /addEventListener|\bon[a-z]+ ?=|phaser/i);
});

const PHONE = { width: 390, height: 780, touch: true };
const DESKTOP = { width: 900, height: 720 };

/** Near the end of a game: 7♠ and 6♥ are a run in column 1, and 7♥ lies on 6♠ in column 3. */
async function openEndgame(context, options) {
  const page = await openExample(context, 'cards', options);
  await page.run(() => {
    const [table] = game.scene.scenes;
    const cards = table.piles.flatMap(({ items }) => items);
    for (const card of cards.sort((a, b) => a.payload.rank - b.payload.rank))
      table.piles[2 + card.payload.suit].add(card).bringToTop(card);
    for (const [name, pile] of [
      ['7♠', 6],
      ['6♥', 6],
      ['6♠', 8],
      ['7♥', 8],
    ])
      table.piles[pile].add(all(name)[0]);
    table.tidy();
    window.focused = () => table.inputSystem.ui.focused?.name;
    window.column = (n) => table.piles[5 + n].items.map(({ name }) => name).join(' ');
  });
  await page.step(2);
  return {
    ...page,
    column: (n) => page.run((n) => column(n), n),
    openDialog: () => page.run(() => document.querySelector('dialog[open]')?.id ?? null),
    /** The browser reports that a dialog has closed in its own time. */
    async backAtTable() {
      await page.stepUntil(() => game.scene.scenes[0].inputSystem.ui.depth === 1);
      await page.step(2);
    },
    /** Presses something in the HTML, by pointer. */
    async pressHtml(selector) {
      await page.advance(400);
      await page.tab[options.touch ? 'tap' : 'click'](selector);
      await page.step(3);
    },
  };
}

for (const [device, options] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  test(`the card game is won by ${device} alone`, async (context) => {
    const page = await openEndgame(context, options);
    const press = options.touch ? page.tap : page.click;
    const move = options.touch ? async (...ends) => (await page.slide(...ends)).end() : page.drag;

    await press('Menu');
    assert.equal(await page.openDialog(), 'menu');
    await page.pressHtml('[value=resume]').then(page.backAtTable);
    await page.advance(400);

    // The pointer is still over column 1, and only the cards' edges are over column 2.
    await move([30, 275], [110, 300]);
    await page.step(2);
    assert.deepEqual([await page.column(1), await page.column(2)], ['', '7♠ 6♥']);
    for (const name of ['6♥', '7♥', '6♠', '7♠']) await press(name).then(() => page.advance(400));
    assert.equal(await page.openDialog(), 'victory');
    for (const letter of 'AX⌫L') await page.pressHtml(`[data-letter="${letter}"]`);
    await page.pressHtml('[value=save]').then(page.backAtTable);
    assert.match(await page.words(), /Moves: 0 +Best: AL, 5/);
  });
}

const BUTTONS = { Enter: 'South', Escape: 'Start' };

for (const device of ['keys', 'pad']) {
  test(`the card game is won by ${device} alone`, async (context) => {
    const page = await openEndgame(context, DESKTOP);
    const pad = device === 'pad' && (await page.connectPad());
    await page.step(2);
    async function press(...names) {
      for (const name of names) {
        if (!pad) await page.type(name in BUTTONS ? name : `Arrow${name}`);
        else
          for (const edge of ['press', 'release'])
            await pad[edge](BUTTONS[name] ?? name).then(() => page.step(2));
      }
    }
    /** Goes down to the columns, and along them to a card. */
    async function pickUp(name) {
      for (const direction of ['Down', 'Down', 'Left', 'Left', 'Down', 'Right', 'Right', 'Down']) {
        if ((await page.run(() => focused())) !== name) await press(direction);
      }
      assert.equal(await page.run(() => focused()), name);
      await press('Enter');
    }
    async function carryTo(label, directions) {
      const target = () =>
        page.run(() => game.scene.scenes[0].inputSystem.drags[0].target?.options.label);
      for (const direction of directions) if ((await target()) !== label) await press(direction);
      assert.equal(await target(), label);
      await press('Enter');
    }

    await press('Escape');
    assert.equal(await page.openDialog(), 'menu');
    await press('Enter').then(page.backAtTable);
    await pickUp('6♥');
    await press(pad ? 'East' : 'Escape', 'Up');
    assert.deepEqual([await page.openDialog(), await page.run(() => focused())], [null, '7♠']);
    await press('Enter');
    await carryTo('column 2', ['Right']);
    assert.equal(await page.column(2), '7♠ 6♥');
    for (const name of ['6♥', '7♥', '6♠', '7♠']) {
      await pickUp(name);
      await carryTo(`Home of ${name[1]}`, ['Up', 'Right', 'Right']);
    }
    assert.equal(await page.openDialog(), 'victory');
    if (pad)
      await press(
        'Down',
        'Left',
        'Left',
        'Left',
        'Left',
        'Left',
        'Left',
        'Enter',
        'Up',
        'Right',
        'Enter',
      );
    else await page.type('KeyA', 'Enter');
    await page.backAtTable();
    assert.match(await page.words(), /Moves: 0 +Best: A, 5/i);
  });
}
