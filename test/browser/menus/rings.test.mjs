import { assert, test } from '../support/index.mjs';

const YELLOW = '255,213,74';
const BLUE = '79,195,247';

test(
  "players' rings on one card all show, each with a tag",
  { rendering: true },
  async ({ open }) => {
    const page = await open();
    await page.boot(() => ({
      scene: {
        create() {
          const cards = [140, 360].map((x) => this.add.rectangle(x, 220, 180, 120, 0x2a3460));
          this.add.container(0, 0, cards);
          window.join = (player) => {
            const screen = this.add.screen({ player, isActivated: true });
            for (const card of cards) screen.item(card);
          };
          join(0);
        },
      },
    }));
    await page.step();
    /** The ring colours along a line across the first card, which spans 50 to 230 and begins at 160. */
    async function coloursAt(y) {
      const found = new Set();
      for (let x = 50; x < 230; x += 7) found.add((await page.pixel(x, y)).slice(0, 3).join());
      return [YELLOW, BLUE].filter((it) => found.has(it));
    }
    const [ring, tags] = [154, 138];
    assert.deepEqual([await coloursAt(ring), await coloursAt(tags)], [[YELLOW], []]);
    await page.run(() => join(1));
    await page.step();
    assert.deepEqual(await coloursAt(ring), [YELLOW, BLUE]);
    assert.deepEqual(await coloursAt(tags), [YELLOW, BLUE]);
    await page.keys.press('ArrowRight');
    await page.step();
    assert.deepEqual([await coloursAt(ring), await coloursAt(tags)], [[BLUE], [BLUE]]);
  },
);
