import { chromiumDriver } from './chromium-driver.mjs';
import { createControls } from './controls.mjs';
import { firefoxDriver } from './firefox-driver.mjs';
import { pageScript } from './page/index.mjs';

/** Opens `url` in a new tab, on the stepped clock. See docs/contributing.md for the result. */
export async function openGamePage(browser, url, options = {}) {
  const { width = 800, height = 600, pixelRatio = 1, touch = false, iframe = false } = options;
  const { browserName = 'chromium', renderer, before } = options;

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

  const controls = createControls(driver, { renderer, iframe });
  const { run, waitFor } = controls;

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
    ...controls,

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
