import { withPlugin } from '../with-plugin.mjs';

export const description =
  'Repeating timers with intervals from 1 to 60 frames, each counting its calls.\n' +
  'The plugin’s are named, ten to an owner.';

export const reference = 'time.addEvent';

export const rows = [100, 1000, 10_000].map((count) => ({ name: `${count} timers`, count }));

const FRAME_MS = 1000 / 60;
const PERIOD = 60;
const INTERVALS = [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60];

/** Each divides the period, and starts mid-frame, so that every period has the same calls. */
const timersOf = ({ count }) =>
  Array.from({ length: count }, (_, index) => {
    const frames = INTERVALS[(index * 7) % INTERVALS.length];
    const firstFrame = Math.floor(index / INTERVALS.length) % frames;
    return { frames, interval: frames * FRAME_MS, delay: (firstFrame + 0.5) * FRAME_MS };
  });

export const createInput = (row) => ({
  period: PERIOD,
  expected: timersOf(row).reduce((calls, { frames }) => calls + PERIOD / frames, 0),
  feed() {},
});

const addEvent = {
  create(scene, row, total) {
    const callback = () => void total[0]++;
    for (const { interval, delay } of timersOf(row)) {
      scene.time.addEvent({ delay: interval, startAt: interval - delay, loop: true, callback });
    }
  },
};

const namedTimers = {
  ...withPlugin(),
  create(scene, row, total) {
    const callback = () => void total[0]++;
    let scope;
    timersOf(row).forEach(({ interval, delay }, index) => {
      if (index % 10 === 0) scope = scene.inputSystem.scope({});
      scope.repeat(`timer${index % 10}`, delay, interval, callback);
    });
  },
};

/** With the plugin but no timers, so that its cost for each step is not counted as theirs. */
export const contenders = {
  'no timers': withPlugin(),
  'time.addEvent': { ...withPlugin(), ...addEvent },
  'named timers': namedTimers,
};
