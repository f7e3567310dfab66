import { DragItem, actionMap, button, createInputSystem, dragFeature } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { inventory } from './inventory';

afterEach(destroyGames);

const alone = () =>
  inventory({
    plugins: {
      scene: [
        { key: 'InputSystem', plugin: createInputSystem(dragFeature), mapping: 'inputSystem' },
      ],
    },
  });

test('a pointer drags without the menus', async () => {
  const { t, area, item, drag } = await alone();
  const gem = item('gem', area('from', 100, 100));
  area('to', 300, 100);
  drag(100, 100, 300, 100);
  expect(gem.area.name).toBe('to');
  expect(() => t.inputSystem.ui).toThrow('menusFeature');
});

test.each(['Escape', 'Pad.East'])(
  '%s cancels a drag, and is the game’s otherwise',
  async (name) => {
    const { t, log, item, hold } = await alone();
    const { pause } = t.inputSystem.use(actionMap('game', { pause: button(name) })).actions;
    pause.on('press', () => log.push('pause'));
    const pad = t.connectPad();
    t.step();
    item('gem', { x: 100, y: 100 });
    hold(100, 100, 300, 100);
    for (let i = 0; i < 2; i++) {
      if (name === 'Escape') t.keys.press(name);
      else pad.press('East');
      t.step();
      pad.release('East');
      t.step();
    }
    expect(log).toEqual(['gem dragdetected', 'gem dragcancelled', 'pause']);
  },
);

test('a subclass may use any name that the types do not show', async () => {
  const { t, area, drag } = await alone();
  class Card extends DragItem {
    drag = 0.5;
    drags = 0;
    target = 'player';
    previewContent = 'back';
  }
  const card = t.scene.add.existing(
    new Card(t.scene, 100, 100, t.scene.add.rectangle(0, 0, 40, 40)),
  );
  area('to', 300, 100);
  drag(100, 100, 300, 100);
  expect([card.area.name, card.drag, card.target]).toEqual(['to', 0.5, 'player']);
});
