import { chromiumDriver } from './chromium-driver.mjs';
import { createDevices } from './devices.mjs';
import { firefoxDriver } from './firefox-driver.mjs';
import { pageScript } from './page/index.mjs';

const FRAME_MS = 1000 / 60;

/** Runs in the page. Cyclic results (`() => scene.scene.pause()`) come back as undefined. */
function toJson(result) {
  const keepNaN = (key, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
  try {
    return JSON.stringify(result, keepNaN);
  } catch {
    return undefined;
  }
}

const callSource = (fn, args) => `(${fn})(...${JSON.stringify(args)})`;

/** Opens `url` in a new tab, on the stepped clock. See docs/contributing.md for the result. */
export async function openGamePage(browser, url, options = {}) {
  const { width = 800, height = 600, pixelRatio = 1, touch = false, iframe = false } = options;
  const { browserName = 'chromium', renderer = 'CANVAS', before } = options;

  const tab = await browser.newPage();
  const errors = [];
  const messages = [];
  tab.on('pageerror', (error) => errors.push(error));
  tab.on('console', (message) => messages.push(`${message.type()}: ${message.text()}`));

  const isChromium = browserName === 'chromium';
  const driver = await (isChromium ? chromiumDriver(tab) : firefoxDriver(tab));
  const setViewport = (width, height) =>
    tab.setViewport({
      width,
      height,
      deviceScaleFactor: pixelRatio,
      hasTouch: touch && isChromium,
    });

  async function evaluate(source) {
    const code = `(async () => (${toJson})(await ${source}))()`;
    const json = await driver.evaluate(iframe ? `frames[0].eval(${JSON.stringify(code)})` : code);
    return json === undefined ? undefined : JSON.parse(json);
  }
  const run = (fn, ...args) => evaluate(callSource(fn, args));
  const waitFor = (fn, ...args) => evaluate(`harness.waitFor(() => ${callSource(fn, args)})`);
  const step = (frames = 1, ms = FRAME_MS) => evaluate(`harness.step(${frames}, ${ms})`);

  await setViewport(width, height);
  await tab.evaluateOnNewDocument(pageScript);
  if (before) await tab.evaluateOnNewDocument(before);
  await tab.goto(url);
  if (iframe) await run(() => window.focus());

  let cover;
  return {
    tab,
    cdp: driver.session,
    messages,
    run,
    waitFor,
    step,
    ...createDevices(driver, run),

    boot: (makeConfig = () => ({}), ...args) =>
      evaluate(`harness.boot('${renderer}', ${callSource(makeConfig, args)})`),
    advance(ms, hz = 60) {
      const frames = Math.max(1, Math.round((ms * hz) / 1000));
      return step(frames, ms / frames);
    },
    skip: (ms) => evaluate(`harness.skip(${ms})`),
    stepUntil: (fn, ...args) =>
      evaluate(`harness.waitFor(async () => (await harness.step(), ${callSource(fn, args)}))`),
    takeLog: () => run(() => log.splice(0)),

    blur: () => run(() => harness.blur()),
    focus: () => run(() => window.focus()),
    async hide() {
      cover = await browser.newPage();
      await cover.bringToFront();
      await waitFor(() => document.hidden);
    },
    async show() {
      await cover.close();
      cover = undefined;
      await tab.bringToFront();
      await waitFor(() => !document.hidden && document.hasFocus());
    },
    async back() {
      await tab.goBack();
      if (tab.url() !== 'about:blank') await run(() => new Promise((done) => setTimeout(done)));
    },
    reload: () => tab.reload(),
    async resize(width, height) {
      await run(() => {
        harness.resized = false;
        addEventListener('resize', () => (harness.resized = true), { once: true });
      });
      await setViewport(width, height);
      await waitFor(() => harness.resized);
    },

    pixel: (x, y) => run((x, y) => harness.pixel(x, y), x, y),
    screenshot: (path) => tab.screenshot({ path }),

    /** The uncaught errors so far. Those that a test does not take fail it. */
    async takeErrors() {
      // Errors are reported on Puppeteer's session, so a round trip on it collects them all.
      if (!tab.isClosed()) await tab.evaluate('0');
      return errors.splice(0);
    },
    async close() {
      await cover?.close();
      if (!tab.isClosed()) await tab.close();
    },
  };
}
