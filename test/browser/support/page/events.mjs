/** Runs in the page. Stamps input as it arrives, and lets the test wait for that arrival. */
export function installEvents(harness) {
  const arrived = new Set();
  const types = `keydown keyup mousedown mousemove mouseup wheel touchstart touchmove touchend
    touchcancel pointerdown pointermove pointerup pointercancel`;
  for (const type of types.split(/\s+/)) {
    const note = (event) => event.timeStamp && arrived.add(type);
    addEventListener(type, note, { capture: true, passive: true });
  }

  harness.forgetEvents = () => arrived.clear();
  // Some input rightly never arrives (off the page, in another frame), so this wait is short.
  harness.awaitEvent = (types) => harness.poll(() => types.some((type) => arrived.has(type)), 60);

  harness.blur = async () => {
    harness.decoy ??= document.body.appendChild(document.createElement('iframe'));
    harness.decoy.style = 'position:fixed;top:0;left:0;width:0;height:0;border:0';
    harness.decoy.contentWindow.focus();
    await harness.waitFor(() => document.activeElement === harness.decoy, 'the blur');
  };
}
