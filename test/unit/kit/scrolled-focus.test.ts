import { destroyGames } from 'phaser-input-system/testing';
import { play } from './support';

afterEach(destroyGames);

test.each(['keyboard', 'pad'])(
  'after the wheel, Confirm by %s chooses only a row in sight',
  async (device) => {
    const { t, kit, ui, press, settle } = await play(device);
    const { view } = t.inputSystem;
    const chosen = [];
    const menu = kit.menu('Levels', { isActivated: true });
    const rows = Array.from({ length: 60 }, (_, i) =>
      menu.button(`Level ${i}`, () => chosen.push(i)),
    );
    await settle();
    const isInSight = (row) => {
      const { x, y, width, height } = view.bounds(row);
      return view.hits(row, { x: x + width / 2, y: y + height / 2 });
    };
    t.mouse.move(400, 300);
    t.step();
    t.mouse.wheel(12);
    t.advance(500);
    expect(isInSight(ui.focused)).toBe(false);
    const seen = rows.filter(isInSight);

    press('South');
    expect([chosen, seen.includes(ui.focused)]).toEqual([[], true]);
    press('South');
    expect(chosen).toEqual([rows.indexOf(ui.focused)]);
  },
);
