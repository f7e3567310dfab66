const TIME_ROUNDS = 25;
const GARBAGE_ROUNDS = 5;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each contender has a process of its own, so that none shares a heap or warm code. */
async function openContender(browser, origin, suiteName, suite, name, row) {
  const context = await browser.createBrowserContext();
  const tab = await context.newPage();
  const errors = [];
  tab.on('pageerror', (error) => errors.push(error));
  await tab.setViewport({ width: 800, height: 600, hasTouch: true });
  await tab.goto(`${origin}/bench.html`);
  for (const url of suite.contenders[name].scripts ?? []) await tab.addScriptTag({ url });
  await tab.evaluate(
    async (...args) => {
      window.bench = await (await import('/bench/page.mjs')).start(...args);
    },
    suiteName,
    name,
    row,
  );
  return { name, context, tab, errors, samples: { time: [], garbage: [] } };
}

/** A fast contender that missed the input would prove nothing. */
function check({ name, errors }, row, { reading, expected }) {
  if (errors.length > 0) throw errors[0];
  if (expected === undefined || Math.abs(reading - expected) <= Math.abs(expected) * 1e-4) return;
  throw new Error(`${name} read ${reading} in "${row.name}", where the input was ${expected}.`);
}

/**
 * One row's microseconds and bytes per frame, by contender, above the first contender. Rounds
 * interleave the contenders; other load on the machine only ever adds time, so the least is kept.
 */
export async function measureRow(browser, origin, suiteName, suite, row) {
  const contenders = [];
  for (const name of row.contenders ?? Object.keys(suite.contenders)) {
    contenders.push(await openContender(browser, origin, suiteName, suite, name, row));
  }

  for (const [kind, rounds] of Object.entries({ time: TIME_ROUNDS, garbage: GARBAGE_ROUNDS })) {
    for (let round = 0; round < rounds; round++) {
      for (const contender of contenders) {
        const sample = await contender.tab.evaluate((kind) => bench[kind](), kind);
        check(contender, row, sample);
        contender.samples[kind].push(sample.value);
      }
    }
  }
  for (const contender of contenders) {
    contender.gauge = await contender.tab.evaluate(() => bench.gauge());
    await contender.context.close();
  }

  const totals = contenders.map(({ name, samples, gauge }) => ({
    name,
    gauge,
    micros: Math.min(...samples.time),
    bytes: median(samples.garbage),
  }));
  const [baseline, ...others] = totals;
  const above = others.map(({ name, micros, bytes, gauge }) => ({
    name,
    gauge,
    micros: micros - baseline.micros,
    bytes: bytes - baseline.bytes,
  }));
  return { row, baseline, above };
}
