import { withPlugin } from '../with-plugin.mjs';

export const description =
  'A map of 10, 100 or 1,000 buttons, each on a chord of its own, and one job.\n' +
  '“use” and “rebind” run on one frame in 16, and the others on every frame.\n' +
  'Idling and pressing should not grow with the map. The rest may grow in step with it.';

const SIZES = [10, 100, 1000];
/** Frames from one run of a job to the next. The heavy ones would overflow a garbage sample. */
const GAPS = { idle: 1, press: 1, switch: 1, use: 16, rebind: 16 };
const JOBS = Object.keys(GAPS);

export const rows = JOBS.flatMap((job) =>
  SIZES.map((size) => ({ name: `${job}, ${size} actions`, job, size })),
);

const pad = {
  id: 'Bench pad',
  mapping: 'standard',
  connected: true,
  axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
};

export function createInput({ job }) {
  const pads = [pad];
  navigator.getGamepads = () => pads;
  return {
    period: 2 * GAPS[job],
    expected: job === 'idle' ? 0 : job === 'press' ? 1 : 2,
    feed(frame) {
      if (job === 'press') pad.buttons[0].value = frame;
    },
  };
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The first action is on the pad, and the rest share the keyboard. */
function mapOf(name, size) {
  const { actionMap, button } = PhaserInputSystem;
  const bindingOf = (index) =>
    `F${1 + (index % 24)}+Key${LETTERS[Math.floor(index / 24) % 26]}+Digit${Math.floor(index / 624)}`;
  const entries = Array.from({ length: size }, (_, index) => [
    `action${index}`,
    button(index ? bindingOf(index) : 'Pad.South'),
  ]);
  return actionMap(name, Object.fromEntries(entries));
}

/** Each returns the frame's work, which returns how much of it took effect. */
const jobs = {
  idle: (_input, handle) => () => handle.actions.action0.presses,
  press: (_input, handle) => () => handle.actions.action0.presses,
  switch(input, handle, size) {
    const other = input.use(mapOf('other', size), { enabled: false });
    return () => {
      const [from, to] = handle.enabled ? [handle, other] : [other, handle];
      from.switchTo(to);
      return +to.enabled;
    };
  },
  use: (input, handle) => () => {
    const second = input.use(handle.map);
    const made = second.actions.action0 ? 1 : 0;
    second.destroy();
    return made;
  },
  rebind({ bindings }, { actions: { action0 } }) {
    return () => {
      const wanted = bindings.get(action0)[0] === 'Pad.South' ? 'Pad.North' : 'Pad.South';
      bindings.set(action0, wanted, { conflict: 'swap' });
      return +(bindings.get(action0)[0] === wanted);
    };
  },
};

export const contenders = {
  'empty game': {},
  'this plugin': {
    ...withPlugin(),
    create({ inputSystem }, { job, size }, total) {
      const work = jobs[job](inputSystem, inputSystem.use(mapOf('bench', size)), size);
      let frame = 0;
      return () => {
        if (frame++ % GAPS[job] === 0) total[0] += work();
      };
    },
  },
};

export function summarize(results) {
  const growth = JOBS.map((job) => {
    // Whole frames, since what idling adds to an empty one is too small to divide by.
    const [, hundred, thousand] = results
      .filter(({ row }) => row.job === job)
      .map(({ baseline, above }) => baseline.micros + above[0].micros);
    return `${job} ${(thousand / hundred).toFixed(1)}×`;
  });
  return `A frame's growth from 100 actions to 1,000 (10× is linear, 100× quadratic): ${growth.join(', ')}.`;
}
