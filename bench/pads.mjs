export const BUTTON_COUNT = 8;

const PERIOD = 64;

/** Adds what one player's controls read to the total, weighted so that a mix-up changes it. */
export function tally(total, player, x, y, buttonBits) {
  total[0] += (player + 1) * (10 * x + 30 * y + buttonBits / 16);
}

/**
 * What a pad holds on a frame. The stick stays on the rim and off the axes, where every
 * contender's dead zone leaves it alone. Some button changes every fourth frame.
 */
function padState(player, frame) {
  const angle = 0.2 + (1.1 * frame) / PERIOD + (player * Math.PI) / 2;
  const buttonBits = frame & 4 ? 1 << (((frame >> 3) + player) % BUTTON_COUNT) : 0;
  return { x: Math.cos(angle), y: Math.sin(angle), buttonBits };
}

const createPad = (index) => ({
  index,
  id: 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
  mapping: 'standard',
  connected: true,
  timestamp: 1e6,
  axes: [0.5, 0, 0, 0].fill(0),
  buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false, touched: false })),
});

/** Stubs `getGamepads` with pads that are changed in place, so the stub allocates nothing. */
export function stubPads(count, moving) {
  const slots = [0, 1, 2, 3].map((index) => (index < count ? createPad(index) : null));
  const pads = slots.slice(0, count);
  navigator.getGamepads = () => slots;
  for (const gamepad of pads) {
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  }

  const script = Array.from({ length: PERIOD }, (_, frame) =>
    moving ? pads.map(({ index }) => padState(index, frame)) : [],
  );
  const expected = new Float64Array(1);
  for (const states of script) {
    states.forEach(({ x, y, buttonBits }, player) => tally(expected, player, x, y, buttonBits));
  }

  function feed(frame) {
    const states = script[frame];
    for (let player = 0; player < states.length; player++) {
      const state = states[player];
      const pad = pads[player];
      pad.timestamp++;
      pad.axes[0] = state.x;
      pad.axes[1] = state.y;
      for (let index = 0; index < BUTTON_COUNT; index++) {
        const button = pad.buttons[index];
        button.value = (state.buttonBits >> index) & 1;
        button.pressed = button.touched = button.value === 1;
      }
    }
  }
  return { period: PERIOD, expected: expected[0], feed };
}

/** For suites that are not about pads, where the browser's own call would hide what they measure. */
export function stubNoPads() {
  const none = [];
  navigator.getGamepads = () => none;
}
