import assert from 'node:assert/strict';
import { after, test as nodeTest } from 'node:test';
import { launchChromium, launchFirefox } from '../../../scripts/browsers.mjs';
import { openGamePage } from './game-page.mjs';
import { isFirefoxMissing, targetsFor } from './matrix.mjs';
import { clearStorage, demoUrl, testPageUrl } from './site.mjs';

export { assert };

const launchers = { chromium: launchChromium, firefox: launchFirefox };
const browsers = {};
const nameFilter = new RegExp(process.env.GREP ?? '', 'i');

/** How many tests the filters have let through. */
export let registered = 0;

after(async () => {
  for (const browser of Object.values(browsers)) await (await browser).close();
  if (isFirefoxMissing) {
    console.warn('\n*** FIREFOX WAS LEFT OUT: put it on PATH or set FIREFOX_PATH. ***\n');
  }
});

async function open({ phaser, browser, renderer }, options) {
  browsers[browser] ??= launchers[browser]();
  const url = await (options.demo ? demoUrl(phaser, options.demo) : testPageUrl(phaser, options));
  const target = { browserName: browser, renderer: renderer.toUpperCase() };
  return openGamePage(await browsers[browser], url, { ...options, ...target });
}

async function runOn(target, body, context) {
  const pages = [];
  context.after(async () => {
    for (const page of pages) await clearStorage(page).finally(page.close);
  });
  async function openForTest(options = {}) {
    pages.push(await open(target, options));
    return pages.at(-1);
  }

  const failures = [];
  try {
    await body({ ...target, open: openForTest });
  } catch (error) {
    failures.push(error);
  }
  const uncaught = (await Promise.all(pages.map((page) => page.takeErrors()))).flat();
  if (uncaught.length > 0) {
    const report = [...uncaught, ...failures].map((error) => error.stack ?? error).join('\n');
    throw new Error(`Uncaught in the page: ${report}`);
  }
  if (failures.length > 0) throw failures[0];
}

/**
 * Declares a test once for each Phaser version. The flag `rendering` adds WebGL, `portable` adds
 * Firefox, and `timeout` is in milliseconds.
 */
export function test(name, ...rest) {
  const body = rest.pop();
  const { timeout = 120_000, ...flags } = rest[0] ?? {};
  if (!nameFilter.test(name)) return;
  for (const target of targetsFor(flags)) {
    const title = `${name} [${Object.values(target).join(' ')}]`;
    registered++;
    nodeTest(title, { timeout }, (context) => runOn(target, body, context));
  }
}

/** Asserts that a number, or each number in an array or object, is within `tolerance`. */
export function assertNear(actual, expected, tolerance = 0.01) {
  function isNear(value, wanted) {
    if (typeof value !== typeof wanted) return false;
    if (typeof wanted === 'number') return Math.abs(value - wanted) <= tolerance;
    if (typeof wanted !== 'object' || !wanted) return value === wanted;
    if (Array.isArray(wanted) && value?.length !== wanted.length) return false;
    return Object.keys(wanted).every((key) => isNear(value?.[key], wanted[key]));
  }
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  assert.ok(isNear(actual, expected), `${got} is not within ${tolerance} of ${wanted}`);
}
