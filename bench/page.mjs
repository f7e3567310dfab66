// Runs in the page: boots one contender's game and steps it without rendering.
const FRAME_MS = 1000 / 60;
const WARM_UP_MS = 500;
const SAMPLE_MS = 20;
const GARBAGE_SAMPLE_FRAMES = 256;

function boot(config) {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: 800,
      height: 600,
      banner: false,
      audio: { noAudio: true },
      ...config,
      scene: {
        create() {
          this.game.events.once('postrender', () => resolve(this));
        },
      },
    });
  });
}

export async function start(suiteName, contenderName, row) {
  const suite = await import(`./suites/${suiteName}.mjs`);
  const contender = suite.contenders[contenderName];
  const input = suite.createInput(row);
  const scene = await boot(contender.config?.(row));
  const { game } = scene;
  game.loop.stop();

  // In typed arrays, so that the measuring itself allocates nothing.
  const total = new Float64Array(1);
  const clock = Float64Array.of(performance.now());
  const update = await contender.create?.(scene, row, total);
  if (update) scene.sys.sceneUpdate = update;

  /** Steps whole periods of the input, so that a contender's lag cannot change what it reads. */
  function step(periods) {
    total[0] = 0;
    for (let count = 0; count < periods; count++) {
      for (let frame = 0; frame < input.period; frame++) {
        input.feed(frame, game);
        game.loop.frame++;
        game.headlessStep((clock[0] += FRAME_MS), FRAME_MS);
      }
    }
  }

  const sample = (value, periods) => ({
    value: value / (periods * input.period),
    reading: total[0] / periods,
    expected: contender.create && input.expected,
  });

  let warmUpPeriods = 0;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; warmUpPeriods++)
    step(1);
  let timedPeriods = Math.ceil((warmUpPeriods * SAMPLE_MS) / WARM_UP_MS);

  return {
    gauge: () => contender.gauge?.(scene),
    time() {
      const begin = performance.now();
      step(timedPeriods);
      const ms = performance.now() - begin;
      const result = sample(ms * 1000, timedPeriods);
      // The clock ticks in tenths of a millisecond, so a sample must stay long.
      if (ms < SAMPLE_MS / 2) timedPeriods *= 2;
      return result;
    },
    garbage() {
      const periods = Math.ceil(GARBAGE_SAMPLE_FRAMES / input.period);
      // A full collection that was already under way can end during a sample.
      for (const type of ['minor', 'major', 'major']) {
        gc({ type });
        const before = performance.memory.usedJSHeapSize;
        step(periods);
        const bytes = performance.memory.usedJSHeapSize - before;
        if (bytes >= 0) return sample(bytes, periods);
      }
      throw new Error('The heap is collected during every sample: shorten the period.');
    },
  };
}
