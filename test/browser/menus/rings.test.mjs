import { openExample } from '../demo/examples-page.mjs';
import { assert, test } from '../support/index.mjs';

const YELLOW = '255,213,74';
const BLUE = '79,195,247';

test(
  "players' rings on one card all show, each with a tag",
  { rendering: true },
  async (context) => {
    const page = await openExample(context, 'character-select', { width: 720, height: 720 });
    /** The ring colours along a line across the first card, which spans 50 to 230 and begins at 160. */
    async function coloursAt(y) {
      const found = new Set();
      for (let x = 50; x < 230; x += 7) found.add((await page.pixel(x, y)).slice(0, 3).join());
      return [YELLOW, BLUE].filter((it) => found.has(it));
    }
    const [ring, tags] = [154, 138];
    assert.deepEqual([await coloursAt(ring), await coloursAt(tags)], [[YELLOW], []]);
    await page.type('Enter');
    assert.deepEqual(await coloursAt(ring), [YELLOW, BLUE]);
    assert.deepEqual(await coloursAt(tags), [YELLOW, BLUE]);
    await page.type('ArrowRight');
    assert.deepEqual([await coloursAt(ring), await coloursAt(tags)], [[YELLOW], [YELLOW]]);
  },
);
