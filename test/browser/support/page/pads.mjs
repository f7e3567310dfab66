/** Runs in the page. Fake pads that, like Chromium's, give a fresh snapshot on each call. */
export function installPads(harness) {
  const slots = [null, null, null, null];
  const snapshot = (pad) =>
    pad && {
      ...pad,
      axes: [...pad.axes],
      buttons: pad.buttons.map((value) => ({ value, pressed: value > 0.12, touched: value > 0 })),
      vibrationActuator: {
        playEffect: async (type, effect) => (pad.effects.push({ type, ...effect }), 'complete'),
        reset: async () => (pad.effects.push({ type: 'reset' }), 'complete'),
      },
    };
  const announce = (type, pad) =>
    dispatchEvent(Object.assign(new Event(type), { gamepad: snapshot(pad) }));

  // The real call comes first, so that a policy which denies pads still throws.
  const getRealPads = Navigator.prototype.getGamepads;
  Navigator.prototype.getGamepads = function () {
    getRealPads.call(this);
    return slots.map(snapshot);
  };

  harness.pads = {
    connect(pad) {
      slots[pad.index] = { ...pad, connected: true, timestamp: performance.now(), effects: [] };
      announce('gamepadconnected', slots[pad.index]);
    },
    disconnect(index) {
      const pad = slots[index];
      slots[index] = null;
      announce('gamepaddisconnected', { ...pad, connected: false });
    },
    set(index, kind, values) {
      const pad = slots[index];
      Object.assign(pad[kind], values);
      // Every change has a newer timestamp, even while the clock stands still.
      pad.timestamp = Math.max(performance.now(), pad.timestamp + 0.001);
    },
    effects: (index) => slots[index].effects,
  };
}
