import { actionMap, button } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { paintedOn, play, visibleIn } from './support';

afterEach(destroyGames);

const map = actionMap('translated', { jump: button(['Space', 'Pad.South']) });

const GERMAN = {
  back: 'Zurück',
  yes: 'Ja',
  no: 'Nein',
  controls: 'Steuerung',
  keyboard: 'Tastatur',
  gamepad: 'Spielsteuerung',
  resetAll: 'Alles zurücksetzen',
  pressKey: 'Drücke eine Taste.',
  keepBoth: 'Beide behalten',
  buttonRole: 'Taste',
  controlName: (control, label) => (control === 'Space' ? 'Leertaste' : label),
};

async function bilingual(config?) {
  let isGerman = false;
  const game = await play('keyboard', config, { strings: () => (isGerman ? GERMAN : {}) });
  async function speakGerman() {
    isGerman = true;
    game.kit.refresh();
    await game.settle();
  }
  return { ...game, speakGerman, say: (english, german) => () => (isGerman ? german : english) };
}

test('an open controls screen follows a change of language, key names included', async () => {
  const { kit, settle, speakGerman, press, spoken } = await bilingual();
  const menu = kit.controls(map);
  const prompt = kit.prompt(0, 0, map.actions.jump);
  menu.open();
  await settle();
  await speakGerman();
  expect(paintedOn(menu).sort()).toEqual(
    'A|Alles zurücksetzen|Esc|Jump|Leertaste|Spielsteuerung|Steuerung|Tastatur|Zurück'.split('|'),
  );
  expect(paintedOn(prompt)).toEqual(['Leertaste']);
  press('Right');
  expect(spoken()).toBe('Jump, Spielsteuerung, Taste, A');
});

test('so do a dialog, a tab, and the title that a screen reader hears', async () => {
  const { kit, ui, settle, speakGerman, say, spoken } = await bilingual();
  const menu = kit.menu(say('Settings', 'Optionen'));
  menu.tab(say('Sound', 'Ton')).button(say('Test', 'Probe'), () => {});
  kit.confirm(say('Quit?', 'Beenden?'), { message: say('Really', 'Wirklich') });
  await settle();
  await speakGerman();
  expect(paintedOn(ui.top).sort()).toEqual(['Beenden?', 'Ja', 'Nein', 'Wirklich']);
  ui.pop();
  menu.open();
  await settle();
  expect([paintedOn(menu).includes('Ton'), spoken()]).toEqual([
    true,
    expect.stringMatching(/Ton|Optionen/),
  ]);
  expect(spoken()).not.toMatch(/Settings|Sound/);
});

test.each([
  ['a capture', [], 'Drücke eine Taste.'],
  ['the question about a conflict', ['KeyF'], 'Beide behalten'],
])('so does %s', async (_, keys, words) => {
  const { t, kit, ui, settle, speakGerman, use } = await bilingual();
  kit.controls(actionMap('clashing', { jump: button('Space'), fire: button('KeyF') })).open();
  await settle();
  await use('Jump, Keyboard');
  for (const key of keys) t.keys.press(key);
  await settle();
  await speakGerman();
  expect(paintedOn(ui.top)).toContain(words);
});

test('no heading breaks inside a word in a view 320 pixels wide', async () => {
  const { kit, settle, speakGerman } = await bilingual({ width: 320, height: 568 });
  const menu = kit.menu('Barrierefreiheitseinstellungen');
  kit.controlsTab(menu, map, { columns: ['keyboard', 'keyboard', 'gamepad'] });
  menu.tab('Benachrichtigungen');
  menu.open();
  for (const change of [settle, speakGerman]) {
    await change();
    const headings = visibleIn(menu).filter((it) => it.text || (it.look && it.label && !it.item));
    expect(headings.length).toBeGreaterThan(6);
    for (const heading of headings.filter((it) => !it.entry)) {
      const words = (heading.text ?? heading.label).split(' ');
      const isWhole = (piece) =>
        words.some((word) =>
          piece.endsWith('…') ? word.startsWith(piece.slice(0, -1)) : word === piece,
        );
      expect(
        paintedOn(heading)
          .join(' ')
          .split(' ')
          .filter((it) => !isWhole(it)),
      ).toEqual([]);
    }
  }
});

test("the action bar of a carried item has the kit's word for Cancel", async () => {
  const { kit, scene, press, settle } = await play('pad', {}, { strings: { cancel: 'Abbrechen' } });
  const bag = kit.menu('Tasche');
  bag.slots(2)[0].add(scene.add.dragItem(0, 0, scene.add.rectangle(0, 0, 16, 16)));
  bag.open();
  await settle();
  press('South');
  await settle();
  expect(paintedOn(bag.actionBar)).toContain('Abbrechen');
});
