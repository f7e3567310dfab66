import { createDevices } from './devices.mjs';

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

/** The part of a test's page that needs only a driver: scripts, frames and input. */
export function createControls(driver, { renderer = 'CANVAS', iframe = false } = {}) {
  async function evaluate(source) {
    const code = `(async () => (${toJson})(await ${source}))()`;
    const json = await driver.evaluate(iframe ? `frames[0].eval(${JSON.stringify(code)})` : code);
    return json === undefined ? undefined : JSON.parse(json);
  }
  const run = (fn, ...args) => evaluate(callSource(fn, args));
  const waitFor = (fn, ...args) => evaluate(`harness.waitFor(() => ${callSource(fn, args)})`);
  const step = (frames = 1, ms = FRAME_MS) => evaluate(`harness.step(${frames}, ${ms})`);

  return {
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
    pixel: (x, y) => run((x, y) => harness.pixel(x, y), x, y),
  };
}
