import { findFirefox } from '../../../scripts/browsers.mjs';

/** The folder in node_modules of each Phaser version under test. */
export const phaserPackages = { '3.60': 'phaser-3.60', '3.90': 'phaser', 4: 'phaser-4' };

function chosen(variable, all) {
  const values = process.env[variable]?.split(',') ?? all;
  const unknown = values.find((value) => !all.includes(value));
  if (unknown !== undefined) throw new Error(`${variable}=${unknown}: use ${all.join(', ')}.`);
  return values;
}

const versions = chosen('PHASER', Object.keys(phaserPackages).sort());
// Not BROWSER, which desktops set to the user's own.
const browsers = chosen('BROWSERS', ['chromium', 'firefox']);
const renderers = chosen('RENDERER', ['canvas', 'webgl']);

export const isFirefoxMissing = browsers.includes('firefox') && !findFirefox();

if (isFirefoxMissing && (process.env.REQUIRE_FIREFOX || process.env.BROWSERS)) {
  throw new Error('Firefox is required: put it on PATH or set FIREFOX_PATH.');
}

/** The combinations that a test with these flags runs on, less those filtered out. */
export function targetsFor({ rendering, portable }) {
  const inChromium = (renderer) =>
    versions.map((phaser) => ({ phaser, browser: 'chromium', renderer }));
  const inFirefox = { phaser: '3.90', browser: 'firefox', renderer: 'canvas' };
  return [
    ...inChromium('canvas'),
    ...(rendering ? inChromium('webgl') : []),
    ...(portable && !isFirefoxMissing ? [inFirefox] : []),
  ].filter(
    ({ phaser, browser, renderer }) =>
      versions.includes(phaser) && browsers.includes(browser) && renderers.includes(renderer),
  );
}
