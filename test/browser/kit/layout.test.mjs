import { assert, test } from '../support/index.mjs';
import { sampleGame } from './sample-game.mjs';

// To look at them, on both renderers: SCREENSHOTS=folder npm run test:browser -- kit/layout
const { SCREENSHOTS } = process.env;
const VIEWS = { desktop: [1280, 720], portrait: [390, 844], landscape: [844, 390] };

/** Each runs in the page, after the one before it. */
const SCREENS = {
  pause: () => void pause.open(),
  confirm: () => find('Quit').item.onConfirm({}),
  inventory: () => void (scene.inputSystem.ui.back(), bag.open()),
  settings: () => void (bag.close(), settings.open()),
  controls: () => void settings.showTab(1),
  editor: () => find('Touch layout').item.onConfirm({}),
  capture: () => void (scene.inputSystem.ui.back(), find('Jump, Keyboard').item.onConfirm({})),
};

/** Runs in the page: what is too small, cut off or on top of something else in the top menu. */
function faults() {
  const { view, ui } = scene.inputSystem;
  const { width, height, pixelSize } = view.viewport;
  const holds = (a, b) =>
    b.x >= a.x - 1 &&
    b.y >= a.y - 1 &&
    b.x + b.width <= a.x + a.width + 1 &&
    b.y + b.height <= a.y + a.height + 1;
  const overlap = (a, b) =>
    a.x + 2 < b.x + b.width &&
    b.x + 2 < a.x + a.width &&
    a.y + 2 < b.y + b.height &&
    b.y + 2 < a.y + a.height;
  // The touch layout editor's rings are round, so the corners of their boxes are free.
  const onlyInCorner = (ring, box) => {
    const radius = ring.width / 2;
    const [x, y] = [ring.x + radius - box.x, ring.y + radius - box.y];
    const gap = Math.hypot(Math.max(0, -x, x - box.width), Math.max(0, -y, y - box.height));
    return !!ring.it.control && gap >= radius;
  };
  const { scroller } = ui.top.page;
  const panel = view.bounds(ui.top.panel);
  const found = holds({ x: 0, y: 0, width, height }, panel) ? [] : ['the panel is cut off'];
  const parts = shown()
    .filter((it) => it === scroller || it.look || it.text || it.type === 'DragArea')
    .map((it) => ({
      it,
      name: it.label ?? it.text ?? it.entry?.label ?? it.type,
      ...view.bounds(it),
    }));
  const scrolls = ({ parentContainer: up }) => !!up && (up === scroller || scrolls(up));
  for (const part of parts) {
    const { it, name } = part;
    const isTarget = it.look || it.type === 'DragArea';
    if (isTarget && Math.min(part.width, part.height) / pixelSize < 43.99)
      found.push(`${name} is small`);
    const across = scrolls(it) ? { ...part, y: panel.y, height: 0 } : part;
    // The touch layout editor's rings go around the game's controls.
    if (!it.control && !holds(panel, across)) found.push(`${name} is outside the panel`);
    for (const other of parts) {
      const rivals = other !== part && scrolls(other.it) === scrolls(it);
      const touches =
        overlap(part, other) && !onlyInCorner(part, other) && !onlyInCorner(other, part);
      if (rivals && touches) found.push(`${name} overlaps ${other.name}`);
    }
  }
  return parts.length > 2 ? found : ['nothing is shown'];
}

for (const scale of ['RESIZE', 'FIT']) {
  const name = `every screen fits, with targets of 44 CSS pixels, in three views under ${scale}`;
  test(name, { rendering: !!SCREENSHOTS }, async ({ open, phaser, renderer }) => {
    for (const [view, [width, height]] of Object.entries(VIEWS)) {
      const touch = view !== 'desktop';
      const html = '<style>html, body { height: 100% }</style>';
      const page = await open({ width, height, touch, html, entries: ['kit'] });
      await page.boot(sampleGame, scale);
      for (const [screen, show] of Object.entries(SCREENS)) {
        await page.run(show);
        await page.step(2);
        const file = [phaser, renderer, scale, view, screen].join('-');
        if (SCREENSHOTS) await page.screenshot(`${SCREENSHOTS}/${file}.png`);
        assert.deepEqual(await page.run(faults), [], `${view} ${screen}`);
      }
    }
  });
}
