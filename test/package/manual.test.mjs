// Builds the manual and the API reference, as `npm run build:site` does, and searches them.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { launchChromium } from '../../scripts/browsers.mjs';
import { root } from '../../scripts/entries.mjs';
import { serve } from '../../scripts/server.mjs';
import { run } from './projects.mjs';

test('the built manual can be searched, and links to the gallery', async (context) => {
  const site = mkdtempSync(join(tmpdir(), 'phaser-input-system-'));
  context.after(() => rmSync(site, { recursive: true, force: true }));
  await run(root, 'npx', 'typedoc', '--out', site);
  assert.match(readFileSync(join(site, 'documents/Tilt.html'), 'utf8'), /index\.html#tilt"/);

  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(`${(await serve(site)).origin}/index.html`, { waitUntil: 'networkidle0' });
  await page.click('#tsd-search-trigger');
  // Only the text of a page has this word.
  await page.type('#tsd-search-input', 'attract');
  await page.waitForSelector('#tsd-search-results a[href*="Record_and_replay"]');
});
