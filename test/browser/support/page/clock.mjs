/** Runs in the page. Time stands still, and animation frames wait, until the test steps them. */
export function installClock(harness) {
  let now = 1000;
  const epoch = Date.now() - now;
  performance.now = () => now;
  Date.now = () => Math.round(epoch + now);

  const stamps = new WeakMap();
  Object.defineProperty(Event.prototype, 'timeStamp', {
    configurable: true,
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });

  const waiting = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  harness.skip = (ms) => void (now += ms);

  harness.step = async (frames = 1, ms = 1000 / 60) => {
    for (let frame = 0; frame < frames; frame++) {
      now += ms;
      for (const [id, callback] of [...waiting]) {
        try {
          if (waiting.delete(id)) callback(now);
        } catch (error) {
          reportError(error);
        }
      }
      // A browser settles promises between frames; each turn here settles one link of a chain.
      // A replay takes a few dozen for each menu event that it plays between two frames.
      for (let turn = 0; turn < 300; turn++) await null;
    }
  };

  /** Waits in real time, for what the browser does by itself. Resolves to whether it happened. */
  harness.poll = async (isDone, attempts = 2000) => {
    for (let attempt = 0; attempt < attempts; attempt++) {
      if (await isDone()) return true;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return false;
  };

  harness.waitFor = async (isDone, what = isDone) => {
    if (!(await harness.poll(isDone))) throw new Error(`Gave up waiting for ${what}`);
  };
}
